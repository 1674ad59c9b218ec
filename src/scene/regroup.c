#include "boardwalk/scene/regroup.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    // Quads that reach into the same cell of this grid are taken to overlap.
    GRID_SIDE = 128,
};

// Both ends are included.
typedef struct Cells {
    size_t left;
    size_t top;
    size_t right;
    size_t bottom;
} Cells;

static const Cells NO_CELLS = {.top = 1, .bottom = 0};

struct Regrouper {
    uint32_t latest_run[GRID_SIDE][GRID_SIDE]; // That draws in each cell.
    uint32_t *run_of_quad;
    size_t quad_capacity;
    Triangles result;
};

Regrouper *regrouper_create(void) {
    return memory_new(sizeof(Regrouper));
}

void regrouper_destroy(Regrouper *regrouper) {
    free(regrouper->run_of_quad);
    triangles_free(&regrouper->result);
    free(regrouper);
}

static size_t cell_at(float place, float extent) {
    return (size_t)fminf(fmaxf(place / extent * (float)GRID_SIDE, 0.0F), GRID_SIDE - 1);
}

static Cells cells_under(const Corner quad[QUAD_CORNERS], vec2s size) {
    vec3s low = quad[0].position;
    vec3s high = low;
    for (size_t i = 1; i < QUAD_CORNERS; i++) {
        low = glms_vec3_minv(low, quad[i].position);
        high = glms_vec3_maxv(high, quad[i].position);
    }
    // Rows that have scrolled out of a page are all trimmed to nothing along its edge.
    if (low.y == high.y) {
        return NO_CELLS;
    }
    return (Cells){cell_at(low.x, size.x), cell_at(low.y, size.y), cell_at(high.x, size.x),
                   cell_at(high.y, size.y)};
}

static uint32_t latest_run_in(const Regrouper *regrouper, Cells cells) {
    uint32_t latest = 0;
    for (size_t y = cells.top; y <= cells.bottom; y++) {
        for (size_t x = cells.left; x <= cells.right; x++) {
            const uint32_t run = regrouper->latest_run[y][x];
            latest = run > latest ? run : latest;
        }
    }
    return latest;
}

static void cover(Regrouper *regrouper, Cells cells, uint32_t run) {
    for (size_t y = cells.top; y <= cells.bottom; y++) {
        for (size_t x = cells.left; x <= cells.right; x++) {
            regrouper->latest_run[y][x] = run;
        }
    }
}

static uint32_t join_run(Regrouper *regrouper, const Image *image, Cells cells) {
    Triangles *result = &regrouper->result;
    const uint32_t beneath = latest_run_in(regrouper, cells);
    uint32_t run = beneath > result->static_runs ? beneath : (uint32_t)result->static_runs;
    while (run < result->run_count && result->runs[run].image != image) {
        run++;
    }
    if (run == result->run_count) {
        result->runs[result->run_count++] = (TriangleRun){.image = image};
    }
    result->runs[run].count += QUAD_CORNERS;
    cover(regrouper, cells, run);
    return run;
}

static void choose_runs(Regrouper *regrouper, const Triangles *flat, vec2s size) {
    memset(regrouper->latest_run, 0, sizeof regrouper->latest_run);
    for (size_t i = 0; i < flat->run_count; i++) {
        const TriangleRun *run = &flat->runs[i];
        for (size_t at = run->first; at < run->first + run->count; at += QUAD_CORNERS) {
            regrouper->run_of_quad[at / QUAD_CORNERS] =
                join_run(regrouper, run->image, cells_under(&flat->corners[at], size));
        }
        if (i + 1 == flat->static_runs) {
            triangles_mark_static(&regrouper->result);
        }
    }
}

static void copy_quads(Regrouper *regrouper, const Triangles *flat) {
    Triangles *result = &regrouper->result;
    for (TriangleRun *run = result->runs; run < result->runs + result->run_count; run++) {
        run->first = result->corner_count;
        result->corner_count += run->count;
        run->count = 0;
    }
    for (size_t at = 0; at < flat->corner_count; at += QUAD_CORNERS) {
        TriangleRun *run = &result->runs[regrouper->run_of_quad[at / QUAD_CORNERS]];
        memcpy(&result->corners[run->first + run->count], &flat->corners[at],
               QUAD_CORNERS * sizeof(Corner));
        run->count += QUAD_CORNERS;
    }
}

const Triangles *regroup(Regrouper *regrouper, const Triangles *flat, vec2s size) {
    regrouper->run_of_quad =
        memory_reserve(regrouper->run_of_quad, &regrouper->quad_capacity,
                       flat->corner_capacity / QUAD_CORNERS, sizeof *regrouper->run_of_quad);
    triangles_clear(&regrouper->result);
    triangles_reserve(&regrouper->result, flat->corner_capacity, flat->run_capacity);
    choose_runs(regrouper, flat, size);
    copy_quads(regrouper, flat);
    return &regrouper->result;
}
