// Any game's run as the JSON of a save, without a file.
#ifndef BOARDWALK_TESTS_SUPPORT_ARCHIVING_H
#define BOARDWALK_TESTS_SUPPORT_ARCHIVING_H

#include "boardwalk/sim/run.h"

#include <cJSON.h>

// Its one member is "run".
cJSON *archiving_save(Run *run);

// Wipes the content and the state first, and releases `root`. The message is empty on success.
Error archiving_load(Run *run, cJSON *root);

// By way of JSON, which must load. `copy` may be `original`.
void archiving_copy(Run *copy, Run *original);

// Of all that is saved, and of the state alone.
uint64_t archiving_hash(Run *run);
uint64_t archiving_state_hash(Run *run);

#endif
