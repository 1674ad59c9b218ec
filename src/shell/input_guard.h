// A card may come up while the player is still firing. The guard ignores each such press, until a
// whole GUARD_QUIET_TIME has passed without one.
#ifndef BOARDWALK_SHELL_INPUT_GUARD_H
#define BOARDWALK_SHELL_INPUT_GUARD_H

#include "boardwalk/input/ui_input.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/settings/settings.h"

// Longer than a player takes between two aimed shots.
#define GUARD_QUIET_TIME SECOND

// Zeroed is down.
typedef struct InputGuard {
    bool is_up;
    Nanoseconds drops_at;
    bool accept_fires;  // As on a puzzle's board, which has no button for firing.
    bool has_stopped;   // At least one press.
    bool holds_pointer; // So that a late shot cannot land on another program.
} InputGuard;

InputGuard input_guard_raise(Nanoseconds now, bool accept_fires);

// Lowers it if the quiet time has passed. Every event before `seen_until` has been handled, so a
// slow frame with presses queued behind it does not count as quiet.
void input_guard_update(InputGuard *guard, Nanoseconds seen_until);

// What to tell a player whose presses are being dropped. Otherwise empty.
const char *input_guard_advice(const InputGuard *guard);

// Whether the input that this event gave must be ignored. The quiet time then begins again.
bool input_guard_stops(InputGuard *guard, const Settings *settings, const Event *event,
                       UiInput input, Nanoseconds now);

#endif
