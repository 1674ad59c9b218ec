// Finds the bodies that have to be solved together, and the contacts between them.
#ifndef BOARDWALK_PHYSICS_ISLAND_H
#define BOARDWALK_PHYSICS_ISLAND_H

#include "boardwalk/physics/rigid.h"

// Starts every body's motion, before a step's first island.
void island_survey(const RigidWorld *world, float seconds, RigidScratch *scratch);

// Fills the scratch's island, outwards from a body that is awake. Wakes those that it reaches.
void island_gather(RigidWorld *world, int32_t seed, float seconds, RigidScratch *scratch);

#endif
