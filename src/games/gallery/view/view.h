// The state of the gallery's view, which its scene, its HUD and its cards all read.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_VIEW_H
#define BOARDWALK_GAMES_GALLERY_VIEW_VIEW_H

#include "../rules/levels/scoring.h"
#include "map/map_view.h"
#include "scene/effects.h"
#include "scene/gun.h"
#include "scene/props.h"
#include "targets/looks.h"
#include "ui/hud/hud.h"
#include "venue/venue.h"

#include "boardwalk/aiming/controls.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"
#include "boardwalk/games/play_style.h"

typedef struct GalleryView {
    Quality quality;
    Venue venue;
    Mesh furniture;
    Props props;
    Image icons;
    Looks looks;
    GunModel gun;
    Outfit outfit;
    Image ball; // The outfit's, if it has one.
    int32_t trail_rgb;
    AimControls controls[MAX_PLAYERS];
    Camera fixed_view; // Of a party, as in the latest frame. It bounds the crosshairs.
    Effects effects;
    MapView map;
    Hud hud;

    // Frames interpolate between these two. They stay on a finished level while its results are
    // shown, although the run has already moved on.
    GalleryState previous;
    GalleryState latest;
    bool showing_results;
    bool saw_the_end; // Otherwise a finished game was loaded, and its card has no ceremony.
} GalleryView;

// Replaces `mesh`.
void furniture_build(const Venue *venue, const Stage *stage, Mesh *mesh);

// The names of modes, records and prizes, for the cards and the menus.
ModeText modes_describe(const Run *run, const Scoreboard *board, int32_t mode);
Phrase modes_describe_record(const Run *run, int32_t mode, const Record *record);
// Such as "Best 1,200", or empty.
Phrase modes_describe_best(const Scoreboard *board, int32_t mode, GameOptions options);
const char *modes_name_stage(int32_t stage);
Phrase modes_describe_progress(const Scoreboard *board);
Medal modes_medal_of(const Run *run, const TableKey *key, const Record *record);
void modes_count_winnings(const Scoreboard *board, Winnings *winnings);
// Such as "1 retry" or "2 retries".
Phrase modes_retries(const Record *record);

extern const SoundList GALLERY_SOUNDS;
const Sound *gallery_sound_of_tally(const Sound *sounds);
// Not for MEDAL_NONE.
const Sound *gallery_sound_of_medal(const Sound *sounds, Medal medal);
const Sound *gallery_sound_of_ending(const Sound *sounds);
const Sound *gallery_sound_of_firework(const Sound *sounds);
// Plays the sound and the rumble of one event, as heard from the player's position.
void gallery_sounds_react(const Sound *sounds, const Looks *looks, Gallery gallery,
                          const GalleryEvent *event, Feedback *feedback);

#endif
