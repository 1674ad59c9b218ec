// Reads the screen aloud: all of a page when it opens, and after that whatever changes.
#ifndef BOARDWALK_SHELL_ACCESS_NARRATOR_H
#define BOARDWALK_SHELL_ACCESS_NARRATOR_H

#include "../state.h"

void narrator_destroy(Narrator *narrator);

// Once a frame, after its input.
void narrator_update(Shell *shell);

// Turns speech on or off.
void narrator_toggle(Shell *shell);

#endif
