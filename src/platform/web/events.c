// The events that SDL does not take from a browser.

#include "../window/video.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/platform/keys.h"
#include "page.h"

#include <string.h>

typedef struct NamedEvent {
    const char *name;
    EventKind kind;
} NamedEvent;

static const NamedEvent EVENTS[] = {
    {"focus gained", EVENT_FOCUS_GAINED},
    {"hidden", EVENT_HIDDEN},
    {"shown", EVENT_SHOWN},
    {"suspended", EVENT_SUSPENDED},
    {"resumed", EVENT_RESUMED},
    {"graphics lost", EVENT_GRAPHICS_LOST},
    {"graphics restored", EVENT_GRAPHICS_RESTORED},
    {"exposed", EVENT_EXPOSED},
    {"worker", EVENT_WORKER},
};

void web_post(const char *name) {
    for (const NamedEvent *event = EVENTS; event < EVENTS + COUNT_OF(EVENTS); event++) {
        if (strcmp(event->name, name) == 0) {
            events_post(event->kind);
            return;
        }
    }
    fatal("there is no event called %s", name);
}

void web_type(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_format(event.text.text, sizeof event.text.text, "%s", text);
    SDL_PushEvent(&event);
}

void web_compose(const char *text) {
    // Whoever takes the event frees the text.
    SDL_Event event = {.type = SDL_TEXTEDITING_EXT};
    if (SDL_asprintf(&event.editExt.text, "%s", text) >= 0 && SDL_PushEvent(&event) != 1) {
        SDL_free(event.editExt.text);
    }
}

void web_press_key(const char *name) {
    const SDL_Scancode place = (SDL_Scancode)key_named(name);
    const SDL_Keysym key = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
}

void web_press_mouse_button(int32_t number, bool down) {
    SDL_Event event = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = (Uint8)(number + 1)}};
    SDL_GetMouseState(&event.button.x, &event.button.y);
    SDL_PushEvent(&event);
}

void web_drop(const char *folder) {
    // Whoever takes the event frees the path.
    SDL_Event event = {.type = SDL_DROPFILE};
    if (SDL_asprintf(&event.drop.file, "%s", folder) >= 0) {
        SDL_PushEvent(&event);
    }
}
