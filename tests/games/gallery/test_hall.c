#include "testing.h"
#include "vectors.h"

#include "games/gallery/view/hall/hall.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>

static bool sees_triangle(vec3s eye, vec3s direction, const Mesh *mesh, const uint32_t *indices) {
    vec3s corners[3];
    for (size_t i = 0; i < 3; i++) {
        corners[i] = glms_vec3_sub(mesh->vertices[indices[i]].position, eye);
    }
    // From in front, a ray passes each edge of an anticlockwise triangle on the same side.
    bool seen = glms_vec3_dot(glms_vec3_cross(corners[0], corners[1]), corners[2]) < 0.0F;
    for (size_t i = 0; i < 3 && seen; i++) {
        seen = glms_vec3_dot(glms_vec3_cross(corners[i], corners[(i + 1) % 3]), direction) <= 0.0F;
    }
    return seen;
}

static bool sees_mesh(vec3s eye, vec3s direction, const Mesh *mesh) {
    size_t at = 0;
    while (at < mesh->index_count && !sees_triangle(eye, direction, mesh, mesh->indices + at)) {
        at += 3;
    }
    return at < mesh->index_count;
}

// Where a ray from inside meets the floor, a wall or the ceiling.
static vec3s way_out(vec3s eye, vec3s direction) {
    const vec3s low = vector(-HALL_SIDE_X, 0.0F, HALL_BACK_Z);
    const vec3s high = vector(HALL_SIDE_X, HALL_TOP, HALL_REAR_Z);
    float distance = INFINITY;
    for (size_t axis = 0; axis < 3; axis++) {
        const float bound = direction.raw[axis] < 0.0F ? low.raw[axis] : high.raw[axis];
        distance = fminf(distance, (bound - eye.raw[axis]) / direction.raw[axis]);
    }
    return vector_step(eye, direction, distance);
}

// The backdrop's upper rays, and the walls at the height of the windows' arches.
static bool may_show_background(vec3s place) {
    const bool on_backdrop = place.z < HALL_BACK_Z + 0.001F;
    return on_backdrop ? place.y > 0.9F + 0.8F * fabsf(place.x) : place.y > 3.55F && place.y < 4.4F;
}

// The low-detail hall leaves out whatever should always be hidden.
static void wherever_the_player_looks_there_is_something_to_see(void **state) {
    (void)state;
    Hall *hall = memory_new(sizeof *hall);
    hall_build(hall, 0);
    Random random = {1};
    int32_t gaps = 0;
    for (int32_t ray = 0; ray < 100000; ray++) {
        const float x = (ROOM_HALF_WIDTH - WALL_CLEARANCE) * random_between(&random, -1.0F, 1.0F);
        const vec3s eye = vector(x, EYE_HEIGHT,
                                 random_between(&random, COUNTER_NEAR_Z + RAIL_CLEARANCE,
                                                ROOM_HALF_LENGTH - WALL_CLEARANCE));
        hall_look_from(hall, eye);
        const vec3s towards =
            glms_vec3_add(glms_vec3_mul(any_vector(&random, 1.0F), vector(4.2F, 3.3F, 6.5F)),
                          vector(0.0F, 3.2F, 0.0F));
        const vec3s direction = glms_vec3_sub(towards, eye);
        if (!may_show_background(way_out(eye, direction)) &&
            !sees_mesh(eye, direction, &hall->shell) &&
            !sees_mesh(eye, direction, &hall->fittings)) {
            print_message("nothing from %g %g towards %g %g %g\n", eye.x, eye.z, towards.x,
                          towards.y, towards.z);
            gaps++;
        }
    }
    hall_free(hall);
    free(hall);
    assert_int_equal(gaps, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wherever_the_player_looks_there_is_something_to_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
