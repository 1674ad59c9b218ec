#include "boardwalk/aiming/controls.h"

#include "boardwalk/sim/rules.h"

#include <math.h>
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

static double slow_down_scale(const AimControls *controls) {
    return controls->slowed ? 1.0 - controls->held.slow_down : 1.0;
}

static Turn after_look(const AimControls *controls, Look look) {
    return turned(turned(controls->aim, look.exact, 1.0), look.dragged, slow_down_scale(controls));
}

static Aim on_screen(const AimControls *controls, Turn aim, float tick_fraction) {
    return as_aim(turned(aim, controls->last_turn, tick_fraction - 1.0));
}

AimControls aim_controls_at(Aim aim) {
    return (AimControls){.aim = {angle_degrees(aim.yaw), angle_degrees(aim.pitch)}};
}

Aim aim_controls_on_screen(const AimControls *controls, float tick_fraction) {
    return on_screen(controls, controls->aim, tick_fraction);
}

void aim_controls_steer(AimControls *controls, const Actions *actions, float tick_fraction) {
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

void aim_controls_tick(AimControls *controls) {
    const Actions *held = &controls->held;
    const bool keys_down = held->key_rate.yaw != 0.0 || held->key_rate.pitch != 0.0;
    controls->key_ticks = keys_down ? controls->key_ticks + 1 : 0;
    const double ramp =
        fmin(controls->key_ticks / (KEY_RAMP_SECONDS * (double)TICKS_PER_SECOND), 1.0);
    const double key_speed = KEY_STARTING_SPEED + (1.0 - KEY_STARTING_SPEED) * ramp;

    const Turn before = controls->aim;
    const double seconds = slow_down_scale(controls) / (double)TICKS_PER_SECOND;
    controls->aim =
        turned(turned(before, held->stick_rate, seconds), held->key_rate, seconds * key_speed);
    controls->last_turn =
        (Turn){controls->aim.yaw - before.yaw, controls->aim.pitch - before.pitch};
}

bool aim_controls_take_click(AimControls *controls, Click *click) {
    if (controls->click_count == 0) {
        return false;
    }
    *click = controls->clicks[0];
    controls->click_count--;
    memmove(controls->clicks, controls->clicks + 1, controls->click_count * sizeof(Click));
    return true;
}

Aim aim_controls_aim(const AimControls *controls) {
    return as_aim(controls->aim);
}

static Angle angle_between(Angle from, Angle to, float share) {
    return from + angle_from_degrees(angle_degrees(to - from) * share);
}

Aim aim_between(Aim from, Aim to, float share) {
    return (Aim){angle_between(from.yaw, to.yaw, share),
                 angle_between(from.pitch, to.pitch, share)};
}
