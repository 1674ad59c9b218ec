// One game from its first tick to its last: the rules, and the blocks that they work on.
#ifndef BOARDWALK_SIM_RUN_H
#define BOARDWALK_SIM_RUN_H

#include "boardwalk/sim/command_log.h"
#include "boardwalk/sim/routine.h"

#include <stdbool.h>
#include <stdint.h>

// The player's map, picture or drill that a run was begun on. Zeroed is none.
typedef struct CustomFile {
    uint64_t hash;       // Of all that was read. It names the copy in the data folder.
    uint64_t table_hash; // Of what affects the score. It names the table of records.
    char name[FILE_NAME_SIZE];
} CustomFile;

// How far a party that takes turns has come.
typedef struct Turns {
    int32_t current;
    Standing done[MAX_PLAYERS]; // Of the turns before it, without their handicaps.
} Turns;

typedef struct Run {
    const Rules *rules;
    int32_t version; // Of the rules when it began. Its hashes leave out the fields of later ones.
    uint64_t id;
    uint64_t seed;
    int32_t mode;
    GameOptions options; // Kept from one run to the next, unless they are set before it begins.
    CustomFile custom;
    // The rules see none of these five. Beginning a run clears them.
    char player[PLAYER_NAME_SIZE];
    Party party;
    Day daily; // Whose challenge this is, or NO_DAY.
    Routine routine;
    AssistSet assists; // Each that has been on at any moment of its play.

    Turns turns;
    int32_t played_ticks;
    void *content;
    void *state;
    void *command; // The latest.
    void *events;  // Of the latest command.
    void *scratch;
    CommandLog log;
} Run;

// Allocates zeroed blocks, ready for run_begin(), run_copy() or a reader's run_sync().
Run run_create(const Rules *rules);
void run_destroy(Run *run);

// Starts over, on the content that is built into the program.
bool run_begin(Run *run, uint64_t id, uint64_t seed, int32_t mode, Error *error);

// Starts over in Rules.custom_mode, on a custom file. run_name_file() must follow.
bool run_begin_custom(Run *run, uint64_t id, uint64_t seed, const Source *source, Error *error);

void run_name_file(Run *run, uint64_t hash, const char *name);

bool run_is_custom(const Run *run);

// Starts over, with the same content, seed and mode.
void run_rewind(Run *run);

// Both runs have the same rules. It allocates only when the log has outgrown its capacity.
void run_copy(Run *copy, const Run *original);

// Takes a step, and logs it. It allocates only when the log outgrows its capacity.
void run_apply(Run *run, const void *command);

// Whether it is a party or a daily challenge.
bool run_is_occasion(const Run *run);

// Whether one turn of a party has ended, and another is to come. The run is then at a break.
bool run_awaits_turn(const Run *run);

// Starts the rules over for that turn, as one more entry of the log.
void run_pass_turn(Run *run);

// For a seat of the party, with its handicap. A turn that is yet to come has zeros.
Standing run_standing(const Run *run, int32_t seat);

// Takes the next step of `recording`, of which `run` is a rewound copy that has not yet caught up.
// False if it comes out differently.
bool run_follow(Run *run, const Run *recording);
bool run_has_caught_up(const Run *run, const Run *recording);
RunStage run_stage(const Run *run);

// Whether all that the game supplies for this run is what the program holds, with nothing retuned.
bool run_has_built_in_content(const Run *run);

GameSetup run_setup(const Run *run);

// Whether it has that mode, and those of the options that bear on it. The seed does not count.
bool run_is_set_up_as(const Run *run, GameSetup setup);

// For a game that has game ids: the one that starts this same game.
Phrase run_game_id(const Run *run);

// Whether it is a step of a routine that has been begun, and not yet played to its end.
bool run_is_amid_routine(const Run *run);

// Played, and not yet over; or amid a routine.
bool run_in_progress(const Run *run);

// A run carries its own content, so that retuning a game never changes one that is under way.
// This comes with the version of its rules. The log is left to the caller.
void run_sync(Archive *archive, const char *name, Run *run);

#endif
