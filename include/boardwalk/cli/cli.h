// The whole program.
#ifndef BOARDWALK_CLI_CLI_H
#define BOARDWALK_CLI_CLI_H

typedef enum ExitStatus {
    EXIT_STATUS_OK = 0,
    EXIT_STATUS_FAILED = 1,
    EXIT_STATUS_WRONG_CALL = 2,
} ExitStatus;

ExitStatus cli_main(int argc, const char *const *argv);

#endif
