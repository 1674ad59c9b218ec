// Bringing targets into a level, and taking them out of it.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_SPAWN_H
#define BOARDWALK_GALLERY_RULES_TARGETS_SPAWN_H

#include "../state.h"

// Where a target of the set stands in its formation, before the seed has any say.
vec3s spawn_place(const TargetSet *set, int32_t ordinal);

// Readies a set at the start of a level: it begins at once, unless it waits.
void spawn_prepare_set(World world, int32_t set);

// Begins a set's timeline afresh, in place of whatever is left of it.
void spawn_start_set(World world, int32_t set);

// Takes a set away, at no cost to the player.
void spawn_hide_set(World world, int32_t set);

// Makes a target appear now. False if every one of its places is taken.
bool spawn_target(World world, int32_t target);

// Has a target that was here before appear again as soon as it can.
void spawn_recall(World world, int32_t target);

// Up to `count` of the group's waiting targets appear at `position`.
void spawn_release(World world, const Group *group, int32_t count, vec3s position);

// Takes a standing target away.
void spawn_dismiss(World world, int32_t target);

// Gives the set's targets the numbers from 1 up, `copies` of each, in a random order.
void spawn_deal_numbers(World world, int32_t set, int32_t copies);

// Selection sampling: called once for each candidate, it picks exactly `wanted` of them, uniformly.
bool spawn_sample(Random *random, int32_t *wanted, int32_t *candidates);

#endif
