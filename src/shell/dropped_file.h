// A file that is dropped on the window or picked: a custom file, a replay to race, or a backup.
#ifndef BOARDWALK_SHELL_DROPPED_FILE_H
#define BOARDWALK_SHELL_DROPPED_FILE_H

#include "state.h"

// It waits until the window has the focus, which the drag has usually taken away.
void dropped_file_take(Shell *shell, const char *path);

// Opens the one that waits, if there is one and the player is there.
void dropped_file_open(Shell *shell);

#endif
