#include "notices.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/platform/browser.h"

#include <string.h>

#define TIME_TO_READ (5 * SECOND)
#define NEWS_TIME (2500 * MILLISECOND)
#define GAP 4.0F

enum {
    SHOWN_AT_ONCE = 2,
};

// Only from the start of a path: a relative folder's name may also stand in the middle of one.
static void leave_out(Error *text, const Path *folder) {
    const Path prefix = path_join(folder, "");
    char *path = strstr(text->message, prefix.text);
    if (path != NULL && (path == text->message || path[-1] == ' ')) {
        const char *rest = path + strlen(prefix.text);
        memmove(path, rest, strlen(rest) + 1);
    }
}

static Error shortened(const Notices *notices, const char *message) {
    Error text;
    error_set(&text, "%s", message);
    if (notices->data_folder != NULL) {
        Path whole = *notices->data_folder;
        path_make_absolute(&whole);
        leave_out(&text, notices->data_folder);
        leave_out(&text, &whole);
    }
    return text;
}

void notices_show(Notices *notices, const char *message) {
    const Error text = shortened(notices, message);
    for (size_t i = 0; i < notices->count; i++) {
        if (strcmp(notices->waiting[i].message, text.message) == 0) {
            return;
        }
    }
    if (notices->count < SHOWN_AT_ONCE) {
        notices->seen_since = 0;
    }
    if (notices->count < MAX_NOTICES) {
        notices->waiting[notices->count++] = text;
    }
}

static void add(void *notices, const char *message) {
    warn(warnings_to_stderr(), "%s", message);
    notices_show(notices, message);
}

Warnings notices_warnings(Notices *notices) {
    return (Warnings){add, notices};
}

void notices_take(Notices *notices, Notices *gathered) {
    for (size_t i = 0; i < gathered->count; i++) {
        notices_show(notices, gathered->waiting[i].message);
    }
    gathered->count = 0;
}

bool notices_set_save_failure(Notices *notices, bool failing, const Error *cause) {
    if (failing == notices->save_is_failing) {
        return false;
    }
    notices->save_is_failing = failing;
    if (failing) {
        Error failure;
        error_set(&failure, "Not saved, and still trying. %s", cause->message);
        warn(warnings_to_stderr(), "%s", failure.message);
        notices->save_failure = shortened(notices, failure.message);
    }
    return true;
}

void notices_announce(Notices *notices, Phrase news, Nanoseconds now) {
    notices->news = news;
    notices->news_ends = now + NEWS_TIME;
}

static size_t count_shown(const Notices *notices) {
    return notices->count < SHOWN_AT_ONCE ? notices->count : SHOWN_AT_ONCE;
}

static void dismiss(Notices *notices) {
    const size_t shown = count_shown(notices);
    notices->count -= shown;
    memmove(notices->waiting, notices->waiting + shown, notices->count * sizeof(Error));
    notices->seen_since = 0;
}

void notices_hand_over(Notices *notices, const Path *file) {
    const char *name = path_file_name(file->text);
    Path folder = path_folder(file);
    folder.text[strlen(folder.text) - 1] = '\0';
    Phrase news = phrase("Saved in %.16s/ as %s", path_file_name(folder.text), name);
    if (browser_is_host()) {
        news = phrase("Downloading %s", name);
        browser_download(file);
        file_remove(file, &(Error){0});
    }
    notices_announce(notices, news, clock_now());
}

bool notices_age(Notices *notices, Nanoseconds now, bool player_is_active) {
    const bool news_goes = notices->news_ends != 0 && now >= notices->news_ends;
    const bool warnings_go =
        notices->seen_since != 0 && player_is_active && now - notices->seen_since > TIME_TO_READ;
    if (news_goes) {
        notices->news_ends = 0;
    }
    if (warnings_go) {
        dismiss(notices);
    }
    return news_goes || warnings_go;
}

bool notices_press(Notices *notices, float x, float y) {
    const bool pressed = notices->seen_since != 0 && rect_contains(notices->area, x, y);
    if (pressed) {
        dismiss(notices);
    }
    return pressed;
}

void notices_draw(Notices *notices, Canvas *canvas, float top, Nanoseconds now) {
    if (notices->count > 0 && notices->seen_since == 0) {
        notices->seen_since = now;
    }
    if (notices->save_is_failing) {
        top = panel_notice(canvas, notices->save_failure.message, top + GAP, COLOR_STRIPE);
    }
    for (size_t i = 0; i < count_shown(notices); i++) {
        top = panel_notice(canvas, notices->waiting[i].message, top + GAP, COLOR_STRIPE);
    }
    notices->area = (Rect){0.0F, 0.0F, canvas->viewport.width, top};
    if (notices->news_ends != 0) {
        panel_notice(canvas, notices->news.text, top + GAP, COLOR_SEA);
    }
}
