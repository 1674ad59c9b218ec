// When the program plays, waits, draws and saves, as a pure function of what has happened.
//
// The phase and the set of interruptions are separate, and no event restores a remembered phase, so
// interruptions may begin and end in any order. The one rule that joins them: while any is in
// force, the phase is neither countdown nor playing.
#ifndef BOARDWALK_LIFECYCLE_LIFECYCLE_H
#define BOARDWALK_LIFECYCLE_LIFECYCLE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Phase {
    PHASE_LOADING,
    PHASE_MENU,
    PHASE_WAITING, // An overlay waits for a press.
    PHASE_COUNTDOWN,
    PHASE_PLAYING,
    PHASE_COUNT,
} Phase;

typedef enum Interruption {
    INTERRUPTION_UNFOCUSED = 1 << 0,
    INTERRUPTION_HIDDEN = 1 << 1,
    INTERRUPTION_TOO_SMALL = 1 << 2,
    INTERRUPTION_SUSPENDED = 1 << 3,
    INTERRUPTION_NO_GRAPHICS = 1 << 4,
} Interruption;

// Zeroed is the state at launch.
typedef struct Lifecycle {
    Phase phase;
    uint32_t interruptions; // A set of Interruption.
} Lifecycle;

typedef enum LifecycleEvent {
    LIFECYCLE_FOCUS_LOST,
    LIFECYCLE_FOCUS_GAINED,
    LIFECYCLE_HIDDEN,
    LIFECYCLE_SHOWN,
    LIFECYCLE_SHRUNK,
    LIFECYCLE_GROWN,
    LIFECYCLE_SUSPENDED,
    LIFECYCLE_RESUMED,
    LIFECYCLE_GRAPHICS_LOST,
    LIFECYCLE_GRAPHICS_RESTORED,

    LIFECYCLE_LOADED,
    LIFECYCLE_LOADED_TO_MENU,
    LIFECYCLE_PRESS_LOAD, // A new game, or the next level.
    LIFECYCLE_PRESS_PLAY,
    LIFECYCLE_PRESS_PLAY_TIMED, // A clock will run, so a countdown comes first.
    LIFECYCLE_MENU_OPENED,
    LIFECYCLE_MENU_CLOSED,
    LIFECYCLE_COUNTDOWN_ENDED,
    LIFECYCLE_PAUSE,
    LIFECYCLE_PLAY_ENDED, // Time expired, or the level or the game is complete.
    LIFECYCLE_QUIT,
    LIFECYCLE_EVENT_COUNT,
} LifecycleEvent;

// What the caller must do, in this order.
typedef enum Effect {
    EFFECT_HALT = 1 << 0, // Apply to the run any input that is pending.
    EFFECT_DROP_INPUT = 1 << 1,
    EFFECT_SILENCE = 1 << 2,
    EFFECT_SAVE = 1 << 3,
    EFFECT_FLUSH = 1 << 4, // Wait until the save is on disk.
    EFFECT_REDRAW = 1 << 5,
    EFFECT_EXIT = 1 << 6,
} Effect;

typedef struct Transition {
    Lifecycle state;
    uint32_t effects; // A set of Effect.
} Transition;

Transition lifecycle_step(Lifecycle state, LifecycleEvent event);

// Countdown or playing: the pointer is captured, and frames follow one another.
bool lifecycle_is_running(Lifecycle state);
bool lifecycle_may_draw(Lifecycle state);

// As `--verbose` prints it.
const char *lifecycle_phase_name(Phase phase);

#endif
