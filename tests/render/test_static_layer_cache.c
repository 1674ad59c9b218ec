#include "testing.h"

#include "render/static_layer_cache.h"

static void add_square(Triangles *flat, Color color) {
    triangles_add_sprite(flat, (Sprite){0}, BLEND_OVER, GLMS_VEC3_ZERO, GLMS_XUP, GLMS_YUP, color);
}

static bool has_changed(StaticLayerCache *static_layer, Triangles *flat, Color behind,
                        Color in_front, int32_t width) {
    triangles_clear(flat);
    add_square(flat, behind);
    triangles_mark_static(flat);
    add_square(flat, in_front);
    return static_layer_cache_is_stale(static_layer, flat, viewport_make(width, 720, 1.0F));
}

static void only_the_static_runs_and_the_window_count_and_only_one_frame_allocates(void **state) {
    (void)state;
    StaticLayerCache static_layer = {0};
    Triangles flat = {0};
    assert_true(has_changed(&static_layer, &flat, COLOR_SEA, COLOR_BULB, 1280));
    const uint64_t allocations = memory_allocation_count();
    assert_false(has_changed(&static_layer, &flat, COLOR_SEA, COLOR_WOOD, 1280));
    assert_true(has_changed(&static_layer, &flat, COLOR_NIGHT, COLOR_WOOD, 1280));
    assert_true(has_changed(&static_layer, &flat, COLOR_NIGHT, COLOR_WOOD, 960));
    assert_false(has_changed(&static_layer, &flat, COLOR_NIGHT, COLOR_WOOD, 960));
    assert_int_equal(memory_allocation_count(), allocations);
    triangles_free(&flat);
    static_layer_cache_free(&static_layer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_static_runs_and_the_window_count_and_only_one_frame_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
