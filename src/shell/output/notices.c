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
static void leave_out(LongText *text, const Path *folder) {
    const Path prefix = path_join(folder, "");
    char *path = strstr(text->text, prefix.text);
    if (path != NULL && (path == text->text || path[-1] == ' ')) {
        const char *rest = path + strlen(prefix.text);
        memmove(path, rest, strlen(rest) + 1);
    }
}

static LongText for_screen(const Notices *notices, const Error *warning) {
    const bool is_foreign =
        warning->translated[0] == '\0' && language_current() != LANGUAGE_ENGLISH;
    LongText text = is_foreign
                        ? message_for_screen(
                              TR_NOOP("Something is wrong. The details are in English: {details}"),
                              TEXT_ARGS(arg_text(warning->message)))
                        : long_text("%s", error_shown(warning));
    if (notices->data_folder != NULL) {
        Path whole = *notices->data_folder;
        path_make_absolute(&whole);
        leave_out(&text, notices->data_folder);
        leave_out(&text, &whole);
    }
    return text;
}

static void queue(Notices *notices, const LongText *text) {
    for (size_t i = 0; i < notices->count; i++) {
        if (strcmp(notices->waiting[i].text, text->text) == 0) {
            return;
        }
    }
    if (notices->count < SHOWN_AT_ONCE) {
        notices->seen_since = 0;
        notices->unspoken = *text;
    }
    if (notices->count < MAX_NOTICES) {
        notices->waiting[notices->count++] = *text;
    }
}

void notices_show(Notices *notices, const Error *warning) {
    const LongText text = for_screen(notices, warning);
    queue(notices, &text);
}

static void add(void *notices, const Error *warning) {
    warn_of(warnings_to_stderr(), warning);
    notices_show(notices, warning);
}

Warnings notices_warnings(Notices *notices) {
    return (Warnings){add, notices};
}

void notices_take(Notices *notices, Notices *gathered) {
    for (size_t i = 0; i < gathered->count; i++) {
        queue(notices, &gathered->waiting[i]);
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
        error_tr_format(&failure, "Not saved, and still trying. {cause}", arg_error(cause));
        warn_of(warnings_to_stderr(), &failure);
        notices->save_failure = for_screen(notices, &failure);
        notices->unspoken = notices->save_failure;
    }
    return true;
}

void notices_announce(Notices *notices, Phrase news, Nanoseconds now) {
    notices->news = news;
    notices->unspoken = long_text("%s", news.text);
    notices->news_ends = now + NEWS_TIME;
}

static size_t count_shown(const Notices *notices) {
    return notices->count < SHOWN_AT_ONCE ? notices->count : SHOWN_AT_ONCE;
}

static void dismiss(Notices *notices) {
    const size_t shown = count_shown(notices);
    notices->count -= shown;
    memmove(notices->waiting, notices->waiting + shown, notices->count * sizeof(LongText));
    notices->seen_since = 0;
}

void notices_hand_over(Notices *notices, const Path *file) {
    const char *name = path_file_name(file->text);
    Path folder = path_folder(file);
    folder.text[strlen(folder.text) - 1] = '\0';
    Phrase news = tr_format("Saved in {folder}/ as {file}", arg_text(path_file_name(folder.text)),
                            arg_text(name));
    if (browser_is_host()) {
        news = tr_format("Downloading {file}", arg_text(name));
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
        top = panel_notice(canvas, notices->save_failure.text, top + GAP, COLOR_STRIPE);
    }
    for (size_t i = 0; i < count_shown(notices); i++) {
        top = panel_notice(canvas, notices->waiting[i].text, top + GAP, COLOR_STRIPE);
    }
    notices->area = (Rect){0.0F, 0.0F, canvas->viewport.width, top};
    if (notices->news_ends != 0) {
        panel_notice(canvas, notices->news.text, top + GAP, COLOR_SEA);
    }
}
