// A table is filled by a breadth-first search back from the goal. Tiles outside the group move for
// nothing, so the gap is not in one cell but in all that it can reach: a set, kept as bits.

#include "patterns.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>

typedef uint16_t CellSet;

typedef struct Group {
    int32_t tile_count;
    int32_t tiles[PATTERN_MAX_TILES];
} Group;

// By side. Tiles whose homes are close get in each other's way most, which is what a table sees.
static const Group GROUPS[SOLVER_MAX_OPTIMAL_SIDE + 1][PATTERN_COUNT] = {
    [2] = {{3, {1, 2, 3}}},
    [3] = {{4, {1, 2, 4, 7}}, {4, {3, 5, 6, 8}}},
    [4] = {{5, {1, 5, 6, 9, 13}}, {5, {2, 3, 4, 7, 8}}, {5, {10, 11, 12, 14, 15}}},
};

// Where the gap can be, for one placement of the group.
typedef struct Gaps {
    CellSet seen;
    CellSet waiting[2]; // After an even and an odd number of moves.
} Gaps;

typedef struct Builder {
    const Group *group;
    int32_t side;
    CellSet all_cells;
    CellSet left_column;
    CellSet right_column;
    uint32_t index_count;
    uint8_t *table;
    Gaps *gaps; // By index.
} Builder;

static CellSet only(uint32_t cell) {
    return (CellSet)(1U << cell);
}

static uint32_t cell_in(uint32_t index, int32_t slot) {
    return index >> (slot * PATTERN_CELL_BITS) & PATTERN_CELL_MASK;
}

// The cells of `open` that the gap can reach from `cells`.
static CellSet flood(const Builder *builder, uint32_t cells, uint32_t open) {
    uint32_t before = 0;
    while (cells != before) {
        before = cells;
        const uint32_t along = (cells & ~(uint32_t)builder->left_column) >> 1 |
                               (cells & ~(uint32_t)builder->right_column) << 1;
        cells |= (along | cells >> builder->side | cells << builder->side) & open;
    }
    return (CellSet)cells;
}

static CellSet open_cells(const Builder *builder, uint32_t index) {
    CellSet open = builder->all_cells;
    for (int32_t slot = 0; slot < builder->group->tile_count; slot++) {
        open ^= only(cell_in(index, slot));
    }
    return open;
}

// Slides the tile in `slot` into each of `gaps` that is next to it.
static void queue_moves(Builder *builder, uint32_t index, int32_t slot, CellSet gaps,
                        int32_t moves) {
    const uint32_t from = cell_in(index, slot);
    const uint32_t side = (uint32_t)builder->side;
    const uint32_t neighbours[BOARD_WAYS] = {
        (only(from) & builder->left_column) != 0 ? from : from - 1,
        (only(from) & builder->right_column) != 0 ? from : from + 1,
        from < side ? from : from - side,
        from + side,
    };
    for (int32_t way = 0; way < BOARD_WAYS; way++) {
        if ((gaps >> neighbours[way] & 1) != 0) {
            const uint32_t next = index ^ (from ^ neighbours[way]) << (slot * PATTERN_CELL_BITS);
            builder->gaps[next].waiting[moves % 2] |= only(from);
        }
    }
}

// Returns whether the gap was anywhere new.
static bool visit(Builder *builder, uint32_t index, int32_t moves) {
    Gaps *gaps = &builder->gaps[index];
    const CellSet arrivals = gaps->waiting[moves % 2] & (CellSet)~gaps->seen;
    if (arrivals == 0) {
        return false;
    }
    if (gaps->seen == 0) {
        builder->table[index] = (uint8_t)moves;
    }
    const CellSet reached = flood(builder, arrivals, open_cells(builder, index));
    gaps->seen |= reached;
    for (int32_t slot = 0; slot < builder->group->tile_count; slot++) {
        queue_moves(builder, index, slot, reached, moves + 1);
    }
    return true;
}

static bool fill_table(Builder *builder, const atomic_bool *stop) {
    bool has_grown = true;
    for (int32_t moves = 0; has_grown; moves++) {
        has_grown = false;
        for (uint32_t index = 0; index < builder->index_count; index++) {
            if (stop_is_set(stop)) {
                return false;
            }
            has_grown |= visit(builder, index, moves);
        }
    }
    return true;
}

static Builder builder_for(const Group *group, int32_t side) {
    Builder builder = {.group = group,
                       .side = side,
                       .all_cells = (CellSet)((1U << (side * side)) - 1),
                       .index_count = 1U << (group->tile_count * PATTERN_CELL_BITS)};
    for (int32_t row = 0; row < side; row++) {
        builder.left_column |= only((uint32_t)(row * side));
        builder.right_column |= only((uint32_t)(row * side + side - 1));
    }
    builder.table = memory_new(builder.index_count);
    builder.gaps = memory_new(builder.index_count * sizeof(Gaps));
    return builder;
}

// NULL if it is stopped.
static uint8_t *build_table(const Group *group, int32_t side, const atomic_bool *stop) {
    Builder builder = builder_for(group, side);
    uint32_t at_home = 0;
    for (int32_t slot = 0; slot < group->tile_count; slot++) {
        at_home |= (uint32_t)board_home(group->tiles[slot]) << (slot * PATTERN_CELL_BITS);
    }
    builder.gaps[at_home].waiting[0] = only((uint32_t)board_solved(side).gap);
    const bool is_full = fill_table(&builder, stop);
    free(builder.gaps);
    if (!is_full) {
        free(builder.table);
        return NULL;
    }
    return builder.table;
}

bool patterns_build(Patterns *patterns, int32_t side, const atomic_bool *stop) {
    for (int32_t i = 0; i < PATTERN_COUNT; i++) {
        const Group *group = &GROUPS[side][i];
        for (int32_t slot = 0; slot < group->tile_count; slot++) {
            patterns->shifts[group->tiles[slot]] =
                i * PATTERN_INDEX_BITS + slot * PATTERN_CELL_BITS;
        }
        if (patterns->tables[i] == NULL) {
            patterns->tables[i] = build_table(group, side, stop);
        }
        if (patterns->tables[i] == NULL) {
            return false;
        }
    }
    return true;
}

void patterns_free(Patterns *patterns) {
    for (int32_t i = 0; i < PATTERN_COUNT; i++) {
        free(patterns->tables[i]);
    }
    *patterns = (Patterns){0};
}
