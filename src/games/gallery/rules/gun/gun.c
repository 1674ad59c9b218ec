#include "gun.h"

#include "../balls/colliders.h"
#include "../balls/flight.h"
#include "../levels/scoring.h"
#include "bank_shot.h"

// About 11 degrees: more than anyone leads a target by.
#define WIDEST_MISS 0.2F
// Nearer than this, a throw through the crosshair would leave the muzzle sideways.
#define SHORTEST_RANGE 1.5F
#define OPEN_AIR_RANGE 24.0F
#define LONGEST_RANGE 50.0F

static float distance_to_wall(Block bounds, vec3s eye, vec3s direction) {
    float nearest = OPEN_AIR_RANGE;
    for (size_t axis = 0; axis < 3; axis++) {
        const float heading = direction.raw[axis];
        if (heading != 0.0F) {
            const float wall = heading > 0.0F ? bounds.high.raw[axis] : bounds.low.raw[axis];
            nearest = fminf(nearest, (wall - eye.raw[axis]) / heading);
        }
    }
    return nearest;
}

static bool is_better(GunTarget candidate, GunTarget best) {
    const bool both_covered = candidate.miss <= 0.0F && best.miss <= 0.0F;
    return both_covered ? candidate.distance < best.distance : candidate.miss < best.miss;
}

static GunTarget better_of(GunTarget best, TargetDisc other, vec3s eye, vec3s direction) {
    const float distance = disc_plane_distance(other.disc, eye, direction);
    if (distance < SHORTEST_RANGE || distance > LONGEST_RANGE) {
        return best;
    }
    const float off_edge =
        disc_off_centre(other.disc, vector_step(eye, direction, distance)) - other.disc.radius;
    const GunTarget candidate = {other.target, distance, off_edge / distance};
    return is_better(candidate, best) ? candidate : best;
}

GunTarget gun_find_target(Gallery gallery, vec3s eye, Aim aim, double tick) {
    const vec3s direction = aim_axes(aim).forward;
    Colliders colliders;
    colliders_at(gallery, tick, &colliders);
    GunTarget best = {-1, distance_to_wall(gallery_stage(gallery)->room.bounds, eye, direction),
                      WIDEST_MISS};
    for (int32_t i = 0; i < colliders.target_count; i++) {
        best = better_of(best, colliders.targets[i], eye, direction);
    }
    for (int32_t i = 0; i < colliders.shield_count; i++) {
        TargetDisc spot = colliders.shields[i];
        if (bank_shot_spot(gallery, spot.target, tick, eye, &spot.disc)) {
            best = better_of(best, spot, eye, direction);
        }
    }
    return best;
}

bool gun_is_ready(Gallery gallery) {
    return gallery.state->tick >= gallery_shooter(gallery)->next_click_tick;
}

bool gun_may_repeat(Gallery gallery) {
    return gallery.state->tick >= gallery_shooter(gallery)->next_repeat_tick;
}

bool gun_is_empty(Gallery gallery) {
    return gallery_stage(gallery)->ammo > 0 && gallery_shooter(gallery)->ammo == 0;
}

bool gun_can_fire(Gallery gallery) {
    return !gallery_shooter(gallery)->is_overheated && !gun_is_empty(gallery);
}

static void spend_shot(World world) {
    Shooter *shooter = world_shooter(world);
    scoring_count_shot(world);
    shooter->ammo -= shooter->ammo > 0;
    shooter->heat = fminf(shooter->heat + world_stage(world)->gun.shot_heat, 1.0F);
    shooter->is_overheated = shooter->heat == 1.0F;
    if (shooter->is_overheated) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_OVERHEAT});
    }
}

static void fire(World world, Click click, float seconds_to_repeat) {
    GalleryState *state = world.state;
    const GunDef *gun = &world_stage(world)->gun;
    const float fraction = click_fraction(click);
    const vec3s eye = vector_between(state->previous_eye, state->eye, fraction);
    const AimAxes axes = aim_axes(click.aim);
    const GunTarget aimed =
        gun_find_target(world_read(world), eye, click.aim, state->tick - 1.0 + fraction);
    const vec3s mark = vector_step(eye, axes.forward, fmaxf(aimed.distance, SHORTEST_RANGE));
    const vec3s muzzle = flight_muzzle(eye, axes);

    Shooter *shooter = world_shooter(world);
    const int32_t index = world.shooter * gun->ball_count + shooter->next_ball;
    Ball *ball = &state->balls[index];
    scoring_count_miss(world, ball);
    *ball = (Ball){
        .status = BALL_FLYING,
        .position = muzzle,
        .velocity =
            glms_vec3_clamp(flight_launch_velocity(gun, muzzle, mark), -STATE_LIMIT, STATE_LIMIT),
        .fired_tick = state->tick,
    };
    world_emit(world,
               (GalleryEvent){.kind = GALLERY_EVENT_SHOT, .position = muzzle, .ball = index});
    shooter->next_ball = (shooter->next_ball + 1) % gun->ball_count;
    shooter->next_click_tick = state->tick + ticks_in(gun->click_gap_seconds);
    shooter->next_repeat_tick = state->tick + ticks_in(seconds_to_repeat);
    spend_shot(world);
}

void gun_operate(World world, const GunCommand *command) {
    const GunDef *gun = &world_stage(world)->gun;
    const bool clicks = command->clicked && gun_is_ready(world_read(world));
    if (!gun_can_fire(world_read(world))) {
        if (clicks) {
            world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_EMPTY});
        }
    } else if (clicks) {
        fire(world, command->click, gun->repeat_delay_seconds);
    } else if (command->fire_held && gun_may_repeat(world_read(world))) {
        const Aim aim = {command->aim.yaw + command->held_turn.yaw,
                         command->aim.pitch + command->held_turn.pitch};
        fire(world, (Click){aim, UINT8_MAX}, gun->repeat_gap_seconds);
    }
}

void gun_cool(World world) {
    Shooter *shooter = world_shooter(world);
    const GunDef *gun = &world_stage(world)->gun;
    const float rate =
        shooter->is_overheated ? 1.0F / gun->overheat_seconds : gun->cooling_per_second;
    shooter->heat = fmaxf(shooter->heat - rate * TICK_SECONDS, 0.0F);
    shooter->is_overheated &= shooter->heat > 0.0F;
}
