// How large an assist may make a stage's targets, before they hide each other.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_GROWTH_H
#define BOARDWALK_GALLERY_RULES_TARGETS_GROWTH_H

#include "../stage/stage.h"

// For TargetSet.largest_radius. Zero for a set that does not score.
float growth_limit(const Stage *stage, const TargetSet *set);

#endif
