#include "boardwalk/sim/daily.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 1000000,
    // It shares no factor with SEEDS, so no two days have the same seed.
    SEED_STRIDE = 618031,
};

GameSetup daily_setup(const Rules *rules, Day day) {
    GameSetup setup = rules->daily(day);
    setup.seed = (uint64_t)day * SEED_STRIDE % SEEDS;
    return setup;
}

void daily_log_free(DailyLog *log) {
    free(log->tries);
    *log = (DailyLog){0};
}

static void resize(DailyLog *log, size_t count) {
    log->tries = memory_reserve(log->tries, &log->capacity, count, sizeof(DailyTry));
    log->count = count;
}

void daily_log_copy(DailyLog *copy, const DailyLog *original) {
    copy->count = 0;
    if (original->count > 0) {
        resize(copy, original->count);
        memcpy(copy->tries, original->tries, original->count * sizeof(DailyTry));
    }
}

bool daily_log_matches(const DailyLog *copy, const DailyLog *original) {
    return copy->count == original->count &&
           (copy->count == 0 ||
            memcmp(copy->tries, original->tries, copy->count * sizeof(DailyTry)) == 0);
}

// The place of that day's try, or of the first that is later.
static size_t place_of(const DailyLog *log, Day day) {
    size_t low = 0;
    size_t high = log->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (log->tries[middle].day < day) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const DailyTry *daily_log_find(const DailyLog *log, Day day) {
    const size_t place = place_of(log, day);
    return place < log->count && log->tries[place].day == day ? &log->tries[place] : NULL;
}

bool daily_is_practice(const DailyLog *log, const Run *run) {
    const DailyTry *first = daily_log_find(log, run->daily);
    Record now = {0};
    if (first == NULL || first->run_id != run->id) {
        return first != NULL;
    }
    run->rules->result(run->content, run->state, &now);
    return first->is_final && (run_stage(run) != RUN_OVER || now.score != first->score);
}

static DailyTry *insert(DailyLog *log, size_t place) {
    resize(log, log->count + 1);
    DailyTry *gap = &log->tries[place];
    memmove(gap + 1, gap, (log->count - 1 - place) * sizeof *gap);
    return memset(gap, 0, sizeof *gap);
}

void daily_log_submit(DailyLog *log, const Run *run) {
    const DailyTry *first = daily_log_find(log, run->daily);
    if (run->daily == NO_DAY || (first != NULL && (first->run_id != run->id || first->is_final))) {
        return;
    }
    const size_t place = place_of(log, run->daily);
    DailyTry *attempt = first != NULL ? &log->tries[place] : insert(log, place);
    Record record = {0};
    attempt->run_id = run->id;
    attempt->day = run->daily;
    attempt->is_final = run_stage(run) == RUN_OVER;
    attempt->has_result =
        run->rules->result(run->content, run->state, &record) || attempt->is_final;
    attempt->assisted = record.assisted;
    attempt->assists = run->assists;
    attempt->score = record.score;
    memcpy(attempt->stats, record.stats, sizeof attempt->stats);
}

Record daily_try_record(const DailyTry *attempt) {
    Record record = {.run_id = attempt->run_id,
                     .score = attempt->score,
                     .assisted = attempt->assisted,
                     .assists = attempt->assists};
    memcpy(record.stats, attempt->stats, sizeof record.stats);
    return record;
}

static void sync_try(Archive *archive, DailyTry *attempt) {
    archive_day(archive, "date", &attempt->day);
    archive_u64(archive, "run_id", &attempt->run_id);
    archive_bool(archive, "has_result", &attempt->has_result);
    archive_bool(archive, "final", &attempt->is_final);
    record_sync_result(archive, &attempt->score, &attempt->assisted, attempt->stats);
    assists_sync(archive, &attempt->assists);
}

void daily_log_sync(Archive *archive, DailyLog *log) {
    int32_t count = (int32_t)log->count;
    if (!archive_open_optional_list(archive, "dailies", &count, INT32_MAX)) {
        return;
    }
    for (size_t i = 0; i < (size_t)count && !archive->failed; i++) {
        DailyTry *attempt = archive->mode == ARCHIVE_READ ? insert(log, i) : &log->tries[i];
        archive_open(archive, NULL);
        sync_try(archive, attempt);
        archive_require(archive, i == 0 || attempt[-1].day < attempt->day, "is out of order");
        archive_close(archive);
    }
    archive_close(archive);
}

// The first day from this one on that has a try, or NO_DAY.
static Day next_tried(const DailyLog *const *logs, size_t log_count, Day from) {
    Day next = NO_DAY;
    for (size_t i = 0; i < log_count; i++) {
        const size_t place = place_of(logs[i], from);
        if (place < logs[i]->count && (next == NO_DAY || logs[i]->tries[place].day < next)) {
            next = logs[i]->tries[place].day;
        }
    }
    return next;
}

// If the clock has been put back, the current streak runs on past today.
Streak daily_streak(const DailyLog *const *logs, size_t log_count, Day today) {
    Streak streak = {0};
    Day first = next_tried(logs, log_count, NO_DAY);
    while (first != NO_DAY) {
        Day end = first + 1;
        while (next_tried(logs, log_count, end) == end) {
            end++;
        }
        streak.longest = int_max(streak.longest, end - first);
        streak.current = first <= today && today <= end ? end - first : streak.current;
        first = next_tried(logs, log_count, end);
    }
    return streak;
}
