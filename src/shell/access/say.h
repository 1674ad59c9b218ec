// The one way in which anything is spoken.
#ifndef BOARDWALK_SHELL_ACCESS_SAY_H
#define BOARDWALK_SHELL_ACCESS_SAY_H

#include "../state.h"

bool say_is_on(const Shell *shell);

// A line at a time. With --verbose each is logged, even with speech off.
void say(Shell *shell, const char *text);

void say_no_more(Shell *shell);

#endif
