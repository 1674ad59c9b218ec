#include "gun.h"

#include "bank.h"
#include "physics.h"
#include "room.h"
#include "scoring.h"

#define MUZZLE_RIGHT 0.22F
#define MUZZLE_DOWN 0.24F
#define MUZZLE_AHEAD 0.6F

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

static bool is_better(Sighting candidate, Sighting best) {
    const bool both_covered = candidate.miss <= 0.0F && best.miss <= 0.0F;
    return both_covered ? candidate.distance < best.distance : candidate.miss < best.miss;
}

static Sighting better_of(Sighting best, int32_t target, Disc disc, vec3s eye, vec3s direction) {
    const float distance = disc_plane_distance(disc, eye, direction);
    if (distance < SHORTEST_RANGE) {
        return best;
    }
    const float off_edge =
        disc_off_centre(disc, vector_step(eye, direction, distance)) - disc.radius;
    const Sighting candidate = {target, distance, off_edge / distance};
    return is_better(candidate, best) ? candidate : best;
}

Sighting gun_sight(Gallery gallery, vec3s eye, Aim aim, double tick) {
    const vec3s direction = aim_axes(aim).forward;
    const Course course = course_at(gallery, tick);
    Sighting best = {-1, distance_to_wall(eye, direction), WIDEST_MISS};
    for (int32_t i = 0; i < course.target_count; i++) {
        if (course.solid[i]) {
            best = better_of(best, i, course.targets[i], eye, direction);
        }
    }
    Disc spot;
    if (bank_spot(&gallery.content->tuning, &course, eye, &spot)) {
        best = better_of(best, course.gold, spot, eye, direction);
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
    const Sighting sighting =
        gun_sight(world_read(world), eye, click.aim, state->tick - 1.0 + fraction);
    const vec3s mark = vector_step(eye, axes.forward, fmaxf(sighting.distance, SHORTEST_RANGE));
    const vec3s muzzle = gun_muzzle(eye, axes);

    Ball *ball = &state->balls[state->next_ball];
    scoring_give_up_on(world, ball);
    *ball = (Ball){
        .verdict = VERDICT_FLYING,
        .position = muzzle,
        .velocity = physics_launch_velocity(tuning, muzzle, mark),
        .fired_tick = state->tick,
    };
    world_announce(
        world,
        (GalleryEvent){.kind = GALLERY_EVENT_SHOT, .position = muzzle, .ball = state->next_ball});
    state->next_ball = (state->next_ball + 1) % MAX_BALLS;
    state->tallies[state->level].shots++;
    state->next_click_tick = state->tick + ticks_in(tuning->click_gap_seconds);
    state->next_repeat_tick = state->tick + ticks_in(seconds_to_repeat);
}

vec3s gun_muzzle(vec3s eye, AimAxes axes) {
    const vec3s ahead = vector_step(eye, axes.forward, MUZZLE_AHEAD);
    return vector_step(vector_step(ahead, axes.right, MUZZLE_RIGHT), axes.up, -MUZZLE_DOWN);
}

void gun_operate(World world, const GalleryCommand *command) {
    const Tuning *tuning = &world.content->tuning;
    if (command->clicked && gun_is_ready(world.state)) {
        fire(world, command->click, tuning->repeat_delay_seconds);
    } else if (command->fire_held && world.state->tick >= world.state->next_repeat_tick) {
        fire(world, (Click){command->aim, UINT8_MAX}, tuning->repeat_gap_seconds);
    }
}
