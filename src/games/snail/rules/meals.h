// What the snail eats, and what it scores.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_MEALS_H
#define BOARDWALK_GAMES_SNAIL_RULES_MEALS_H

#include "state.h"

// Takes whatever lies on the snail's square.
void meals_graze(SnailWorld world);

// Eats each frightened squid that the snail touches.
void meals_eat_squids(SnailWorld world);

// Scores the level's bonus.
void meals_finish_level(SnailWorld world);

#endif
