// Numbered targets, of which some must be hit that add up to a total. SetState.goal is the total,
// and `step` what has been hit so far.

#include "../targets/spawn.h"
#include "effect_type.h"

enum {
    ROUNDS_OF_TWO_TERMS = 3,
};

static void set_total(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    SetState *sum = &world.state->sets[index];
    int32_t terms = sum->rounds < ROUNDS_OF_TWO_TERMS ? 2 : 3;
    int32_t candidates = set->count;
    sum->goal = 0;
    sum->step = 0;
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        Target *target = &world.state->targets[i];
        target->is_marked = false;
        sum->goal += spawn_sample(&world.state->random, &terms, &candidates) ? target->number : 0;
    }
}

static void deal(World world, int32_t set) {
    spawn_deal_numbers(world, set, 1);
    set_total(world, set);
}

// Whether the total can still be made, with this one.
static bool is_wanted(Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    const SetState *sum = gallery_set_state_of(gallery, target);
    const Target *targets = gallery.state->targets;
    uint64_t reachable = 1; // A bit for each total that the others can make.
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        if (i != target && !targets[i].is_marked) {
            reachable |= reachable << targets[i].number;
        }
    }
    const int32_t rest = sum->goal - sum->step - targets[target].number;
    return !targets[target].is_marked && rest >= 0 && rest < MAX_SEQUENCE &&
           (reachable >> rest & 1U) != 0;
}

static Verdict strike(World world, Hit hit) {
    const int32_t set = world_stage(world)->set_of_target[hit.target];
    SetState *sum = &world.state->sets[set];
    Target *target = &world.state->targets[hit.target];
    if (target->is_marked) {
        return VERDICT_WRONG;
    }
    if (!is_wanted(world_read(world), hit.target)) {
        outcome_penalty(world, hit);
        set_total(world, set);
        return VERDICT_MISS;
    }
    target->is_marked = true;
    sum->step += target->number;
    if (sum->step < sum->goal) {
        outcome_announce(world, GALLERY_EVENT_SELECT, hit.target);
    } else {
        outcome_award(world, hit, sum->rounds);
        effect_end_round(world, set);
        set_total(world, set);
    }
    return VERDICT_HIT;
}

const EffectType SUM_EFFECT = {.name = "sum",
                               .fewest_targets = 4,
                               .most_targets = MAX_NUMBER,
                               .takes_one_hit = true,
                               .sync = effect_sync_rounds,
                               .deal = deal,
                               .strike = strike,
                               .is_wanted = is_wanted};
