#include "boardwalk/platform/locales.h"

#include <SDL.h>

Locales locales_preferred(void) {
    Locales locales = {0};
    SDL_Locale *list = SDL_GetPreferredLocales();
    for (const SDL_Locale *each = list;
         each != NULL && each->language != NULL && locales.count < MAX_LOCALES; each++) {
        locales.list[locales.count++] =
            phrase("%s_%s", each->language, each->country != NULL ? each->country : "");
    }
    SDL_free(list);
    return locales;
}
