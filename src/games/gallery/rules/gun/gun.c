#include "gun.h"

#include "../levels/scoring.h"
#include "../physics/physics.h"
#include "../room.h"

// About 11 degrees: more than anyone leads a target by.
#define WIDEST_MISS 0.2F
// Nearer than this, a throw through the crosshair would leave the muzzle sideways.
#define SHORTEST_RANGE 1.5F

static float distance_to_wall(vec3s eye, vec3s direction) {
    const vec3s low = vector(-ROOM_HALF_WIDTH, 0.0F, -ROOM_HALF_LENGTH);
    const vec3s high = vector(ROOM_HALF_WIDTH, ROOM_HEIGHT, ROOM_HALF_LENGTH);
    float nearest = 4.0F * ROOM_HALF_LENGTH;
    for (size_t axis = 0; axis < 3; axis++) {
        const float heading = direction.raw[axis];
        if (heading != 0.0F) {
            const float wall = heading > 0.0F ? high.raw[axis] : low.raw[axis];
            nearest = fminf(nearest, (wall - eye.raw[axis]) / heading);
        }
    }
    return nearest;
}

static bool is_better(GunTarget candidate, GunTarget best) {
    const bool both_covered = candidate.miss <= 0.0F && best.miss <= 0.0F;
    return both_covered ? candidate.distance < best.distance : candidate.miss < best.miss;
}

static GunTarget better_of(GunTarget best, int32_t target, Disc disc, vec3s eye, vec3s direction) {
    const float distance = disc_plane_distance(disc, eye, direction);
    if (distance < SHORTEST_RANGE) {
        return best;
    }
    const float off_edge =
        disc_off_centre(disc, vector_step(eye, direction, distance)) - disc.radius;
    const GunTarget candidate = {target, distance, off_edge / distance};
    return is_better(candidate, best) ? candidate : best;
}

GunTarget gun_find_target(Gallery gallery, vec3s eye, Aim aim, double tick) {
    const vec3s direction = aim_axes(aim).forward;
    const Colliders colliders = colliders_at(gallery, tick);
    GunTarget best = {-1, distance_to_wall(eye, direction), WIDEST_MISS};
    for (int32_t i = 0; i < colliders.target_count; i++) {
        if (colliders.solid[i]) {
            best = better_of(best, i, colliders.targets[i], eye, direction);
        }
    }
    Disc spot;
    if (bank_shot_spot(&gallery.content->tuning, &colliders, eye, &spot)) {
        best = better_of(best, colliders.gold, spot, eye, direction);
    }
    return best;
}

bool gun_is_ready(const GalleryState *state) {
    return state->tick >= state->next_click_tick;
}

static void fire(World world, Click click, float seconds_to_repeat) {
    GalleryState *state = world.state;
    const Tuning *tuning = &world.content->tuning;
    const float fraction = click_fraction(click);
    const vec3s eye = vector_between(state->previous_eye, state->eye, fraction);
    const AimAxes axes = aim_axes(click.aim);
    const GunTarget aimed =
        gun_find_target(world_read(world), eye, click.aim, state->tick - 1.0 + fraction);
    const vec3s mark = vector_step(eye, axes.forward, fmaxf(aimed.distance, SHORTEST_RANGE));
    const vec3s muzzle = physics_muzzle(eye, axes);

    Ball *ball = &state->balls[state->next_ball];
    scoring_count_miss(world, ball);
    *ball = (Ball){
        .status = BALL_FLYING,
        .position = muzzle,
        .velocity = physics_launch_velocity(tuning, muzzle, mark),
        .fired_tick = state->tick,
    };
    world_emit(
        world,
        (GalleryEvent){.kind = GALLERY_EVENT_SHOT, .position = muzzle, .ball = state->next_ball});
    state->next_ball = (state->next_ball + 1) % MAX_BALLS;
    state->level_stats[state->level].shots++;
    state->next_click_tick = state->tick + ticks_in(tuning->click_gap_seconds);
    state->next_repeat_tick = state->tick + ticks_in(seconds_to_repeat);
}

void gun_operate(World world, const GalleryCommand *command) {
    const Tuning *tuning = &world.content->tuning;
    if (command->clicked && gun_is_ready(world.state)) {
        fire(world, command->click, tuning->repeat_delay_seconds);
    } else if (command->fire_held && world.state->tick >= world.state->next_repeat_tick) {
        fire(world, (Click){command->aim, UINT8_MAX}, tuning->repeat_gap_seconds);
    }
}
