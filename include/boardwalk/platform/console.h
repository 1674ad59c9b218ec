// The terminal that the program was started from.
#ifndef BOARDWALK_PLATFORM_CONSOLE_H
#define BOARDWALK_PLATFORM_CONSOLE_H

#include <stdbool.h>

// Attaches to it whichever of stdin, stdout and stderr are not connected. Call it before using
// them.
void console_join(void);

// Whether someone is likely to see what is written to stderr.
bool console_has_listener(void);

#endif
