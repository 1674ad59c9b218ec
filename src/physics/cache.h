// Carries impulses from one step to the next. Without them, a stack sags and falls.
#ifndef BOARDWALK_PHYSICS_CACHE_H
#define BOARDWALK_PHYSICS_CACHE_H

#include "boardwalk/physics/rigid.h"

// Before the others, in each step.
void cache_open(const RigidWorld *world, RigidCacheIndex *index);

// Gives a new constraint the impulses that its bodies had between them.
void cache_recall(const RigidWorld *world, const RigidCacheIndex *index,
                  RigidConstraint *constraint);

// Keeps nothing if it does not push, or if there is no room.
void cache_store(RigidWorld *world, RigidCacheIndex *index, const RigidConstraint *constraint);

// Drops the contacts of this step's islands that were not stored again.
void cache_close(RigidWorld *world, const RigidScratch *scratch);

#endif
