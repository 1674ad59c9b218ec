// The table of effects, and what they make of a target.
#ifndef BOARDWALK_GALLERY_RULES_EFFECTS_EFFECTS_H
#define BOARDWALK_GALLERY_RULES_EFFECTS_EFFECTS_H

#include "effect_type.h"

extern const EffectType *const EFFECTS[EFFECT_COUNT];

// As "effect". The set's count, motion and decoys must be known.
void effect_sync(Archive *archive, TargetSet *set);

// Whether it is a puzzle, whose targets are numbered when it begins.
bool effect_deals(const TargetSet *set);

// Deals the sets that have just begun.
void effect_deal_all(World world);

// Once a tick of play.
void effect_advance_all(World world);

// Whether hitting this target now would be right.
bool target_is_wanted(Gallery gallery, int32_t index);

// The number that it shows, or 0.
int32_t target_number_shown(Gallery gallery, int32_t index);

// The one to hit among targets that go in order, else -1.
int32_t target_next_in_order(Gallery gallery);

#endif
