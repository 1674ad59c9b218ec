// A game's best results, for each way to play it.
#ifndef BOARDWALK_CORE_RECORDS_H
#define BOARDWALK_CORE_RECORDS_H

#include "boardwalk/core/picks.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RECORDS_KEPT = 10,
    RECORD_MAX_FIGURES = 4,
    MAX_TABLES = 48,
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

typedef enum Ranking {
    RANK_HIGHEST,
    // With these two, a marked record stands behind every other, since a hint plays too well.
    RANK_HIGHEST_UNAIDED,
    RANK_LOWEST_UNAIDED, // The score is a count of moves.
} Ranking;

// Best first. Zeroed is empty.
typedef struct Records {
    Record entries[RECORDS_KEPT];
    int32_t count;
    // Of every run that was filed, whether or not it took a place.
    int32_t games;
    uint64_t total_score;
    uint64_t latest_run_id;
    int32_t latest_score;
} Records;

// Files a result by its score, behind any that it ties with. A run holds one place, with its best,
// and counts once towards the average, with its latest.
void records_submit(Records *records, Ranking ranking, const Record *record);
// The record to beat, or NULL.
const Record *records_best(const Records *records, Ranking ranking);
int32_t records_average(const Records *records);

// Zeroed is a game that has never been played.
typedef struct Scoreboard {
    Records tables[MAX_TABLES]; // By scoreboard_table(), which is the mode if there are no picks.
    int32_t furthest; // How far any run has come, by the game's own measure. It opens modes.
} Scoreboard;

struct Rules;

int32_t scoreboard_table(const struct Rules *rules, int32_t mode, Picks picks);

// The table that holds the highest score, or 0 if there is no record.
int32_t scoreboard_best_table(const Scoreboard *board);

// An empty table is left out, so a game may gain modes, and its picks may gain values.
void scoreboard_sync(Archive *archive, Scoreboard *board, const struct Rules *rules);

#endif
