// The start, the squids, the pearls and the starfish: as marked, or else by default.

#include "grid.h"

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

static int32_t distance(const Grid *grid, int32_t from, int32_t to) {
    const int32_t width = grid->map->width;
    return abs(from % width - to % width) + abs(from / width - to / width);
}

// Of the flooded area. A cell that holds a piece is taken only if all do.
static int32_t middle_cell(const Grid *grid) {
    const int32_t width = grid->map->width;
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    for (int32_t i = 0; i < grid->reached_count; i++) {
        sum_x += grid->reached[i] % width;
        sum_y += grid->reached[i] / width;
    }
    const int64_t count = grid->reached_count;
    const int32_t middle =
        (int32_t)((sum_y + count / 2) / count * width + (sum_x + count / 2) / count);
    int32_t best = 0;
    int32_t best_cost = INT32_MAX;
    for (int32_t i = 0; i < grid->reached_count; i++) {
        const int32_t cell = grid->reached[i];
        const bool is_taken = (grid->features[cell] & HAS_PIECE) != 0;
        const int32_t cost = distance(grid, cell, middle) + (is_taken ? grid->cell_count : 0);
        if (cost < best_cost) {
            best = cell;
            best_cost = cost;
        }
    }
    return best;
}

static void place_start(Grid *grid, Warnings warnings, LevelLayout *level) {
    const int32_t middle = middle_cell(grid);
    if ((grid->all_features & HAS_START) != 0) {
        while ((grid->features[level->start] & HAS_START) == 0) {
            level->start++;
        }
        flood_from(grid, level->start);
        level->marked[MARK_START] = grid->reached_count >= MIN_FLOOR_CELLS;
        if (level->marked[MARK_START]) {
            return;
        }
        warn(warnings, "the start is in a wall or is walled in, so another was chosen");
    }
    level->start = middle;
    flood_from(grid, middle);
}

// Gathers the marked cells that the start reaches, nearest first, and returns how many.
static int32_t collect_marked(const Grid *grid, Warnings warnings, Mark mark, int32_t *cells,
                              int32_t limit) {
    static const char *const NAMES[] = {
        [MARK_SQUID] = "squids", [MARK_PEARL] = "pearls", [MARK_STARFISH] = "starfish"};
    const uint32_t wanted = 1U << mark;
    const uint32_t rivals = mark == MARK_PEARL ? HAS_STARFISH : 0;
    int32_t count = 0;
    for (int32_t i = 1; i < grid->reached_count; i++) {
        const int32_t cell = grid->reached[i];
        if ((grid->features[cell] & (wanted | rivals)) == wanted && count++ < limit) {
            cells[count - 1] = cell;
        }
    }
    // A shape full of pearls may lie across walls, so those get no warning.
    int32_t lost_count = 0;
    for (int32_t cell = 0; cell < grid->cell_count; cell++) {
        const bool is_lost = (grid->features[cell] & wanted) != 0 && grid->steps[cell] == UNREACHED;
        lost_count += is_lost && (grid->open[cell] || mark != MARK_PEARL) ? 1 : 0;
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
static bool suits_a_pearl(const LevelLayout *level, int32_t cell) {
    const int32_t x = cell % level->width;
    const int32_t y = cell / level->width;
    for (int32_t around = 0; around < 3 * 3; around++) {
        if (!level_layout_is_floor(level, x + around % 3 - 1, y + around / 3 - 1)) {
            return true;
        }
    }
    return (x - level->start % level->width) % PEARL_LINE_SPACING == 0 ||
           (y - level->start / level->width) % PEARL_LINE_SPACING == 0;
}

static void scatter_pearls(const Grid *grid, LevelLayout *level) {
    for (int32_t i = 1; i < grid->reached_count && level->pearl_count < DEFAULT_PEARLS; i++) {
        const int32_t cell = grid->reached[i];
        if ((grid->features[cell] & HAS_STARFISH) == 0 && suits_a_pearl(level, cell)) {
            level->pearls[level->pearl_count++] = cell;
        }
    }
    // The floor is all starfish, so the nearest becomes the pearl.
    if (level->pearl_count == 0) {
        level->pearls[level->pearl_count++] = grid->reached[1];
        grid->features[grid->reached[1]] = HAS_PEARL;
    }
}

// The index of the candidate that is farthest from the start and from all that are placed.
static int32_t most_isolated(const Grid *grid, const int32_t *candidates, int32_t candidate_count,
                             const int32_t *placed, int32_t placed_count) {
    int32_t best = 0;
    int32_t best_room = -1;
    for (int32_t i = 0; i < candidate_count; i++) {
        int32_t room = grid->steps[candidates[i]];
        for (int32_t j = 0; j < placed_count; j++) {
            room = int_clamp(distance(grid, candidates[i], placed[j]), 0, room);
        }
        if (room > best_room) {
            best = i;
            best_room = room;
        }
    }
    return best;
}

// Each takes the place of a pearl.
static void spread_starfish(const Grid *grid, LevelLayout *level) {
    const int32_t count =
        int_clamp(level->pearl_count / PEARLS_FOR_A_STARFISH, 1, DEFAULT_STARFISH);
    while (level->starfish_count < count && level->pearl_count > 1) {
        const int32_t chosen = most_isolated(grid, level->pearls, level->pearl_count,
                                             level->starfish, level->starfish_count);
        level->starfish[level->starfish_count++] = level->pearls[chosen];
        level->pearls[chosen] = level->pearls[--level->pearl_count];
    }
}

// The index of the first reached cell that is so many steps away, or more.
static int32_t first_at(const Grid *grid, int32_t steps) {
    int32_t i = 0;
    while (i < grid->reached_count && grid->steps[grid->reached[i]] < steps) {
        i++;
    }
    return i;
}

static void spread_squids(const Grid *grid, LevelLayout *level) {
    const int32_t farthest =
        int_clamp(grid->steps[grid->reached[grid->reached_count - 1]], 1, SQUID_STEPS);
    const int32_t first = first_at(grid, farthest - farthest / 3);
    const int32_t *ring = grid->reached + first;
    const int32_t ring_count = first_at(grid, farthest + 1) - first;
    const int32_t count = int_clamp(grid->reached_count / FLOOR_FOR_A_SQUID, 1, LEVEL_MAX_SQUIDS);
    for (; level->squid_count < count; level->squid_count++) {
        level->squids[level->squid_count] =
            ring[most_isolated(grid, ring, ring_count, level->squids, level->squid_count)];
    }
}

static void lay_floor(const Grid *grid, LevelLayout *level) {
    level->floor = memory_new(bits_size(grid->cell_count));
    level->floor_count = grid->reached_count;
    for (int32_t i = 0; i < grid->reached_count; i++) {
        bits_set(level->floor, grid->reached[i]);
    }
}

void pieces_place(Grid *grid, Warnings warnings, LevelLayout *level) {
    place_start(grid, warnings, level);
    lay_floor(grid, level);

    level->pearl_count =
        collect_marked(grid, warnings, MARK_PEARL, level->pearls, LEVEL_MAX_PEARLS);
    level->marked[MARK_PEARL] = level->pearl_count > 0;
    if (!level->marked[MARK_PEARL]) {
        scatter_pearls(grid, level);
    }
    level->starfish_count =
        collect_marked(grid, warnings, MARK_STARFISH, level->starfish, LEVEL_MAX_STARFISH);
    level->marked[MARK_STARFISH] = level->starfish_count > 0;
    if (!level->marked[MARK_STARFISH]) {
        spread_starfish(grid, level);
    }
    level->squid_count =
        collect_marked(grid, warnings, MARK_SQUID, level->squids, LEVEL_MAX_SQUIDS);
    level->marked[MARK_SQUID] = level->squid_count > 0;
    if (!level->marked[MARK_SQUID]) {
        spread_squids(grid, level);
    }

    qsort(level->pearls, (size_t)level->pearl_count, sizeof(int32_t), int_compare);
    qsort(level->starfish, (size_t)level->starfish_count, sizeof(int32_t), int_compare);
    qsort(level->squids, (size_t)level->squid_count, sizeof(int32_t), int_compare);
}
