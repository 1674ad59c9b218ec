// Finds a habit in the latest runs of a drill, as docs/progress.md describes.

#include "series.h"

#include "boardwalk/base/memory.h"

// A habit spoils at least this share of flicks, and this many times as many as its opposite.
#define HABIT_SHARE 0.25
#define HABIT_LEAD 2.0

enum {
    RUNS_CONSIDERED = 5,
    FEWEST_RUNS = 3,
    FEWEST_FLICKS = 8,   // In a run, for it to be evidence.
    HUNDREDTHS_OFF = 40, // Of a radius.
};

typedef struct RecentRuns {
    const RangeHistoryRow *runs[RUNS_CONSIDERED];
    size_t count;
} RecentRuns;

typedef enum Fault {
    FAULT_OVER,
    FAULT_UNDER,
} Fault;

typedef struct Flicks {
    double all;
    double faulty;
    double opposite;
} Flicks;

static void add_flicks(Flicks *total, FlickCounts counts, Fault fault) {
    if (counts.all > 0 && counts.over >= 0 && counts.under >= 0) {
        total->all += counts.all;
        total->faulty += fault == FAULT_OVER ? counts.over : counts.under;
        total->opposite += fault == FAULT_OVER ? counts.under : counts.over;
    }
}

static bool is_habit(Flicks flicks) {
    return flicks.all >= (double)FEWEST_FLICKS && flicks.faulty >= HABIT_SHARE * flicks.all &&
           flicks.faulty >= HABIT_LEAD * flicks.opposite;
}

// A bit for each FlickDirection.
static Flicks flicks_in(const RangeHistoryRow *const *runs, size_t count, uint32_t directions,
                        Fault fault) {
    Flicks total = {0};
    for (size_t i = 0; i < count; i++) {
        for (FlickDirection direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
            if ((directions >> direction & 1U) != 0) {
                add_flicks(&total, runs[i]->flicks[direction], fault);
            }
        }
    }
    return total;
}

// It must show in the latest run too, so that a habit that has been cured is not brought up.
static bool shows_habit(const RecentRuns *recent, uint32_t directions, Fault fault) {
    size_t agreeing = 0;
    for (size_t i = 0; i < recent->count; i++) {
        agreeing += is_habit(flicks_in(&recent->runs[i], 1, directions, fault));
        if (agreeing == 0) {
            return false;
        }
    }
    return agreeing >= FEWEST_RUNS &&
           is_habit(flicks_in(recent->runs, recent->count, directions, fault));
}

static bool stands_out(const RecentRuns *recent, FlickDirection direction, Fault fault) {
    const Flicks these = flicks_in(recent->runs, recent->count, 1U << direction, fault);
    const Flicks rest = flicks_in(recent->runs, recent->count, ~(1U << direction), fault);
    return shows_habit(recent, 1U << direction, fault) &&
           these.faulty * rest.all > HABIT_LEAD * rest.faulty * these.all;
}

static bool advise_on_flicks(const RecentRuns *recent, Fault fault, Advice *advice) {
    static const char *const VERBS[] = {[FAULT_OVER] = "overshoot", [FAULT_UNDER] = "undershoot"};
    static const char *const CURES[] = {[FAULT_OVER] = "ease off sooner, or try a lower",
                                        [FAULT_UNDER] = "follow through, or try a higher"};
    static const char *const DIRECTIONS[] = {[FLICK_LEFT] = " to the left",
                                             [FLICK_RIGHT] = " to the right",
                                             [FLICK_UP] = " upward",
                                             [FLICK_DOWN] = " downward",
                                             [FLICK_DIRECTION_COUNT] = ""};
    FlickDirection direction = 0;
    while (direction < FLICK_DIRECTION_COUNT && !stands_out(recent, direction, fault)) {
        direction++;
    }
    const uint32_t directions = direction < FLICK_DIRECTION_COUNT ? 1U << direction : UINT32_MAX;
    if (!shows_habit(recent, directions, fault)) {
        return false;
    }
    const Flicks flicks = flicks_in(recent->runs, recent->count, directions, fault);
    text_format(advice->text, sizeof advice->text,
                "Lately you %s %.0f%% of your flicks%s: %s sensitivity.", VERBS[fault],
                100.0 * flicks.faulty / flicks.all, DIRECTIONS[direction], CURES[fault]);
    return true;
}

typedef struct Side {
    int32_t right;
    int32_t up;
    const char *name;
} Side;

static bool lands_on(const RangeHistoryRow *run, Side side) {
    const int32_t offset = side.right != 0 ? run->hundredths_right : run->hundredths_up;
    return offset != HISTORY_BLANK && offset * (side.right + side.up) >= HUNDREDTHS_OFF;
}

static void advise_on_offsets(const RecentRuns *recent, Advice *advice) {
    static const Side SIDES[] = {
        {0, 1, "above"}, {0, -1, "below"}, {-1, 0, "to the left of"}, {1, 0, "to the right of"}};
    for (const Side *side = SIDES; side < SIDES + COUNT_OF(SIDES); side++) {
        size_t in_a_row = 0;
        while (in_a_row < recent->count && lands_on(recent->runs[in_a_row], *side)) {
            in_a_row++;
        }
        if (in_a_row >= FEWEST_RUNS) {
            text_format(advice->text, sizeof advice->text,
                        "In each of your last %zu runs, your aim sat %s the target's centre.",
                        in_a_row, side->name);
            return;
        }
    }
}

Advice advice_for(const Series *series) {
    RecentRuns recent;
    recent.count = series_latest(series, 0, recent.runs, RUNS_CONSIDERED);
    Advice advice = {0};
    if (!advise_on_flicks(&recent, FAULT_OVER, &advice) &&
        !advise_on_flicks(&recent, FAULT_UNDER, &advice)) {
        advise_on_offsets(&recent, &advice);
    }
    return advice;
}
