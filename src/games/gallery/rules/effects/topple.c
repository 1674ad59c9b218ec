// A rigid body, which scores when it has been knocked over, or in some stages off its shelf.

#include "effect_type.h"

// The cosine of the tilt at which it has fallen over.
#define LEAST_UPRIGHT 0.7F

static void sync(Archive *archive, TargetSet *set) {
    if (archive_is_given(archive, "below", &set->effect.must_fall)) {
        archive_float(archive, "below", &set->effect.below, -POSITION_LIMIT, POSITION_LIMIT);
    }
    archive_require(archive, set_is_rigid(set), "needs the motion \"rigid\"");
}

static bool has_fallen(const TargetSet *set, const Target *target, const RigidBody *body) {
    if (set->effect.must_fall) {
        return body->position.y < set->effect.below;
    }
    const versors turn = body->orientation;
    const float upright = 1.0F - 2.0F * (turn.x * turn.x + turn.z * turn.z);
    return body->position.y < target->origin.y - body->half_size.y ||
           (body->shape != RIGID_SPHERE && upright < LEAST_UPRIGHT);
}

static void advance(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        const Target *target = &world.state->targets[i];
        if (!target_is_standing(target) || !target->has_body ||
            !has_fallen(set, target, &world.state->bodies.bodies[target->body])) {
            continue;
        }
        const Hit fall = hit_without_ball(world_read(world), i);
        if (target->role == ROLE_DECOY) {
            outcome_knock_down(world, i);
            outcome_penalty(world, fall);
        } else {
            outcome_damage(world, fall);
        }
    }
}

// The points come with the fall.
static Verdict strike(World world, Hit hit) {
    (void)world;
    (void)hit;
    return VERDICT_HIT;
}

const EffectType TOPPLE_EFFECT = {
    .name = "topple", .takes_one_hit = true, .sync = sync, .advance = advance, .strike = strike};
