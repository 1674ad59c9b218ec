// A game's best results, for each of its modes.
#ifndef BOARDWALK_CORE_RECORDS_H
#define BOARDWALK_CORE_RECORDS_H

#include "boardwalk/core/archive.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RECORDS_KEPT = 10,
    RECORD_MAX_FIGURES = 4,
    MAX_MODES = 16,
    PLAYER_NAME_SIZE = 32,
    FILE_NAME_SIZE = 64,
};

typedef struct Record {
    uint64_t run_id;
    uint64_t date; // In seconds since 1970.
    char player[PLAYER_NAME_SIZE];
    char file_name[FILE_NAME_SIZE]; // Of the player's own file, if it was earned on one.
    int32_t score;
    bool marked; // Earned with help, such as a retry.
    // Whatever else the game counts, in an order of its choosing.
    int32_t figures[RECORD_MAX_FIGURES];
} Record;

// Best first. Zeroed is empty.
typedef struct Records {
    Record entries[RECORDS_KEPT];
    int32_t count;
} Records;

// Files a result by its score, behind any that it ties with. A run holds one place: its best.
void records_submit(Records *records, const Record *record);

// Zeroed is a game that has never been played.
typedef struct Scoreboard {
    Records modes[MAX_MODES];
    int32_t furthest; // How far any run has come, by the game's own measure. It opens modes.
} Scoreboard;

// The mode that holds the highest score, or 0 if there is no record.
int32_t scoreboard_best_mode(const Scoreboard *board);

// `mode_ids` ends with NULL. A mode without records is left out, so a game may gain modes.
void scoreboard_sync(Archive *archive, Scoreboard *board, const char *const *mode_ids);

#endif
