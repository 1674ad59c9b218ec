#include "input_rig.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/settings/settings_table.h"

#include <stdlib.h>

int rig_set_up(void **state) {
    Rig *rig = memory_new(sizeof *rig);
    rig->settings = settings_defaults();
    rig->settings.mouse = (MouseSettings){MOUSE_SCALE_VALORANT, .sensitivity = 0.4, .dpi = 800.0};
    rig->input = input_create(&rig->settings);
    rig_resize(rig, viewport_make(1280, 720, 1.0F));
    *state = rig;
    return 0;
}

int rig_tear_down(void **state) {
    Rig *rig = *state;
    input_destroy(rig->input);
    free(rig);
    return 0;
}

void rig_resize(Rig *rig, Viewport viewport) {
    rig->viewport = viewport;
    input_resize(rig->input, viewport);
}

void rig_play(Rig *rig) {
    input_set_playing(rig->input, true);
}

Actions rig_actions(Rig *rig) {
    return input_take_actions(rig->input);
}

UiInput rig_send(Rig *rig, Event event) {
    event.time_ms = rig->time_ms;
    return input_handle(rig->input, &event);
}

UiInputKind rig_key(Rig *rig, Key key, bool down) {
    return rig_send(rig, (Event){EVENT_KEY, .code = key, .down = down}).kind;
}

UiInputKind rig_mouse_button(Rig *rig, MouseButton button, bool down) {
    return rig_send(rig, (Event){EVENT_MOUSE_BUTTON, .code = button, .down = down}).kind;
}

UiInputKind rig_mouse_move(Rig *rig, int32_t counts_x, int32_t counts_y) {
    const Event event = {EVENT_MOUSE_MOTION, .counts_x = counts_x, .counts_y = counts_y};
    return rig_send(rig, event).kind;
}

UiInputKind rig_pad_button(Rig *rig, PadButton button, bool down) {
    return rig_send(rig, (Event){EVENT_PAD_BUTTON, .code = button, .down = down}).kind;
}

UiInputKind rig_pad_axis(Rig *rig, PadAxis axis, float value) {
    return rig_send(rig, (Event){EVENT_PAD_AXIS, .code = axis, .value = value}).kind;
}

UiInputKind rig_touch(Rig *rig, EventKind kind, int64_t finger, Spot spot) {
    const float scale = rig->viewport.pixels_per_unit;
    const Event event = {kind, .x = spot.x * scale, .y = spot.y * scale, .finger = finger};
    return rig_send(rig, event).kind;
}

Spot spot_in(Rect rect) {
    return (Spot){rect.x + rect.width / 2, rect.y + rect.height / 2};
}
