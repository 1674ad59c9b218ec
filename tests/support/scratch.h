// A folder for one test's files, and a place to collect its warnings.
#ifndef BOARDWALK_TESTS_SUPPORT_SCRATCH_H
#define BOARDWALK_TESTS_SUPPORT_SCRATCH_H

#include "boardwalk/platform/files.h"

typedef struct Scratch {
    Path folder;         // Its name is not ASCII, as a player's may not be.
    char warnings[8192]; // One to a line.
} Scratch;

// A cmocka setup and teardown.
int scratch_set_up(void **state);
int scratch_tear_down(void **state);

Warnings scratch_warnings(Scratch *scratch);
bool scratch_has(const Scratch *scratch, const char *name);
bool scratch_holds(const Scratch *scratch, const char *name, const void *data, size_t size);
void scratch_write(const Scratch *scratch, const char *name, const void *data, size_t size);
Bytes scratch_read(const Scratch *scratch, const char *name);

Path scratch_path(const Scratch *scratch, const char *name);
bool scratch_holds_text(const Scratch *scratch, const char *name, const char *text);

// Writes a text file, and creates the folder that it goes in.
void scratch_put(const Scratch *scratch, const char *name, const char *text);

// Copies in all that another folder holds.
void scratch_fill(const Scratch *scratch, const char *folder);

// How many files and folders are directly in this one.
int32_t scratch_count(const Scratch *scratch, const char *name);

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)

#endif
