// The command line, once it is parsed.
#ifndef BOARDWALK_CLI_OPTIONS_H
#define BOARDWALK_CLI_OPTIONS_H

#include "boardwalk/games/game.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/platform/files.h"
#include "boardwalk/platform/window.h"
#include "boardwalk/settings/settings.h"

// Each is a row of COMMANDS.
typedef enum Verb {
    VERB_PLAY,
    VERB_STATUS,
    VERB_DISPLAYS,
    VERB_REPLAY,
    VERB_CHECK_MAP,
    VERB_SOLVE,
    VERB_BENCHMARK,
    VERB_VERIFY, // Options choose these three, and no word names them.
    VERB_HELP,
    VERB_VERSION,
} Verb;

enum {
    LONGEST_BOARD_TEXT = 4096,
};

// It points into `argv`, and into itself.
typedef struct Options {
    Verb verb;
    const Game *game;      // NULL for wherever the player left off, or to benchmark them all.
    const char *file;      // A replay, or a file of the player's own.
    const Game *file_game; // The one whose flag named that.
    Path found_file;       // What `file` points to, if it was given by name.
    bool has_mode;         // That flag named a mode instead.
    int32_t mode;
    bool verify;
    char board[LONGEST_BOARD_TEXT + 1]; // The words after `solve`, each followed by a space.
    const char *data_folder;            // NULL for the usual one.
    bool has_seed;
    uint64_t seed;
    const char *game_id;       // NULL for none. It suits `game`.
    const char *motion_server; // NULL for none.
    bool verbose;
    bool has_quality;
    Quality quality;
    WindowRequest window;
    uint32_t flags_given;        // A bit for each row of the table of options.
    uint32_t file_options_given; // A bit for each of GAMES.
} Options;

#endif
