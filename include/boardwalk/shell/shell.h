// The running program: its window, its lifecycle, and the game or page on screen. The caller owns
// the loop, and calls shell_frame() whenever a frame is due.
#ifndef BOARDWALK_SHELL_SHELL_H
#define BOARDWALK_SHELL_SHELL_H

#include "boardwalk/platform/loop.h"
#include "boardwalk/shell/shell_options.h"

typedef struct Shell Shell;

// Opens the window and starts the first load. NULL on failure.
Shell *shell_open(const ShellOptions *options, Error *error);

// Handles the events, advances the game, and draws if that is needed. It never sleeps.
NextFrame shell_frame(Shell *shell);

// False if the shell quit because of an error, or if anything could not be saved.
bool shell_close(Shell *shell, Error *error);

#endif
