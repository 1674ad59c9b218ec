// Feeds the lifecycle, and carries out its effects.
#ifndef BOARDWALK_SHELL_PHASE_H
#define BOARDWALK_SHELL_PHASE_H

#include "state.h"

// The caller starts the load that LIFECYCLE_PRESS_LOAD leads to.
void phase_notify(Shell *shell, LifecycleEvent event);

// Sets up what belongs to a phase that has just begun.
void phase_enter(Shell *shell);

// Plays, after a countdown if one is due.
void phase_play(Shell *shell);

// Saves and quits, with `shell->failure` set to this.
void phase_fail(Shell *shell, const Error *error);

// Takes the window's size again, which may begin or end an interruption.
void phase_measure_window(Shell *shell);

#endif
