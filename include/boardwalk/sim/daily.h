// The daily challenge of a game, and the player's first try at each.
#ifndef BOARDWALK_SIM_DAILY_H
#define BOARDWALK_SIM_DAILY_H

#include "boardwalk/sim/run.h"

// The same for everyone, and never that of the day before.
GameSetup daily_setup(const Rules *rules, Day day);

typedef struct DailyTry {
    uint64_t run_id;
    Day day;
    bool has_result; // Otherwise it was given up, or is under way.
    bool is_final;   // The run has ended, and nothing that follows an undo counts.
    bool assisted;
    AssistSet assists;
    int32_t score;
    int32_t stats[RECORD_MAX_STATS];
} DailyTry;

// In the order of their days. Nothing removes one, whatever the clock says. Zeroed is empty.
typedef struct DailyLog {
    DailyTry *tries;
    size_t count;
    size_t capacity;
} DailyLog;

void daily_log_free(DailyLog *log);

// Allocates only if `copy` has never held as many.
void daily_log_copy(DailyLog *copy, const DailyLog *original);
bool daily_log_matches(const DailyLog *copy, const DailyLog *original);

// NULL if that day's has not been tried.
const DailyTry *daily_log_find(const DailyLog *log, Day day);

// Whether the run is of a challenge, and is not the try that counts.
bool daily_is_practice(const DailyLog *log, const Run *run);

// Enters a challenge's run as it stands, unless it is practice.
void daily_log_submit(DailyLog *log, const Run *run);

Record daily_try_record(const DailyTry *attempt);

// A reader needs an empty log.
void daily_log_sync(Archive *archive, DailyLog *log);

// Days in a row on which any of the logs has a try.
typedef struct Streak {
    int32_t current; // It has today or yesterday in it.
    int32_t longest;
} Streak;

Streak daily_streak(const DailyLog *const *logs, size_t log_count, Day today);

#endif
