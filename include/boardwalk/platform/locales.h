// The languages that the player has asked their system for.
#ifndef BOARDWALK_PLATFORM_LOCALES_H
#define BOARDWALK_PLATFORM_LOCALES_H

#include "boardwalk/base/text.h"

enum {
    MAX_LOCALES = 8,
};

// Such as "pt_BR", the most wanted first.
typedef struct Locales {
    Phrase list[MAX_LOCALES];
    int32_t count;
} Locales;

Locales locales_preferred(void);

#endif
