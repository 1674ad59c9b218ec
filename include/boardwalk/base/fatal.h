// For what no player can cause or mend.
#ifndef BOARDWALK_BASE_FATAL_H
#define BOARDWALK_BASE_FATAL_H

#include "boardwalk/base/text.h"

// It ends the program at once.
PRINTF_LIKE(1) _Noreturn void fatal(const char *format, ...);

#endif
