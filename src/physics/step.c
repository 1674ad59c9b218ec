// One step of a world: each island that is awake is gathered, solved, moved, and may fall asleep.

#include "body.h"
#include "cache.h"
#include "geometry.h"
#include "island.h"
#include "solver.h"

// A body gets sleepier while no part of it is this fast, and less so while one is. So a twitch
// only delays its sleep.
#define STILL_SPEED 0.05F

// In radians a second, each second. It ends the slow wobble of a can on its rim.
#define SPIN_DRAG 1.0F

static void report(RigidImpacts *impacts, RigidImpact impact) {
    if (impacts->count < RIGID_MAX_IMPACTS) {
        impacts->list[impacts->count++] = impact;
        return;
    }
    RigidImpact *softest = &impacts->list[0];
    for (int32_t i = 1; i < RIGID_MAX_IMPACTS; i++) {
        if (impacts->list[i].speed < softest->speed) {
            softest = &impacts->list[i];
        }
    }
    if (impact.speed > softest->speed) {
        *softest = impact;
    }
}

static void bounce(const RigidWorld *world, const RigidConstraint *constraint, RigidMotion *motions,
                   RigidImpacts *impacts) {
    const RigidBody *first = &world->bodies[constraint->first];
    const RigidBody *second = &world->bodies[constraint->second];
    const RigidPoint *knock =
        solver_bounce(constraint, motions, greater(first->restitution, second->restitution));
    if (knock != NULL) {
        const int32_t body = body_is_static(second) ? constraint->first : constraint->second;
        report(impacts,
               (RigidImpact){body, add(first->position, knock->anchor), knock->closing_speed});
    }
}

// A body that is knocked during a step has no contact yet with what it then flies at. So a ball at
// its core is moved along `shift`, and stops short of any static body. The next step does the rest.
static vec3s stop_short(const RigidWorld *world, const RigidBody *body, vec3s shift) {
    const float core = body_inner_radius(body) / 2;
    const float distance = length(shift);
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES && distance > core; slot++) {
        const RigidBody *wall = &world->bodies[slot];
        if (!body_is_static(wall) ||
            rigid_touch(wall, body->position, core + distance).depth <= 0) {
            continue;
        }
        const float allowed = greater(rigid_touch(wall, body->position, core).depth, 0);
        const int32_t stops = (int32_t)(distance / core) + 1;
        for (int32_t i = 1; i <= stops; i++) {
            const vec3s centre = add_scaled(body->position, shift, (float)i / (float)stops);
            if (rigid_touch(wall, centre, core).depth > allowed) {
                shift = scale(shift, (float)(i - 1) / (float)stops);
                break;
            }
        }
    }
    return shift;
}

static void move(const RigidWorld *world, RigidBody *body, const RigidMotion *motion,
                 float seconds) {
    const vec3s start = body->position;
    const vec3s shift = stop_short(world, body, limit_length(motion->shift, MAX_SPEED * seconds));
    const vec3s end = add(start, shift);
    body->position = clamp_each(end, -MAX_POSITION, MAX_POSITION);
    body->orientation = rotation_advance(body->orientation, motion->turn);
    const bool is_in_range = glms_vec3_eqv(body->position, end);
    body->velocity = limit_length(motion->velocity, is_in_range ? MAX_SPEED : 0);
    const float spin = clamp(length(motion->spin) - SPIN_DRAG * seconds, 0, MAX_SPIN);
    body->spin = limit_length(motion->spin, is_in_range ? spin : 0);

    const float moved =
        length(subtract(body->position, start)) + length(motion->turn) * body_outer_radius(body);
    body->still_seconds =
        clamp(body->still_seconds + seconds - moved / STILL_SPEED, 0, SLEEP_SECONDS);
}

static void finish_island(RigidWorld *world, float seconds, RigidScratch *scratch,
                          RigidImpacts *impacts) {
    const RigidIsland *island = &scratch->island;
    for (int32_t i = 0; i < island->constraint_count; i++) {
        bounce(world, &island->constraints[i], scratch->motions, impacts);
        cache_store(world, &scratch->cache, &island->constraints[i]);
    }
    bool is_sleepy = true;
    for (int32_t i = 0; i < island->body_count; i++) {
        RigidBody *body = &world->bodies[island->bodies[i]];
        move(world, body, &scratch->motions[island->bodies[i]], seconds);
        is_sleepy = is_sleepy && body->still_seconds >= SLEEP_SECONDS;
    }
    for (int32_t i = 0; i < island->body_count && is_sleepy; i++) {
        body_put_to_sleep(&world->bodies[island->bodies[i]]);
    }
}

void rigid_step(RigidWorld *world, float gravity, float seconds, RigidScratch *scratch,
                RigidImpacts *impacts) {
    impacts->count = 0;
    if (rigid_is_at_rest(world)) {
        return;
    }
    island_survey(world, seconds, scratch);
    cache_open(world, &scratch->cache);
    for (int32_t slot = 0; slot < scratch->slot_count; slot++) {
        const RigidBody *body = &world->bodies[slot];
        if (body->used && !body->asleep && !scratch->motions[slot].is_in_island) {
            island_gather(world, slot, seconds, scratch);
            solver_advance(&scratch->island, scratch->motions, gravity, seconds);
            finish_island(world, seconds, scratch, impacts);
        }
    }
    cache_close(world, scratch);
}
