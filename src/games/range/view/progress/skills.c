#include "skills.h"

#include "boardwalk/base/integer.h"

#define NANOSECONDS_PER_DAY (86400 * 1000000000ULL)

enum {
    RUNS_LATELY = 10,     // Of each skill.
    ROWS_SEARCHED = 4000, // Anything older says little about today.
    WEAK_SKILLS = 3,
    DRILLS_PER_SKILL = 3,
    BENCHMARK_LEVEL = 2,
};

typedef struct SkillProgress {
    int32_t runs;
    float reach; // The largest share of a drill's ranks that a run has earned.
    int32_t next_level;
} SkillProgress;

// A run's id is the time at which it began.
static Day day_of(const RangeHistoryRow *row) {
    return (Day)(row->header.run_id / NANOSECONDS_PER_DAY);
}

static void count_run(SkillProgress *progress, const Drill *drill, int32_t score) {
    const int32_t earned = drill_ranks_earned(drill, score);
    const float reach = earned > 0 ? (float)earned / (float)drill->rank_count : 0.0F;
    if (progress->runs++ < RUNS_LATELY && reach > progress->reach) {
        progress->reach = reach;
        progress->next_level = int_min(drill->level + (earned == drill->rank_count), DRILL_LEVELS);
    }
}

static void measure_skills(const RunHistory *history, Day before, SkillProgress *skills) {
    uint64_t hashes[BUILT_IN_DRILLS];
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        hashes[mode] = catalogue_hash(mode);
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        skills[skill] = (SkillProgress){.next_level = 1};
    }
    int32_t searched = 0;
    for (size_t i = history->count; i-- > 0 && searched < ROWS_SEARCHED;) {
        const RangeHistoryRow *row = range_history_row(history, i);
        searched += day_of(row) < before;
        for (int32_t mode = 0; mode < BUILT_IN_DRILLS && day_of(row) < before; mode++) {
            if (history_row_is_of(row, mode, hashes[mode])) {
                const Drill *drill = catalogue_drill(mode);
                count_run(&skills[drill->skill], drill, history_row_points(row));
            }
        }
    }
}

// Of equals, the first from `start` on. Those with a bit in `taken` are passed over.
static Skill weakest(const SkillProgress *skills, int32_t start, uint32_t taken) {
    Skill found = SKILL_STATIC;
    float least = INFINITY;
    for (int32_t i = 0; i < SKILL_COUNT; i++) {
        const Skill skill = (Skill)((start + i) % SKILL_COUNT);
        const float strength = skills[skill].runs > 0 ? skills[skill].reach : -1.0F;
        if ((taken >> skill & 1U) == 0 && strength < least) {
            least = strength;
            found = skill;
        }
    }
    return found;
}

// The drill of that skill whose level is nearest. Of equals, the first from `start` on. Those with
// a bit in `taken` are passed over.
static int32_t drill_near(Skill skill, int32_t level, int32_t start, uint64_t taken) {
    int32_t found = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < BUILT_IN_DRILLS; i++) {
        const int32_t mode = (start + i) % BUILT_IN_DRILLS;
        const Drill *drill = catalogue_drill(mode);
        const int32_t gap = int_max(drill->level - level, level - drill->level);
        if (drill->skill == skill && (taken >> mode & 1U) == 0 && gap < least) {
            least = gap;
            found = mode;
        }
    }
    return found;
}

_Static_assert(BUILT_IN_DRILLS <= 64, "drill_near() has a bit for each drill");

int32_t skills_suggest(const RunHistory *history) {
    SkillProgress skills[SKILL_COUNT];
    measure_skills(history, INT32_MAX, skills);
    const Skill skill = weakest(skills, 0, 0);
    return drill_near(skill, skills[skill].next_level, 0, 0);
}

void skills_make_routine(const RunHistory *history, Day day, Routine *routine) {
    SkillProgress skills[SKILL_COUNT];
    measure_skills(history, day, skills);
    Random random = {(uint64_t)day};
    uint32_t skills_taken = 0;
    uint64_t drills_taken = 0;
    *routine = (Routine){.count = WEAK_SKILLS * DRILLS_PER_SKILL};
    text_format(routine->name, sizeof routine->name, "%s",
                untranslated(TR_NOOP_IN("routine", "Daily")));
    for (int32_t place = 0; place < WEAK_SKILLS; place++) {
        const Skill skill = weakest(skills, random_below(&random, SKILL_COUNT), skills_taken);
        skills_taken |= 1U << skill;
        for (int32_t i = 0; i < DRILLS_PER_SKILL; i++) {
            const int32_t mode = drill_near(skill, skills[skill].next_level,
                                            random_below(&random, BUILT_IN_DRILLS), drills_taken);
            drills_taken |= 1ULL << mode;
            routine->steps[place * DRILLS_PER_SKILL + i].mode = mode;
        }
    }
}

int32_t benchmark_mode(Skill skill) {
    return drill_near(skill, BENCHMARK_LEVEL, 0, 0);
}

float benchmark_rating(const Drill *drill, int32_t score) {
    // Past the last rank, the step before it goes on.
    const int32_t step = int_min(drill_ranks_earned(drill, score), drill->rank_count - 1);
    const int32_t from = step > 0 ? drill->ranks[step - 1].score : 0;
    const float share = (float)(score - from) / (float)(drill->ranks[step].score - from);
    return RATING_PER_RANK * fminf((float)step + share, (float)drill->rank_count + 1.0F);
}

static void rate(BenchmarkWeek *week, const int32_t *modes) {
    float inverse_sum = 0.0F;
    week->is_complete = true;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        week->ratings[skill] = benchmark_rating(catalogue_drill(modes[skill]), week->scores[skill]);
        week->is_complete &= week->is_played[skill];
        inverse_sum += 1.0F / fmaxf(week->ratings[skill], 1e-3F);
    }
    week->total = week->is_complete ? (float)SKILL_COUNT / inverse_sum : 0.0F;
}

static Day monday_of(Day day) {
    return day - date_weekday(day);
}

Benchmark benchmark_measure(const RunHistory *history, Day today) {
    Benchmark benchmark = {.first_monday =
                               monday_of(today) - (BENCHMARK_WEEKS - 1) * DAYS_PER_WEEK};
    BenchmarkWeek latest = {0};
    Day mondays[SKILL_COUNT] = {0};
    int32_t modes[SKILL_COUNT];
    uint64_t hashes[SKILL_COUNT];
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        modes[skill] = benchmark_mode(skill);
        hashes[skill] = catalogue_hash(modes[skill]);
    }
    size_t next = 0;
    for (int32_t week = 0; week < BENCHMARK_WEEKS; week++) {
        // The last takes any run that a wrong clock has put in the future.
        const Day end = week + 1 < BENCHMARK_WEEKS
                            ? benchmark.first_monday + (week + 1) * DAYS_PER_WEEK
                            : INT32_MAX;
        for (; next < history->count && day_of(range_history_row(history, next)) < end; next++) {
            const RangeHistoryRow *row = range_history_row(history, next);
            for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
                if (history_row_is_of(row, modes[skill], hashes[skill])) {
                    const Day monday = monday_of(day_of(row));
                    const int32_t standing = monday == mondays[skill] ? latest.scores[skill] : 0;
                    const int32_t score = history_row_points(row);
                    latest.assists[skill] =
                        score >= standing ? row->assists : latest.assists[skill];
                    latest.scores[skill] = int_max(standing, score);
                    latest.is_played[skill] = true;
                    mondays[skill] = monday;
                }
            }
        }
        rate(&latest, modes);
        benchmark.weeks[week] = latest;
    }
    return benchmark;
}
