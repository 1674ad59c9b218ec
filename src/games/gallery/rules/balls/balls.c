#include "balls.h"

#include "../levels/scoring.h"
#include "../targets/bodies.h"
#include "../targets/hits.h"
#include "colliders.h"
#include "flight.h"

// A slower impact than this is a ball settling or rolling, not bouncing.
#define RESTING_SPEED 0.4F
#define BALL_RESTITUTION 0.8F
// Whatever is further than this from a ball's centre is passed over without an exact test.
#define NEAR (2.0F * BALL_RADIUS)

static void remove_ball(World world, Ball *ball) {
    scoring_count_miss(world, ball);
    *ball = (Ball){0};
}

static void splash(World world, Ball *ball) {
    world_emit(world, (GalleryEvent){
                          .kind = GALLERY_EVENT_SPLASH, .position = ball->position, .target = -1});
    remove_ball(world, ball);
}

static float closing_speed(const Ball *ball, Contact contact) {
    return contact.depth > 0.0F ? -glms_vec3_dot(ball->velocity, contact.normal) : 0.0F;
}

static void bounce(World world, Ball *ball, Contact contact, float restitution) {
    if (contact.depth <= 0.0F || ball->status == BALL_UNUSED) {
        return;
    }
    const GunDef *gun = &world_stage(world)->gun;
    const float impact = closing_speed(ball, contact);
    ball->position = vector_step(ball->position, contact.normal, contact.depth);
    if (impact <= 0.0F) {
        return;
    }
    if (gun->splashes) {
        splash(world, ball);
        return;
    }
    scoring_prop_struck(world, ball);
    ball->pierced = 0;
    const vec3s sliding = vector_step(ball->velocity, contact.normal, impact);
    if (impact < RESTING_SPEED) {
        ball->velocity =
            glms_vec3_scale(sliding, 1.0F - gun->rolling_drag * flight_substep_seconds(gun));
        return;
    }
    ball->velocity = vector_step(glms_vec3_scale(sliding, gun->bounce_grip), contact.normal,
                                 impact * restitution);
    world_emit(
        world,
        (GalleryEvent){.kind = GALLERY_EVENT_BOUNCE, .position = ball->position, .speed = impact});
}

static void bounce_off_prop(World world, Ball *ball, Contact contact) {
    bounce(world, ball, contact, world_stage(world)->gun.prop_restitution);
}

// A ball that breaks a body flies on.
static void strike_body(World world, Ball *ball, const TargetDisc *struck) {
    const GunDef *gun = &world_stage(world)->gun;
    const Target *target = &world.state->targets[struck->target];
    RigidWorld *bodies = &world.state->bodies;
    if (!target->has_body) {
        return;
    }
    const RigidTouch touch =
        rigid_touch(&bodies->bodies[target->body], ball->position, BALL_RADIUS);
    if (touch.depth <= 0.0F) {
        return;
    }
    const float impact = closing_speed(ball, (Contact){touch.normal, touch.depth});
    if (impact > 0.0F) {
        bodies_credit(world, touch.point);
        if (ball->status == BALL_FLYING) {
            bodies_blast(world, touch.point, gun->shock);
        }
        hits_target_struck(world, ball, struck->target, struck->disc);
    }
    if (target->has_body) {
        ball->position = vector_step(ball->position, touch.normal, touch.depth);
        ball->velocity = rigid_strike(bodies, target->body, touch, ball->velocity, gun->ball_mass,
                                      gun->prop_restitution);
    }
    if (target->has_body && impact >= RESTING_SPEED) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_KNOCK,
                                         .position = touch.point,
                                         .target = struck->target,
                                         .speed = impact});
    }
    if (gun->splashes && ball->pierced == 0) {
        splash(world, ball);
    }
}

static void strike_target(World world, Ball *ball, const TargetDisc *struck) {
    const Stage *stage = world_stage(world);
    const TargetSet *set = gallery_set_of(world_read(world), struck->target);
    if (set_is_rigid(set)) {
        strike_body(world, ball, struck);
        return;
    }
    const Contact contact =
        set->shape == SHAPE_DISC
            ? disc_contact(struck->disc, &stage->room.bounds, ball->position)
            : sphere_contact(struck->disc.centre, struck->disc.radius, ball->position);
    const Passage passage = closing_speed(ball, contact) > 0.0F
                                ? hits_target_struck(world, ball, struck->target, struck->disc)
                                : PASSAGE_BOUNCES;
    if (passage == PASSAGE_CAUGHT) {
        remove_ball(world, ball);
    } else if (passage == PASSAGE_BOUNCES) {
        bounce_off_prop(world, ball, contact);
    }
}

static bool is_near_target(Gallery gallery, const Ball *ball, const TargetDisc *target) {
    const float reach = target->disc.radius + NEAR;
    return glms_vec3_distance2(ball->position, target->disc.centre) < reach * reach ||
           set_is_rigid(gallery_set_of(gallery, target->target));
}

// Of the box that has these two corners.
static bool is_near_box(const Ball *ball, vec3s first, vec3s second) {
    bool is_near = true;
    for (size_t axis = 0; axis < 3 && is_near; axis++) {
        const float at = ball->position.raw[axis];
        is_near = at > glm_min(first.raw[axis], second.raw[axis]) - NEAR &&
                  at < glm_max(first.raw[axis], second.raw[axis]) + NEAR;
    }
    return is_near;
}

static void strike_block(World world, Ball *ball, Block block) {
    if (is_near_box(ball, block.low, block.high)) {
        bounce_off_prop(world, ball, block_contact(block, ball->position));
    }
}

static void strike_shield(World world, Ball *ball, Disc shield) {
    const Contact contact = disc_contact(shield, &world_stage(world)->room.bounds, ball->position);
    if (closing_speed(ball, contact) >= RESTING_SPEED) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_SHIELD, .position = ball->position});
    }
    bounce_off_prop(world, ball, contact);
}

static void strike_props(World world, Ball *ball, const Colliders *colliders) {
    const Stage *stage = world_stage(world);
    for (int32_t i = 0; i < colliders->shield_count; i++) {
        strike_shield(world, ball, colliders->shields[i].disc);
    }
    for (int32_t i = 0; i < colliders->rod_count; i++) {
        if (is_near_box(ball, colliders->rods[i].from, colliders->rods[i].to)) {
            bounce_off_prop(world, ball, rod_contact(colliders->rods[i], ball->position));
        }
    }
    for (int32_t i = 0; i < colliders->pillar_count; i++) {
        bounce_off_prop(world, ball,
                        pillar_contact(colliders->pillars[i], &stage->room.bounds, ball->position));
    }
    for (int32_t i = 0; i < stage->room.solid_count; i++) {
        strike_block(world, ball, stage->room.solids[i]);
    }
    for (const PropDef *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        if (prop_is_block(prop)) {
            strike_block(world, ball, prop_block(stage, prop));
        }
    }
}

static void strike_room(World world, Ball *ball) {
    const Stage *stage = world_stage(world);
    const Block bounds = stage->room.bounds;
    for (size_t axis = 0; axis < 3; axis++) {
        vec3s inward = GLMS_VEC3_ZERO;
        inward.raw[axis] = 1.0F;
        if (axis == 1 ? stage->room.has_floor : stage->room.has_walls) {
            const float clearance = ball->position.raw[axis] - bounds.low.raw[axis];
            bounce(world, ball, (Contact){inward, BALL_RADIUS - clearance},
                   stage->gun.room_restitution);
        }
        inward.raw[axis] = -1.0F;
        if (stage->room.has_walls) {
            const float clearance = bounds.high.raw[axis] - ball->position.raw[axis];
            bounce(world, ball, (Contact){inward, BALL_RADIUS - clearance},
                   stage->gun.room_restitution);
        }
    }
    if (ball->status != BALL_UNUSED && ball->position.y < bounds.low.y) {
        splash(world, ball);
    } else if (!block_contains(bounds, ball->position)) {
        remove_ball(world, ball);
    }
}

// The balls weigh the same, so what one gains the other loses.
static void collide(World world, Ball *first, Ball *second) {
    const Contact contact = sphere_contact(second->position, BALL_RADIUS, first->position);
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

// Returns whether there is any. Every shooter's leave the same muzzle, so that no seat is better
// than another, and they pass through each other.
static bool fly_all(World world) {
    const GunDef *gun = &world_stage(world)->gun;
    Ball *balls = world.state->balls;
    bool any = false;
    for (int32_t i = 0; i < gallery_ball_count(world_read(world)); i++) {
        if (balls[i].status == BALL_UNUSED) {
            continue;
        }
        any = true;
        flight_advance(&balls[i], gun);
        for (int32_t other = i - i % gun->ball_count; other < i && !gun->splashes; other++) {
            if (balls[other].status != BALL_UNUSED) {
                collide(world, &balls[i], &balls[other]);
            }
        }
    }
    return any;
}

static World world_of_ball(World world, int32_t ball) {
    return world_for(world, gallery_ball_owner(world_read(world), ball));
}

static void strike_all(World world, Ball *ball, const Colliders *colliders) {
    for (int32_t i = 0; i < colliders->target_count && ball->status != BALL_UNUSED; i++) {
        if (is_near_target(world_read(world), ball, &colliders->targets[i])) {
            strike_target(world, ball, &colliders->targets[i]);
        }
    }
    if (ball->status != BALL_UNUSED) {
        strike_props(world, ball, colliders);
        strike_room(world, ball);
    }
}

// Solids are resolved last, so that one ball cannot push another into them.
static void substep(World world, double tick) {
    if (!fly_all(world)) {
        return;
    }
    Colliders colliders;
    colliders_at(world_read(world), tick, &colliders);
    for (int32_t i = 0; i < gallery_ball_count(world_read(world)); i++) {
        if (world.state->balls[i].status != BALL_UNUSED) {
            strike_all(world_of_ball(world, i), &world.state->balls[i], &colliders);
        }
    }
}

void balls_advance(World world) {
    const int32_t substeps = flight_substeps(&world_stage(world)->gun);
    for (int32_t step = 1; step <= substeps; step++) {
        substep(world, world.state->tick + (double)step / (double)substeps);
    }
}

static bool has_lasted(const GalleryState *state, const Ball *ball, float seconds) {
    return seconds > 0.0F && state->tick - ball->fired_tick >= ticks_in(seconds);
}

void balls_expire(World world) {
    GalleryState *state = world.state;
    const GunDef *gun = &world_stage(world)->gun;
    for (int32_t i = 0; i < gallery_ball_count(world_read(world)); i++) {
        Ball *ball = &state->balls[i];
        if (ball->status == BALL_BOUNCED
                ? state->tick - ball->bounced_tick >= ticks_in(gun->ricochet_seconds)
                : has_lasted(state, ball, gun->flight_seconds)) {
            scoring_count_miss(world_of_ball(world, i), ball);
        }
        if (ball->status != BALL_UNUSED && has_lasted(state, ball, gun->ball_seconds)) {
            remove_ball(world_of_ball(world, i), ball);
        }
    }
}

bool balls_are_undecided(Gallery gallery) {
    const Ball *balls = gallery.state->balls;
    for (const Ball *ball = balls; ball < balls + gallery_ball_count(gallery); ball++) {
        if (ball->status == BALL_FLYING || ball->status == BALL_BOUNCED || ball->pierced > 0) {
            return true;
        }
    }
    return false;
}
