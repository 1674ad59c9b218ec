// How the player stands in each of the nine skills, and what to practise next.
#ifndef BOARDWALK_RANGE_VIEW_PROGRESS_SKILLS_H
#define BOARDWALK_RANGE_VIEW_PROGRESS_SKILLS_H

#include "series.h"

#define BENCHMARK_ROUTINE "benchmark"
#define RATING_PER_RANK 100.0F

enum {
    BENCHMARK_WEEKS = 12,
};

// The mode of today's drill: one in a skill that is untried, or else in the one whose latest runs
// have reached the lowest rank.
int32_t skills_suggest(const RunHistory *history);

// Three drills for each of the three weakest skills, as they stood before that day.
void skills_make_routine(const RunHistory *history, Day day, Routine *routine);

// The drill by which the benchmark measures a skill.
int32_t benchmark_mode(Skill skill);

// RATING_PER_RANK for each rank, and in proportion between them, up to one more than the last.
float benchmark_rating(const Drill *drill, int32_t score);

typedef struct BenchmarkWeek {
    float ratings[SKILL_COUNT];
    int32_t scores[SKILL_COUNT];
    AssistSet assists[SKILL_COUNT]; // Of the runs with those scores.
    bool is_played[SKILL_COUNT];
    bool is_complete;
    float total; // The harmonic mean, once it is complete.
} BenchmarkWeek;

// As it stood at the end of each week, oldest first. A skill has its best score of the latest week
// in which it was played.
typedef struct Benchmark {
    BenchmarkWeek weeks[BENCHMARK_WEEKS];
    Day first_monday;
} Benchmark;

Benchmark benchmark_measure(const RunHistory *history, Day today);

#endif
