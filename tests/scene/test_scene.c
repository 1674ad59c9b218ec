#include "testing.h"
#include "vectors.h"

#include "boardwalk/scene/scene.h"

static const vec3s ORIGIN = {{0.0F, 0.0F, 0.0F}};

// With a view of 90 degrees, the shorter side shows one unit either way at a distance of one.
static void assert_appears_at(Viewport viewport, vec3s point, float x, float y) {
    const Camera camera = camera_make(ORIGIN, (Aim){0}, 90.0F, viewport);
    vec2s place = {{0.0F, 0.0F}};
    assert_true(camera_project(&camera, viewport, point, &place));
    assert_near(place.x, x, 1e-2);
    assert_near(place.y, y, 1e-2);
}

static void whatever_is_aimed_at_appears_under_the_crosshair(void **state) {
    (void)state;
    const Viewport viewport = viewport_make(1280, 720, 1.0F);
    Random random = {1};
    for (int32_t i = 0; i < 500; i++) {
        const uint64_t bits = random_next(&random);
        const Aim aim = {(Angle)bits, (Angle)(bits >> 32)};
        const vec3s eye = any_vector(&random, 10.0F);
        const Camera camera = camera_make(eye, aim, 70.0F, viewport);
        const vec3s target = vector_step(eye, aim_axes(aim).forward, 12.0F);
        vec2s place = {{0.0F, 0.0F}};
        assert_true(camera_project(&camera, viewport, target, &place));
        assert_near(place.x, viewport.width / 2, 1e-2);
        assert_near(place.y, viewport.height / 2, 1e-2);
    }
}

static void a_wide_window_shows_the_stated_angle_from_top_to_bottom(void **state) {
    (void)state;
    const Viewport wide = viewport_make(1280, 640, 1.0F);
    assert_appears_at(wide, vector(0.0F, 5.0F, -5.0F), 640.0F, 0.0F);
    assert_appears_at(wide, vector(5.0F, -5.0F, -5.0F), 960.0F, 640.0F);
}

static void a_tall_window_shows_the_stated_angle_from_side_to_side(void **state) {
    (void)state;
    const Viewport tall = viewport_make(640, 1280, 1.0F);
    assert_appears_at(tall, vector(-5.0F, 0.0F, -5.0F), 0.0F, 640.0F);
    assert_appears_at(tall, vector(5.0F, 5.0F, -5.0F), 640.0F, 320.0F);
}

static void a_point_behind_or_beside_the_eye_does_not_appear(void **state) {
    (void)state;
    const Viewport viewport = viewport_make(1280, 720, 1.0F);
    const Camera camera = camera_make(ORIGIN, (Aim){0}, 70.0F, viewport);
    vec2s place;
    assert_false(camera_project(&camera, viewport, vector(0.0F, 0.0F, 5.0F), &place));
    assert_false(camera_project(&camera, viewport, vector(5.0F, 0.0F, 0.0F), &place));
}

static void instances_of_one_mesh_share_a_batch_in_order_of_first_appearance(void **state) {
    (void)state;
    const Mesh ball = {0};
    const Mesh target = {0};
    const Instance instance = instance_at(glms_mat4_identity());
    Scene scene = {0};
    scene_add(&scene, (Model){.mesh = &ball}, instance);
    scene_add(&scene, (Model){.mesh = &target}, instance);
    scene_add(&scene, (Model){.mesh = &ball}, instance);
    assert_int_equal(scene.batch_count, 2);
    assert_ptr_equal(scene.batches[0].model.mesh, &ball);
    assert_int_equal(scene.batches[0].count, 2);
    assert_int_equal(scene.batches[1].count, 1);
    scene_free(&scene);
}

static void a_cleared_scene_starts_empty_in_the_memory_that_it_had(void **state) {
    (void)state;
    const Mesh ball = {0};
    const Instance instance = instance_at(glms_mat4_identity());
    Scene scene = {0};
    scene_clear(&scene);
    for (int32_t i = 0; i < 100; i++) {
        scene_add(&scene, (Model){.mesh = &ball}, instance);
    }
    const Batch before = scene.batches[0];
    scene_clear(&scene);
    scene_add(&scene, (Model){.mesh = &ball}, instance);
    assert_int_equal(scene.batches[0].count, 1);
    assert_ptr_equal(scene.batches[0].instances, before.instances);
    assert_int_equal(scene.batches[0].capacity, before.capacity);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_aimed_at_appears_under_the_crosshair),
        cmocka_unit_test(a_wide_window_shows_the_stated_angle_from_top_to_bottom),
        cmocka_unit_test(a_tall_window_shows_the_stated_angle_from_side_to_side),
        cmocka_unit_test(a_point_behind_or_beside_the_eye_does_not_appear),
        cmocka_unit_test(instances_of_one_mesh_share_a_batch_in_order_of_first_appearance),
        cmocka_unit_test(a_cleared_scene_starts_empty_in_the_memory_that_it_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
