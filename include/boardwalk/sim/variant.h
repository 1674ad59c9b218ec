// A change to a mode for the sake of practice. A run that has one enters no records.
#ifndef BOARDWALK_SIM_VARIANT_H
#define BOARDWALK_SIM_VARIANT_H

#include "boardwalk/sim/archive.h"

enum {
    VARIANT_STEPS = 2, // To each side of the usual size or speed.
    VARIANT_MIN_SECONDS = 5,
    VARIANT_MAX_SECONDS = 3600,
};

// Zeroed is the mode as it is.
typedef struct Variant {
    int32_t size_steps;
    int32_t speed_steps;
    int32_t seconds;
    bool is_adaptive;
} Variant;

bool variants_match(Variant first, Variant second);

static inline bool variant_is_usual(Variant variant) {
    return variants_match(variant, (Variant){0});
}

// "smaller", or "usual" for no steps.
const char *variant_size_name(int32_t steps);
const char *variant_speed_name(int32_t steps);

// The name, and after it whatever is changed: "Gulls, smaller, 30 s".
Phrase variant_title(const char *name, Variant variant);

// That is for files, and this for the screen, with a name that is already translated.
Phrase variant_shown_title(const char *name, Variant variant);

// Takes one part of such a title, such as "smaller" or "30 s". False if it is none.
bool variant_take_part(Variant *variant, const char *part);

// An object that is left out when nothing is changed.
void variant_sync(Archive *archive, Variant *variant);

#endif
