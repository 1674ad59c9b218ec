#include "motion.h"

#include "boardwalk/scene/ease.h"

#define SLIDE_SECONDS 0.15F
#define SCATTER_SECONDS 0.45F
#define SCATTER_STAGGER 0.45F // The last tile starts this share of a flight after the first.
#define SHAKE_SECONDS 0.2F
#define SHAKE_CELLS 0.025F
#define SHAKE_TURNS 2.0F
#define JOIN_SECONDS 1.3F
#define SPLIT_SECONDS 0.15F
#define PEEK_SECONDS 0.12F
#define CELEBRATION_SECONDS 2.0F

static bool is_whole(const SlideState *state) {
    return state->stage != SLIDE_SLIDING;
}

TileMotion motion_of(const SlideState *state) {
    const Board board = slide_is_scattered(state) ? state->board : board_solved(state->board.side);
    TileMotion motion = {
        .side = board.side,
        .joining = is_whole(state) ? 1.0F : 0.0F,
        .celebration = slide_is_solved(state) ? 1.0F : 0.0F,
    };
    for (int32_t cell = 0; cell < board_cell_count(&board); cell++) {
        motion.glides[board.tiles[cell]] = (Glide){.cell = cell, .share = 1.0F};
    }
    return motion;
}

static void start_glides(TileMotion *motion, const Board *board, bool scattering) {
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        const int32_t tile = board->tiles[cell];
        const float turn = (float)tile / (float)board_cell_count(board);
        if (tile != BOARD_GAP && motion->glides[tile].cell != cell) {
            motion->glides[tile] = (Glide){
                .from = motion_place(motion, tile),
                .cell = cell,
                .share = scattering ? -SCATTER_STAGGER * turn : 0.0F,
                .scattering = scattering,
            };
        }
    }
}

void motion_react(TileMotion *motion, const SlideState *state, const SlideEvent *event) {
    if (event->kind == SLIDE_EVENT_RETRIED) {
        *motion = motion_of(state);
    } else if (event->kind == SLIDE_EVENT_BLOCKED && event->cell != BOARD_NO_CELL) {
        motion->glides[state->board.tiles[event->cell]].shake = 1.0F;
    } else if (event->kind != SLIDE_EVENT_NONE && slide_is_scattered(state)) {
        start_glides(motion, &state->board, event->kind == SLIDE_EVENT_SCATTERED);
    }
}

// A tile that is pressed while it glides finishes the glide.
static bool is_held(const Board *board, const TileDrag *drag, int32_t cell) {
    return drag->strayed && tile_line_holds(board, drag->line, cell);
}

void motion_hold(TileMotion *motion, const Board *board, const TileDrag *drag) {
    const vec2s shift = glms_vec2_scale(heading_vector(drag->line.way), glm_clamp_zo(drag->pull));
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        if (is_held(board, drag, cell)) {
            motion->glides[board->tiles[cell]] = (Glide){
                .from = glms_vec2_add(grid_place_of(board->side, cell), shift), .cell = cell};
        }
    }
}

bool motion_glide(TileMotion *motion, const Board *board, const TileDrag *drag, float seconds) {
    bool moving = false;
    for (int32_t tile = 1; tile < board_cell_count(board); tile++) {
        Glide *glide = &motion->glides[tile];
        const float duration = glide->scattering ? SCATTER_SECONDS : SLIDE_SECONDS;
        if (!is_held(board, drag, glide->cell)) {
            moving |= ease_toward(&glide->share, 1.0F, seconds / duration);
        }
        moving |= ease_toward(&glide->shake, 0.0F, seconds / SHAKE_SECONDS);
    }
    return moving;
}

bool motion_fade(TileMotion *motion, const SlideState *state, bool peeking, float seconds) {
    bool moving = slow_fade_advance(&motion->peek, peeking, PEEK_SECONDS, seconds);
    moving |= is_whole(state) ? ease_toward(&motion->joining, 1.0F, seconds / JOIN_SECONDS)
                              : ease_toward(&motion->joining, 0.0F, seconds / SPLIT_SECONDS);
    if (slide_is_solved(state)) {
        moving |= ease_toward(&motion->celebration, 1.0F, seconds / CELEBRATION_SECONDS);
    } else {
        motion->celebration = 0.0F;
    }
    return moving;
}

vec2s motion_place(const TileMotion *motion, int32_t tile) {
    const Glide *glide = &motion->glides[tile];
    const float eased =
        glide->scattering ? glm_smoothstep(0.0F, 1.0F, glide->share) : ease_out(glide->share);
    vec2s place = glms_vec2_lerp(glide->from, grid_place_of(motion->side, glide->cell), eased);
    place.x += SHAKE_CELLS * glide->shake * sinf(2 * GLM_PIf * SHAKE_TURNS * glide->shake);
    return place;
}

float motion_lift(const TileMotion *motion, int32_t tile) {
    const Glide *glide = &motion->glides[tile];
    const float share = glm_clamp_zo(glide->share);
    return glide->scattering ? 4.0F * share * (1.0F - share) : 0.0F;
}

float motion_last_tile(const TileMotion *motion) {
    return glm_smoothstep(0.1F, 0.55F, motion->joining);
}

float motion_seams(const TileMotion *motion) {
    return 1.0F - glm_smoothstep(0.55F, 1.0F, motion->joining);
}
