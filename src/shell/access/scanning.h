// One-switch scanning: the focus moves on by itself, and the switch chooses what has it.
#ifndef BOARDWALK_SHELL_ACCESS_SCANNING_H
#define BOARDWALK_SHELL_ACCESS_SCANNING_H

#include "../state.h"

// Whether the event is the switch's, and so no device's. `input` is then what it means, if
// anything.
bool scanning_takes(Shell *shell, const Event *event, UiInput *input);

// In a game against a clock, a switch that is a key or a pad's button becomes the key that fires.
// Any other event is returned as it is.
Event scanning_as_trigger(const Shell *shell, const Event *event);

// After any other input or a change of screen, the present thing gets its whole time again.
void scanning_wait(Shell *shell);

// Once a frame. Returns the input that is due, if any.
UiInput scanning_update(Shell *shell);

// When scanning_update() will next have one, which may be NEVER.
Nanoseconds scanning_due(const Shell *shell);

#endif
