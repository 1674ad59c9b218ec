#include "say.h"

#include "boardwalk/platform/speech.h"

#include <string.h>

#define TIME_FOR_A_CHARACTER (65 * MILLISECOND)

bool say_is_on(const Shell *shell) {
    const SpeechUse use = shell->preferences.settings.access.speech;
    return use == SPEECH_ON || (use == SPEECH_AUTOMATIC && speech_has_screen_reader());
}

static void speak(Shell *shell, const char *text) {
    SpeechState *speech = &shell->speech;
    const bool is_asked_for = shell->preferences.settings.access.speech == SPEECH_ON;
    const bool is_heard = speech_say(text, LANGUAGES[language_current()].code, !speech->has_spoken);
    if (is_heard && is_asked_for) {
        const Nanoseconds start = speech->has_spoken ? speech->busy_until : clock_now();
        speech->busy_until = start + (Nanoseconds)text_length(text) * TIME_FOR_A_CHARACTER;
    }
    if (!is_heard && is_asked_for && !speech->is_missing) {
        warn_tr(shell_warnings(shell),
                "This system has no speech to use. On Linux, install Speech Dispatcher.");
        shell->frame.needs_redraw = true;
    }
    speech->is_missing = !is_heard && is_asked_for;
    speech->has_spoken = true;
}

void say(Shell *shell, const char *text) {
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
        if (say_is_on(shell)) {
            speak(shell, line.text);
        }
    }
}

void say_no_more(Shell *shell) {
    speech_stop();
    shell->speech.busy_until = 0;
}
