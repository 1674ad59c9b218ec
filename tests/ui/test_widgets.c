#include "canvas_rig.h"
#include "testing.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/sim/random.h"
#include "boardwalk/ui/entry.h"
#include "boardwalk/ui/frame_graph.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/toolbar.h"
#include "boardwalk/ui/widgets.h"

enum {
    ITEM_BACK,
    ITEM_TABS,
    ITEM_TOGGLE,
    ITEM_VOLUME,
    ITEM_CHOICE,
    ITEM_FIRST_ROW,
    LIST_ROWS = 30,
    ITEM_COUNT = ITEM_FIRST_ROW + LIST_ROWS,
};

// One of each widget, and a list that is too long for the window.
typedef struct Form {
    Ui ui;
    Canvas *canvas;
    int32_t tab;
    bool on;
    double volume;
    int32_t choice;
    int32_t rows_chosen;
    int32_t last_row_chosen;
} Form;

static void run_form(Ui *ui, void *context) {
    Form *form = context;
    Sheet sheet = sheet_begin(ui, "Form");
    widget_tabs(ui, sheet_take(&sheet, WIDGET_ROW_HEIGHT), (const char *const[]){"A", "B", "C"}, 3,
                &form->tab);
    sheet_scroll(ui, &sheet, true);
    widget_toggle(ui, "Toggle", &form->on);
    widget_slider(ui, "Volume", (Slider){0.0, 100.0, 5.0, "%"}, &form->volume);
    widget_choice(ui, "Choice", "This", 4, &form->choice);
    for (int32_t row = 0; row < LIST_ROWS; row++) {
        if (widget_list_row(ui, (ListRow){.title = "Row"})) {
            form->rows_chosen++;
            form->last_row_chosen = row;
        }
    }
    sheet_end(ui, &sheet);
}

static void settle(Form *form) {
    canvas_begin(form->canvas, form->canvas->viewport);
    ui_draw(&form->ui, form->canvas, 1.0F, run_form, form);
}

static void open_form(Form *form, Canvas *canvas) {
    *form = (Form){.canvas = canvas, .volume = 50.0};
    settle(form);
}

static void give(Form *form, UiInput input) {
    ui_handle(&form->ui, form->canvas, input, run_form, form);
    settle(form);
}

static void give_all(Form *form, const UiInputKind *kinds) {
    for (; *kinds != UI_INPUT_NONE; kinds++) {
        give(form, ui_input_of(*kinds));
    }
}

static vec2s on_item(const Form *form, int32_t item, float across) {
    const Rect rect = form->ui.items[item].rect;
    return point(rect.x + across * rect.width, middle_of(rect).y);
}

static void drag(Form *form, vec2s from, vec2s to) {
    give(form, ui_input_at(UI_INPUT_POINTER_DOWN, from));
    give(form, ui_input_at(UI_INPUT_POINTER_MOVE, to));
    give(form, ui_input_at(UI_INPUT_POINTER_UP, to));
}

static void tap(Form *form, vec2s position) {
    drag(form, position, position);
}

static void keys_and_pads_set_every_widget(void **state) {
    Form form;
    open_form(&form, *state);
    give_all(&form, (UiInputKind[]){UI_INPUT_LEFT, UI_INPUT_DOWN, UI_INPUT_ACCEPT, UI_INPUT_DOWN,
                                    UI_INPUT_RIGHT, UI_INPUT_RIGHT, UI_INPUT_DOWN, UI_INPUT_LEFT,
                                    UI_INPUT_DOWN, UI_INPUT_DOWN, UI_INPUT_ACCEPT, UI_INPUT_NONE});
    assert_int_equal(form.tab, 2);
    assert_true(form.on);
    assert_near(form.volume, 60.0, 0.0);
    assert_int_equal(form.choice, 3);
    assert_int_equal(form.last_row_chosen, 1);

    give(&form, ui_input_of(UI_INPUT_NEXT_TAB));
    assert_int_equal(form.tab, 0);
}

static void a_pointer_sets_every_widget_and_leaves_the_focus_for_the_keys(void **state) {
    Form form;
    open_form(&form, *state);
    tap(&form, on_item(&form, ITEM_TABS, 0.5F));
    tap(&form, on_item(&form, ITEM_TOGGLE, 0.1F));
    tap(&form, on_item(&form, ITEM_CHOICE, 0.52F));
    tap(&form, on_item(&form, ITEM_VOLUME, 0.1F));
    assert_int_equal(form.tab, 1);
    assert_true(form.on);
    assert_int_equal(form.choice, 3);
    assert_near(form.volume, 50.0, 0.0);

    give(&form, ui_input_of(UI_INPUT_LEFT));
    assert_near(form.volume, 45.0, 0.0);
}

static void a_slider_follows_a_drag_until_it_is_let_go_even_outside_the_window(void **state) {
    Form form;
    open_form(&form, *state);
    const vec2s knob = on_item(&form, ITEM_VOLUME, 0.67F);
    drag(&form, knob, point(5000.0F, knob.y + 300.0F));
    assert_near(form.volume, 100.0, 0.0);
    give(&form, ui_input_at(UI_INPUT_POINTER_MOVE, knob));
    assert_near(form.volume, 100.0, 0.0);
}

static void a_swipe_scrolls_and_changes_nothing_that_it_began_on(void **state) {
    for (int32_t item = ITEM_TOGGLE; item <= ITEM_FIRST_ROW; item++) {
        Form form;
        open_form(&form, *state);
        const vec2s start = on_item(&form, item, 0.8F);
        drag(&form, start, point(start.x + 5.0F, start.y - 20.0F));
        assert_near(form.ui.scroll.offset, 20.0, 0.001);
        assert_true(!form.on && form.volume == 50.0 && form.choice == 0 && form.rows_chosen == 0);
    }
}

static void a_swipe_across_a_setting_is_no_tap(void **state) {
    Form form;
    open_form(&form, *state);
    drag(&form, on_item(&form, ITEM_CHOICE, 0.2F), on_item(&form, ITEM_CHOICE, 0.9F));
    assert_int_equal(form.choice, 0);
}

static void a_row_that_has_scrolled_out_of_view_cannot_be_pressed(void **state) {
    Form form;
    open_form(&form, *state);
    give(&form, (UiInput){.kind = UI_INPUT_SCROLL, .y = 100.0F});
    const Rect view = form.ui.scroll.view;
    tap(&form, point(middle_of(view).x, 30.0F));
    assert_int_equal(form.rows_chosen, 0);
    tap(&form, point(middle_of(view).x, view.y + view.height - 10.0F));
    assert_int_equal(form.last_row_chosen, LIST_ROWS - 1);
}

static bool is_inside_window(const Canvas *canvas) {
    const Rect window =
        rect_inset((Rect){0.0F, 0.0F, canvas->viewport.width, canvas->viewport.height}, -0.01F);
    for (size_t i = 0; i < canvas->triangles.corner_count; i++) {
        const vec3s position = canvas->triangles.corners[i].position;
        if (!rect_contains(window, position.x, position.y)) {
            return false;
        }
    }
    return true;
}

static void
whatever_is_done_the_focus_is_seen_after_a_step_and_the_screen_comes_to_rest(void **state) {
    Random random = {1};
    Form form;
    open_form(&form, *state);
    for (int32_t i = 0; i < 1500; i++) {
        const UiInputKind kind =
            (UiInputKind)(UI_INPUT_UP + random_below(&random, UI_INPUT_SCROLL));
        const float x = random_between(&random, 150.0F, 850.0F);
        const float y = kind == UI_INPUT_SCROLL ? random_between(&random, -9.0F, 9.0F)
                                                : random_between(&random, -50.0F, 700.0F);
        give(&form, ui_input_at(kind, point(x, y)));

        const UiItem *item = &form.ui.items[form.ui.focus];
        const Rect view = form.ui.scroll.view;
        if (kind <= UI_INPUT_PREVIOUS && item->scrolls) {
            assert_true(item->rect.y >= view.y - 0.01F &&
                        item->rect.y + item->rect.height <= view.y + view.height + 0.01F);
        }
        assert_true(form.volume >= 0.0 && form.volume <= 100.0 && fmod(form.volume, 5.0) == 0.0);
        assert_true(is_inside_window(form.canvas));
        assert_false(ui_draw(&form.ui, form.canvas, 1.0F, run_form, &form));
    }
}

static void down_reaches_every_row_and_comes_round(void **state) {
    Form form;
    open_form(&form, *state);
    for (int32_t step = 1; step <= ITEM_COUNT; step++) {
        give(&form, ui_input_of(UI_INPUT_DOWN));
        assert_int_equal(form.ui.focus, (ITEM_TABS + step) % ITEM_COUNT);
    }
}

static const Widget *expect_widget(const Canvas *canvas, const char *label, WidgetRole role,
                                   const char *value) {
    const Widget *widget = find_widget(&canvas->widgets, label);
    assert_non_null(widget);
    assert_int_equal(widget->role, role);
    assert_string_equal(widget->value.text, value);
    return widget;
}

static void each_widget_is_listed_with_its_role_label_and_value(void **state) {
    const Canvas *canvas = *state;
    Form form;
    open_form(&form, *state);
    tap(&form, middle_of(expect_widget(canvas, "B", ROLE_TAB, "")->rect));
    tap(&form, middle_of(expect_widget(canvas, "Toggle", ROLE_TOGGLE, "Off")->rect));
    assert_true(expect_widget(canvas, "Toggle", ROLE_TOGGLE, "On")->focused);
    assert_false(expect_widget(canvas, "Back", ROLE_BUTTON, "")->focused);
    assert_true(expect_widget(canvas, "B", ROLE_TAB, "")->selected);
    assert_false(expect_widget(canvas, "A", ROLE_TAB, "")->selected);
    expect_widget(canvas, "Tabs", ROLE_TAB_BAR, "B");
    expect_widget(canvas, "Choice", ROLE_CHOICE, "This");
    assert_false(expect_widget(canvas, "Volume", ROLE_SLIDER, "50%")->offscreen);
    assert_null(find_widget(&canvas->widgets, "Vol"));

    give(&form, (UiInput){.kind = UI_INPUT_SCROLL, .y = 100.0F});
    assert_true(expect_widget(canvas, "Volume", ROLE_SLIDER, "50%")->offscreen);
    assert_int_equal(canvas->widgets.count, ITEM_COUNT + 3);
}

static void run_rows(Ui *ui, void *context) {
    (void)context;
    const Sheet sheet = sheet_begin_short(ui, "Rows", false);
    widget_field(ui, "Name", "Ada");
    widget_bindings(ui, "Fire", "Conflict with Jump", (const Phrase[]){{""}, {"F"}}, 2);
    widget_list_row(ui, (ListRow){"2", "Level", "Ducks", "Gold", NULL, LIST_LOCKED});
    sheet_end(ui, &sheet);
}

static void a_row_is_described_by_all_that_it_shows(void **state) {
    ui_draw(&(Ui){0}, *state, 1.0F, run_rows, NULL);
    expect_widget(*state, "Name", ROLE_FIELD, "Ada");
    expect_widget(*state, "Fire, binding 1", ROLE_BUTTON, "None. Conflict with Jump");
    expect_widget(*state, "Fire, binding 2", ROLE_BUTTON, "F. Conflict with Jump");
    assert_true(expect_widget(*state, "Level", ROLE_LIST_ROW, "2, Gold, Ducks")->disabled);
}

static void the_buttons_shown_in_play_are_listed_until_the_next_frame(void **state) {
    Canvas *canvas = *state;
    const Rect rect = toolbar_button_rect(canvas->viewport, 0, 1);
    canvas_begin(canvas, canvas->viewport);
    toolbar_draw(canvas, rect, &(ToolButton){ACTION_UNDO, "Undo", "", .disabled = true});
    panel_pause_button(canvas, rect);
    assert_true(expect_widget(canvas, "Undo", ROLE_BUTTON, "")->disabled);
    expect_widget(canvas, "Pause", ROLE_BUTTON, "");
    canvas_begin(canvas, canvas->viewport);
    assert_null(find_widget(&canvas->widgets, "Pause"));
}

typedef struct Typing {
    Ui ui;
    Entry entry;
    EntryResult result;
} Typing;

static void run_typing(Ui *ui, void *context) {
    Typing *typing = context;
    typing->result = entry_run(ui, &typing->entry);
}

static void the_keypad_enters_a_number_with_nothing_but_a_pad(void **state) {
    // From OK: up to Erase, across to 0, and so on.
    static const UiInputKind STEPS[] = {
        UI_INPUT_UP,     UI_INPUT_LEFT,   UI_INPUT_ACCEPT, UI_INPUT_LEFT,
        UI_INPUT_ACCEPT, UI_INPUT_UP,     UI_INPUT_ACCEPT, UI_INPUT_ERASE,
        UI_INPUT_UP,     UI_INPUT_ACCEPT, UI_INPUT_DOWN,   UI_INPUT_DOWN,
        UI_INPUT_DOWN,   UI_INPUT_RIGHT,  UI_INPUT_RIGHT,  UI_INPUT_ACCEPT};
    Typing typing = {.entry = {.value = {"2.5"}, .longest = 11, .kind = ENTRY_NUMBER}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        assert_int_equal(typing.result, ENTRY_OPEN);
        ui_handle(&typing.ui, *state, ui_input_of(STEPS[i]), run_typing, &typing);
    }
    assert_int_equal(typing.result, ENTRY_DONE);
    assert_string_equal(typing.entry.value.text, "0.4");
}

static void the_keypad_has_no_empty_foot_in_a_tall_window(void **state) {
    Canvas *canvas = *state;
    Typing typing = {.entry = {.longest = 11}};
    canvas_begin(canvas, viewport_make(720, 1280, 1.0F));
    ui_draw(&typing.ui, canvas, 1.0F, run_typing, &typing);
    const Rect back = typing.ui.items[0].rect;
    const Rect okay = typing.ui.items[typing.ui.item_count - 1].rect;
    // The panel is centred, and has more above Back than it should have below OK.
    assert_true(canvas->viewport.height - okay.y - okay.height < back.y);
}

static void a_paste_takes_one_line_of_whole_characters(void **state) {
    (void)state;
    Entry name = {.value = {"Old"}, .longest = 6};
    entry_insert(&name, "\r\nBj\tö\xFFrn日本\nmore");
    assert_string_equal(name.value.text, "Björn日");
    text_drop_last(name.value.text);
    text_drop_last(name.value.text);
    text_drop_last(name.value.text);
    text_drop_last(name.value.text);
    assert_string_equal(name.value.text, "Bj");

    Entry number = {.longest = 11, .kind = ENTRY_NUMBER};
    entry_insert(&number, " 1600 dpi\r\n800");
    assert_string_equal(number.value.text, "1600");
}

static void the_frame_graph_stands_clear_of_a_sheet_in_a_landscape_window(void **state) {
    Canvas *canvas = *state;
    for (int32_t width = 640; width <= 1200; width += 40) {
        canvas_begin(canvas, viewport_make(width, 480, 1.0F));
        frame_graph_draw(&(FrameGraph){0}, canvas);
        for (size_t i = 0; i < canvas->triangles.corner_count; i++) {
            assert_true(canvas->triangles.corners[i].position.x <
                        (canvas->viewport.width - SHEET_WIDTH) / 2);
        }
    }
}

static void the_frame_graph_forgets_a_stutter_once_it_has_scrolled_out(void **state) {
    (void)state;
    FrameGraph graph = {0};
    frame_graph_add(&graph, 130.0F);
    for (int32_t i = 1; i < FRAME_GRAPH_LENGTH; i++) {
        frame_graph_add(&graph, 10.0F);
    }
    assert_near(frame_graph_worst(&graph), 130.0, 0.0);
    assert_near(frame_graph_mean(&graph), 11.0, 0.001);
    frame_graph_add(&graph, 10.0F);
    assert_near(frame_graph_worst(&graph), 10.0, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_graph_forgets_a_stutter_once_it_has_scrolled_out),
        cmocka_unit_test(the_frame_graph_stands_clear_of_a_sheet_in_a_landscape_window),
        cmocka_unit_test(keys_and_pads_set_every_widget),
        cmocka_unit_test(a_pointer_sets_every_widget_and_leaves_the_focus_for_the_keys),
        cmocka_unit_test(a_slider_follows_a_drag_until_it_is_let_go_even_outside_the_window),
        cmocka_unit_test(a_swipe_scrolls_and_changes_nothing_that_it_began_on),
        cmocka_unit_test(a_swipe_across_a_setting_is_no_tap),
        cmocka_unit_test(a_row_that_has_scrolled_out_of_view_cannot_be_pressed),
        cmocka_unit_test(
            whatever_is_done_the_focus_is_seen_after_a_step_and_the_screen_comes_to_rest),
        cmocka_unit_test(each_widget_is_listed_with_its_role_label_and_value),
        cmocka_unit_test(a_row_is_described_by_all_that_it_shows),
        cmocka_unit_test(the_buttons_shown_in_play_are_listed_until_the_next_frame),
        cmocka_unit_test(down_reaches_every_row_and_comes_round),
        cmocka_unit_test(the_keypad_enters_a_number_with_nothing_but_a_pad),
        cmocka_unit_test(the_keypad_has_no_empty_foot_in_a_tall_window),
        cmocka_unit_test(a_paste_takes_one_line_of_whole_characters),
    };
    return cmocka_run_group_tests(tests, canvas_set_up, canvas_tear_down);
}
