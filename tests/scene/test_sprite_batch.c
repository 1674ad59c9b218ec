#include "testing.h"
#include "vectors.h"

#include "boardwalk/scene/sprite_batch.h"

enum {
    CORNERS_PER_QUAD = 6,
    TRIALS = 500,
};

// It shows the world from (0, 0) to (400, 300), at twice the size.
static const Camera2d CAMERA = {{{200.0F, 150.0F}}, 2.0F, {{800.0F, 600.0F}}};
static const Rect IN_VIEW = {10.0F, 20.0F, 40.0F, 30.0F};

static vec2s any_place(Random *random, float low, float high) {
    const float x = random_between(random, low, high);
    return (vec2s){{x, random_between(random, low, high)}};
}

static Rect any_rect(Random *random) {
    const vec2s corner = any_place(random, -900.0F, 300.0F);
    const vec2s size = any_place(random, 10.0F, 1500.0F);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

static Camera2d any_camera(Random *random) {
    Camera2d camera = {.centre = any_place(random, -1000.0F, 1000.0F)};
    camera.zoom = random_between(random, 0.5F, 4.0F);
    camera.window = any_place(random, 300.0F, 1500.0F);
    return camera;
}

static Triangles flush_and_free(SpriteBatch *batch) {
    Triangles triangles = {0};
    sprite_batch_flush(batch, &triangles);
    sprite_batch_free(batch);
    return triangles;
}

static void a_cameras_view_fills_its_window(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < TRIALS; i++) {
        const Camera2d camera = any_camera(&random);
        const Rect shown = camera_2d_project_rect(camera, camera_2d_view(camera));
        assert_near(shown.x, 0.0, 1e-2);
        assert_near(shown.y, 0.0, 1e-2);
        assert_near(shown.width, camera.window.x, 1e-2);
        assert_near(shown.height, camera.window.y, 1e-2);
    }
}

static void assert_span_fits(float start, float length, float bounds_start, float room) {
    if (length > room) {
        assert_near(start + length / 2, bounds_start + room / 2, 1e-2);
    } else {
        assert_true(start > bounds_start - 1e-2F);
        assert_true(start + length < bounds_start + room + 1e-2F);
    }
}

static void a_clamped_view_is_inside_its_bounds_or_centred_on_them(void **state) {
    (void)state;
    Random random = {2};
    for (int32_t i = 0; i < TRIALS; i++) {
        const Rect bounds = any_rect(&random);
        const Rect view = camera_2d_view(camera_2d_clamp(any_camera(&random), bounds));
        assert_span_fits(view.x, view.width, bounds.x, bounds.width);
        assert_span_fits(view.y, view.height, bounds.y, bounds.height);
    }
}

static void clamping_moves_no_further_than_it_must(void **state) {
    (void)state;
    const Camera2d camera = camera_2d_clamp(CAMERA, (Rect){30.0F, -500.0F, 900.0F, 900.0F});
    assert_near(camera.centre.x, 230.0, 1e-3);
    assert_near(camera.centre.y, 150.0, 1e-3);
}

static void following_draws_ever_nearer_and_ends_exactly_on_the_target(void **state) {
    (void)state;
    Random random = {3};
    for (int32_t i = 0; i < TRIALS; i++) {
        Camera2d camera = any_camera(&random);
        const vec2s target = any_place(&random, -1000.0F, 1000.0F);
        float left = glms_vec2_distance(camera.centre, target);
        for (int32_t frame = 0; camera_2d_follow(&camera, target, 1.0F / 60.0F); frame++) {
            assert_true(frame < 120);
            assert_true(glms_vec2_distance(camera.centre, target) < left);
            left = glms_vec2_distance(camera.centre, target);
        }
        assert_true(glms_vec2_eqv(camera.centre, target));
    }
}

static void following_does_not_depend_on_the_frame_rate(void **state) {
    (void)state;
    const vec2s target = {{900.0F, -400.0F}};
    Camera2d slow = CAMERA;
    Camera2d quick = CAMERA;
    assert_true(camera_2d_follow(&slow, target, 0.1F));
    for (int32_t i = 0; i < 20; i++) {
        camera_2d_follow(&quick, target, 0.005F);
    }
    assert_near(glms_vec2_distance(slow.centre, quick.centre), 0.0, 1e-2);
}

static void a_flipbook_shows_its_frames_in_turn_even_after_a_year(void **state) {
    (void)state;
    const Flipbook flipbook = {{NULL, {0.25F, 0.5F, 0.5F, 0.125F}}, 4, 10.0F};
    const double year = 365.0 * 24.0 * 3600.0;
    for (int32_t i = 0; i < 10; i++) {
        const Rect area = flipbook_frame(flipbook, year + 0.05 + 0.1 * i).area;
        assert_near(area.x, 0.25 + 0.125 * (i % 4), 1e-6);
        assert_near(area.width, 0.125, 1e-6);
    }
}

static void a_quad_appears_where_the_camera_sees_it(void **state) {
    (void)state;
    SpriteBatch batch = {.camera = CAMERA};
    sprite_batch_add(
        &batch, 0,
        (SpriteQuad){{NULL, {0.25F, 0.5F, 0.25F, 0.25F}}, .rect = IN_VIEW, .color = COLOR_WHITE});
    Triangles triangles = flush_and_free(&batch);
    assert_same_vector(triangles.corners[0].position, vector(20.0F, 40.0F, 0.0F));
    assert_same_vector(triangles.corners[2].position, vector(100.0F, 100.0F, 0.0F));
    assert_true(glms_vec2_eqv(triangles.corners[0].uv, (vec2s){{0.25F, 0.5F}}));
    assert_true(glms_vec2_eqv(triangles.corners[2].uv, (vec2s){{0.5F, 0.75F}}));
    triangles_free(&triangles);
}

static void a_quad_turns_clockwise_about_its_pivot(void **state) {
    (void)state;
    SpriteBatch batch = {.camera = CAMERA};
    sprite_batch_add(&batch, 0,
                     (SpriteQuad){.rect = IN_VIEW,
                                  .color = COLOR_WHITE,
                                  .turn_radians = GLM_PI_2f,
                                  .pivot = {{-20.0F, -15.0F}}});
    Triangles triangles = flush_and_free(&batch);
    assert_same_vector(triangles.corners[0].position, vector(20.0F, 40.0F, 0.0F));
    assert_same_vector(triangles.corners[1].position, vector(20.0F, 120.0F, 0.0F));
    triangles_free(&triangles);
}

static void a_gradient_takes_its_colours_clockwise(void **state) {
    (void)state;
    const Color colors[] = {COLOR_SEA, COLOR_WOOD, COLOR_BULB, COLOR_NIGHT};
    SpriteBatch batch = {.camera = CAMERA};
    sprite_batch_add_shaded(&batch, 0, (SpriteQuad){.rect = IN_VIEW}, colors);
    Triangles triangles = flush_and_free(&batch);
    assert_same_vector(triangles.corners[1].position, vector(100.0F, 40.0F, 0.0F));
    assert_memory_equal(&triangles.corners[1].color, &colors[1], sizeof(Color));
    assert_same_vector(triangles.corners[5].position, vector(20.0F, 100.0F, 0.0F));
    assert_memory_equal(&triangles.corners[5].color, &colors[3], sizeof(Color));
    triangles_free(&triangles);
}

static void a_quad_is_drawn_only_if_it_touches_the_view(void **state) {
    (void)state;
    Random random = {4};
    for (int32_t i = 0; i < TRIALS; i++) {
        const Rect rect = any_rect(&random);
        SpriteBatch batch = {.camera = any_camera(&random)};
        const Rect view = camera_2d_view(batch.camera);
        const bool touches = rect.x < view.x + view.width && view.x < rect.x + rect.width &&
                             rect.y < view.y + view.height && view.y < rect.y + rect.height;
        sprite_batch_add(&batch, 0, (SpriteQuad){.rect = rect, .color = COLOR_WHITE});
        Triangles triangles = flush_and_free(&batch);
        assert_int_equal(triangles.corner_count, touches ? CORNERS_PER_QUAD : 0);
        triangles_free(&triangles);
    }
}

// A quad's colour records its layer, its image and when it was added.
static void quads_come_out_by_layer_with_one_run_for_each_image(void **state) {
    (void)state;
    const Image images[3] = {0};
    const uint8_t count = 250;
    Random random = {5};
    SpriteBatch batch = {.camera = CAMERA};
    for (uint8_t i = 0; i < count; i++) {
        const uint8_t layer = (uint8_t)random_below(&random, SPRITE_LAYER_COUNT);
        const uint8_t image = (uint8_t)random_below(&random, 3);
        sprite_batch_add(
            &batch, layer,
            (SpriteQuad){{.image = &images[image]}, IN_VIEW, .color = {layer, image, i, 255}});
    }
    Triangles triangles = flush_and_free(&batch);
    assert_int_equal(triangles.corner_count, count * CORNERS_PER_QUAD);
    assert_true(triangles.run_count <= (size_t)3 * SPRITE_LAYER_COUNT);
    for (size_t i = CORNERS_PER_QUAD; i < triangles.corner_count; i += CORNERS_PER_QUAD) {
        const Color before = triangles.corners[i - 1].color;
        const Color after = triangles.corners[i].color;
        assert_true(before.red <= after.red);
        assert_true(before.red != after.red || before.green != after.green ||
                    before.blue < after.blue);
    }
    for (size_t i = 0; i < triangles.run_count; i++) {
        const TriangleRun run = triangles.runs[i];
        assert_ptr_equal(run.image, &images[triangles.corners[run.first].color.green]);
    }
    triangles_free(&triangles);
}

static void flushing_appends_each_quad_once(void **state) {
    (void)state;
    SpriteBatch batch = {.camera = CAMERA};
    Triangles triangles = {0};
    for (int32_t frame = 1; frame <= 3; frame++) {
        sprite_batch_add(&batch, 2, (SpriteQuad){.rect = IN_VIEW, .color = COLOR_WHITE});
        sprite_batch_flush(&batch, &triangles);
        assert_int_equal(triangles.corner_count, frame * CORNERS_PER_QUAD);
    }
    sprite_batch_free(&batch);
    triangles_free(&triangles);
}

static void a_transparent_quad_is_left_out(void **state) {
    (void)state;
    SpriteBatch batch = {.camera = CAMERA};
    sprite_batch_add(&batch, 0,
                     (SpriteQuad){.rect = IN_VIEW, .color = color_fade(COLOR_WHITE, 0.0F)});
    Triangles triangles = flush_and_free(&batch);
    assert_int_equal(triangles.corner_count, 0);
    triangles_free(&triangles);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cameras_view_fills_its_window),
        cmocka_unit_test(a_clamped_view_is_inside_its_bounds_or_centred_on_them),
        cmocka_unit_test(clamping_moves_no_further_than_it_must),
        cmocka_unit_test(following_draws_ever_nearer_and_ends_exactly_on_the_target),
        cmocka_unit_test(following_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(a_flipbook_shows_its_frames_in_turn_even_after_a_year),
        cmocka_unit_test(a_quad_appears_where_the_camera_sees_it),
        cmocka_unit_test(a_quad_turns_clockwise_about_its_pivot),
        cmocka_unit_test(a_gradient_takes_its_colours_clockwise),
        cmocka_unit_test(a_quad_is_drawn_only_if_it_touches_the_view),
        cmocka_unit_test(quads_come_out_by_layer_with_one_run_for_each_image),
        cmocka_unit_test(flushing_appends_each_quad_once),
        cmocka_unit_test(a_transparent_quad_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
