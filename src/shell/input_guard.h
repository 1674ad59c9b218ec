// A card may come up under a finger that is still firing. Its guard holds back each such press,
// until there has been a lull.

#ifndef BOARDWALK_SHELL_INPUT_GUARD_H
#define BOARDWALK_SHELL_INPUT_GUARD_H

#include "boardwalk/input/ui_input.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/settings/settings.h"

// Longer than a player takes between two aimed shots.
#define GUARD_LULL SECOND

// Zeroed is down.
typedef struct InputGuard {
    bool is_up;
    Nanoseconds drops_at;
    bool accept_fires;  // As on a puzzle's board, which has no button for firing.
    bool has_stopped;   // A press.
    bool holds_pointer; // So that a late shot cannot land on another program.
} InputGuard;

InputGuard input_guard_raise(Nanoseconds now, bool accept_fires);

// Drops it, if every event before this time has been seen and there was a lull. Presses that wait
// behind a slow frame are thus no lull.
void input_guard_update(InputGuard *guard, Nanoseconds seen_until);

// What to tell a player whose presses are being dropped. Otherwise empty.
const char *input_guard_advice(const InputGuard *guard);

// Whether the gesture that this event gave must be dropped. The lull then begins again.
bool input_guard_stops(InputGuard *guard, const Settings *settings, const Event *event,
                       UiInput input, Nanoseconds now);

#endif
