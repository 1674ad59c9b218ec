#include "drag.h"

#define TAP_UNITS 10.0F
#define LAG_SECONDS 0.06F
#define COAST_SECONDS 0.18F // For how long a tile that is let go is taken to keep its speed.
#define STILL_CELLS 0.005F

void drag_follow(TileDrag *drag, Grid grid, vec2s pointer) {
    const vec2s travel = glms_vec2_sub(pointer, drag->pressed_at);
    drag->strayed |= glms_vec2_norm(travel) > TAP_UNITS;
    drag->pull = glms_vec2_dot(travel, heading_vector(drag->line.way)) / grid_pitch(grid);
}

bool drag_advance(TileDrag *drag, float seconds) {
    drag->old_pull = glm_lerp(drag->pull, drag->old_pull, expf(-seconds / LAG_SECONDS));
    return fabsf(drag->pull - drag->old_pull) > STILL_CELLS;
}

bool drag_settles(const TileDrag *drag) {
    const float speed = (drag->pull - drag->old_pull) / LAG_SECONDS;
    return !drag->strayed || (drag->pull > 0.0F && drag->pull + speed * COAST_SECONDS > 0.5F);
}
