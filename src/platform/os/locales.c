#include "boardwalk/platform/locales.h"

#include <SDL.h>

#include <string.h>

#if defined(_WIN32) || defined(__APPLE__) || defined(__EMSCRIPTEN__)

Locales locales_preferred(void) {
    Locales locales = {0};
    SDL_Locale *list = SDL_GetPreferredLocales();
    for (const SDL_Locale *each = list;
         each != NULL && each->language != NULL && locales.count < MAX_LOCALES; each++) {
        locales.list[locales.count++] = each->country != NULL
                                            ? phrase("%s_%s", each->language, each->country)
                                            : phrase("%s", each->language);
    }
    SDL_free(list);
    return locales;
}

#else

static const char *variable(const char *name, const char *otherwise) {
    const char *value = SDL_getenv(name);
    return value != NULL && value[0] != '\0' ? value : otherwise;
}

// Of a list such as "pt_BR.UTF-8:de@euro".
static void add_each(Locales *locales, const char *list) {
    for (list += strspn(list, ":"); *list != '\0' && locales->count < MAX_LOCALES;
         list += strspn(list, ":")) {
        locales->list[locales->count++] = phrase_clipped(list, strcspn(list, ":.@"));
        list += strcspn(list, ":");
    }
}

// In gettext's order. SDL puts LANG before LANGUAGE, and reads neither of the others.
Locales locales_preferred(void) {
    Locales locales = {0};
    const char *locale = variable("LC_ALL", variable("LC_MESSAGES", variable("LANG", "")));
    if (strcmp(locale, "C") != 0 && strcmp(locale, "POSIX") != 0) {
        add_each(&locales, variable("LANGUAGE", ""));
        add_each(&locales, locale);
    }
    return locales;
}

#endif
