// Arrows at the window's edge, for what the player should know of and cannot see.
#include "../drawing.h"

#include "boardwalk/scene/ease.h"

#include <math.h>

// A squid's arrow is at its largest within the first, and has gone by the second.
#define NEAR_SQUARES 10.0F
#define FAR_SQUARES 20.0F
#define EDGE_INSET 40.0F
#define BADGE_RADIUS 17.0F

static bool is_in_sight(const Drawing *drawing, vec2s target) {
    const Rect play_area = drawing->play_area;
    const Rect pause = {play_area.width - PAUSE_CLEARANCE, play_area.y, PAUSE_CLEARANCE,
                        PAUSE_CLEARANCE};
    return rect_contains(play_area, target.x, target.y) &&
           !(drawing->has_pause_button && rect_contains(pause, target.x, target.y));
}

// Returns the middle of its badge, which is level with the target wherever it can be.
static vec2s draw_arrow(const Drawing *drawing, vec2s target, float scale, Color color) {
    Canvas *canvas = drawing->canvas;
    const Rect track = rect_inset(drawing->play_area, EDGE_INSET);
    const float y = glm_clamp(target.y, track.y, track.y + track.height);
    const float beside_pause =
        glm_clamp_zo((track.y + PAUSE_CLEARANCE + EDGE_INSET - y) / EDGE_INSET);
    const vec2s place = point(
        glm_clamp(target.x, track.x, track.x + track.width - PAUSE_CLEARANCE * beside_pause), y);
    const vec2s way = glms_vec2_normalize(glms_vec2_sub(target, place));
    const vec3s along = vector(14.0F * scale * way.x, 14.0F * scale * way.y, 0.0F);
    const float reach = 1.75F + 0.12F * drawing_sway(drawing, 9.0F, 0.0F);
    triangles_add_sprite(&canvas->triangles, art_sprite(drawing->art, SPRITE_ARROW, 0), BLEND_OVER,
                         vector_step(vector(place.x, place.y, 0.0F), along, reach), along,
                         vector(along.y, -along.x, 0.0F), color_fade(color, canvas->opacity));
    // Pale, so that it is never taken for a creature in the maze.
    canvas_dot(canvas, place, (BADGE_RADIUS + 2.0F) * scale, COLOR_NIGHT);
    canvas_dot(canvas, place, BADGE_RADIUS * scale, COLOR_CANVAS);
    return place;
}

static void point_at_squid(const Drawing *drawing, int32_t squid) {
    Canvas *canvas = drawing->canvas;
    const Pose pose = snail_squid_pose(drawing->game, squid, drawing->tick_fraction);
    const SquidMode mode = drawing->game.state->squids[squid].mode;
    const vec2s target = drawing_project(drawing, pose.x, pose.y);
    const float away = hypotf(pose.x - drawing->snail.x, pose.y - drawing->snail.y);
    const bool matters = mode == SQUID_HUNTING || mode == SQUID_FRIGHTENED ||
                         snail_squid_is_stirring(drawing->game, squid);
    if (!matters || away >= FAR_SQUARES || is_in_sight(drawing, target)) {
        return;
    }
    const float nearness = glm_clamp_zo((FAR_SQUARES - away) / (FAR_SQUARES - NEAR_SQUARES));
    const float scale = glm_lerp(0.65F, 1.0F, nearness);
    const Color color = squid_body_color(drawing, squid);
    canvas->opacity = ease_out(2.0F * nearness);
    const vec2s place = draw_arrow(drawing, target, scale, color);
    const Rect rect = rect_around(place.x, place.y, 32.0F * scale, 32.0F * scale);
    canvas_sprite(canvas, art_sprite(drawing->art, SPRITE_SQUID, squid * SQUID_STROKES), rect,
                  color);
    canvas_sprite(
        canvas,
        art_sprite(drawing->art, mode == SQUID_FRIGHTENED ? SPRITE_FRIGHT : SPRITE_FACE, squid),
        rect, COLOR_WHITE);
    canvas->opacity = 1.0F;
}

// When no pearl is in sight, so that the last ones need no search.
static void point_at_nearest_pearl(const Drawing *drawing) {
    const MazeLayout *layout = drawing->maze.layout;
    const vec2s snail = drawing->view->snail_in_window;
    vec2s nearest = snail;
    float least = INFINITY;
    for (int32_t i = 0; i < layout->pearl_count; i++) {
        if (bits_test(drawing->game.state->pearls_taken, i)) {
            continue;
        }
        const Square square = maze_square(drawing->maze, layout->pearls[i]);
        const vec2s target =
            drawing_project(drawing, (float)square.x + 0.5F, (float)square.y + 0.5F);
        if (is_in_sight(drawing, target)) {
            return;
        }
        const float away = glms_vec2_distance2(snail, target);
        if (away < least) {
            least = away;
            nearest = target;
        }
    }
    if (isfinite(least)) {
        const vec2s place = draw_arrow(drawing, nearest, 0.8F, COLOR_CANVAS);
        canvas_sprite(drawing->canvas, art_sprite(drawing->art, SPRITE_PEARL, 0),
                      rect_around(place.x, place.y, 22.0F, 22.0F), COLOR_WHITE);
    }
}

void edge_arrows_draw(const Drawing *drawing) {
    if (drawing->game.state->stage != SNAIL_PLAYING) {
        return;
    }
    point_at_nearest_pearl(drawing);
    for (int32_t squid = drawing->maze.layout->squid_count - 1; squid >= 0; squid--) {
        point_at_squid(drawing, squid);
    }
}
