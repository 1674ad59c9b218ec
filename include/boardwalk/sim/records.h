// One table of high scores: the best results of a mode, with one set of options.
#ifndef BOARDWALK_SIM_RECORDS_H
#define BOARDWALK_SIM_RECORDS_H

#include "boardwalk/sim/archive.h"
#include "boardwalk/sim/assists.h"
#include "boardwalk/sim/medal.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RECORDS_KEPT = 10,
    RECORD_MAX_STATS = 4,
    PLAYER_NAME_LENGTH = 31,
    PLAYER_NAME_SIZE = TEXT_SIZE(PLAYER_NAME_LENGTH),
    FILE_NAME_LENGTH = 63,
    FILE_NAME_SIZE = TEXT_SIZE(FILE_NAME_LENGTH),
};

typedef struct Record {
    uint64_t run_id;
    uint64_t date; // In seconds since 1970.
    char player[PLAYER_NAME_SIZE];
    char file_name[FILE_NAME_SIZE]; // Of the custom file, if it was earned on one.
    int32_t score;
    bool assisted;     // Earned with help that the game itself gives, such as a retry.
    AssistSet assists; // The rules leave this to Run.assists.
    // Whatever else the game counts, in an order of its choosing.
    int32_t stats[RECORD_MAX_STATS];
    uint64_t file_hash; // Names that file's copy in the data folder. Zero if it is not known.
} Record;

typedef enum Ranking {
    RANK_HIGHEST,
    // With these two, an assisted record ranks below every other, since a hint plays too well.
    RANK_HIGHEST_UNAIDED,
    RANK_LOWEST_UNAIDED, // The score is a count of moves.
} Ranking;

// Best first. Zeroed is empty.
typedef struct Records {
    Record entries[RECORDS_KEPT];
    int32_t count;
    // These count every submitted run, whether or not it is among the entries.
    int32_t games;
    uint64_t total_score;
    uint64_t latest_run_id;
    int32_t latest_score;
    uint32_t feats; // Of all its runs together, however they ended. See Rules.feats.
    Medal medal;    // The best of any run. See GameInfo.medal_of.
} Records;

// Inserts a result by its score, behind any that it ties with. A run has one entry, its best, and
// counts once towards the average, with its latest.
void records_submit(Records *records, Ranking ranking, const Record *record);
// The same, without counting it as a game played.
void records_rank(Records *records, Ranking ranking, const Record *record);

// NULL if the run has no entry.
const Record *records_of_run(const Records *records, uint64_t run_id);

// The record to beat, or NULL.
const Record *records_best(const Records *records, Ranking ranking);
int32_t records_average(const Records *records);

// The archive's version is that of the file's format.
void records_sync(Archive *archive, Records *records);

// The fields that a record shares with a try at a daily challenge, in the open object.
void record_sync_result(Archive *archive, int32_t *score, bool *assisted,
                        int32_t stats[RECORD_MAX_STATS]);

#endif
