// The odd one out: all but one have the same face. Any hit ends the round. SetState.goal is the
// odd face, and `step_tick`, if it is not zero, when the next round is dealt.

#include "../targets/spawn.h"
#include "effect_type.h"

#define PAUSE_SECONDS 0.7F

static void deal(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    SetState *pick = &world.state->sets[index];
    Random *random = &world.state->random;
    const int32_t common = random_below(random, MAX_NUMBER);
    pick->goal = 1 + (common + 1 + random_below(random, MAX_NUMBER - 1)) % MAX_NUMBER;
    pick->step_tick = 0;
    const int32_t odd = random_below(random, set->count);
    for (int32_t i = 0; i < set->count; i++) {
        world.state->targets[set->first + i].number = i == odd ? pick->goal : 1 + common;
    }
}

static bool is_odd(Gallery gallery, int32_t target) {
    return gallery.state->targets[target].number == gallery_set_state_of(gallery, target)->goal;
}

static void end_round(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    world.state->sets[index].step_tick = world.state->tick + ticks_in(PAUSE_SECONDS);
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        if (target_is_standing(&world.state->targets[i])) {
            spawn_dismiss(world, i);
        }
    }
}

// A round also ends if the odd one escapes.
static void advance(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    const SetState *pick = &world.state->sets[index];
    const bool is_due = pick->step_tick != 0 && world.state->tick >= pick->step_tick;
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        if (is_due) {
            spawn_recall(world, i);
        } else if (pick->step_tick == 0 && is_odd(world_read(world), i) &&
                   world.state->targets[i].presence == PRESENCE_GONE) {
            end_round(world, index);
        }
    }
    if (is_due) {
        deal(world, index);
    }
}

static Verdict strike(World world, Hit hit) {
    const int32_t set = world_stage(world)->set_of_target[hit.target];
    const bool is_right = is_odd(world_read(world), hit.target);
    if (is_right) {
        outcome_award(world, hit, world.state->sets[set].rounds);
        outcome_knock_down(world, hit.target);
        effect_end_round(world, set);
    } else {
        outcome_penalty(world, hit);
    }
    end_round(world, set);
    return is_right ? VERDICT_HIT : VERDICT_MISS;
}

const EffectType PICK_EFFECT = {.name = "pick",
                                .fewest_targets = 3,
                                .takes_one_hit = true,
                                .sync = effect_sync_rounds,
                                .deal = deal,
                                .advance = advance,
                                .strike = strike,
                                .is_wanted = is_odd};
