// Targets that fall two at a time, when their faces match. The faces may be hidden, to be
// remembered.

#include "../levels/scoring.h"
#include "../targets/spawn.h"
#include "effect_type.h"

// How long hidden faces are shown: when they are dealt, and when two do not match.
#define STUDY_SECONDS 2.5F
#define GLIMPSE_SECONDS 0.9F

static void sync(Archive *archive, TargetSet *set) {
    archive_optional_bool(archive, "hidden", &set->effect.is_hidden);
    archive_require(archive, set->count % 2 == 0 && set->decoys == 0,
                    "needs an even count of targets, and no decoys");
}

static void deal(World world, int32_t set) {
    spawn_deal_numbers(world, set, 2);
}

// The one of its set that has been chosen, or -1.
static int32_t chosen_beside(Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        if (gallery.state->targets[i].is_marked && target_is_standing(&gallery.state->targets[i])) {
            return i;
        }
    }
    return -1;
}

static bool is_wanted(Gallery gallery, int32_t target) {
    const Target *targets = gallery.state->targets;
    const int32_t chosen = chosen_beside(gallery, target);
    return chosen < 0 || (chosen != target && targets[chosen].number == targets[target].number);
}

// Turning over a hidden face is no mistake, and no feat either.
static Verdict strike(World world, Hit hit) {
    const Gallery gallery = world_read(world);
    const bool is_hidden = gallery_set_of(gallery, hit.target)->effect.is_hidden;
    const int32_t chosen = chosen_beside(gallery, hit.target);
    Target *targets = world.state->targets;
    if (chosen < 0) {
        targets[hit.target].is_marked = true;
        outcome_announce(world, GALLERY_EVENT_SELECT, hit.target);
        return is_hidden ? VERDICT_NEUTRAL : VERDICT_HIT;
    }
    if (is_wanted(gallery, hit.target)) {
        if (is_hidden) {
            // That of the first, which has now proved right.
            scoring_count_accurate_shot(world);
        }
        outcome_damage(world, hit);
        outcome_damage(world, hit_without_ball(gallery, chosen));
        return VERDICT_HIT;
    }
    if (chosen == hit.target) {
        return VERDICT_WRONG;
    }
    targets[chosen].is_marked = false;
    targets[chosen].hit_tick = world.state->tick;
    targets[hit.target].hit_tick = world.state->tick;
    outcome_announce(world, GALLERY_EVENT_WRONG_TARGET, hit.target);
    return VERDICT_MISS;
}

static bool hides_number(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    const int32_t now = gallery.state->tick;
    return gallery_set_of(gallery, index)->effect.is_hidden && !target->is_marked &&
           !target->down && now - target->start_tick >= ticks_in(STUDY_SECONDS) &&
           now - target->hit_tick >= ticks_in(GLIMPSE_SECONDS);
}

const EffectType PAIR_EFFECT = {.name = "pair",
                                .most_targets = 2 * MAX_NUMBER,
                                .sync = sync,
                                .deal = deal,
                                .strike = strike,
                                .is_wanted = is_wanted,
                                .hides_number = hides_number};
