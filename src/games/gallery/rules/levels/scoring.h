// Streaks, and the score and medal of a level.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_SCORING_H
#define BOARDWALK_GALLERY_RULES_LEVELS_SCORING_H

#include "../state.h"

enum {
    ENDLESS_BRONZE_ROUND = 2,
};

int32_t scoring_multiplier(Gallery gallery);

// Adds to the level's points and the shooter's, or takes away as many as they have. The second is
// for points that are no shooter's doing. Likewise for the clock, which in overtime stays at zero.
void scoring_add_points(World world, int32_t points);
void scoring_add_shared_points(World world, int32_t points);
void scoring_add_ticks(World world, int32_t ticks);

// Returns how much was added: nothing, in a stage that does not limit it.
int32_t scoring_add_ammo(World world, int32_t ammo);

void scoring_count_shot(World world);

// A ball has hit what it should. It lengthens the streak, and cools the gun.
void scoring_count_hit(World world, Ball *ball, Ring ring);
// A hit for the accuracy alone, and not for the streak.
void scoring_count_accurate_shot(World world);

// A ball has struck anything else. It has not yet bounced off.
void scoring_prop_struck(World world, Ball *ball);

// Counts an undecided ball as a miss, when its time is up or it is about to be reused.
void scoring_count_miss(World world, Ball *ball);

// The share of the shots that hit, from 0 to 100.
int32_t level_accuracy_percent(const LevelStats *stats);

// The run's hits, shots and points so far, with the bonuses of the levels completed.
LevelStats scoring_total(Gallery gallery);
int32_t scoring_levels_completed(const GalleryState *state);

// The shooter's, in the whole run. In a party it leaves out the bonuses for finishing a level.
Standing scoring_standing(Gallery gallery);

// These are as if the level ended now.
int32_t scoring_accuracy_points(Gallery gallery, int32_t level);
int32_t scoring_level_points(Gallery gallery, int32_t level);
Medal scoring_medal(Gallery gallery, int32_t level);

int32_t scoring_points_for_medal(Gallery gallery, int32_t level, Medal medal);

// How far so many points go towards gold, from 0 to 1. Each medal is a third of the way.
float scoring_share_of_medals(Gallery gallery, int32_t level, int32_t points);

// For a run that has reached that round.
Medal scoring_endless_medal(const Endless *endless, int32_t round);

#endif
