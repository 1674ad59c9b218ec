// Carries out what a page asks for.
#ifndef BOARDWALK_SHELL_REQUESTS_H
#define BOARDWALK_SHELL_REQUESTS_H

#include "state.h"

void requests_carry_out(Shell *shell, const Request *request);

// Applies and stores the settings, if a page has changed them.
void requests_apply_settings(Shell *shell);

// For ACTION_RETRY. It acts only in play or on a card.
void requests_quick_restart(Shell *shell);

#endif
