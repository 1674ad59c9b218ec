#include "boardwalk/cli/cli.h"

#include "boardwalk/platform/console.h"
#include "boardwalk/platform/process.h"
#include "commands.h"
#include "parse.h"

ExitStatus cli_main(int argc, const char *const *argv) {
    process_return_large_blocks_when_freed();
    console_join();
    Arguments arguments;
    Error error;
    if (!arguments_parse(argc, argv, &arguments, warnings_to_stderr(), &error)) {
        warn(warnings_to_stderr(), "%s\nTry \"boardwalk --help\".", error.message);
        return EXIT_STATUS_WRONG_CALL;
    }
    const Command *command = &COMMANDS[arguments.verb];
    if (command->run(&arguments, &error)) {
        return EXIT_STATUS_OK;
    }
    warn_of(warnings_to_stderr(), &error);
    if (command->is_interactive) {
        window_show_failure(&error);
    }
    return EXIT_STATUS_FAILED;
}
