// What the system says of this program.
#ifndef BOARDWALK_PLATFORM_PROCESS_H
#define BOARDWALK_PLATFORM_PROCESS_H

#include <stddef.h>

// The memory that it holds now, libraries and the graphics driver included. Zero if unknown.
size_t process_resident_bytes(void);

#endif
