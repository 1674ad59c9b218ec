// The arguments that begin with a dash.
#ifndef BOARDWALK_CLI_FLAGS_H
#define BOARDWALK_CLI_FLAGS_H

#include "options.h"

// Takes "--name value" or "--name=value", and steps `*at` on to the last argument used.
bool flags_parse(int argc, const char *const *argv, int *at, Options *options, Error *error);

// The one that names a file of the player's, such as "--map". Empty if the game has none.
Phrase flag_for_files(const Game *game);

// Names each flag that was given, and that means nothing to `command`.
void flags_warn_of_unused(const Options *options, const char *command, Warnings warnings);

void flags_print_help(FILE *stream);

#endif
