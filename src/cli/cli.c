#include "boardwalk/cli/cli.h"

#include "boardwalk/platform/console.h"
#include "boardwalk/platform/process.h"
#include "commands.h"

static void print_warning(void *context, const char *message) {
    fprintf(context, "boardwalk: %s\n", message);
    // On Windows, stderr has a buffer.
    fflush(context);
}

Warnings warnings_to_stderr(void) {
    return (Warnings){print_warning, stderr};
}

bool print_report(cJSON *root, Error *error) {
    char *text = cJSON_Print(root);
    const bool printed = text != NULL && puts(text) >= 0 && fflush(stdout) == 0;
    cJSON_free(text);
    cJSON_Delete(root);
    return printed || error_set(error, "cannot write the report");
}

static bool carry_out(const Options *options, Error *error) {
    switch (options->verb) {
    case VERB_PLAY:
        return command_play(options, error);
    case VERB_STATUS:
        return command_status(options, error);
    case VERB_DISPLAYS:
        return command_displays(error);
    case VERB_REPLAY:
        return options->verify ? command_verify(options->file, error)
                               : command_play(options, error);
    case VERB_CHECK_MAP:
        return command_check_map(options->file, error);
    case VERB_SOLVE:
        return command_solve(options, stdin, stdout, error);
    case VERB_BENCHMARK:
        return command_benchmark(options, error);
    case VERB_HELP:
        options_print_help(stdout);
        break;
    case VERB_VERSION:
        puts("boardwalk " BOARDWALK_VERSION);
        break;
    }
    return true;
}

ExitStatus app_main(int argc, const char *const *argv) {
    process_return_large_blocks_when_freed();
    console_join();
    Options options;
    Error error;
    if (!options_parse(argc, argv, &options, &error)) {
        warn(warnings_to_stderr(), "%s\nTry \"boardwalk --help\".", error.message);
        return EXIT_STATUS_WRONG_CALL;
    }
    options_warn_of_unused(&options, warnings_to_stderr());
    if (carry_out(&options, &error)) {
        return EXIT_STATUS_OK;
    }
    warn(warnings_to_stderr(), "%s", error.message);
    if (options.verb == VERB_PLAY || (options.verb == VERB_REPLAY && !options.verify)) {
        window_show_failure(&error);
    }
    return EXIT_STATUS_FAILED;
}
