// What is meant by a flag such as --drill, which takes a name as well as a file.

#ifndef BOARDWALK_CLI_NAMES_H
#define BOARDWALK_CLI_NAMES_H

#include "options.h"

// Turns `file` into a mode, or into a file in the game's folder, whichever has the closest
// name. A word that names nothing, and is no path, fails with a list of the choices.
bool names_resolve(Options *options, Error *error);

#endif
