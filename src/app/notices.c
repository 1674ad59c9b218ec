#include "notices.h"

#include "commands.h"

#include "boardwalk/hud/panels.h"

#define LINGER_SECONDS 3.0F
#define GAP 8.0F

static void show(Notices *notices, const char *message) {
    if (notices->count < MAX_NOTICES) {
        error_set(&notices->shown[notices->count++], "%s", message);
        notices->seconds_in_play = 0.0F;
    }
}

static void add(void *notices, const char *message) {
    warn(warnings_to_stderr(), "%s", message);
    show(notices, message);
}

void notices_take(Notices *notices, const Notices *gathered) {
    for (size_t i = 0; i < gathered->count; i++) {
        show(notices, gathered->shown[i].message);
    }
}

Warnings notices_warnings(Notices *notices) {
    return (Warnings){add, notices};
}

bool notices_set_save_failure(Notices *notices, bool failing, const Error *cause) {
    if (failing == notices->save_is_failing) {
        return false;
    }
    notices->save_is_failing = failing;
    if (failing) {
        error_set(&notices->save_failure, "Not saved, and still trying. %s", cause->message);
        warn(warnings_to_stderr(), "%s", notices->save_failure.message);
    }
    return true;
}

void notices_age(Notices *notices, float seconds_in_play) {
    notices->seconds_in_play += seconds_in_play;
    if (notices->seconds_in_play > LINGER_SECONDS) {
        notices->count = 0;
    }
}

void notices_draw(const Notices *notices, Canvas *canvas) {
    float bottom = canvas->viewport.height;
    if (notices->save_is_failing) {
        bottom = panel_notice(canvas, notices->save_failure.message, bottom - GAP);
    }
    for (size_t i = notices->count; i > 0; i--) {
        bottom = panel_notice(canvas, notices->shown[i - 1].message, bottom - GAP);
    }
}
