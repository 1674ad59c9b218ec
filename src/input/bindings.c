#include "devices.h"

// The bit for this key or button in Held.actions, or 0 if it is not bound.
static uint32_t binding_bit(const Input *input, Action action, Device device, uint32_t code) {
    for (uint32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        if (code != 0 && input->settings->bindings[device][action].codes[slot] == code) {
            return 1U << ((uint32_t)device * BINDING_SLOTS + slot);
        }
    }
    return 0;
}

void bindings_release_all(Input *input, Device device) {
    const uint32_t holders = ((1U << BINDING_SLOTS) - 1U) << ((uint32_t)device * BINDING_SLOTS);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        input->held.actions[action] &= ~holders;
    }
}

bool bindings_include(const Input *input, Action action, Device device, uint32_t code) {
    return binding_has(&input->settings->bindings[device][action], code);
}

bool bindings_is_pause(const Input *input, Device device, uint32_t code) {
    // Every device must be able to pause. The keyboard always has Escape.
    static const uint32_t FALLBACKS[BOUND_DEVICES] = {
        [DEVICE_MOUSE] = MOUSE_MIDDLE, [DEVICE_PAD] = PAD_START};
    const uint32_t *codes = input->settings->bindings[device][ACTION_PAUSE].codes;
    if (codes[0] == 0 && codes[1] == 0) {
        return code != 0 && code == FALLBACKS[device];
    }
    return bindings_include(input, ACTION_PAUSE, device, code);
}

// A press turns the action on or off, and going one way stops going the other.
static void toggle(Input *input, Action action, uint32_t bit) {
    uint32_t *holders = input->held.actions;
    holders[action] = holders[action] != 0 ? 0 : bit;
    if (action >= ACTION_FORWARD && action <= ACTION_LOOK_RIGHT) {
        // Each set of four is in the order up, left, down and right.
        holders[ACTION_FORWARD + ((uint32_t)(action - ACTION_FORWARD) ^ 2U)] = 0;
    }
}

UiInput bindings_apply(Input *input, Device device, uint32_t code, bool down) {
    // In a four-way game the mouse's buttons are for flicking and pausing alone.
    const bool is_bound = !four_way_is_on(input) || device != DEVICE_MOUSE;
    for (Action action = 0; is_bound && action < ACTION_COUNT; action++) {
        const uint32_t bit = binding_bit(input, action, device, code);
        uint32_t *holders = &input->held.actions[action];
        if (!input_toggles_holds(input)) {
            *holders = down ? *holders | bit : *holders & ~bit;
        } else if (down && bit != 0) {
            toggle(input, action, bit);
        }
        if (down && bit != 0 && four_way_is_on(input)) {
            four_way_press(input, action);
        }
    }
    if (down && bindings_include(input, ACTION_FIRE, device, code)) {
        input_click(input);
    }
    const UiInput ui_input = {.kind = bindings_is_pause(input, device, code) ? UI_INPUT_PAUSE
                                                                             : UI_INPUT_NONE};
    return down ? tools_or_shortcut(input, device, code, ui_input) : (UiInput){0};
}
