// What a hit is worth, what breaks a streak, and what a level's tally comes to.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_SCORING_H
#define BOARDWALK_GAMES_GALLERY_RULES_SCORING_H

#include "solids.h"
#include "state.h"

typedef enum Prize {
    PRIZE_BRONZE,
    PRIZE_SILVER,
    PRIZE_GOLD,
    PRIZE_COUNT,
} Prize;

// Whether hitting this target now would score.
bool scoring_wants(Gallery gallery, int32_t target);

// The one to hit in an ordered level, else -1.
int32_t scoring_next_target(Gallery gallery);

int32_t scoring_multiplier(Gallery gallery);

// A ball has struck a target, or anything else. It has not yet bounced off.
void scoring_target_struck(World world, int32_t ball, int32_t target, Disc disc);
void scoring_prop_struck(World world, Ball *ball);

// Calls a ball a miss if it is still undecided. For one that is out of time, or is being reused.
void scoring_give_up_on(World world, Ball *ball);

// The share of the shots that hit, from 0 to 100.
int32_t tally_accuracy_percent(const Tally *tally);
int32_t tally_accuracy_points(const GalleryContent *content, const Tally *tally);

// The run's hits, shots and points so far, with the accuracy points of the levels completed.
Tally scoring_total(Gallery gallery);
int32_t scoring_levels_completed(const GalleryState *state);

// Of a level that has been completed.
int32_t scoring_level_points(Gallery gallery, int32_t level);
Prize scoring_prize(Gallery gallery, int32_t level);

// By the round that it has come to.
Prize scoring_endless_prize(Gallery gallery);

int32_t scoring_points_for_prize(Gallery gallery, int32_t level, Prize prize);

#endif
