#include "widgets.h"

#include "../preload/snapshot.h"

#include <fnmatch.h>
#include <string.h>

enum {
    // One that may be under way, and one that follows all the input that was sent before.
    FRAMES_TO_SHOW_INPUT = 2,
};

// A menu at rest draws nothing, so this asks for frames.
static void take_snapshot(App *app, Snapshot *snapshot) {
    for (int i = 0; i < FRAMES_TO_SHOW_INPUT; i++) {
        const int frames = app_read(app).frames;
        app_send(app, "redraw");
        await(app_read(app).frames > frames);
    }
    app_send(app, "snapshot");
    FILE *file = fopen(SNAPSHOT_PATH, "rbe");
    assert_non_null(file);
    assert_int_equal(fread(snapshot, sizeof *snapshot, 1, file), 1);
    fclose(file);
}

static const Widget *find(const Snapshot *snapshot, const char *label) {
    const WidgetList *list = &snapshot->list;
    for (const Widget *widget = list->widgets; widget < list->widgets + list->count; widget++) {
        if (fnmatch(label, widget->label.text, 0) == 0) {
            return widget;
        }
    }
    return NULL;
}

static const Widget *await_widget(App *app, const char *label, Snapshot *snapshot) {
    const double began = seconds_now();
    for (take_snapshot(app, snapshot); find(snapshot, label) == NULL;
         take_snapshot(app, snapshot)) {
        keep_waiting(began, phrase("the widget %s", label).text, __FILE__, __LINE__);
    }
    return find(snapshot, label);
}

void await_widget_value(App *app, const char *label, const char *value) {
    Snapshot snapshot;
    await(strcmp(await_widget(app, label, &snapshot)->value.text, value) == 0);
}

// Updates `point`, and returns whether the widget is in view and was there already.
static bool has_settled(App *app, const char *label, double share, Point *point) {
    Snapshot snapshot;
    const Widget *widget = await_widget(app, label, &snapshot);
    const Point before = *point;
    *point = (Point){(widget->rect.x + share * widget->rect.width) / snapshot.viewport.width,
                     (widget->rect.y + widget->rect.height / 2) / snapshot.viewport.height};
    return !widget->offscreen && point->x == before.x && point->y == before.y;
}

Point point_along_widget(App *app, const char *label, double share) {
    Point point = {-1.0, -1.0};
    await(has_settled(app, label, share, &point));
    return point;
}

Point point_on_widget(App *app, const char *label) {
    return point_along_widget(app, label, 0.5);
}

void click_widget(App *app, const char *label) {
    click_at(app, point_on_widget(app, label));
}

void tap_widget(App *app, const char *label) {
    tap(app, point_on_widget(app, label));
}

// How many widgets lie from the labelled one to the one in focus or, for a tab, to the open tab.
static ptrdiff_t distance_to_current(App *app, const char *label) {
    Snapshot snapshot;
    const WidgetList *list = &snapshot.list;
    const Widget *goal = await_widget(app, label, &snapshot);
    for (const Widget *widget = list->widgets; widget < list->widgets + list->count; widget++) {
        if (goal->role == ROLE_TAB ? widget->role == ROLE_TAB && widget->selected
                                   : widget->focused) {
            return widget - goal;
        }
    }
    fail_msg("%s is on a screen that has no focus", label);
    return 0;
}

typedef void (*Press)(App *app, const char *name);

static void press_key(App *app, const char *name) {
    assert_int_equal(desktop_active_window(), app->window);
    xdotool("key %s", name);
}

static void press_until_current(App *app, const char *label, Press press, const char *name) {
    ptrdiff_t distance = distance_to_current(app, label);
    for (int presses = 0; distance != 0; presses++) {
        const ptrdiff_t before = distance;
        assert_true(presses < MAX_WIDGETS);
        press(app, name);
        await((distance = distance_to_current(app, label)) != before);
    }
}

void focus_widget(App *app, const char *label) {
    press_until_current(app, label, press_key, "Tab");
}

void choose_widget(App *app, const char *label) {
    focus_widget(app, label);
    press_key(app, "Return");
}

void choose_widget_by_pad(App *app, const char *label, const char *button) {
    press_until_current(app, label, push_button, button);
    push_button(app, "a");
}

void open_tab(App *app, const char *label) {
    press_until_current(app, label, press_key, "Next");
}
