#include "../commands.h"

static NextFrame run_frame(void *shell) {
    return shell_frame(shell);
}

static bool close_shell(void *shell, Error *error) {
    return shell_close(shell, error);
}

bool command_play(const Arguments *arguments, Error *error) {
    Shell *shell = shell_open(&arguments->shell, error);
    return shell != NULL && loop_run(&(Loop){run_frame, close_shell, shell}, error);
}
