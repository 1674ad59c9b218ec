#include "library.h"

#include <SDL.h>

#include <string.h>

bool library_load(const char *file, const Import *imports, size_t count) {
    void *library = SDL_LoadObject(file);
    for (size_t i = 0; i < count && library != NULL; i++) {
        const void *address = SDL_LoadFunction(library, imports[i].name);
        if (address == NULL) {
            return false;
        }
        // C has no cast from an object's address to a function's.
        memcpy(imports[i].function, &address, sizeof address);
    }
    return library != NULL;
}
