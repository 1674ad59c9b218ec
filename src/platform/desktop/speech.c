#include "boardwalk/platform/speech.h"

bool speech_has_screen_reader(void) {
    return false;
}

bool speech_say(const char *text, const char *language, bool interrupts) {
    (void)text;
    (void)language;
    (void)interrupts;
    return false;
}

void speech_stop(void) {
}
