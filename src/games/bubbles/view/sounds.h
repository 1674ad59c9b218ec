// What Bubble Breaker sounds like.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_SOUNDS_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_SOUNDS_H

#include "../rules/play.h"

#include "boardwalk/games/game_view.h"

// The first sounds are those of the events, by BubblesEventKind. These follow them.
typedef enum BubblesSound {
    BUBBLES_SOUND_FLOURISH = BUBBLES_EVENT_KIND_COUNT,
    BUBBLES_SOUND_REFILL,
    BUBBLES_SOUND_CLEARED,
    BUBBLES_SOUND_STUCK,
    BUBBLES_SOUND_COUNT,
} BubblesSound;

typedef struct BubblesSounds {
    Sound rendered[BUBBLES_SOUND_COUNT];
} BubblesSounds;

void bubbles_sounds_render(BubblesSounds *sounds);
void bubbles_sounds_free(BubblesSounds *sounds);

// Adds the sound and the rumble of an event.
void bubbles_sounds_react(const BubblesSounds *sounds, const BubblesState *state,
                          const BubblesEvent *event, Feedback *feedback);

#endif
