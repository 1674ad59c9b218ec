#include "boardwalk/lifecycle/lifecycle.h"

#include "boardwalk/base/memory.h"

enum {
    PAUSE_EFFECTS = EFFECT_DROP_INPUT | EFFECT_SILENCE | EFFECT_SAVE,
};

typedef struct InterruptionEvents {
    Interruption interruption;
    LifecycleEvent begins;
    LifecycleEvent ends;
} InterruptionEvents;

static const InterruptionEvents INTERRUPTIONS[] = {
    {INTERRUPTION_UNFOCUSED, LIFECYCLE_FOCUS_LOST, LIFECYCLE_FOCUS_GAINED},
    {INTERRUPTION_HIDDEN, LIFECYCLE_HIDDEN, LIFECYCLE_SHOWN},
    {INTERRUPTION_TOO_SMALL, LIFECYCLE_SHRUNK, LIFECYCLE_GROWN},
    {INTERRUPTION_SUSPENDED, LIFECYCLE_SUSPENDED, LIFECYCLE_RESUMED},
    {INTERRUPTION_NO_GRAPHICS, LIFECYCLE_GRAPHICS_LOST, LIFECYCLE_GRAPHICS_RESTORED},
};

typedef struct PhaseChange {
    Phase from;
    LifecycleEvent event;
    Phase to;
    uint32_t effects;
} PhaseChange;

// An event with no row for the present phase changes nothing.
static const PhaseChange PHASE_CHANGES[] = {
    {PHASE_LOADING, LIFECYCLE_LOADED, PHASE_WAITING, 0},
    {PHASE_LOADING, LIFECYCLE_LOADED_TO_MENU, PHASE_MENU, 0},
    {PHASE_WAITING, LIFECYCLE_PRESS_LOAD, PHASE_LOADING, 0},
    {PHASE_WAITING, LIFECYCLE_PRESS_PLAY, PHASE_PLAYING, 0},
    {PHASE_WAITING, LIFECYCLE_PRESS_PLAY_TIMED, PHASE_COUNTDOWN, 0},
    {PHASE_WAITING, LIFECYCLE_MENU_OPENED, PHASE_MENU, 0},
    {PHASE_MENU, LIFECYCLE_MENU_CLOSED, PHASE_WAITING, 0},
    {PHASE_MENU, LIFECYCLE_PRESS_LOAD, PHASE_LOADING, 0},
    {PHASE_COUNTDOWN, LIFECYCLE_COUNTDOWN_ENDED, PHASE_PLAYING, 0},
    {PHASE_COUNTDOWN, LIFECYCLE_PAUSE, PHASE_WAITING, PAUSE_EFFECTS},
    {PHASE_PLAYING, LIFECYCLE_PAUSE, PHASE_WAITING, EFFECT_HALT | PAUSE_EFFECTS},
    // Without EFFECT_SILENCE, so that the jingle plays on.
    {PHASE_PLAYING, LIFECYCLE_PLAY_ENDED, PHASE_WAITING, EFFECT_DROP_INPUT | EFFECT_SAVE},
};

bool lifecycle_is_running(Lifecycle state) {
    return state.phase == PHASE_COUNTDOWN || state.phase == PHASE_PLAYING;
}

bool lifecycle_may_draw(Lifecycle state) {
    const uint32_t unseen = INTERRUPTION_HIDDEN | INTERRUPTION_SUSPENDED | INTERRUPTION_NO_GRAPHICS;
    return (state.interruptions & unseen) == 0;
}

const char *lifecycle_phase_name(Phase phase) {
    static const char *const NAMES[PHASE_COUNT] = {
        [PHASE_LOADING] = "loading",     [PHASE_MENU] = "menu",       [PHASE_WAITING] = "waiting",
        [PHASE_COUNTDOWN] = "countdown", [PHASE_PLAYING] = "playing",
    };
    return NAMES[phase];
}

static Transition stop_play(Lifecycle state, uint32_t effects) {
    if (state.phase == PHASE_PLAYING) {
        effects |= EFFECT_HALT;
    }
    if (lifecycle_is_running(state)) {
        state.phase = PHASE_WAITING;
    }
    return (Transition){state, effects | PAUSE_EFFECTS};
}

static Transition interrupt(Lifecycle state, Interruption interruption) {
    if ((state.interruptions & interruption) != 0) {
        return (Transition){state, 0};
    }
    state.interruptions |= interruption;
    const bool may_not_come_back = interruption == INTERRUPTION_SUSPENDED;
    return stop_play(state, EFFECT_REDRAW | (may_not_come_back ? EFFECT_FLUSH : 0));
}

static Transition resume(Lifecycle state, Interruption interruption) {
    const bool was_in_force = (state.interruptions & interruption) != 0;
    state.interruptions &= ~(uint32_t)interruption;
    return (Transition){state, was_in_force ? EFFECT_REDRAW : 0};
}

static Transition change_phase(Lifecycle state, LifecycleEvent event) {
    // A load finishes whether or not anyone is watching. Everything else needs the player.
    if (state.interruptions != 0 && state.phase != PHASE_LOADING) {
        return (Transition){state, 0};
    }
    for (size_t i = 0; i < COUNT_OF(PHASE_CHANGES); i++) {
        if (PHASE_CHANGES[i].from == state.phase && PHASE_CHANGES[i].event == event) {
            state.phase = PHASE_CHANGES[i].to;
            return (Transition){state, PHASE_CHANGES[i].effects | EFFECT_REDRAW};
        }
    }
    return (Transition){state, 0};
}

Transition lifecycle_step(Lifecycle state, LifecycleEvent event) {
    if (event == LIFECYCLE_QUIT) {
        return stop_play(state, EFFECT_FLUSH | EFFECT_EXIT);
    }
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        if (event == INTERRUPTIONS[i].begins) {
            return interrupt(state, INTERRUPTIONS[i].interruption);
        }
        if (event == INTERRUPTIONS[i].ends) {
            return resume(state, INTERRUPTIONS[i].interruption);
        }
    }
    return change_phase(state, event);
}
