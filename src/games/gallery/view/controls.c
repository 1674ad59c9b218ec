#include "controls.h"

#include "../rules/gun.h"
#include "../rules/scoring.h"

#include <string.h>

#define KEY_STARTING_SPEED 0.25
#define KEY_RAMP_SECONDS 0.35

static Turn turned(Turn aim, Turn by, double scale) {
    const double pitch = aim.pitch + by.pitch * scale;
    return (Turn){aim.yaw + by.yaw * scale,
                  fmax(-MAX_PITCH_DEGREES, fmin(pitch, MAX_PITCH_DEGREES))};
}

static Aim as_aim(Turn aim) {
    return (Aim){angle_from_degrees(aim.yaw), angle_from_degrees(aim.pitch)};
}

static double slowing(const Controls *controls) {
    return controls->over_target ? 1.0 - controls->held.slow_down : 1.0;
}

static Turn after_look(const Controls *controls, Look look) {
    return turned(turned(controls->aim, look.exact, 1.0), look.dragged, slowing(controls));
}

static Aim on_screen(const Controls *controls, Turn aim, float tick_fraction) {
    return as_aim(turned(aim, controls->last_turn, tick_fraction - 1.0));
}

Controls controls_at(Aim aim) {
    return (Controls){.aim = {angle_degrees(aim.yaw), angle_degrees(aim.pitch)}};
}

Aim controls_aim_on_screen(const Controls *controls, float tick_fraction) {
    return on_screen(controls, controls->aim, tick_fraction);
}

void controls_steer(Controls *controls, const Actions *actions, float tick_fraction) {
    for (int32_t i = 0; i < actions->click_count && controls->click_count < MAX_WAITING_CLICKS;
         i++) {
        controls->clicks[controls->click_count++] = (Click){
            on_screen(controls, after_look(controls, actions->clicks[i]), tick_fraction),
            (uint8_t)(tick_fraction * UINT8_MAX),
        };
    }
    controls->aim = after_look(controls, actions->look);
    controls->held = *actions;
}

// By the tick and not by the frame, so that the frame rate makes no difference.
static void turn_for_a_tick(Controls *controls, Gallery gallery) {
    const Actions *held = &controls->held;
    const bool keys_down = held->key_rate.yaw != 0.0 || held->key_rate.pitch != 0.0;
    controls->key_ticks = keys_down ? controls->key_ticks + 1 : 0;
    const double ramp = fmin(controls->key_ticks / (KEY_RAMP_SECONDS * TICKS_PER_SECOND), 1.0);
    const double key_speed = KEY_STARTING_SPEED + (1.0 - KEY_STARTING_SPEED) * ramp;

    const Turn before = controls->aim;
    const double seconds = slowing(controls) / TICKS_PER_SECOND;
    controls->aim =
        turned(turned(before, held->stick_rate, seconds), held->key_rate, seconds * key_speed);
    controls->last_turn =
        (Turn){controls->aim.yaw - before.yaw, controls->aim.pitch - before.pitch};

    const GalleryState *state = gallery.state;
    const Sighting sighting = gun_sight(gallery, state->eye, as_aim(controls->aim), state->tick);
    controls->over_target =
        sighting.target >= 0 && sighting.miss <= 0.0F && scoring_wants(gallery, sighting.target);
}

GalleryCommand controls_command(Controls *controls, Gallery gallery, CommandKind kind) {
    GalleryCommand command = {.kind = kind};
    if (kind == COMMAND_TICK) {
        turn_for_a_tick(controls, gallery);
        command.move_right = (int8_t)lroundf(controls->held.move_right * INT8_MAX);
        command.move_forward = (int8_t)lroundf(controls->held.move_forward * INT8_MAX);
        command.fire_held = controls->held.fire_held && controls->click_count == 0;
    }
    command.aim = as_aim(controls->aim);
    if (controls->click_count > 0 && gun_is_ready(gallery.state)) {
        command.clicked = true;
        command.click = controls->clicks[0];
        controls->click_count--;
        memmove(controls->clicks, controls->clicks + 1, controls->click_count * sizeof(Click));
    }
    if (kind != COMMAND_TICK) {
        *controls = controls_at(command.aim);
    }
    return command;
}
