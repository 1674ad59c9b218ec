// Numbered targets, which must be hit from the lowest up.

#include "../targets/pose.h"
#include "../targets/spawn.h"
#include "effect_type.h"

static void deal(World world, int32_t set) {
    spawn_deal_numbers(world, set, 1);
}

// The order runs through its whole group.
static bool is_next(Gallery gallery, int32_t target) {
    const Stage *stage = gallery_stage(gallery);
    const Target *targets = gallery.state->targets;
    for (int32_t i = 0; i < stage->target_count; i++) {
        if (group_has(&gallery_set_of(gallery, target)->group, stage->set_of_target[i]) &&
            gallery_set_of(gallery, i)->effect.kind == EFFECT_ORDER && targets[i].number > 0 &&
            targets[i].number < targets[target].number && target_remains(gallery, i)) {
            return false;
        }
    }
    return true;
}

static Verdict strike(World world, Hit hit) {
    if (!is_next(world_read(world), hit.target)) {
        return VERDICT_WRONG;
    }
    outcome_damage(world, hit);
    return VERDICT_HIT;
}

const EffectType ORDER_EFFECT = {.name = "order",
                                 .most_targets = MAX_NUMBER,
                                 .deal = deal,
                                 .strike = strike,
                                 .is_wanted = is_next};
