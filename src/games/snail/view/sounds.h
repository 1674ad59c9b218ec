// What Snail Run sounds like.

#ifndef BOARDWALK_GAMES_SNAIL_VIEW_SOUNDS_H
#define BOARDWALK_GAMES_SNAIL_VIEW_SOUNDS_H

#include "../rules/queries.h"

#include "boardwalk/games/game_view.h"

enum {
    SNAIL_SOUND_COUNT = SNAIL_EVENT_OVER + 1,
};

// By SnailEventKind.
typedef struct SnailSounds {
    Sound rendered[SNAIL_SOUND_COUNT];
} SnailSounds;

void snail_sounds_render(SnailSounds *sounds);
void snail_sounds_free(SnailSounds *sounds);

// Adds the sound and the rumble of one event, as the snail would hear it.
void snail_sounds_react(const SnailSounds *sounds, SnailGame game, const SnailEvent *event,
                        Feedback *feedback);

#endif
