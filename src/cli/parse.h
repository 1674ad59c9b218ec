// Turns `argv` into a command and its arguments.
#ifndef BOARDWALK_CLI_PARSE_H
#define BOARDWALK_CLI_PARSE_H

#include "arguments.h"

// Fails on a wrong call. Warns of each option that does not apply to the command.
bool arguments_parse(int argc, const char *const *argv, Arguments *arguments, Warnings warnings,
                     Error *error);

// Turns `options->file` into a mode, a built-in stage or a file in the game's folder, whichever has
// the closest name. Such a file's path is kept in `found`. A word that names nothing, and is not a
// path, fails with a list of the choices.
bool names_resolve(ShellOptions *options, Path *found, Error *error);

#endif
