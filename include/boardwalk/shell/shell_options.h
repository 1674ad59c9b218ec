// What the command line asks of the shell. Its strings must outlive the shell.
#ifndef BOARDWALK_SHELL_SHELL_OPTIONS_H
#define BOARDWALK_SHELL_SHELL_OPTIONS_H

#include "boardwalk/platform/window.h"
#include "boardwalk/session/loader.h"

typedef struct ShellOptions {
    const char *data_folder; // NULL for the usual one.
    const Game *game;        // NULL for wherever the player left off.
    const char *file;        // NULL, or a custom file for `game`, or a replay.
    const char *ghost;       // NULL, or a replay to race.
    const char *player;      // By name. NULL for the one who was chosen last.
    bool watches_replay;
    StartOptions start;
    const char *motion_server; // NULL for none.
    bool verbose;
    bool has_quality;
    Quality quality;
    WindowRequest window;
} ShellOptions;

#endif
