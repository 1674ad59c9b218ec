#include "../commands.h"

#include "boardwalk/platform/events.h"
#include "boardwalk/shell/shell.h"

bool command_play(const Options *options, Error *error) {
    const ShellOptions asked = {
        .data_folder = options->data_folder,
        .game = options->game,
        .file = options->file,
        .watches_replay = options->verb == VERB_REPLAY,
        .start = {options->has_seed, options->seed, options->has_mode, options->mode,
                  options->game_id},
        .motion_server = options->motion_server,
        .verbose = options->verbose,
        .has_quality = options->has_quality,
        .quality = options->quality,
        .window = options->window,
    };
    Shell *shell = shell_open(&asked, error);
    if (shell == NULL) {
        return false;
    }
    // The wait comes before the input is read, so that a frame shows the newest input there is.
    for (NextFrame next = shell_frame(shell); !next.quits; next = shell_frame(shell)) {
        if (next.wakes_on_event) {
            events_wait(next.due);
        } else {
            clock_sleep_until(next.due);
        }
    }
    return shell_close(shell, error);
}
