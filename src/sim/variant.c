#include "boardwalk/sim/variant.h"

#include "boardwalk/base/ini_text.h"

#include <math.h>

#define ADAPTIVE "adaptive"

static const char *const SIZES[] = {
    TR_NOOP_IN("size", "much smaller"), TR_NOOP_IN("size", "smaller"), TR_NOOP_IN("size", "usual"),
    TR_NOOP_IN("size", "larger"), TR_NOOP_IN("size", "much larger")};
static const char *const SPEEDS[] = {
    TR_NOOP_IN("speed", "much slower"), TR_NOOP_IN("speed", "slower"), TR_NOOP_IN("speed", "usual"),
    TR_NOOP_IN("speed", "faster"), TR_NOOP_IN("speed", "much faster")};

bool variants_match(Variant first, Variant second) {
    return first.size_steps == second.size_steps && first.speed_steps == second.speed_steps &&
           first.seconds == second.seconds && first.is_adaptive == second.is_adaptive;
}

const char *variant_size_name(int32_t steps) {
    return untranslated(SIZES[steps + VARIANT_STEPS]);
}

const char *variant_speed_name(int32_t steps) {
    return untranslated(SPEEDS[steps + VARIANT_STEPS]);
}

static void add_part(Phrase *title, bool is_changed, const char *part) {
    if (is_changed) {
        text_append(title->text, sizeof title->text, ", %s", part);
    }
}

Phrase variant_title(const char *name, Variant variant) {
    Phrase title = phrase("%s", name);
    add_part(&title, variant.size_steps != 0, variant_size_name(variant.size_steps));
    add_part(&title, variant.speed_steps != 0, variant_speed_name(variant.speed_steps));
    add_part(&title, variant.is_adaptive, ADAPTIVE);
    add_part(&title, variant.seconds != 0, phrase("%d s", variant.seconds).text);
    return title;
}

Phrase variant_shown_title(const char *name, Variant variant) {
    Phrase title = phrase("%s", name);
    add_part(&title, variant.size_steps != 0, tr(SIZES[variant.size_steps + VARIANT_STEPS]));
    add_part(&title, variant.speed_steps != 0, tr(SPEEDS[variant.speed_steps + VARIANT_STEPS]));
    add_part(&title, variant.is_adaptive, tr_in("variant", "adaptive"));
    add_part(&title, variant.seconds != 0, tr_format("{seconds} s", arg_int(variant.seconds)).text);
    return title;
}

static bool take_steps(int32_t *field, const char *(*name_of)(int32_t steps), const char *part) {
    for (int32_t steps = -VARIANT_STEPS; steps <= VARIANT_STEPS; steps++) {
        if (text_resembles(part, name_of(steps))) {
            *field = steps;
            return true;
        }
    }
    return false;
}

static bool take_seconds(int32_t *field, const char *part) {
    double seconds = 0.0;
    const bool is_valid = ini_text_number(part, "s", &seconds) && seconds == floor(seconds) &&
                          seconds >= (double)VARIANT_MIN_SECONDS &&
                          seconds <= (double)VARIANT_MAX_SECONDS;
    *field = is_valid ? (int32_t)seconds : *field;
    return is_valid;
}

bool variant_take_part(Variant *variant, const char *part) {
    if (text_resembles(part, ADAPTIVE)) {
        variant->is_adaptive = true;
        return true;
    }
    return take_steps(&variant->size_steps, variant_size_name, part) ||
           take_steps(&variant->speed_steps, variant_speed_name, part) ||
           take_seconds(&variant->seconds, part);
}

void variant_sync(Archive *archive, Variant *variant) {
    bool is_changed = !variant_is_usual(*variant);
    if (!archive_is_given(archive, "variant", &is_changed)) {
        *variant = (Variant){0};
        return;
    }
    archive_open(archive, "variant");
    archive_int(archive, "size", &variant->size_steps, -VARIANT_STEPS, VARIANT_STEPS);
    archive_int(archive, "speed", &variant->speed_steps, -VARIANT_STEPS, VARIANT_STEPS);
    archive_optional_int(archive, "seconds", &variant->seconds, 0, VARIANT_MIN_SECONDS,
                         VARIANT_MAX_SECONDS);
    archive_bool(archive, ADAPTIVE, &variant->is_adaptive);
    archive_close(archive);
}
