// The system's speech service, on Linux and Windows. Any call may block, so they are all made by
// one job, in speech.c.
#ifndef BOARDWALK_PLATFORM_DESKTOP_VOICE_H
#define BOARDWALK_PLATFORM_DESKTOP_VOICE_H

#include <stdbool.h>

typedef struct Voice Voice;

// NULL if the system has none.
Voice *voice_open(void);

// It falls silent first.
void voice_close(Voice *voice);

// Drops all that it has been given to say.
void voice_silence(Voice *voice);

// `tag` is such as "pt-BR". A language that it cannot speak leaves it its usual voice.
void voice_set_language(Voice *voice, const char *tag);

// Returns once the text is queued. False if the service has gone.
bool voice_say(Voice *voice, const char *text);

#endif
