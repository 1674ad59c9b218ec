// Gallery saves, and ways to get at the files.

#ifndef BOARDWALK_TESTS_SUPPORT_SAVING_H
#define BOARDWALK_TESTS_SUPPORT_SAVING_H

#include "scratch.h"

#include "boardwalk/save/saver.h"
#include "boardwalk/sim/random.h"

#define CURRENT_SAVE "saves/gallery.json.gz"
#define PREVIOUS_SAVE "saves/gallery.previous.json.gz"
#define NEW_SAVE "saves/gallery.new.json.gz"
#define CURRENT_RECORDS "saves/gallery.records.json.gz"
#define SAVED_LOG "saves/gallery.log"
#define LATEST_REPLAY "replays/gallery-latest.replay"

// The seed is also the run's id.
SaveGame saving_begin(uint64_t seed, int32_t mode);

// The table of a built-in mode, with the run's options. It is added if need be.
Records *saving_table(SaveGame *save, int32_t mode);

// Gives the run that many random commands.
void saving_play(SaveGame *save, Random *random, int32_t commands);

// A bot cannot be stopped, so this plays its game again, as far as that tick.
void saving_go_back(Run *run, int32_t ticks);

// Stores the save and its log, as in the middle of play.
void saving_store(Scratch *scratch, SaveGame *save);

// A save that must load, as it would at the start of the program.
SaveGame saving_load(Scratch *scratch);

Saver *saving_start(Scratch *scratch, const SaveGame *on_disk);

// Submits and flushes. Returns whether all was written.
bool saving_through(Saver *saver, const SaveGame *save, bool with_replays);

// Writes LATEST_REPLAY, and returns its path.
Path saving_write_replay(Scratch *scratch, const Run *run);

// Changes some of the text of a packed file, as a hand or a later version might.
void saving_edit(Scratch *scratch, const char *name, const char *old, const char *new);

// Fails the test unless a copy of the run, played from its start, follows it to its end.
void saving_expect_to_replay(const Run *run);

// Fails the test unless the replay verifies. Returns its length in ticks.
int32_t saving_verify(const Scratch *scratch, const char *name);

#endif
