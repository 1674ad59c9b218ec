// The Midway's stages in their order, the choices that start one, and the draw for its mix.
#ifndef BOARDWALK_GALLERY_RULES_MIDWAY_H
#define BOARDWALK_GALLERY_RULES_MIDWAY_H

#include "content.h"

enum {
    STAGES_PER_VENUE = 8,
    MIDWAY_STAGES = VENUE_COUNT * STAGES_PER_VENUE,
    MIX_LEVELS = MAX_LEVELS,
};

// The indices of GameOptions.values.
typedef enum GalleryOption {
    GALLERY_OPTION_STAGE,
    GALLERY_OPTION_DIFFICULTY,
    GALLERY_OPTION_LENGTH,
    GALLERY_OPTION_PLAYERS,
} GalleryOption;

extern const GameOption GALLERY_OPTIONS[];

// Each is a file of assets/gallery/stages. Ends with NULL.
extern const char *const MIDWAY_STAGE_IDS[MIDWAY_STAGES + 1];

// Into a zeroed stage.
bool midway_load_stage(Stage *stage, int32_t index, Error *error);

GameOptions midway_options(int32_t stage, Difficulty difficulty);

// Different stages, from the easiest to the hardest.
void midway_draw_mix(uint64_t seed, int32_t stages[MIX_LEVELS]);

// How many stages a party plays.
int32_t midway_party_length(GameOptions options);

// One stage, at normal difficulty.
GameSetup midway_daily(Day day);

#endif
