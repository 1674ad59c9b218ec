#include "boardwalk/input/seats.h"

#include "devices.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/input/motion.h"
#include "boardwalk/platform/sensors.h"

#include <stdlib.h>

// The view is some 70 degrees wide, which a stick would otherwise cross in half a second.
#define STICK_SHARE 0.55
#define FIRM_PULL 0.6F
// A party's gyroscopes have not been calibrated, so each learns its drift while it is nearly still.
#define STILL_DEGREES_PER_SECOND 2.5F
#define DRIFT_SHARE_PER_SAMPLE 0.002F

_Static_assert(GYRO_COUNT - GYRO_PHONE == DSU_SLOTS, "each slot can be chosen");

typedef struct SeatInput {
    Settings settings;
    Input input;
    vec3s drift;
} SeatInput;

struct Seats {
    Party party; // Empty outside play.
    Viewport viewport;
    SeatInput inputs[MAX_PLAYERS];
    DsuStream phones[DSU_SLOTS];
};

Seats *seats_create(void) {
    Seats *seats = memory_new(sizeof *seats);
    for (int32_t slot = 0; slot < DSU_SLOTS; slot++) {
        seats->phones[slot].slot = slot;
    }
    return seats;
}

void seats_destroy(Seats *seats) {
    free(seats);
}

void seats_begin(Seats *seats, const Party *party, const Settings settings[MAX_PLAYERS]) {
    seats->party = *party;
    for (int32_t i = 0; i < party->count; i++) {
        SeatInput *seat = &seats->inputs[i];
        seat->settings = settings[i];
        GyroSettings *gyro = &seat->settings.motion.gyro;
        *gyro = (GyroSettings){.aims = party->seats[i].gyro != GYRO_NONE,
                               .sensitivity = gyro->sensitivity,
                               .invert = gyro->invert,
                               .smoothed_below = gyro->smoothed_below};
        seat->input = (Input){.settings = &seat->settings,
                              .viewport = seats->viewport,
                              .playing = true,
                              .scheme = SCHEME_POINTER,
                              .listened_to = DEVICE_COUNT,
                              .pad = NO_PAD};
    }
}

void seats_end(Seats *seats) {
    seats->party = (Party){0};
}

void seats_resize(Seats *seats, Viewport viewport) {
    seats->viewport = viewport;
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        input_resize(&seats->inputs[i].input, viewport);
    }
}

Controller controller_of(const Event *event) {
    switch (event->kind) {
    case EVENT_KEY:
        return (Controller){.kind = CONTROLLER_KEYBOARD};
    case EVENT_MOUSE_BUTTON:
    case EVENT_MOUSE_MOTION:
        return (Controller){.kind = CONTROLLER_MOUSE};
    case EVENT_PAD_BUTTON:
    case EVENT_PAD_AXIS:
        return (Controller){.kind = CONTROLLER_PAD, .number = event->pad};
    case EVENT_TOUCH_DOWN:
    case EVENT_TOUCH_MOTION:
    case EVENT_TOUCH_UP:
        return (Controller){.kind = CONTROLLER_TOUCH};
    default:
        return (Controller){.kind = CONTROLLER_SHARED};
    }
}

bool controller_fires(const Settings *settings, const Event *event) {
    const Binding *keys = &settings->bindings[DEVICE_KEYBOARD][ACTION_FIRE];
    const Binding *buttons = &settings->bindings[DEVICE_PAD][ACTION_FIRE];
    if (event->kind == EVENT_PAD_AXIS) {
        return event->value >= FIRM_PULL &&
               ((event->code == AXIS_LEFT_TRIGGER && binding_has(buttons, PAD_LEFT_TRIGGER)) ||
                (event->code == AXIS_RIGHT_TRIGGER && binding_has(buttons, PAD_RIGHT_TRIGGER)));
    }
    if (event->kind == EVENT_PAD_BUTTON) {
        return event->down && (event->code == PAD_A || binding_has(buttons, event->code));
    }
    return event->kind == EVENT_KEY && event->down && !event->repeat &&
           binding_has(keys, event->code);
}

static void take_sample(SeatInput *seat, MotionSample sample, double seconds) {
    const vec3s spin = glms_vec3_sub(sample.spin, seat->drift);
    if (glms_vec3_norm(spin) < STILL_DEGREES_PER_SECOND &&
        glms_vec3_norm(sample.spin) < (float)MOTION_LARGEST_DRIFT) {
        seat->drift = vector_step(seat->drift, spin, DRIFT_SHARE_PER_SAMPLE);
    }
    sample.spin = spin;
    motion_handle(&seat->input, sample, seconds);
}

static bool is_own_gyro(const Seat *seat, int32_t device) {
    const bool is_pad = seat->controller.kind == CONTROLLER_PAD;
    return seat->gyro == GYRO_OWN &&
           device == (is_pad ? seat->controller.number : SENSORS_BUILT_IN);
}

void seats_handle(Seats *seats, const Event *event, double seconds, UiInput *input) {
    const Controller source = controller_of(event);
    const int32_t owner = party_find(&seats->party, source);
    for (int32_t i = 0; i < seats->party.count; i++) {
        SeatInput *seat = &seats->inputs[i];
        if (i == owner) {
            *input = input_handle(&seat->input, event);
        } else if (source.kind == CONTROLLER_TOUCH) {
            // So that the mouse's player does not get the clicks that a system makes of taps.
            seat->input.touched = (EventTime){true, event->time_ms};
            seat->input.touched_at = input_position(&seat->input, event);
        } else if (event->kind == EVENT_MOTION &&
                   is_own_gyro(&seats->party.seats[i], event->motion.device)) {
            take_sample(seat, event->motion, seconds);
        }
    }
}

bool seats_hear(Seats *seats, const DsuPacket *packet, double seconds) {
    DsuStream *phone = &seats->phones[packet->slot];
    const bool was_pressed = phone->latest.is_pressed;
    if (!dsu_stream_accept(phone, packet, seconds)) {
        return false;
    }
    const bool presses = packet->is_pressed && !was_pressed;
    const Controller source = {.kind = CONTROLLER_PHONE, .number = packet->slot};
    for (int32_t i = 0; i < seats->party.count; i++) {
        Input *input = &seats->inputs[i].input;
        if ((int32_t)seats->party.seats[i].gyro == GYRO_PHONE + packet->slot) {
            take_sample(&seats->inputs[i], packet->sample, seconds);
        }
        if (party_find(&seats->party, source) == i) {
            input->held.actions[ACTION_FIRE] = packet->is_pressed;
            if (presses) {
                input_click(input);
            }
        }
    }
    return presses;
}

// Nobody walks, so whatever would walk moves the crosshair too.
void seats_take_actions(Seats *seats, Actions actions[MAX_PLAYERS]) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        actions[i] = (Actions){0};
        if (i >= seats->party.count) {
            continue;
        }
        Input *input = &seats->inputs[i].input;
        const Turn left = pad_turn_rate(input, pad_movement(input));
        const Turn walk = input_key_rate(input, ACTION_FORWARD);
        Actions *taken = &actions[i];
        *taken = input_take_actions(input);
        taken->stick_rate = (Turn){STICK_SHARE * (taken->stick_rate.yaw + left.yaw),
                                   STICK_SHARE * (taken->stick_rate.pitch + left.pitch)};
        taken->key_rate = (Turn){walk.yaw != 0.0 ? walk.yaw : taken->key_rate.yaw,
                                 walk.pitch != 0.0 ? walk.pitch : taken->key_rate.pitch};
        taken->move_right = 0.0F;
        taken->move_forward = 0.0F;
    }
}
