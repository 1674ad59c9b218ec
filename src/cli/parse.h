// Turns `argv` into a command and its arguments.
#ifndef BOARDWALK_CLI_PARSE_H
#define BOARDWALK_CLI_PARSE_H

#include "options.h"

// Fails on a wrong call. Warns of each option that does not apply to the command.
bool arguments_parse(int argc, const char *const *argv, Options *options, Warnings warnings,
                     Error *error);

// Turns `file` into a mode, or into a file in the game's folder, whichever has the closest name.
// A word that names nothing, and is no path, fails with a list of the choices.
bool names_resolve(Options *options, Error *error);

#endif
