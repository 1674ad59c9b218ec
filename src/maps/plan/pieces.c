// The start, the squids, the pearls and the starfish: as marked, or else by default.

#include "survey.h"

#include "boardwalk/base/bits.h"
#include "boardwalk/base/integer.h"

#include <stdlib.h>

enum {
    DEFAULT_PEARLS = 300,
    DEFAULT_STARFISH = 4,
    PEARLS_FOR_A_STARFISH = 25,
    FLOOR_FOR_A_SQUID = 25,
    SQUID_STEPS = 20, // From the start, where there is room.
    PEARL_LINE_SPACING = 4,
};

static int32_t distance(const Survey *survey, int32_t from, int32_t to) {
    const int32_t width = survey->map->width;
    return abs(from % width - to % width) + abs(from / width - to / width);
}

// Of the flooded area. A cell that holds a piece is taken only if all do.
static int32_t middle_cell(const Survey *survey) {
    const int32_t width = survey->map->width;
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    for (int32_t i = 0; i < survey->reached_count; i++) {
        sum_x += survey->reached[i] % width;
        sum_y += survey->reached[i] / width;
    }
    const int64_t count = survey->reached_count;
    const int32_t middle =
        (int32_t)((sum_y + count / 2) / count * width + (sum_x + count / 2) / count);
    int32_t best = 0;
    int32_t best_cost = INT32_MAX;
    for (int32_t i = 0; i < survey->reached_count; i++) {
        const int32_t cell = survey->reached[i];
        const bool is_taken = (survey->features[cell] & HAS_PIECE) != 0;
        const int32_t cost = distance(survey, cell, middle) + (is_taken ? survey->cell_count : 0);
        if (cost < best_cost) {
            best = cell;
            best_cost = cost;
        }
    }
    return best;
}

static void place_start(Survey *survey, Warnings warnings, Plan *plan) {
    const int32_t middle = middle_cell(survey);
    if ((survey->all_features & HAS_START) != 0) {
        while ((survey->features[plan->start] & HAS_START) == 0) {
            plan->start++;
        }
        flood_from(survey, plan->start);
        plan->marked[MARK_START] = survey->reached_count >= LEAST_FLOOR;
        if (plan->marked[MARK_START]) {
            return;
        }
        warn(warnings, "the start is in a wall or is walled in, so another was chosen");
    }
    plan->start = middle;
    flood_from(survey, middle);
}

// Gathers the marked cells that the start reaches, nearest first, and returns how many.
static int32_t gather(const Survey *survey, Warnings warnings, Mark mark, int32_t *cells,
                      int32_t limit) {
    static const char *const NAMES[] = {
        [MARK_SQUID] = "squids", [MARK_PEARL] = "pearls", [MARK_STARFISH] = "starfish"};
    const uint32_t wanted = 1U << mark;
    const uint32_t rivals = mark == MARK_PEARL ? HAS_STARFISH : 0;
    int32_t count = 0;
    for (int32_t i = 1; i < survey->reached_count; i++) {
        const int32_t cell = survey->reached[i];
        if ((survey->features[cell] & (wanted | rivals)) == wanted && count++ < limit) {
            cells[count - 1] = cell;
        }
    }
    // A shape full of pearls may lie across walls, so those go without saying.
    int32_t lost_count = 0;
    for (int32_t cell = 0; cell < survey->cell_count; cell++) {
        const bool is_lost =
            (survey->features[cell] & wanted) != 0 && survey->steps[cell] == UNREACHED;
        lost_count += is_lost && (survey->open[cell] || mark != MARK_PEARL) ? 1 : 0;
    }
    if (lost_count > 0) {
        warn(warnings, "the start cannot reach %d of the %s, which are left out", lost_count,
             NAMES[mark]);
    }
    if (count > limit) {
        warn(warnings, "of %d %s, only the %d nearest the start are kept", count, NAMES[mark],
             limit);
    }
    return int_min(count, limit);
}

// Sweeping a whole field is dull, so away from walls the pearls lie in lines.
static bool suits_a_pearl(const Plan *plan, int32_t cell) {
    const int32_t x = cell % plan->width;
    const int32_t y = cell / plan->width;
    for (int32_t around = 0; around < 3 * 3; around++) {
        if (!plan_is_floor(plan, x + around % 3 - 1, y + around / 3 - 1)) {
            return true;
        }
    }
    return (x - plan->start % plan->width) % PEARL_LINE_SPACING == 0 ||
           (y - plan->start / plan->width) % PEARL_LINE_SPACING == 0;
}

static void scatter_pearls(const Survey *survey, Plan *plan) {
    for (int32_t i = 1; i < survey->reached_count && plan->pearl_count < DEFAULT_PEARLS; i++) {
        const int32_t cell = survey->reached[i];
        if ((survey->features[cell] & HAS_STARFISH) == 0 && suits_a_pearl(plan, cell)) {
            plan->pearls[plan->pearl_count++] = cell;
        }
    }
    // The floor is all starfish, so the nearest becomes the pearl.
    if (plan->pearl_count == 0) {
        plan->pearls[plan->pearl_count++] = survey->reached[1];
        survey->features[survey->reached[1]] = HAS_PEARL;
    }
}

// The index of the candidate that is farthest from the start and from all that are placed.
static int32_t loneliest(const Survey *survey, const int32_t *candidates, int32_t candidate_count,
                         const int32_t *placed, int32_t placed_count) {
    int32_t best = 0;
    int32_t best_room = -1;
    for (int32_t i = 0; i < candidate_count; i++) {
        int32_t room = survey->steps[candidates[i]];
        for (int32_t j = 0; j < placed_count; j++) {
            room = int_clamp(distance(survey, candidates[i], placed[j]), 0, room);
        }
        if (room > best_room) {
            best = i;
            best_room = room;
        }
    }
    return best;
}

// Each takes the place of a pearl.
static void spread_starfish(const Survey *survey, Plan *plan) {
    const int32_t count = int_clamp(plan->pearl_count / PEARLS_FOR_A_STARFISH, 1, DEFAULT_STARFISH);
    while (plan->starfish_count < count && plan->pearl_count > 1) {
        const int32_t chosen = loneliest(survey, plan->pearls, plan->pearl_count, plan->starfish,
                                         plan->starfish_count);
        plan->starfish[plan->starfish_count++] = plan->pearls[chosen];
        plan->pearls[chosen] = plan->pearls[--plan->pearl_count];
    }
}

// The index of the first reached cell that is so many steps away, or more.
static int32_t first_at(const Survey *survey, int32_t steps) {
    int32_t i = 0;
    while (i < survey->reached_count && survey->steps[survey->reached[i]] < steps) {
        i++;
    }
    return i;
}

static void spread_squids(const Survey *survey, Plan *plan) {
    const int32_t farthest =
        int_clamp(survey->steps[survey->reached[survey->reached_count - 1]], 1, SQUID_STEPS);
    const int32_t first = first_at(survey, farthest - farthest / 3);
    const int32_t *ring = survey->reached + first;
    const int32_t ring_count = first_at(survey, farthest + 1) - first;
    const int32_t count = int_clamp(survey->reached_count / FLOOR_FOR_A_SQUID, 1, PLAN_MAX_SQUIDS);
    for (; plan->squid_count < count; plan->squid_count++) {
        plan->squids[plan->squid_count] =
            ring[loneliest(survey, ring, ring_count, plan->squids, plan->squid_count)];
    }
}

static void lay_floor(const Survey *survey, Plan *plan) {
    plan->floor = memory_new(bits_size(survey->cell_count));
    plan->floor_count = survey->reached_count;
    for (int32_t i = 0; i < survey->reached_count; i++) {
        bits_set(plan->floor, survey->reached[i]);
    }
}

void pieces_place(Survey *survey, Warnings warnings, Plan *plan) {
    place_start(survey, warnings, plan);
    lay_floor(survey, plan);

    plan->pearl_count = gather(survey, warnings, MARK_PEARL, plan->pearls, PLAN_MAX_PEARLS);
    plan->marked[MARK_PEARL] = plan->pearl_count > 0;
    if (!plan->marked[MARK_PEARL]) {
        scatter_pearls(survey, plan);
    }
    plan->starfish_count =
        gather(survey, warnings, MARK_STARFISH, plan->starfish, PLAN_MAX_STARFISH);
    plan->marked[MARK_STARFISH] = plan->starfish_count > 0;
    if (!plan->marked[MARK_STARFISH]) {
        spread_starfish(survey, plan);
    }
    plan->squid_count = gather(survey, warnings, MARK_SQUID, plan->squids, PLAN_MAX_SQUIDS);
    plan->marked[MARK_SQUID] = plan->squid_count > 0;
    if (!plan->marked[MARK_SQUID]) {
        spread_squids(survey, plan);
    }

    qsort(plan->pearls, (size_t)plan->pearl_count, sizeof(int32_t), int_compare);
    qsort(plan->starfish, (size_t)plan->starfish_count, sizeof(int32_t), int_compare);
    qsort(plan->squids, (size_t)plan->squid_count, sizeof(int32_t), int_compare);
}
