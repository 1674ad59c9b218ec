#include "device.h"

#include "skill.h"

#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/settings/settings_table.h"

// A player's feel for each device. It need not be exact, since the eye corrects the hand.
#define SLOWEST_KEY_RATE 3.5
#define FASTEST_TAP_RATE 40.0
#define STICK_YAW_RATE 150.0
#define STICK_PITCH_RATE 110.0
#define DRAG_DEGREES_PER_UNIT 0.14
#define LONGEST_DRAG 200.0

enum {
    SCREEN_SIDE = 640,
};

typedef enum Thumb {
    THUMB_AIM,
    THUMB_WALK,
    THUMB_FIRE,
} Thumb;

static void send(BotDevice *device, Event event) {
    input_handle(device->input, &event);
}

static void set_button(BotDevice *device, EventKind kind, uint32_t code, bool was, bool down) {
    if (down != was) {
        send(device, (Event){.kind = kind, .code = code, .down = down});
    }
}

static void use_mouse(BotDevice *device, Intent intent) {
    const double counts = FRAME_SECONDS / mouse_degrees_per_count(&device->settings.mouse);
    const Turn moved = {device->drag.yaw + intent.rate.yaw * counts,
                        device->drag.pitch + intent.rate.pitch * counts};
    const Event motion = {.kind = EVENT_MOUSE_MOTION,
                          .counts_x = (int32_t)moved.yaw,
                          .counts_y = (int32_t)-moved.pitch};
    send(device, motion);
    device->drag = (Turn){moved.yaw - motion.counts_x, moved.pitch + motion.counts_y};
    set_button(device, EVENT_MOUSE_BUTTON, MOUSE_RIGHT, device->held.walks, intent.walks);
    set_button(device, EVENT_MOUSE_BUTTON, MOUSE_LEFT, device->held.fires, intent.fires);
}

static void set_arrow(BotDevice *device, Key key, double held_rate, double rate) {
    set_button(device, EVENT_KEY, key, held_rate > SLOWEST_KEY_RATE, rate > SLOWEST_KEY_RATE);
}

static void use_keyboard(BotDevice *device, Intent intent) {
    const Intent held = device->held;
    set_arrow(device, KEY_RIGHT, held.rate.yaw, intent.rate.yaw);
    set_arrow(device, KEY_LEFT, -held.rate.yaw, -intent.rate.yaw);
    set_arrow(device, KEY_UP, held.rate.pitch, intent.rate.pitch);
    set_arrow(device, KEY_DOWN, -held.rate.pitch, -intent.rate.pitch);
    set_button(device, EVENT_KEY, KEY_W, held.walks, intent.walks);
    set_button(device, EVENT_KEY, KEY_SPACE, held.fires, intent.fires);
}

static void set_axis(BotDevice *device, PadAxis axis, double value) {
    send(device, (Event){.kind = EVENT_PAD_AXIS, .code = axis, .value = (float)value});
}

// The rate goes by the square of the stick's tilt, between its dead zones.
static void use_pad(BotDevice *device, Intent intent) {
    const double inner = device->settings.pad.inner_dead_zone_percent / 100.0;
    const double outer = device->settings.pad.outer_dead_zone_percent / 100.0;
    const Turn share = {intent.rate.yaw / STICK_YAW_RATE, intent.rate.pitch / STICK_PITCH_RATE};
    const double speed = sqrt(share.yaw * share.yaw + share.pitch * share.pitch);
    const double tilt = fmin(inner + sqrt(speed) * (1.0 - inner - outer), 1.0);
    const double scale = speed > 0.0 ? tilt / speed : 0.0;
    set_axis(device, AXIS_RIGHT_X, share.yaw * scale);
    set_axis(device, AXIS_RIGHT_Y, -share.pitch * scale);
    set_axis(device, AXIS_LEFT_Y, intent.walks ? -1.0 : 0.0);
    set_axis(device, AXIS_RIGHT_TRIGGER, intent.fires ? 1.0 : 0.0);
}

static void touch(BotDevice *device, EventKind kind, Thumb thumb, double x, double y) {
    send(device, (Event){.kind = kind, .finger = thumb, .x = (float)x, .y = (float)y});
}

// A thumb lands in the middle of its control, and slides to the top.
static void set_thumb(BotDevice *device, Thumb thumb, Rect control, bool was, bool down) {
    const double x = control.x + control.width / 2.0F;
    if (down != was) {
        touch(device, down ? EVENT_TOUCH_DOWN : EVENT_TOUCH_UP, thumb, x,
              control.y + control.height / 2.0F);
        touch(device, EVENT_TOUCH_MOTION, thumb, x, control.y);
    }
}

static void use_touch(BotDevice *device, Intent intent) {
    const double middle = (double)SCREEN_SIDE / 2.0;
    Turn *drag = &device->drag;
    if (fabs(drag->yaw) + fabs(drag->pitch) > LONGEST_DRAG) {
        touch(device, EVENT_TOUCH_UP, THUMB_AIM, middle + drag->yaw, middle - drag->pitch);
        *drag = (Turn){0};
    }
    if (drag->yaw == 0.0 && drag->pitch == 0.0) {
        touch(device, EVENT_TOUCH_DOWN, THUMB_AIM, middle, middle);
    }
    drag->yaw += intent.rate.yaw * FRAME_SECONDS / DRAG_DEGREES_PER_UNIT;
    drag->pitch += intent.rate.pitch * FRAME_SECONDS / DRAG_DEGREES_PER_UNIT;
    touch(device, EVENT_TOUCH_MOTION, THUMB_AIM, middle + drag->yaw, middle - drag->pitch);

    const TouchControls controls = input_touch_controls(device->input);
    set_thumb(device, THUMB_WALK, controls.move, device->held.walks, intent.walks);
    set_thumb(device, THUMB_FIRE, controls.fire, device->held.fires, intent.fires);
}

static bool is_tap(Turn rate) {
    return fabs(rate.yaw) + fabs(rate.pitch) < FASTEST_TAP_RATE;
}

void device_open(BotDevice *device, Device kind) {
    *device = (BotDevice){.kind = kind, .settings = settings_defaults()};
    device->input = input_create(&device->settings);
    input_resize(device->input, viewport_make(SCREEN_SIDE, SCREEN_SIDE, 1.0F));
    input_set_playing(device->input, true);
}

void device_close(BotDevice *device) {
    input_destroy(device->input);
}

Actions device_operate(BotDevice *device, Intent intent) {
    static void (*const USES[DEVICE_COUNT])(BotDevice *, Intent) = {
        [DEVICE_KEYBOARD] = use_keyboard,
        [DEVICE_MOUSE] = use_mouse,
        [DEVICE_PAD] = use_pad,
        [DEVICE_TOUCH] = use_touch,
    };
    // Keys turn ever faster until all are let go, so it lets go when it has overshot.
    const Turn held = device->held.rate;
    if (device->kind == DEVICE_KEYBOARD &&
        (held.yaw * intent.rate.yaw < 0.0 || held.pitch * intent.rate.pitch < 0.0) &&
        is_tap(intent.rate)) {
        intent.rate = (Turn){0};
    }
    USES[device->kind](device, intent);
    device->held = intent;
    return input_take_actions(device->input);
}
