#include "pyramid.h"

#include "boardwalk/physics/rigid.h"
#include "boardwalk/sim/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ROWS = 10,
    CANS = ROWS * (ROWS + 1) / 2,
    MINUTE = 60 * TICKS_PER_SECOND,
    SHOTS = 5,
    TICKS_PER_SHOT = TICKS_PER_SECOND / 4,
    BALL_STEPS = 4, // In a tick, so that each is shorter than the ball's radius.
};

#define GRAVITY 9.8F
#define CAN_RADIUS 0.15F
#define CAN_HEIGHT 0.4F
#define CAN_SPACING 0.302F
#define BALL_RADIUS 0.1F
#define BALL_SPEED 25.0F
#define BALL_MASS 1.0F
#define FRICTION 0.5F
#define RESTITUTION 0.2F

// A can that stands may settle this far.
#define SETTLING 0.01F

typedef struct Pyramid {
    RigidWorld world; // The cans, and then the floor.
    RigidScratch scratch;
    vec3s places[CANS];
    vec3s ball;
    vec3s ball_velocity;
} Pyramid;

static void build(Pyramid *pyramid) {
    for (int32_t row = 0; row < ROWS; row++) {
        for (int32_t column = 0; column < ROWS - row; column++) {
            const RigidBodyDef can = {
                .shape = RIGID_CYLINDER,
                .half_size = vector(CAN_RADIUS, CAN_HEIGHT / 2, CAN_RADIUS),
                .mass = 1,
                .friction = FRICTION,
                .restitution = RESTITUTION,
                .position = vector((float)(2 * column + row + 1 - ROWS) * CAN_SPACING / 2,
                                   ((float)row + 0.5F) * CAN_HEIGHT, 0),
            };
            pyramid->places[rigid_add(&pyramid->world, can)] = can.position;
        }
    }
    rigid_add(&pyramid->world, (RigidBodyDef){
                                   .shape = RIGID_BOX,
                                   .half_size = vector(100, 1, 100),
                                   .friction = FRICTION,
                                   .position = vector(0, -1, 0),
                               });
}

static int32_t cans_further_than(const Pyramid *pyramid, float distance) {
    int32_t count = 0;
    for (int32_t can = 0; can < CANS; can++) {
        const vec3s position = pyramid->world.bodies[can].position;
        count += glms_vec3_distance(position, pyramid->places[can]) > distance;
    }
    return count;
}

static void step(Pyramid *pyramid) {
    RigidImpacts impacts;
    rigid_step(&pyramid->world, GRAVITY, TICK_SECONDS, &pyramid->scratch, &impacts);
}

// The shots go along the bottom row, each between two cans.
static void shoot(Pyramid *pyramid, int32_t shot) {
    pyramid->ball = vector((float)(2 * shot + 1 - SHOTS) * CAN_SPACING, 0.75F * CAN_HEIGHT, 1);
    pyramid->ball_velocity = vector(0, 0, -BALL_SPEED);
}

static void fly_ball(Pyramid *pyramid) {
    pyramid->ball =
        vector_step(pyramid->ball, pyramid->ball_velocity, TICK_SECONDS / (float)BALL_STEPS);
    for (int32_t can = 0; can < CANS; can++) {
        const RigidTouch touch =
            rigid_touch(&pyramid->world.bodies[can], pyramid->ball, BALL_RADIUS);
        if (touch.depth > 0) {
            pyramid->ball_velocity = rigid_strike(&pyramid->world, can, touch,
                                                  pyramid->ball_velocity, BALL_MASS, RESTITUTION);
        }
    }
}

// Returns whether there is more to come.
static bool collapse_tick(Pyramid *pyramid, int32_t tick) {
    const bool is_shooting = tick < SHOTS * TICKS_PER_SHOT;
    if (is_shooting && tick % TICKS_PER_SHOT == 0) {
        shoot(pyramid, tick / TICKS_PER_SHOT);
    }
    for (int32_t i = 0; i < BALL_STEPS && is_shooting; i++) {
        fly_ball(pyramid);
    }
    step(pyramid);
    return is_shooting || (!rigid_is_at_rest(&pyramid->world) && tick < MINUTE);
}

static Collapse shoot_down(Pyramid *pyramid) {
    Collapse collapse = {0};
    for (bool goes_on = true; goes_on; collapse.ticks++) {
        const Nanoseconds start = clock_now();
        goes_on = collapse_tick(pyramid, collapse.ticks);
        const Nanoseconds time = clock_now() - start;
        collapse.total_time += time;
        collapse.worst_time = time > collapse.worst_time ? time : collapse.worst_time;
    }
    collapse.fallen_cans = cans_further_than(pyramid, CAN_RADIUS);
    Archive hasher = archive_hasher();
    rigid_sync(&hasher, "world", &pyramid->world);
    collapse.hash = hasher.hash;
    return collapse;
}

bool pyramid_measure(Collapse *collapse, Error *error) {
    Pyramid *pyramid = memory_new(sizeof *pyramid);
    build(pyramid);
    for (int32_t tick = 0; tick < MINUTE; tick++) {
        step(pyramid);
    }
    const bool has_stood = cans_further_than(pyramid, SETTLING) == 0;
    *collapse = shoot_down(pyramid);
    free(pyramid);
    return has_stood || error_set(error, "the pyramid did not stand for a minute");
}

bool pyramid_report(Error *error) {
    Collapse collapse;
    if (!pyramid_measure(&collapse, error)) {
        return false;
    }
    printf("physics: %d cans stood for a minute, and %d fell in %d ticks\n", CANS,
           collapse.fallen_cans, collapse.ticks);
    printf("tick: mean %.3f ms, worst %.3f ms\n",
           (double)collapse.total_time / collapse.ticks / (double)MILLISECOND,
           (double)collapse.worst_time / (double)MILLISECOND);
    printf("hash: %016" PRIx64 "\n", collapse.hash);
    return true;
}
