// Speaks through the system's screen reader or voice. It never waits for the speech to end.
#ifndef BOARDWALK_PLATFORM_SPEECH_H
#define BOARDWALK_PLATFORM_SPEECH_H

#include <stdbool.h>

// Whether a screen reader is there to decide what is heard, so that speech may be on unasked.
bool speech_has_screen_reader(void);

// `language` is a code such as "pt_BR". Without `interrupts`, it follows what is being said. False
// if the system has no speech, which a slow service may show only at a later line.
bool speech_say(const char *text, const char *language, bool interrupts);

// Falls silent, and lets go of the system's service.
void speech_stop(void);

// The same, before the program ends. It waits a moment, or the voice would talk on afterwards.
void speech_close(void);

#endif
