// This program's memory, as the system sees it.
#ifndef BOARDWALK_PLATFORM_PROCESS_H
#define BOARDWALK_PLATFORM_PROCESS_H

#include <stddef.h>

// The memory that it holds now, libraries and the graphics driver included. Zero if unknown.
size_t process_resident_bytes(void);

// Call it before anything else. By default the GNU C library keeps all the memory that decoding a
// picture once needed, which is a quarter of what a game holds.
void process_return_large_blocks_when_freed(void);

#endif
