// What each verb of the command line does.
#ifndef BOARDWALK_CLI_COMMANDS_H
#define BOARDWALK_CLI_COMMANDS_H

#include "options.h"

#include <cJSON.h>

bool command_play(const Options *options, Error *error);
bool command_status(const Options *options, Error *error);
bool command_displays(Error *error);
bool command_benchmark(const Options *options, Error *error);
bool command_verify(const char *file, Error *error);
bool command_solve(const Options *options, FILE *in, FILE *out, Error *error);

// The report is what the command prints, or NULL if the map cannot be read.
bool command_check_map(const char *file, Error *error);
cJSON *check_map_report(const char *file, Error *error);

Warnings warnings_to_stderr(void);

// Prints the report on stdout, and releases it.
bool print_report(cJSON *root, Error *error);

#endif
