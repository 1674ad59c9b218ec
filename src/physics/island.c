#include "island.h"

#include "body.h"
#include "cache.h"
#include "collide.h"
#include "constraint.h"

#include "boardwalk/base/integer.h"

// Contacts are made this long before bodies touch, and further ahead for fast ones, so that the
// solver can stop them at the surface.
#define MARGIN 0.01F

// The last of an island's contacts are kept for static bodies, so that a crowd which runs out of
// them sinks into itself and not through the floor.
enum {
    KEPT_FOR_STATICS = RIGID_MAX_BODIES
};

static vec3s half_bounds(const RigidBody *body, const mat3s *axes) {
    if (body->shape == RIGID_SPHERE) {
        return body->half_size;
    }
    const Prism prism = prism_of(body);
    return vector(prism_extent(&prism, to_local(axes, vector(1, 0, 0))),
                  prism_extent(&prism, to_local(axes, vector(0, 1, 0))),
                  prism_extent(&prism, to_local(axes, vector(0, 0, 1))));
}

static void start_motion(const RigidBody *body, float seconds, RigidMotion *motion) {
    *motion = (RigidMotion){
        .velocity = body->velocity,
        .spin = body->spin,
        .axes = rotation_axes(body->orientation),
        .swing_speed = length(body->spin) * body_outer_radius(body),
    };
    const float travel = (length(body->velocity) + motion->swing_speed) * seconds + MARGIN / 2;
    const vec3s reach = add(half_bounds(body, &motion->axes), vector(travel, travel, travel));
    motion->low = subtract(body->position, reach);
    motion->high = add(body->position, reach);
}

void island_survey(const RigidWorld *world, float seconds, RigidScratch *scratch) {
    scratch->slot_count = 0;
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES; slot++) {
        if (world->bodies[slot].used) {
            start_motion(&world->bodies[slot], seconds, &scratch->motions[slot]);
            scratch->slot_count = slot + 1;
        }
    }
}

static bool bounds_overlap(const RigidMotion *one, const RigidMotion *other) {
    return one->low.x <= other->high.x && other->low.x <= one->high.x &&
           one->low.y <= other->high.y && other->low.y <= one->high.y &&
           one->low.z <= other->high.z && other->low.z <= one->high.z;
}

// Until it joins, a body is as immovable as a static one.
static void join(RigidWorld *world, int32_t slot, RigidScratch *scratch) {
    RigidBody *body = &world->bodies[slot];
    RigidMotion *motion = &scratch->motions[slot];
    if (!body_is_static(body) && !motion->is_in_island) {
        body->asleep = false;
        motion->is_in_island = true;
        motion->inverse_mass = 1 / body->mass;
        motion->inverse_inertia = body_inverse_inertia(body, &motion->axes);
        scratch->island.bodies[scratch->island.body_count++] = slot;
    }
}

static void connect_if_near(RigidWorld *world, int32_t first, int32_t second, float seconds,
                            RigidScratch *scratch) {
    const RigidMotion *one = &scratch->motions[first];
    const RigidMotion *other = &scratch->motions[second];
    const float speed =
        length(subtract(one->velocity, other->velocity)) + one->swing_speed + other->swing_speed;
    const Manifold manifold = collide(&world->bodies[first], &one->axes, &world->bodies[second],
                                      &other->axes, MARGIN + speed * seconds);
    if (manifold.count == 0) {
        return;
    }
    join(world, first, scratch);
    join(world, second, scratch);
    RigidIsland *island = &scratch->island;
    RigidConstraint *constraint = &island->constraints[island->constraint_count++];
    constraint->first = first;
    constraint->second = second;
    constraint_prepare(constraint, &manifold, world, scratch->motions);
    cache_recall(world, &scratch->cache, constraint);
}

static void search_around(RigidWorld *world, int32_t slot, float seconds, RigidScratch *scratch) {
    scratch->motions[slot].is_searched = true;
    for (int32_t other = 0; other < scratch->slot_count; other++) {
        if (!world->bodies[other].used || scratch->motions[other].is_searched ||
            !bounds_overlap(&scratch->motions[slot], &scratch->motions[other])) {
            continue;
        }
        const int32_t room =
            RIGID_MAX_CONTACTS - (body_is_static(&world->bodies[other]) ? 0 : KEPT_FOR_STATICS);
        if (scratch->island.constraint_count < room) {
            connect_if_near(world, int_min(slot, other), int_max(slot, other), seconds, scratch);
        }
    }
}

void island_gather(RigidWorld *world, int32_t seed, float seconds, RigidScratch *scratch) {
    scratch->island.body_count = 0;
    scratch->island.constraint_count = 0;
    join(world, seed, scratch);
    for (int32_t i = 0; i < scratch->island.body_count; i++) {
        search_around(world, scratch->island.bodies[i], seconds, scratch);
    }
}
