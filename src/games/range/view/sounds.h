// The range's sounds. Each outcome has its own, so that the player can follow a run by ear while
// looking at the next target.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_SOUNDS_H
#define BOARDWALK_GAMES_RANGE_VIEW_SOUNDS_H

#include "boardwalk/games/game_view.h"

typedef enum RangeSound {
    RANGE_SOUND_HIT, // Of a click.
    RANGE_SOUND_MISS,
    RANGE_SOUND_CONTACT, // Held fire, on a target.
    RANGE_SOUND_AIR,     // And off it.
    RANGE_SOUND_KILL,    // Of a target that has been worn down.
    RANGE_SOUND_CLOCK,
    RANGE_SOUND_BELL,
    RANGE_SOUND_COUNT,
} RangeSound;

extern const SoundList RANGE_SOUNDS;

// After each command.
void range_sounds_react(const Sound *sounds, int32_t *contact_ticks, const Run *run,
                        Feedback *feedback);

#endif
