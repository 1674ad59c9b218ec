#include "devices.h"

enum {
    BINDINGS_PER_DEVICE = 2,
};

// Touch has its rectangles instead.
static const uint32_t BINDINGS[ACTION_COUNT][DEVICE_TOUCH][BINDINGS_PER_DEVICE] = {
    [ACTION_FORWARD] = {{KEY_W}, {MOUSE_RIGHT}, {PAD_UP}},
    [ACTION_BACK] = {{KEY_S}, {MOUSE_BACK}, {PAD_DOWN}},
    [ACTION_LEFT] = {{KEY_A}, {MOUSE_NONE}, {PAD_LEFT}},
    [ACTION_RIGHT] = {{KEY_D}, {MOUSE_NONE}, {PAD_RIGHT}},
    [ACTION_LOOK_UP] = {{KEY_UP}},
    [ACTION_LOOK_DOWN] = {{KEY_DOWN}},
    [ACTION_LOOK_LEFT] = {{KEY_LEFT}},
    [ACTION_LOOK_RIGHT] = {{KEY_RIGHT}},
    [ACTION_FIRE] = {{KEY_SPACE}, {MOUSE_LEFT}, {PAD_RIGHT_TRIGGER, PAD_RIGHT_SHOULDER}},
    [ACTION_PAUSE] = {{KEY_P}, {MOUSE_MIDDLE}, {PAD_START}},
};

// The bit that stands for this key or button in the action's holders, or 0 if it is not bound.
static uint32_t holder_bit(Action action, Device device, uint32_t code) {
    for (uint32_t slot = 0; slot < BINDINGS_PER_DEVICE; slot++) {
        if (code != 0 && BINDINGS[action][device][slot] == code) {
            return 1U << ((uint32_t)device * BINDINGS_PER_DEVICE + slot);
        }
    }
    return 0;
}

bool bindings_is_pause(Device device, uint32_t code) {
    return holder_bit(ACTION_PAUSE, device, code) != 0;
}

Gesture bindings_apply(Input *input, Device device, uint32_t code, bool down) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const uint32_t bit = holder_bit(action, device, code);
        uint32_t *holders = &input->held.actions[action];
        *holders = down ? *holders | bit : *holders & ~bit;
    }
    if (down && holder_bit(ACTION_FIRE, device, code) != 0) {
        input_click(input);
    }
    return (Gesture){.kind =
                         down && bindings_is_pause(device, code) ? GESTURE_PAUSE : GESTURE_NONE};
}
