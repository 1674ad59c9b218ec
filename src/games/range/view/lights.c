#include "lights.h"

#include "../rules/world/walker.h"

// A new target is drawn at its true size from the first frame, so it arrives with a flash instead.
#define ARRIVAL_TICKS 14.0F

enum {
    TICKS_PER_FLASH = TICKS_PER_SECOND / 3,
};

static void follow(Light *light, bool is_on) {
    light->ticks_to_change -= light->ticks_to_change > 0;
    if (light->is_on != is_on && light->ticks_to_change == 0) {
        *light = (Light){is_on, TICKS_PER_FLASH / 2};
    }
}

void lights_update(Lights *lights, const RangeState *state, const RangeEvents *events) {
    if (!events->ticked) {
        return;
    }
    follow(&lights->contact, events->touching);
    follow(&lights->moving, walker_spread(state) > 0.0F);
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        const RangeTarget *target = &state->targets[i];
        if (range_target_is_up(target) && target->born_tick == state->tick &&
            state->tick - lights->arrival_tick >= TICKS_PER_FLASH) {
            lights->arrival_tick = state->tick;
        }
    }
}

float lights_brightening(const Lights *lights, const RangeState *state, const RangeTarget *target) {
    const float age = (float)(state->tick - target->born_tick) / ARRIVAL_TICKS;
    if (lights->contact.is_on && drill_is_tracking(&state->drill)) {
        return 0.3F;
    }
    const bool is_lit = target->born_tick > 0 && target->born_tick == lights->arrival_tick;
    return is_lit ? 0.4F * fmaxf(1.0F - age, 0.0F) : 0.0F;
}
