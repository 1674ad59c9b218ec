// What the gallery sounds like.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_SOUNDS_H
#define BOARDWALK_GAMES_GALLERY_VIEW_SOUNDS_H

#include "../rules/state.h"

#include "boardwalk/games/game_view.h"

// The first sounds are one for each GalleryEventKind. These are added to that of a hit.
typedef enum GallerySound {
    SOUND_BULL = GALLERY_EVENT_KIND_COUNT,
    SOUND_QUACK,
    SOUND_POP,
    SOUND_GOLD,
    SOUND_COUNT,
} GallerySound;

typedef struct GallerySounds {
    Sound rendered[SOUND_COUNT];
} GallerySounds;

void gallery_sounds_render(GallerySounds *sounds);
void gallery_sounds_free(GallerySounds *sounds);

// Plays the sound and the rumble of one event, as heard from the player's position.
void gallery_sounds_react(const GallerySounds *sounds, Gallery gallery, const GalleryEvent *event,
                          Feedback *feedback);

#endif
