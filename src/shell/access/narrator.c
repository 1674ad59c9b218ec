#include "narrator.h"

#include "../menus.h"
#include "../play/play.h"
#include "../requests.h"
#include "../state.h"
#include "boardwalk/platform/speech.h"
#include "boardwalk/ui/description.h"

#include <string.h>

#define TIME_FOR_A_CHARACTER (65 * MILLISECOND)

void narrator_hush(Narrator *narrator) {
    speech_stop();
    narrator->busy_until = 0;
}

void narrator_destroy(Narrator *narrator) {
    speech_close();
    transcript_free(&narrator->transcript);
    bytes_free(&narrator->lines);
}

bool narrator_speaks(const Shell *shell) {
    const SpeechUse use = shell->preferences.settings.access.speech;
    return use == SPEECH_ON || (use == SPEECH_AUTOMATIC && speech_has_screen_reader());
}

static void speak(Shell *shell, const char *text) {
    Narrator *narrator = &shell->narrator;
    const bool is_asked_for = shell->preferences.settings.access.speech == SPEECH_ON;
    const bool is_heard =
        speech_say(text, LANGUAGES[language_current()].code, !narrator->has_spoken);
    if (is_heard && is_asked_for) {
        const Nanoseconds start = narrator->has_spoken ? narrator->busy_until : clock_now();
        narrator->busy_until = start + (Nanoseconds)text_length(text) * TIME_FOR_A_CHARACTER;
    }
    if (!is_heard && is_asked_for && !narrator->is_missing) {
        warn_tr(shell_warnings(shell),
                "This system has no speech to use. On Linux, install Speech Dispatcher.");
        shell->frame.needs_redraw = true;
    }
    narrator->is_missing = !is_heard && is_asked_for;
    narrator->has_spoken = true;
}

void narrator_say(Shell *shell, const char *text) {
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        const LongText line = long_text("%.*s", (int)length, text);
        text += length + (text[length] == '\n');
        if (*text_past_any(line.text, TEXT_BLANKS) == '\0') {
            continue;
        }
        if (shell->options.verbose) {
            fprintf(stderr, "say: %s\n", line.text);
            fflush(stderr);
        }
        if (narrator_speaks(shell)) {
            speak(shell, line.text);
        }
    }
}

static bool has_line(const Bytes *lines, const char *line, size_t length) {
    for (size_t at = 0; at < lines->size; at += strcspn((const char *)lines->data + at, "\n") + 1) {
        if (strncmp((const char *)lines->data + at, line, length + 1) == 0) {
            return true;
        }
    }
    return false;
}

static void say_new_lines(Shell *shell, const Bytes *lines) {
    for (const char *line = (const char *)lines->data; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        if (!has_line(&shell->narrator.lines, line, length)) {
            narrator_say(shell, long_text("%.*s", (int)length, line).text);
        }
        line += length + 1;
    }
}

static void say_focus(Shell *shell, const WidgetList *list) {
    Narrator *narrator = &shell->narrator;
    for (const Widget *widget = list->widgets; widget < list->widgets + list->count; widget++) {
        if (!widget->focused) {
            continue;
        }
        const Phrase state = widget_describe_state(widget);
        if (strcmp(widget->label.text, narrator->focus.label.text) != 0 ||
            widget->rect.x != narrator->focus.rect.x) {
            narrator_say(shell, widget_describe(widget).text);
        } else if (strcmp(state.text, widget_describe_state(&narrator->focus).text) != 0) {
            narrator_say(shell, state.text);
        }
        narrator->focus = *widget;
    }
}

static void read_page(Shell *shell) {
    Narrator *narrator = &shell->narrator;
    const WidgetList *widgets = &shell->display.canvas.widgets;
    Bytes lines = {0};
    menus_describe(shell, &narrator->transcript, &lines);
    if (narrator->starts_over) {
        bytes_free(&narrator->lines);
        narrator->focus = (Widget){0};
        narrator->hint = (Phrase){0};
        say_new_lines(shell, &lines);
        say_focus(shell, widgets);
    } else {
        say_focus(shell, widgets);
        say_new_lines(shell, &lines);
    }
    if (strcmp(widgets->hint.text, narrator->hint.text) != 0) {
        narrator_say(shell, widgets->hint.text);
    }
    narrator->hint = widgets->hint;
    bytes_free(&narrator->lines);
    narrator->lines = lines;
}

void narrator_update(Shell *shell) {
    Narrator *narrator = &shell->narrator;
    const Phase phase = shell->lifecycle.phase;
    if (shell_is_interrupted(shell) || !(shell->options.verbose || narrator_speaks(shell))) {
        narrator->starts_over = true;
        return;
    }
    const LongText notice = shell->notices.unspoken;
    shell->notices.unspoken.text[0] = '\0';
    narrator_say(shell, notice.text);
    if ((narrator->is_due || narrator->starts_over) &&
        (phase == PHASE_MENU || phase == PHASE_WAITING)) {
        read_page(shell);
    } else if (shell_plays_puzzle(shell)) {
        play_narrate_puzzle(shell);
    }
    narrator->is_due = false;
    narrator->starts_over = false;
    narrator->has_spoken = false;
}

void narrator_toggle(Shell *shell) {
    const bool turns_on = shell->preferences.settings.access.speech != SPEECH_ON;
    shell->preferences.settings.access.speech = turns_on ? SPEECH_ON : SPEECH_OFF;
    narrator_hush(&shell->narrator);
    shell->narrator.starts_over = true;
    notices_announce(&shell->notices,
                     turns_on ? tr_phrase("Speech is on") : tr_phrase("Speech is off"),
                     clock_now());
    shell->menus.settings_changed = true;
    requests_apply_settings(shell);
}
