// The table of options: the arguments that begin with a dash.
#ifndef BOARDWALK_CLI_FLAGS_H
#define BOARDWALK_CLI_FLAGS_H

#include "options.h"

// Takes "--name value" or "--name=value", and steps `*at` on to the last argument used.
bool flags_parse(int argc, const char *const *argv, int *at, Options *options, Error *error);

// The option that names a custom file, such as "--map". Empty if the game has none.
Phrase flag_for_files(const Game *game);

// Warns of each option that was given but does not apply. `command` is its name in the warning.
void flags_warn_of_unused(const Options *options, const char *command, Warnings warnings);

void flags_print_help(void);

#endif
