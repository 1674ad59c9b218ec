// Libraries that the game can do without, which are loaded when they are first needed.
#ifndef BOARDWALK_PLATFORM_DESKTOP_LIBRARY_H
#define BOARDWALK_PLATFORM_DESKTOP_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Import {
    const char *name;
    void *function; // The address of a pointer to it.
} Import;

// False if the library, or one of the functions, is missing. A library stays loaded.
bool library_load(const char *file, const Import *imports, size_t count);

#endif
