// What the fuzzers share. Each works on files in the present folder, and is run by scripts/fuzz.sh.
//
// An input for a save or a replay is the JSON, a NUL, and the log. The harness packs it and gives
// it the right checksums, since a fuzzer would never find them. One that begins like a gzip file is
// used as it is.

#ifndef BOARDWALK_TESTS_FUZZ_HARNESS_H
#define BOARDWALK_TESTS_FUZZ_HARNESS_H

#include "boardwalk/session/game_session.h"

#include <cJSON.h>

// libFuzzer's entry points, and the mutator that it lends.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned int seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

extern const Path HARNESS_FOLDER;
extern const Warnings HARNESS_WARNINGS;

// Without waiting for the disk.
void harness_write(const char *name, const void *data, size_t size);

// Where an input's JSON ends.
size_t harness_text_size(const uint8_t *data, size_t size);

typedef void (*LogJoiner)(cJSON *root, const uint8_t *log, size_t size);

// Writes the input's JSON as a packed file, after `join` has added what it needs of the log.
void harness_write_document(const char *name, const uint8_t *data, size_t size, LogJoiner join);

// Lends the session a view that is loaded once, which harness_play_on() takes back.
void harness_prepare(GameSession *session);

// Builds the lists for one frame, and the overlay's words.
void harness_draw(GameSession *session);

// Plays and draws for a few seconds, with a halt and a retry.
void harness_play_on(GameSession *session);

#endif
