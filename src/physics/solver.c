// Each substep starts from the impulses of the last, and makes two passes over the contacts. The
// first pushes overlapping bodies apart like a damped spring. The second, after they have moved,
// takes back the speed that this gave them, and applies friction.

#include "solver.h"

#include "constraint.h"

enum {
    SUBSTEPS = 4,
    BOUNCE_PASSES = 4, // With fewer, a body that lands flat rebounds spinning.
};

// The spring swings through this many radians in a substep: 60 Hz, at 480 substeps a second.
#define SPRING_PHASE 0.785F
#define SPRING_DAMPING 10.0F
#define SPRING_DRAG (2 * SPRING_DAMPING + SPRING_PHASE)
#define SPRING_SOFTNESS (1 / (1 + SPRING_PHASE * SPRING_DRAG))

#define MAX_PARTING_SPEED 2.0F
#define MIN_KNOCK_SPEED 0.7F

typedef enum Pass {
    PASS_SPRING,
    PASS_RELAX,
} Pass;

static const vec3s NO_DIRECTION = {{0, 0, 0}};

static inline void apply(const RigidRow *row, vec3s direction, float impulse, RigidMotion *first,
                         RigidMotion *second) {
    first->velocity = add_scaled(first->velocity, direction, -impulse * first->inverse_mass);
    first->spin = add_scaled(first->spin, row->spins[0], -impulse);
    second->velocity = add_scaled(second->velocity, direction, impulse * second->inverse_mass);
    second->spin = add_scaled(second->spin, row->spins[1], impulse);
}

static inline void set_impulse(RigidRow *row, vec3s direction, float impulse, RigidMotion *first,
                               RigidMotion *second) {
    if (impulse != row->impulse) {
        apply(row, direction, impulse - row->impulse, first, second);
        row->impulse = impulse;
    }
}

// The impulse that would stop all motion along a row.
static inline float stopping_impulse(const RigidRow *row, vec3s direction, const RigidMotion *first,
                                     const RigidMotion *second) {
    return row->impulse - row->mass * row_speed(row, direction, first, second);
}

static void warm_start(const RigidConstraint *constraint, RigidMotion *motions) {
    RigidMotion *first = &motions[constraint->first];
    RigidMotion *second = &motions[constraint->second];
    bool is_pushing = false;
    for (int32_t i = 0; i < constraint->point_count; i++) {
        const RigidRow *row = &constraint->points[i].row;
        if (row->impulse > 0) {
            apply(row, constraint->normal, row->impulse, first, second);
            is_pushing = true;
        }
    }
    if (is_pushing) {
        for (int32_t i = 0; i < 2; i++) {
            const RigidRow *row = &constraint->slides[i];
            apply(row, constraint->tangents[i], row->impulse, first, second);
        }
        apply(&constraint->twist, NO_DIRECTION, constraint->twist.impulse, first, second);
    }
}

static void solve_points(RigidConstraint *constraint, RigidMotion *motions, float rate, Pass pass) {
    RigidMotion *first = &motions[constraint->first];
    RigidMotion *second = &motions[constraint->second];
    const float parted = dot(constraint->normal, subtract(second->shift, first->shift));
    for (int32_t i = 0; i < constraint->point_count; i++) {
        RigidPoint *point = &constraint->points[i];
        RigidRow *row = &point->row;
        const float separation = point->separation + parted + dot(row->levers[1], second->turn) -
                                 dot(row->levers[0], first->turn);
        float impulse = stopping_impulse(row, constraint->normal, first, second);
        if (separation > 0) {
            impulse -= row->mass * separation * rate;
        } else if (pass == PASS_SPRING) {
            const float speed = -separation * rate * (SPRING_PHASE / SPRING_DRAG);
            impulse += row->mass * lesser(speed, MAX_PARTING_SPEED);
            impulse *= 1 - SPRING_SOFTNESS;
        }
        set_impulse(row, constraint->normal, greater(impulse, 0), first, second);
        point->has_pushed |= impulse > 0;
    }
}

static void solve_friction(RigidConstraint *constraint, RigidMotion *motions) {
    RigidMotion *first = &motions[constraint->first];
    RigidMotion *second = &motions[constraint->second];
    float grip = 0;
    float twist_grip = 0;
    for (int32_t i = 0; i < constraint->point_count; i++) {
        const float share = constraint->friction * constraint->points[i].row.impulse;
        grip += share;
        twist_grip += share * constraint->points[i].twist_radius;
    }
    const float twist = stopping_impulse(&constraint->twist, NO_DIRECTION, first, second);
    set_impulse(&constraint->twist, NO_DIRECTION, clamp(twist, -twist_grip, twist_grip), first,
                second);

    RigidRow *slides = constraint->slides;
    const vec3s *tangents = constraint->tangents;
    const vec3s stopping = vector(stopping_impulse(&slides[0], tangents[0], first, second),
                                  stopping_impulse(&slides[1], tangents[1], first, second), 0);
    const vec3s slide = limit_length(stopping, grip);
    set_impulse(&slides[0], tangents[0], slide.x, first, second);
    set_impulse(&slides[1], tangents[1], slide.y, first, second);
}

static void substep(RigidIsland *island, RigidMotion *motions, float gravity, float seconds) {
    const float rate = 1 / seconds;
    for (int32_t i = 0; i < island->body_count; i++) {
        motions[island->bodies[i]].velocity.y -= gravity * seconds;
    }
    for (int32_t i = 0; i < island->constraint_count; i++) {
        warm_start(&island->constraints[i], motions);
    }
    for (int32_t i = 0; i < island->constraint_count; i++) {
        solve_points(&island->constraints[i], motions, rate, PASS_SPRING);
    }
    for (int32_t i = 0; i < island->body_count; i++) {
        RigidMotion *motion = &motions[island->bodies[i]];
        motion->shift = add_scaled(motion->shift, motion->velocity, seconds);
        motion->turn = add_scaled(motion->turn, motion->spin, seconds);
    }
    for (int32_t i = 0; i < island->constraint_count; i++) {
        solve_points(&island->constraints[i], motions, rate, PASS_RELAX);
        solve_friction(&island->constraints[i], motions);
    }
}

void solver_advance(RigidIsland *island, RigidMotion *motions, float gravity, float seconds) {
    for (int32_t i = 0; i < SUBSTEPS; i++) {
        substep(island, motions, gravity, seconds / (float)SUBSTEPS);
    }
}

static bool is_knocked(const RigidPoint *point) {
    return point->has_pushed && point->closing_speed > MIN_KNOCK_SPEED;
}

// These impulses are not kept: the next step must not start from them.
static void rebound(const RigidConstraint *constraint, RigidMotion *motions, float restitution) {
    RigidMotion *first = &motions[constraint->first];
    RigidMotion *second = &motions[constraint->second];
    float impulses[RIGID_MAX_POINTS] = {0};
    for (int32_t pass = 0; pass < BOUNCE_PASSES; pass++) {
        for (int32_t i = 0; i < constraint->point_count; i++) {
            const RigidPoint *point = &constraint->points[i];
            if (is_knocked(point)) {
                const float lacking = restitution * point->closing_speed -
                                      row_speed(&point->row, constraint->normal, first, second);
                const float more = greater(point->row.mass * lacking, -impulses[i]);
                apply(&point->row, constraint->normal, more, first, second);
                impulses[i] += more;
            }
        }
    }
}

const RigidPoint *solver_bounce(const RigidConstraint *constraint, RigidMotion *motions,
                                float restitution) {
    const RigidPoint *hardest = NULL;
    for (int32_t i = 0; i < constraint->point_count; i++) {
        const RigidPoint *point = &constraint->points[i];
        if (is_knocked(point) &&
            (hardest == NULL || point->closing_speed > hardest->closing_speed)) {
            hardest = point;
        }
    }
    if (hardest != NULL) {
        rebound(constraint, motions, restitution);
    }
    return hardest;
}
