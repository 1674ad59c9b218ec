#include "notices.h"

#include "commands.h"

#include "boardwalk/hud/panels.h"

#include <string.h>

#define TIME_TO_READ (5 * SECOND)
#define NEWS_TIME (2500 * MILLISECOND)
#define GAP 8.0F

static void show(Notices *notices, const char *message) {
    for (size_t i = 0; i < notices->count; i++) {
        if (strcmp(notices->shown[i].message, message) == 0) {
            return;
        }
    }
    if (notices->count < MAX_NOTICES) {
        error_set(&notices->shown[notices->count++], "%s", message);
        notices->seen_since = 0;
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

void notices_announce(Notices *notices, Phrase news, Nanoseconds now) {
    notices->news = news;
    notices->news_ends = now + NEWS_TIME;
}

bool notices_age(Notices *notices, Nanoseconds now, bool player_is_active) {
    const bool news_goes = notices->news_ends != 0 && now >= notices->news_ends;
    const bool warnings_go =
        notices->seen_since != 0 && player_is_active && now - notices->seen_since > TIME_TO_READ;
    if (news_goes) {
        notices->news_ends = 0;
    }
    if (warnings_go) {
        notices->count = 0;
        notices->seen_since = 0;
    }
    return news_goes || warnings_go;
}

void notices_draw(Notices *notices, Canvas *canvas, float top, Nanoseconds now) {
    if (notices->count > 0 && notices->seen_since == 0) {
        notices->seen_since = now;
    }
    if (notices->save_is_failing) {
        top = panel_notice(canvas, notices->save_failure.message, top + GAP, COLOR_STRIPE);
    }
    for (size_t i = 0; i < notices->count; i++) {
        top = panel_notice(canvas, notices->shown[i].message, top + GAP, COLOR_STRIPE);
    }
    if (notices->news_ends != 0) {
        panel_notice(canvas, notices->news.text, top + GAP, COLOR_SEA);
    }
}
