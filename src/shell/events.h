// Sends each event where it belongs: to the lifecycle, to the page on screen, or into play.
#ifndef BOARDWALK_SHELL_EVENTS_H
#define BOARDWALK_SHELL_EVENTS_H

#include "state.h"

void shell_handle_event(Shell *shell, const Event *event);
void shell_handle_ui_input(Shell *shell, UiInput input);

#endif
