#include "narrator.h"

#include "../menus.h"
#include "../play/play.h"
#include "../requests.h"
#include "boardwalk/platform/speech.h"
#include "boardwalk/ui/description.h"
#include "say.h"

#include <string.h>

void narrator_destroy(Narrator *narrator) {
    speech_close();
    transcript_free(&narrator->transcript);
    bytes_free(&narrator->lines);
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
            say(shell, long_text("%.*s", (int)length, line).text);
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
            say(shell, widget_describe(widget).text);
        } else if (strcmp(state.text, widget_describe_state(&narrator->focus).text) != 0) {
            say(shell, state.text);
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
        say(shell, widgets->hint.text);
    }
    narrator->hint = widgets->hint;
    bytes_free(&narrator->lines);
    narrator->lines = lines;
}

void narrator_update(Shell *shell) {
    Narrator *narrator = &shell->narrator;
    const Phase phase = shell->lifecycle.phase;
    if (shell_is_interrupted(shell)) {
        narrator->starts_over = true;
        return;
    }
    const LongText notice = shell->notices.unspoken;
    shell->notices.unspoken.text[0] = '\0';
    if (!shell->options.verbose && !say_is_on(shell)) {
        narrator->starts_over = true;
        return;
    }
    say(shell, notice.text);
    if ((narrator->is_due || narrator->starts_over) &&
        (phase == PHASE_MENU || phase == PHASE_WAITING)) {
        read_page(shell);
    } else if (shell_plays_puzzle(shell)) {
        play_narrate_puzzle(shell);
    }
    narrator->is_due = false;
    narrator->starts_over = false;
    shell->speech.has_spoken = false;
}

void narrator_toggle(Shell *shell) {
    const bool turns_on = !say_is_on(shell);
    shell->preferences.settings.access.speech = turns_on ? SPEECH_ON : SPEECH_OFF;
    say_no_more(shell);
    shell->narrator.starts_over = true;
    notices_announce(&shell->notices,
                     turns_on ? tr_phrase("Speech is on") : tr_phrase("Speech is off"),
                     clock_now());
    shell->menus.settings_changed = true;
    requests_apply_settings(shell);
}
