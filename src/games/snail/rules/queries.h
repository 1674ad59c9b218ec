// Read-only questions about a run of Snail Run, for its rules and its view.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_QUERIES_H
#define BOARDWALK_GAMES_SNAIL_RULES_QUERIES_H

#include "state.h"

// A creature's middle, in squares from the maze's top left corner: (0.5, 0.5) is the middle of the
// first square.
typedef struct Pose {
    float x;
    float y;
    Heading facing;
    bool moving;
} Pose;

// Whether one is still there. Any square may be asked about.
bool snail_has_pearl(SnailGame game, Square square);
bool snail_has_starfish(SnailGame game, Square square);

// `tick_fraction` runs from 0, a tick ago, to 1, now.
Pose snail_pose(SnailGame game, float tick_fraction);
Pose snail_squid_pose(SnailGame game, int32_t squid, float tick_fraction);

// Frightened, and about to recover.
bool snail_squid_is_blinking(SnailGame game, int32_t squid);

// Buried, and about to come out.
bool snail_squid_is_stirring(SnailGame game, int32_t squid);

// The chaser has sped up, and no longer scatters.
bool snail_chaser_hurries(SnailGame game);

// How long a stage lasts. Zero for one that has no timer.
int32_t snail_stage_length(SnailStage stage);

// How much of a starfish's time is left, from 1 to 0.
float snail_fright_share(SnailGame game);

#endif
