// Points for hits, streaks, and the score and prize of a level.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_SCORING_H
#define BOARDWALK_GALLERY_RULES_LEVELS_SCORING_H

#include "../physics/shapes.h"
#include "../state.h"

typedef enum Prize {
    PRIZE_BRONZE,
    PRIZE_SILVER,
    PRIZE_GOLD,
    PRIZE_COUNT,
} Prize;

// Whether hitting this target now would score.
bool scoring_would_score(Gallery gallery, int32_t index);

// The one to hit in an ordered level, else -1.
int32_t scoring_next_target(Gallery gallery);

int32_t scoring_multiplier(Gallery gallery);

// A ball has struck a target, or anything else. It has not yet bounced off.
void scoring_target_struck(World world, int32_t ball, int32_t target, Disc disc);
void scoring_prop_struck(World world, Ball *ball);

// Counts an undecided ball as a miss, when its ricochet time is up or it is about to be reused.
void scoring_count_miss(World world, Ball *ball);

// The share of the shots that hit, from 0 to 100.
int32_t level_accuracy_percent(const LevelStats *stats);

// The run's hits, shots and points so far, with the accuracy points of the levels completed.
LevelStats scoring_total(Gallery gallery);
int32_t scoring_levels_completed(const GalleryState *state);

// Of a level that has been completed.
int32_t scoring_level_points(Gallery gallery, int32_t level);
Prize scoring_prize(Gallery gallery, int32_t level);

// By the round that the run has reached.
Prize scoring_endless_prize(Gallery gallery);

int32_t scoring_points_for_prize(Gallery gallery, int32_t level, Prize prize);

#endif
