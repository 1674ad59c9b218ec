#include "../commands.h"

#include "boardwalk/platform/events.h"

bool command_play(const Arguments *arguments, Error *error) {
    Shell *shell = shell_open(&arguments->shell, error);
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
