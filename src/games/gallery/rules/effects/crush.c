// A weight that a hit lets fall, and that scores for each obstacle on which it lands.

#include "../targets/pose.h"
#include "effect_type.h"

// A ball takes a moment to arrive, so a sound shot has this share of the reach to spare.
#define SAFE_MARGIN 0.5F

static void sync(Archive *archive, TargetSet *set) {
    archive_optional_float(archive, "blast", &set->effect.blast, 1.0F, 0.1F, 20.0F);
    archive_require(archive, set->motion.kind == MOTION_DROP, "needs the motion \"drop\"");
}

static int32_t landing_tick(Gallery gallery, int32_t weight) {
    const Target *target = &gallery.state->targets[weight];
    return (target->hits > 0 ? target->hit_tick : gallery.state->tick) +
           ticks_in(gallery_set_of(gallery, weight)->motion.seconds);
}

// Whether the other will be within a share of the weight's reach when that lands. One that still
// hangs is taken to be let fall now.
static bool lands_on(Gallery gallery, int32_t weight, int32_t other, float share) {
    const TargetSet *set = gallery_set_of(gallery, weight);
    const Target *victim = &gallery.state->targets[other];
    if (!target_is_standing(victim) ||
        (victim->role != ROLE_DECOY &&
         gallery_set_of(gallery, other)->effect.kind != EFFECT_NONE)) {
        return false;
    }
    const int32_t tick = landing_tick(gallery, weight);
    const vec3s landing =
        vector_step(target_anchor(gallery, weight, tick), GLMS_YUP, -set->motion.reach);
    return glms_vec3_distance(landing, target_centre(gallery, other, tick)) <=
           share * set->effect.blast;
}

static bool would_score(Gallery gallery, int32_t weight, float margin) {
    bool scores = false;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (gallery.state->targets[i].role == ROLE_DECOY &&
            lands_on(gallery, weight, i, 1.0F + margin)) {
            return false;
        }
        scores |= lands_on(gallery, weight, i, 1.0F - margin);
    }
    return scores;
}

static bool is_wanted(Gallery gallery, int32_t weight) {
    return gallery.state->targets[weight].hits == 0 && would_score(gallery, weight, SAFE_MARGIN);
}

// Its growth is added for each that it has already crushed.
static void land(World world, int32_t weight) {
    const Gallery gallery = world_read(world);
    int32_t crushed = 0;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (!lands_on(gallery, weight, i, 1.0F)) {
            continue;
        }
        Hit hit = hit_without_ball(gallery, i);
        hit.shooter = gallery.state->targets[weight].credit;
        outcome_knock_down(world, i);
        if (gallery.state->targets[i].role == ROLE_DECOY) {
            outcome_penalty(world, hit);
        } else {
            hit.target = weight;
            outcome_award(world, hit, crushed++);
        }
    }
    outcome_knock_down(world, weight);
    outcome_announce(world, GALLERY_EVENT_BLAST, weight);
}

static void advance(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        if (target_is_standing(&world.state->targets[i]) &&
            world.state->tick >= landing_tick(world_read(world), i)) {
            land(world, i);
        }
    }
}

static Verdict strike(World world, Hit hit) {
    Target *weight = &world.state->targets[hit.target];
    if (weight->hits > 0) {
        return VERDICT_WRONG;
    }
    const bool is_well_timed = would_score(world_read(world), hit.target, 0.0F);
    weight->hits = 1;
    weight->hit_tick = world.state->tick;
    outcome_announce(world, GALLERY_EVENT_SELECT, hit.target);
    return is_well_timed ? VERDICT_HIT : VERDICT_MISS;
}

const EffectType CRUSH_EFFECT = {.name = "crush",
                                 .takes_one_hit = true,
                                 .sync = sync,
                                 .advance = advance,
                                 .strike = strike,
                                 .is_wanted = is_wanted};
