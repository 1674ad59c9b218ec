#include "testing.h"
#include "vectors.h"

#include "games/gallery/view/venue/venue.h"

#include "boardwalk/base/assets.h"

#include <stdio.h>
#include <string.h>

#define HALL_LOW vector(-4.14F, 0.0F, -6.45F)
#define HALL_HIGH vector(4.14F, 6.5F, 6.14F)

static Venue built(const char *parts) {
    char text[1024];
    text_format(text, sizeof text, "{\"pieces\": {\"tile\": [{\"board\": 1}]}, \"parts\": [%s]}",
                parts);
    Venue venue = {0};
    Error error;
    if (!venue_build(&venue, "test", text, QUALITY_LOW, &error)) {
        fail_msg("%s", error.message);
    }
    venue_update(&venue, GLMS_VEC3_ZERO, 0.0F);
    return venue;
}

// Of the triangles that face +z, less those that face away.
static float area_in_front(const Mesh *mesh) {
    float area = 0.0F;
    for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
        const vec3s first = mesh->vertices[at[0]].position;
        area += glms_vec3_cross(glms_vec3_sub(mesh->vertices[at[1]].position, first),
                                glms_vec3_sub(mesh->vertices[at[2]].position, first))
                    .z /
                2;
    }
    return area;
}

static void ride_through(Venue *venue) {
    const uint64_t allocations = memory_allocation_count();
    for (int32_t metres = -10; metres < 160; metres += 17) {
        venue_update(venue, vector(0.0F, 1.7F, (float)-metres), (float)metres);
    }
    assert_int_equal(memory_allocation_count(), allocations);
}

static void every_venue_builds_at_each_quality_and_then_allocates_nothing(void **state) {
    (void)state;
    Venue venue = {0};
    int32_t found = 0;
    for (const Asset *const *asset = EMBEDDED_ASSETS; *asset != NULL; asset++) {
        char id[32];
        if (sscanf((*asset)->path, "assets/gallery/venues/%31[^/]", id) != 1 ||
            strstr((*asset)->path, "/scenery.json") == NULL) {
            continue;
        }
        found++;
        for (Quality quality = QUALITY_LOW; quality < QUALITY_COUNT; quality++) {
            Error error;
            if (!venue_load(&venue, id, quality, &error)) {
                fail_msg("%s", error.message);
            }
            assert_true(venue.layers[LAYER_FITTINGS].index_count > 0);
            ride_through(&venue);
        }
    }
    venue_free(&venue);
    assert_true(found > 0);
}

static void a_mistake_is_reported_with_its_file_and_place(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{\n\"parts\": [", "line 2"},
        {"{\"parts\": [{\"box\": 1}, {\"box\": 1, \"bevl\": 1}]}", "parts[1].bevl is not a key"},
        {"{\"parts\": [{\"parts\": [{}]}]}", "parts[0].parts[0].shape is missing"},
        {"{\"parts\": [{\"box\": [1, 2]}]}", "parts[0].box has a list"},
        {"{\"parts\": [{\"box\": 1, \"paint\": \"puce\"}]}", "\"puce\", which is not a paint"},
        {"{\"parts\": [{\"box\": 1, \"layer\": \"top\"}]}", "layer must be one of: far"},
        {"{\"parts\": [{\"use\": \"door\"}]}", "use names no piece"},
        {"{\"pieces\": {\"a\": [{\"use\": \"a\"}]}, \"parts\": [{\"use\": \"a\"}]}", "too deeply"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Venue venue = {0};
        Error error;
        assert_false(venue_build(&venue, "test", CASES[i][0], QUALITY_LOW, &error));
        assert_non_null(strstr(error.message, "venues/test/scenery.json"));
        assert_non_null(strstr(error.message, CASES[i][1]));
        assert_int_equal(venue.section_count, 0);
    }
}

static void copies_and_outlines_cover_what_they_should(void **state) {
    (void)state;
    static const struct {
        const char *parts;
        float area;
    } CASES[] = {
        {"{\"use\": \"tile\", \"repeat\": 3, \"mirror\": \"x\", \"scale\": [2, 1, 1]}", 12.0F},
        {"{\"use\": \"tile\", \"ring\": 5, \"ring_axis\": \"z\"}", 5.0F},
        {"{\"board\": 1, \"places\": [[0, 0, 0], [5, 0, 0, 180, 2]]}", -3.0F},
        {"{\"board\": 1, \"low\": {\"board\": 3}}, {\"board\": 5, \"only\": \"fine\"}", 9.0F},
        {"{\"outline\": [[0, 0], [0, 3], [1, 3], [1, 1], [2, 1], [2, 3], [3, 3], [3, 0]]}", 7.0F},
        {"{\"box\": [2, 3, 1], \"omit\": \"back\"}", 6.0F},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Venue venue = built(CASES[i].parts);
        assert_near(area_in_front(&venue.layers[LAYER_FITTINGS]), CASES[i].area, 1e-3);
        venue_free(&venue);
    }
}

static void a_ride_shows_what_is_near_and_takes_its_vehicle_along(void **state) {
    (void)state;
    Venue venue = built("{\"board\": 1, \"repeat\": 10, \"step\": [0, 0, -10], \"range\": [25, 5]},"
                        "{\"board\": 2, \"layer\": \"vehicle\"}");
    venue_update(&venue, vector(3.0F, 1.0F, -52.0F), 0.0F);
    assert_near(area_in_front(&venue.layers[LAYER_FITTINGS]), 3.0, 1e-3);
    assert_near(venue.layers[LAYER_FITTINGS].vertices[0].position.z, -50.0, 1e-3);
    assert_near(venue.layers[LAYER_VEHICLE].vertices[0].position.z, -52.0, 1e-3);
    venue_free(&venue);
}

static void a_shadow_falls_on_the_highest_ground_below(void **state) {
    (void)state;
    Venue venue = built("{\"floor\": 2, \"at\": [0, 1, 0], \"repeat\": 2, \"step\": [0, 2, 0],"
                        "\"ground\": true}");
    assert_near(venue_ground_height(&venue, vector(0.0F, 5.0F, 0.0F)), 3.0, 1e-4);
    assert_near(venue_ground_height(&venue, vector(0.0F, 2.0F, 0.0F)), 1.0, 1e-4);
    assert_near(venue_ground_height(&venue, vector(2.0F, 5.0F, 0.0F)), 0.0, 1e-4);
    venue_free(&venue);
}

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
    const vec3s low = HALL_LOW;
    const vec3s high = HALL_HIGH;
    float distance = INFINITY;
    for (size_t axis = 0; axis < 3; axis++) {
        const float bound = direction.raw[axis] < 0.0F ? low.raw[axis] : high.raw[axis];
        distance = fminf(distance, (bound - eye.raw[axis]) / direction.raw[axis]);
    }
    return vector_step(eye, direction, distance);
}

// The backdrop's upper rays, and the walls at the height of the windows' arches.
static bool may_show_background(vec3s place) {
    const bool on_backdrop = place.z < HALL_LOW.z + 0.001F;
    return on_backdrop ? place.y > 0.9F + 0.8F * fabsf(place.x) : place.y > 3.55F && place.y < 4.4F;
}

// The low-detail hall leaves out whatever should always be hidden.
static void wherever_the_player_looks_in_the_hall_there_is_something_to_see(void **state) {
    (void)state;
    Venue hall = {0};
    Error error;
    assert_true(venue_load(&hall, "hall", QUALITY_LOW, &error));
    Random random = {1};
    int32_t gaps = 0;
    for (int32_t ray = 0; ray < 100000; ray++) {
        const float x = random_between(&random, -3.2F, 3.2F);
        const vec3s eye = vector(x, 1.7F, 2.6F + 2.6F * (float)ray / 100000.0F);
        venue_update(&hall, eye, 0.0F);
        const vec3s towards =
            glms_vec3_add(glms_vec3_mul(any_vector(&random, 1.0F), vector(4.2F, 3.3F, 6.5F)),
                          vector(0.0F, 3.2F, 0.0F));
        const vec3s direction = glms_vec3_sub(towards, eye);
        if (!may_show_background(way_out(eye, direction)) &&
            !sees_mesh(eye, direction, &hall.layers[LAYER_SHELL]) &&
            !sees_mesh(eye, direction, &hall.layers[LAYER_FITTINGS])) {
            print_message("nothing from %g %g towards %g %g %g\n", eye.x, eye.z, towards.x,
                          towards.y, towards.z);
            gaps++;
        }
    }
    venue_free(&hall);
    assert_int_equal(gaps, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_venue_builds_at_each_quality_and_then_allocates_nothing),
        cmocka_unit_test(a_mistake_is_reported_with_its_file_and_place),
        cmocka_unit_test(copies_and_outlines_cover_what_they_should),
        cmocka_unit_test(a_ride_shows_what_is_near_and_takes_its_vehicle_along),
        cmocka_unit_test(a_shadow_falls_on_the_highest_ground_below),
        cmocka_unit_test(wherever_the_player_looks_in_the_hall_there_is_something_to_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
