#include "testing.h"

#include "boardwalk/art/pier.h"
#include "boardwalk/base/memory.h"

#define FRAME_SECONDS (1.0F / 60.0F)

enum {
    ENTRY_COUNT = 5,
};

static const int32_t SIZES[][2] = {{1280, 800}, {640, 480}, {2560, 1080}, {720, 1280}};

typedef struct Rig {
    TitleEntry entries[ENTRY_COUNT];
    Pier *pier;
    Canvas canvas;
    Viewport viewport;
    PierFrame frame;
} Rig;

static int set_up(void **state) {
    static Rig rig;
    rig = (Rig){.canvas = canvas_create(), .viewport = viewport_make(1280, 800, 1.0F)};
    const char *pictures[ENTRY_COUNT];
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        rig.entries[i] = (TitleEntry){"A game", .verb = "Continue", .continues = true};
        pictures[i] = "assets/gallery/booth.png";
    }
    rig.pier = pier_load(pictures, ENTRY_COUNT);
    rig.frame = (PierFrame){rig.entries, .shows_labels = true};
    *state = &rig;
    return 0;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    pier_free(rig->pier);
    canvas_destroy(&rig->canvas);
    return 0;
}

static bool draw(Rig *rig, float seconds) {
    rig->frame.seconds = seconds;
    canvas_begin(&rig->canvas, rig->viewport);
    return pier_draw(rig->pier, &rig->canvas, &rig->frame);
}

// Changes if anything in the picture has moved.
static double sum_of_positions(const Rig *rig) {
    const Triangles *triangles = &rig->canvas.triangles;
    double sum = 0.0;
    for (size_t i = 0; i < triangles->corner_count; i++) {
        sum += triangles->corners[i].position.x + triangles->corners[i].position.y;
    }
    return sum;
}

static float middle_of_booth(const Rig *rig, size_t index) {
    const Rect area = pier_entry_area(rig->pier, rig->viewport, index);
    return area.x + area.width / 2;
}

static void assert_still(Rig *rig) {
    const double before = sum_of_positions(rig);
    assert_false(draw(rig, FRAME_SECONDS));
    assert_true(sum_of_positions(rig) == before);
}

static void the_chosen_booth_and_the_edges_of_its_neighbours_can_be_pressed(void **state) {
    Rig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(SIZES) * ENTRY_COUNT; i++) {
        const size_t chosen = i % ENTRY_COUNT;
        rig->viewport = viewport_make(SIZES[i / ENTRY_COUNT][0], SIZES[i / ENTRY_COUNT][1], 1.0F);
        rig->frame.chosen = chosen;
        assert_false(draw(rig, 10.0F));

        const Rect area = pier_entry_area(rig->pier, rig->viewport, chosen);
        const Rect above_buttons = {0.0F, 0.0F, rig->viewport.width, rig->viewport.height - 104.0F};
        assert_true(rect_contains(above_buttons, area.x, area.y));
        assert_true(rect_contains(above_buttons, area.x + area.width, area.y + area.height));
        if (chosen > 0) {
            const Rect left = pier_entry_area(rig->pier, rig->viewport, chosen - 1);
            assert_true(left.x + left.width > 40.0F && left.x + left.width < area.x);
        }
        if (chosen + 1 < ENTRY_COUNT) {
            const Rect right = pier_entry_area(rig->pier, rig->viewport, chosen + 1);
            assert_true(right.x < rig->viewport.width - 40.0F);
        }
    }
}

static void every_window_has_a_miniature_of_each_booth_that_hides_none(void **state) {
    Rig *rig = *state;
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        rig->viewport = viewport_make(SIZES[size][0], SIZES[size][1], 1.0F);
        draw(rig, 10.0F);
        const Rect booth = pier_entry_area(rig->pier, rig->viewport, 0);
        float right = 0.0F;
        for (size_t i = 0; i < ENTRY_COUNT; i++) {
            const Rect area = pier_miniature_area(rig->pier, rig->viewport, i);
            assert_true(area.width >= 48.0F && area.height >= 48.0F);
            assert_true(area.x >= right - 1e-3F && area.y >= booth.y + booth.height);
            assert_true(area.y + area.height <= rig->viewport.height - 104.0F);
            right = area.x + area.width;
        }
        assert_true(right <= rig->viewport.width);
    }
}

static void the_camera_glides_to_the_chosen_booth(void **state) {
    Rig *rig = *state;
    draw(rig, 0.0F);
    rig->frame.chosen = 2;
    assert_true(draw(rig, FRAME_SECONDS));
    assert_true(middle_of_booth(rig, 2) > rig->viewport.width);
    assert_false(draw(rig, 10.0F));
    assert_near(middle_of_booth(rig, 2), rig->viewport.width / 2, 1e-2);
}

static void ambient_motion_comes_to_rest_within_a_second(void **state) {
    Rig *rig = *state;
    rig->frame.animates = true;
    assert_true(draw(rig, FRAME_SECONDS));
    const double before = sum_of_positions(rig);
    rig->frame.animates = false;
    for (int32_t count = 0; draw(rig, FRAME_SECONDS); count++) {
        assert_true(count < 60);
    }
    assert_true(sum_of_positions(rig) != before);
    assert_still(rig);
}

static void with_reduced_motion_the_camera_cuts_and_nothing_else_moves(void **state) {
    Rig *rig = *state;
    rig->frame.animates = true;
    rig->frame.reduced_motion = true;
    draw(rig, FRAME_SECONDS);
    rig->frame.chosen = 2;
    assert_false(draw(rig, FRAME_SECONDS));
    assert_near(middle_of_booth(rig, 2), rig->viewport.width / 2, 1e-2);
    assert_still(rig);
}

#define PIER_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        PIER_TEST(the_chosen_booth_and_the_edges_of_its_neighbours_can_be_pressed),
        PIER_TEST(every_window_has_a_miniature_of_each_booth_that_hides_none),
        PIER_TEST(the_camera_glides_to_the_chosen_booth),
        PIER_TEST(ambient_motion_comes_to_rest_within_a_second),
        PIER_TEST(with_reduced_motion_the_camera_cuts_and_nothing_else_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
