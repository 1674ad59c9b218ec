// A live region of the page, which is heard only through a screen reader.

#include "boardwalk/platform/speech.h"

#include "page.h"

// A page cannot tell, and without one the region does no harm.
bool speech_has_screen_reader(void) {
    return true;
}

// The page already has the language, from browser_set_language().
bool speech_say(const char *text, const char *language, bool interrupts) {
    (void)language;
    page_say(text, interrupts);
    return true;
}

void speech_stop(void) {
    page_say("", true);
}

void speech_close(void) {
    speech_stop();
}
