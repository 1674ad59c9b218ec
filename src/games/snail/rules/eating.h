// What the snail eats, and what it scores.

#ifndef BOARDWALK_SNAIL_RULES_EATING_H
#define BOARDWALK_SNAIL_RULES_EATING_H

#include "state.h"

// Takes whatever lies on the snail's square.
void snail_eat_pickups(SnailWorld world);

// Eats each frightened squid that the snail touches.
void snail_eat_squids(SnailWorld world);

// Scores the level's bonus.
void snail_score_level_bonus(SnailWorld world);

#endif
