// Finds a habit in the latest runs of a drill, as docs/progress.md describes.

#include "../words.h"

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

// The last of each is for any direction.
static const char *const HABITS[][FLICK_DIRECTION_COUNT + 1] = {
    [FAULT_OVER] =
        {
            // Translators: a flick is one quick move of the aim. To overshoot is to pass the
            // target.
            TR_NOOP("Lately you overshoot {percent} of your flicks to the left."),
            TR_NOOP("Lately you overshoot {percent} of your flicks to the right."),
            TR_NOOP("Lately you overshoot {percent} of your flicks upward."),
            TR_NOOP("Lately you overshoot {percent} of your flicks downward."),
            TR_NOOP("Lately you overshoot {percent} of your flicks."),
        },
    [FAULT_UNDER] =
        {
            // Translators: to undershoot is to stop short of the target.
            TR_NOOP("Lately you undershoot {percent} of your flicks to the left."),
            TR_NOOP("Lately you undershoot {percent} of your flicks to the right."),
            TR_NOOP("Lately you undershoot {percent} of your flicks upward."),
            TR_NOOP("Lately you undershoot {percent} of your flicks downward."),
            TR_NOOP("Lately you undershoot {percent} of your flicks."),
        },
};

static const char *const CURES[] = {
    [FAULT_OVER] = TR_NOOP("Ease off sooner, or try a lower sensitivity."),
    [FAULT_UNDER] = TR_NOOP("Follow through, or try a higher sensitivity."),
};

static bool advise_on_flicks(const RecentRuns *recent, Fault fault, Phrase *advice) {
    FlickDirection direction = 0;
    while (direction < FLICK_DIRECTION_COUNT && !stands_out(recent, direction, fault)) {
        direction++;
    }
    const uint32_t directions = direction < FLICK_DIRECTION_COUNT ? 1U << direction : UINT32_MAX;
    if (!shows_habit(recent, directions, fault)) {
        return false;
    }
    const Flicks flicks = flicks_in(recent->runs, recent->count, directions, fault);
    const Phrase habit = tr_format(HABITS[fault][direction],
                                   arg_text(words_percent(flicks.faulty / flicks.all, 0).text));
    *advice = phrase("%s %s", habit.text, tr(CURES[fault]));
    return true;
}

typedef struct Side {
    int32_t right;
    int32_t up;
    const char *message;
} Side;

static bool lands_on(const RangeHistoryRow *run, Side side) {
    const int32_t offset = side.right != 0 ? run->hundredths_right : run->hundredths_up;
    return offset != HISTORY_BLANK && offset * (side.right + side.up) >= HUNDREDTHS_OFF;
}

static Phrase advise_on_offsets(const RecentRuns *recent) {
    static const Side SIDES[] = {
        {0, 1, TR_NOOP("In each of your last few runs, your aim sat above the target’s centre.")},
        {0, -1, TR_NOOP("In each of your last few runs, your aim sat below the target’s centre.")},
        {-1, 0,
         TR_NOOP("In each of your last few runs, your aim sat left of the target’s centre.")},
        {1, 0,
         TR_NOOP("In each of your last few runs, your aim sat right of the target’s centre.")},
    };
    for (const Side *side = SIDES; side < SIDES + COUNT_OF(SIDES); side++) {
        size_t in_a_row = 0;
        while (in_a_row < recent->count && lands_on(recent->runs[in_a_row], *side)) {
            in_a_row++;
        }
        if (in_a_row >= FEWEST_RUNS) {
            return tr_phrase(side->message);
        }
    }
    return (Phrase){0};
}

// A shot that is turned or fired for the player falls short by design, and says nothing of the
// hand.
static RecentRuns recent_runs(const Series *series) {
    RecentRuns recent = {.count = 0};
    const size_t found = series_latest(series, 0, recent.runs, RUNS_CONSIDERED);
    while (recent.count < found &&
           (recent.runs[recent.count]->assists & (ASSIST_AIM | ASSIST_AUTO_FIRE)) == 0) {
        recent.count++;
    }
    return recent;
}

Phrase advice_for(const Series *series) {
    const RecentRuns recent = recent_runs(series);
    Phrase advice = {0};
    if (advise_on_flicks(&recent, FAULT_OVER, &advice) ||
        advise_on_flicks(&recent, FAULT_UNDER, &advice)) {
        return advice;
    }
    return advise_on_offsets(&recent);
}
