// Reads the screen aloud: all of a page when it opens, and after that whatever changes.
#ifndef BOARDWALK_SHELL_ACCESS_NARRATOR_H
#define BOARDWALK_SHELL_ACCESS_NARRATOR_H

#include "boardwalk/canvas/transcript.h"
#include "boardwalk/canvas/widget_list.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/shell/shell.h"

// Zeroed has said nothing.
typedef struct Narrator {
    bool is_due;            // The page may have changed.
    bool starts_over;       // It is another page, or the player has asked to hear it again.
    bool has_spoken;        // In this frame, so what follows must wait its turn.
    bool is_missing;        // The system has no speech, and the player has been told.
    Nanoseconds busy_until; // By a guess at the voice's pace.
    Transcript transcript;
    Bytes lines; // What the page said, the last time that it was read.
    Widget focus;
    Phrase hint;
} Narrator;

void narrator_destroy(Narrator *narrator);

// Whether the player has speech on.
bool narrator_speaks(const Shell *shell);

// Everything that is spoken goes through this. With --verbose it is logged, even with speech off.
void narrator_say(Shell *shell, const char *text);

// Once a frame, after its input.
void narrator_update(Shell *shell);

void narrator_toggle(Shell *shell);

// For when the player has gone away.
void narrator_hush(Narrator *narrator);

#endif
