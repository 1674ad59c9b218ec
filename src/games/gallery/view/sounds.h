// What the gallery sounds like.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_SOUNDS_H
#define BOARDWALK_GAMES_GALLERY_VIEW_SOUNDS_H

#include "../rules/state.h"

#include "boardwalk/games/game_view.h"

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

typedef struct GallerySounds {
    Sound rendered[SOUND_COUNT];
} GallerySounds;

void gallery_sounds_render(GallerySounds *sounds);
void gallery_sounds_free(GallerySounds *sounds);

// Adds the sound and the rumble of one happening, as the player would hear it.
void gallery_sounds_react(const GallerySounds *sounds, Gallery gallery, const GalleryEvent *event,
                          Feedback *feedback);

#endif
