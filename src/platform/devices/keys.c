#include "boardwalk/platform/keys.h"

#include <SDL.h>

const char *key_name(uint32_t key) {
    return SDL_GetScancodeName((SDL_Scancode)key);
}

uint32_t key_named(const char *name) {
    return SDL_GetScancodeFromName(name);
}

Phrase key_label(uint32_t key) {
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    // A dead key, such as a French keyboard's accent, has no character of its own.
    return phrase("%s", label[0] != '\0' ? label : key_name(key));
}
