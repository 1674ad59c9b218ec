#include "canvas_rig.h"
#include "testing.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/games/game_view.h"
#include "boardwalk/ui/overlay.h"

static const Overlay PAUSED = {
    .title = {"Paused"},
    .body = {"Two lines\nof text"},
    .choices = {"Continue", "Restart", "Quit"},
    .choice_count = 3,
};

typedef struct Showing {
    const Overlay *overlay;
    int32_t choice;
} Showing;

static void show(Ui *ui, void *context) {
    Showing *showing = context;
    showing->choice = overlay_run(ui, showing->overlay);
}

static int32_t handle(Ui *ui, Canvas *canvas, const Overlay *overlay, UiInput input) {
    Showing showing = {.overlay = overlay};
    ui_handle(ui, canvas, input, show, &showing);
    return showing.choice;
}

static bool draw(Ui *ui, Canvas *canvas, const Overlay *overlay, float seconds) {
    return ui_draw(ui, canvas, seconds, show, &(Showing){.overlay = overlay});
}

static int32_t press(Canvas *canvas, vec2s down, vec2s up) {
    Ui ui = {.age_seconds = 1.0F};
    const UiInput landing = ui_input_at(UI_INPUT_POINTER_DOWN, down);
    assert_int_equal(handle(&ui, canvas, &PAUSED, landing), OVERLAY_NO_CHOICE);
    return handle(&ui, canvas, &PAUSED, ui_input_at(UI_INPUT_POINTER_UP, up));
}

static void a_press_counts_only_if_it_ends_where_it_began(void **state) {
    const vec2s board = point(512.0F, 300.0F);
    const vec2s quit = point(680.0F, 400.0F);
    const vec2s outside = point(-20.0F, 20.0F);
    assert_int_equal(press(*state, board, board), 0);
    assert_int_equal(press(*state, quit, quit), 2);
    assert_int_equal(press(*state, quit, board), OVERLAY_NO_CHOICE);
    assert_int_equal(press(*state, board, outside), OVERLAY_NO_CHOICE);
    assert_int_equal(press(*state, outside, board), OVERLAY_NO_CHOICE);
}

static void a_press_beside_the_card_makes_the_first_choice(void **state) {
    const vec2s corner = point(20.0F, 20.0F);
    assert_int_equal(press(*state, corner, corner), 0);
}

static void the_focus_goes_round_both_ways(void **state) {
    const UiInputKind moves[] = {UI_INPUT_LEFT, UI_INPUT_DOWN, UI_INPUT_RIGHT, UI_INPUT_UP};
    const int32_t chosen[] = {2, 0, 1, 0};
    Ui ui = {0};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        handle(&ui, *state, &PAUSED, (UiInput){.kind = moves[i]});
        assert_int_equal(handle(&ui, *state, &PAUSED, (UiInput){.kind = UI_INPUT_ACCEPT}),
                         chosen[i]);
    }
}

static void an_overlay_comes_to_rest(void **state) {
    Ui ui = {0};
    assert_true(draw(&ui, *state, &PAUSED, 0.05F));
    assert_false(draw(&ui, *state, &PAUSED, 0.5F));
    handle(&ui, *state, &PAUSED, (UiInput){.kind = UI_INPUT_RIGHT});
    assert_true(draw(&ui, *state, &PAUSED, 0.05F));
    assert_false(draw(&ui, *state, &PAUSED, 0.1F));
}

static void the_fullest_overlay_fits_every_window(void **state) {
    const int32_t sizes[][2] = {{1280, 800}, {640, 480}, {2560, 1080},
                                {720, 1280}, {320, 320}, {3840, 2160}};
    Overlay full = PAUSED;
    full.kicker = phrase("KICKER");
    full.prompt = phrase("Prompt");
    text_format(full.footnote.text, sizeof full.footnote.text, "Two more\nlines");
    while (full.row_count < OVERLAY_MAX_ROWS) {
        overlay_add_row(&full, "Label", phrase("Value"), false);
    }
    overlay_break_row(&full);
    while (full.choice_count < OVERLAY_MAX_CHOICES) {
        full.choices[full.choice_count++] = "More";
    }

    Canvas *canvas = *state;
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const Viewport viewport = viewport_make(sizes[i / 2][0], sizes[i / 2][1], 1.0F);
        canvas_begin(canvas, viewport_zoomed(viewport, i % 2 == 0 ? 1.0F : 2.0F));
        draw(&(Ui){0}, canvas, &full, 1.0F);
        const Rect window =
            rect_inset((Rect){0.0F, 0.0F, canvas->viewport.width, canvas->viewport.height}, -0.01F);
        assert_true(canvas->triangles.corner_count > 0);
        for (size_t corner = 0; corner < canvas->triangles.corner_count; corner++) {
            const vec3s position = canvas->triangles.corners[corner].position;
            if (!rect_contains(window, position.x, position.y)) {
                fail_msg("(%g, %g) is outside window %zu", position.x, position.y, i);
            }
        }
    }
}

static void a_result_needs_no_scrolling_at_125_percent_in_a_wide_window(void **state) {
    Overlay result = {
        .kicker = {"LEVEL 1 COMPLETE"},
        .title = {"Silver Prize!"},
        .body = {"400 more for Gold."},
        .footnote = {"You carry 3.5 s over to the next level."},
        .choices = {"Next level", "Modes", "Settings", "Back to the pier", "Quit"},
        .choice_count = 5,
        .row_starts = 1U << 2,
    };
    while (result.row_count < OVERLAY_MAX_ROWS) {
        overlay_add_row(&result, "Label", phrase("Value"), false);
    }
    Ui ui = {0};
    canvas_begin(*state, viewport_zoomed(viewport_make(960, 540, 1.0F), 1.25F));
    draw(&ui, *state, &result, 1.0F);
    assert_near(ui.scroll.content_height, ui.scroll.view.height, 0.01);
}

static void a_card_leaves_out_the_rows_and_choices_that_it_has_no_room_for(void **state) {
    (void)state;
    Card card = {0};
    for (int32_t i = 0; i < 2 * OVERLAY_MAX_CHOICES; i++) {
        overlay_add_row(&card.overlay, "Label", phrase("Value"), false);
        card_add_choice(&card, "Choice", INTENT_QUIT);
    }
    assert_int_equal(card.overlay.row_count, OVERLAY_MAX_ROWS);
    assert_int_equal(card.overlay.choice_count, OVERLAY_MAX_CHOICES);
    assert_int_equal(card.mode, 0);
}

static void name_too_many_items(Ui *ui, void *context) {
    int32_t *chosen = context;
    for (int32_t i = 0; i < 2 * UI_MAX_ITEMS; i++) {
        const Rect row = {0.0F, (float)i, 100.0F, 1.0F};
        *chosen = ui_item(ui, row, ROLE_BUTTON, "Item").interaction.chosen ? i : *chosen;
        ui_ease(ui, 1.0F);
    }
}

static void the_focus_stays_among_the_items_that_there_is_room_for(void **state) {
    Ui ui = {0};
    int32_t chosen = -1;
    ui_handle(&ui, *state, ui_input_of(UI_INPUT_PREVIOUS), name_too_many_items, &chosen);
    ui_handle(&ui, *state, ui_input_of(UI_INPUT_ACCEPT), name_too_many_items, &chosen);
    assert_int_equal(chosen, UI_MAX_ITEMS - 1);
    assert_int_equal(ui.canvas->widgets.count, MAX_WIDGETS);
}

static float start_of_last_letter(Canvas *canvas, const char *text) {
    text_draw(canvas, text, point(0.0F, 100.0F),
              (TextStyle){.font = FONT_SIGN, .color = COLOR_WHITE});
    return canvas->triangles.corners[canvas->triangles.corner_count - 1].position.x;
}

static void digits_share_a_width(void **state) {
    assert_near(start_of_last_letter(*state, "111s"), start_of_last_letter(*state, "808s"), 0.0);
    assert_true(start_of_last_letter(*state, "iiis") < start_of_last_letter(*state, "mmms"));
}

static void a_word_too_long_for_a_line_is_split(void **state) {
    const char *path = "/a/path/without/any/spaces";
    assert_near(text_wrapped_height(*state, path, 300.0F, FONT_SMALL), text_line_height(FONT_SMALL),
                0.0);
    assert_near(text_wrapped_height(*state, path, 150.0F, FONT_SMALL),
                2.0F * text_line_height(FONT_SMALL), 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_counts_only_if_it_ends_where_it_began),
        cmocka_unit_test(a_press_beside_the_card_makes_the_first_choice),
        cmocka_unit_test(the_focus_goes_round_both_ways),
        cmocka_unit_test(an_overlay_comes_to_rest),
        cmocka_unit_test(digits_share_a_width),
        cmocka_unit_test(a_word_too_long_for_a_line_is_split),
        cmocka_unit_test(the_fullest_overlay_fits_every_window),
        cmocka_unit_test(a_result_needs_no_scrolling_at_125_percent_in_a_wide_window),
        cmocka_unit_test(a_card_leaves_out_the_rows_and_choices_that_it_has_no_room_for),
        cmocka_unit_test(the_focus_stays_among_the_items_that_there_is_room_for),
    };
    return cmocka_run_group_tests(tests, canvas_set_up, canvas_tear_down);
}
