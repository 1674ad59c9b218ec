// The table of options: the arguments that begin with a dash.
#ifndef BOARDWALK_CLI_OPTIONS_H
#define BOARDWALK_CLI_OPTIONS_H

#include "arguments.h"

// Takes "--name value" or "--name=value", and steps `*at` on to the last argument used.
bool option_parse(int argc, const char *const *argv, int *at, Arguments *arguments, Error *error);

// The option that names a custom file, such as "--map". Empty if the game has none.
Phrase option_for_files(const Game *game);

// Warns of each option that was given but does not apply. `command` is its name in the warning.
void options_warn_of_unused(const Arguments *arguments, const char *command, Warnings warnings);

void options_print_help(void);

#endif
