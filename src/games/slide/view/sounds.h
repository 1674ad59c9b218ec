// What each event sounds and feels like.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_SOUNDS_H
#define BOARDWALK_GAMES_SLIDE_VIEW_SOUNDS_H

#include "../rules/state.h"

#include "boardwalk/games/game_view.h"

// The first sounds are those of the events, by SlideEventKind. These follow them.
typedef enum SlideSound {
    SLIDE_SOUND_ROW = SLIDE_EVENT_KIND_COUNT,
    SLIDE_SOUND_SOLVED,
    SLIDE_SOUND_COUNT,
} SlideSound;

typedef struct SlideSounds {
    Sound rendered[SLIDE_SOUND_COUNT];
} SlideSounds;

void slide_sounds_render(SlideSounds *sounds);
void slide_sounds_free(SlideSounds *sounds);
void slide_sounds_react(const SlideSounds *sounds, const SlideState *state, const SlideEvent *event,
                        Feedback *feedback);

#endif
