// What the gallery sounds like.
#ifndef BOARDWALK_GALLERY_VIEW_SOUNDS_H
#define BOARDWALK_GALLERY_VIEW_SOUNDS_H

#include "../rules/state.h"

#include "boardwalk/games/game.h"

typedef enum SoundName {
    SOUND_SHOT,
    SOUND_BOUNCE,
    SOUND_HIT,
    SOUND_BULL,
    SOUND_QUACK,
    SOUND_POP,
    SOUND_GOLD,
    SOUND_BOMB,
    SOUND_GLASS,
    SOUND_ROUND_CLEARED,
    SOUND_ROUND_DEALT,
    SOUND_WRONG,
    SOUND_STREAK_LOST,
    SOUND_CLOCK,
    SOUND_CLEARED,
    SOUND_EXPIRED,
    SOUND_PRIZE,
    SOUND_COUNT,
} SoundName;

typedef struct Sounds {
    Sound rendered[SOUND_COUNT];
} Sounds;

void sounds_render(Sounds *sounds);
void sounds_free(Sounds *sounds);

// Adds the sound and the rumble of one happening, as the player would hear it.
void sounds_react(const Sounds *sounds, Gallery gallery, const Happening *happening,
                  Feedback *feedback);

#endif
