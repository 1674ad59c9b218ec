#include "physics.h"

#include "../levels/scoring.h"
#include "../room.h"
#include "colliders.h"

#include "boardwalk/base/memory.h"

// A slower impact than this is a ball settling or rolling, not bouncing.
#define RESTING_SPEED 0.4F
#define MUZZLE_RIGHT 0.22F
#define MUZZLE_DOWN 0.24F
#define MUZZLE_AHEAD 0.6F
#define BALL_RESTITUTION 0.8F

static float air_kept_per_substep(const Tuning *tuning) {
    return 1.0F - tuning->air_drag * SUBSTEP_SECONDS;
}

static void fly(Ball *ball, const Tuning *tuning) {
    ball->velocity.x *= air_kept_per_substep(tuning);
    ball->velocity.z *= air_kept_per_substep(tuning);
    ball->velocity.y -= tuning->gravity * SUBSTEP_SECONDS;
    const float speed = glms_vec3_norm(ball->velocity);
    if (speed > MAX_BALL_SPEED) {
        ball->velocity = glms_vec3_scale(ball->velocity, MAX_BALL_SPEED / speed);
    }
    ball->position = vector_step(ball->position, ball->velocity, SUBSTEP_SECONDS);
}

vec3s physics_muzzle(vec3s eye, AimAxes axes) {
    const vec3s ahead = vector_step(eye, axes.forward, MUZZLE_AHEAD);
    return vector_step(vector_step(ahead, axes.right, MUZZLE_RIGHT), axes.up, -MUZZLE_DOWN);
}

// Solves fly() itself, step for step, rather than the parabola that it approximates.
vec3s physics_launch_velocity(const Tuning *tuning, vec3s from, vec3s to) {
    const vec3s offset = glms_vec3_sub(to, from);
    const int32_t steps =
        1 + (int32_t)(glms_vec3_norm(offset) / (tuning->launch_speed * SUBSTEP_SECONDS));
    float speed_kept = 1.0F;
    float reach_per_speed = 0.0F;
    for (int32_t i = 0; i < steps; i++) {
        speed_kept *= air_kept_per_substep(tuning);
        reach_per_speed += speed_kept * SUBSTEP_SECONDS;
    }
    const float seconds = (float)steps * SUBSTEP_SECONDS;
    const float lift = tuning->gravity * (seconds + SUBSTEP_SECONDS) / 2.0F;
    return vector(offset.x / reach_per_speed, offset.y / seconds + lift,
                  offset.z / reach_per_speed);
}

static float closing_speed(const Ball *ball, Contact contact) {
    return contact.depth > 0.0F ? -glms_vec3_dot(ball->velocity, contact.normal) : 0.0F;
}

static void bounce(World world, Ball *ball, Contact contact, float restitution) {
    if (contact.depth <= 0.0F) {
        return;
    }
    const Tuning *tuning = &world.content->tuning;
    const float impact = closing_speed(ball, contact);
    ball->position = vector_step(ball->position, contact.normal, contact.depth);
    if (impact <= 0.0F) {
        return;
    }
    scoring_prop_struck(world, ball);
    const vec3s sliding = vector_step(ball->velocity, contact.normal, impact);
    if (impact < RESTING_SPEED) {
        ball->velocity = glms_vec3_scale(sliding, 1.0F - tuning->rolling_drag * SUBSTEP_SECONDS);
        return;
    }
    ball->velocity = vector_step(glms_vec3_scale(sliding, tuning->bounce_grip), contact.normal,
                                 impact * restitution);
    world_emit(
        world,
        (GalleryEvent){.kind = GALLERY_EVENT_BOUNCE, .position = ball->position, .speed = impact});
}

static void strike_targets(World world, const Colliders *colliders, int32_t index) {
    Ball *ball = &world.state->balls[index];
    for (int32_t i = 0; i < colliders->target_count; i++) {
        const Contact contact = colliders->solid[i]
                                    ? disc_contact(colliders->targets[i], ball->position)
                                    : (Contact){0};
        if (closing_speed(ball, contact) > 0.0F) {
            scoring_target_struck(world, index, i, colliders->targets[i]);
        }
        bounce(world, ball, contact, world.content->tuning.prop_restitution);
    }
}

static void strike_shield(World world, const Colliders *colliders, Ball *ball) {
    const Contact contact =
        colliders->shield_solid ? disc_contact(colliders->shield, ball->position) : (Contact){0};
    if (closing_speed(ball, contact) >= RESTING_SPEED) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_SHIELD, .position = ball->position});
    }
    bounce(world, ball, contact, world.content->tuning.prop_restitution);
}

static void strike_props(World world, const Colliders *colliders, Ball *ball) {
    const float restitution = world.content->tuning.prop_restitution;
    for (int32_t i = 0; i < colliders->rod_count; i++) {
        bounce(world, ball, rod_contact(colliders->rods[i], ball->position), restitution);
    }
    for (int32_t i = 0; i < colliders->pillar_count; i++) {
        bounce(world, ball, pillar_contact(colliders->pillars[i], ball->position), restitution);
    }
    for (int32_t i = 0; i < colliders->block_count; i++) {
        bounce(world, ball, block_contact(colliders->blocks[i], ball->position), restitution);
    }
}

static void strike_room(World world, Ball *ball) {
    typedef struct Wall {
        vec3s inward;
        float from_origin;
    } Wall;
    static const Wall WALLS[] = {
        {{{1, 0, 0}}, ROOM_HALF_WIDTH},
        {{{-1, 0, 0}}, ROOM_HALF_WIDTH},
        {{{0, 1, 0}}, 0.0F},
        {{{0, -1, 0}}, ROOM_HEIGHT},
        {{{0, 0, 1}}, ROOM_HALF_LENGTH},
        {{{0, 0, -1}}, ROOM_HALF_LENGTH},
    };
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        const float clearance =
            glms_vec3_dot(ball->position, WALLS[i].inward) + WALLS[i].from_origin;
        bounce(world, ball, (Contact){WALLS[i].inward, BALL_RADIUS - clearance},
               world.content->tuning.room_restitution);
    }
}

// The balls weigh the same, so what one gains the other loses.
static void collide(World world, Ball *first, Ball *second) {
    const Contact contact = ball_contact(second->position, first->position);
    if (contact.depth <= 0.0F) {
        return;
    }
    first->position = vector_step(first->position, contact.normal, contact.depth / 2.0F);
    second->position = vector_step(second->position, contact.normal, -contact.depth / 2.0F);
    const float impact = closing_speed(first, contact) - closing_speed(second, contact);
    if (impact > 0.0F) {
        const float exchanged = impact * (1.0F + BALL_RESTITUTION) / 2.0F;
        first->velocity = vector_step(first->velocity, contact.normal, exchanged);
        second->velocity = vector_step(second->velocity, contact.normal, -exchanged);
    }
    if (impact >= RESTING_SPEED) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_BOUNCE,
                                         .position = first->position,
                                         .speed = impact});
    }
}

static void substep(World world, double tick) {
    Ball *balls = world.state->balls;
    const Colliders colliders = colliders_at(world_read(world), tick);
    for (int32_t i = 0; i < MAX_BALLS; i++) {
        if (balls[i].status == BALL_UNUSED) {
            continue;
        }
        fly(&balls[i], &world.content->tuning);
        for (int32_t other = 0; other < i; other++) {
            if (balls[other].status != BALL_UNUSED) {
                collide(world, &balls[i], &balls[other]);
            }
        }
    }
    // Solids are resolved last, so that one ball cannot push another into them.
    for (int32_t i = 0; i < MAX_BALLS; i++) {
        if (balls[i].status != BALL_UNUSED) {
            strike_targets(world, &colliders, i);
            strike_shield(world, &colliders, &balls[i]);
            strike_props(world, &colliders, &balls[i]);
            strike_room(world, &balls[i]);
        }
    }
}

void physics_advance(World world) {
    for (int32_t step = 1; step <= SUBSTEPS; step++) {
        substep(world, world.state->tick + (double)step / (double)SUBSTEPS);
    }
}
