// The path along the deck, and the token at each of its stops.
#include "promenade.h"

#include "boardwalk/canvas/text.h"

#define TOKEN_SIZE 60.0F
#define BOSS_TOKEN_SIZE 72.0F
#define STAR_SIZE 22.0F
#define PATH_SWING 8.0F

enum {
    DOTS_PER_STOP = 8,
};

// `along` counts stops, from the first of a venue.
static float path_y(const Promenade *promenade, float along) {
    return promenade->foot_y + 46.0F + PATH_SWING * sinf(GLM_PI_2f * along);
}

vec2s promenade_stop_centre(const Promenade *promenade, int32_t stop) {
    const float middle = promenade_place_x(promenade, place_of_stop(stop));
    if (stop >= MIDWAY_STAGES) {
        return point(middle + (stop == STOP_MIX ? STOP_PITCH : -STOP_PITCH), path_y(promenade, 0));
    }
    const float along = (float)(stop % STAGES_PER_VENUE);
    return point(middle + STOP_PITCH * (along - (float)(STAGES_PER_VENUE - 1) / 2),
                 path_y(promenade, along));
}

static bool is_in_view(const Promenade *promenade, float x) {
    return x > -PLACE_PITCH / 2 && x < promenade->canvas->viewport.width + PLACE_PITCH / 2;
}

// It is a carpet as far as the stops are open, and only dots beyond.
void path_draw_trail(const Promenade *promenade) {
    Canvas *canvas = promenade->canvas;
    for (int32_t stop = 1; stop < STOP_COUNT; stop++) {
        const vec2s from = promenade_stop_centre(promenade, stop - 1);
        const vec2s to = promenade_stop_centre(promenade, stop);
        const bool is_open = promenade_is_open(promenade, stop);
        if (!is_in_view(promenade, to.x)) {
            continue;
        }
        if (is_open) {
            canvas_line(canvas, from, to, 20.0F, COLOR_BRASS);
            canvas_line(canvas, from, to, 16.0F, color_shade(COLOR_STRIPE, 0.75F));
        }
        const int32_t dots = (int32_t)((float)DOTS_PER_STOP * (to.x - from.x) / STOP_PITCH + 0.5F);
        for (int32_t dot = 1; dot < dots; dot++) {
            canvas_dot(canvas, glms_vec2_lerp(from, to, (float)dot / (float)dots), 2.5F,
                       is_open ? COLOR_CANVAS : color_fade(COLOR_TROUGH, 0.6F));
        }
    }
}

static void draw_icon(const Promenade *promenade, MapIcon icon, vec2s centre, float size) {
    map_view_draw_icon(promenade->map, promenade->canvas, icon, centre, size, COLOR_WHITE);
}

// One, two or three, so that the medals differ by more than their colour.
static void draw_stars(const Promenade *promenade, vec2s centre, Medal medal) {
    for (Medal star = MEDAL_BRONZE; star <= MEDAL_GOLD; star++) {
        const float side = (float)star - (float)MEDAL_SILVER;
        draw_icon(promenade, star <= medal ? MAP_ICON_STAR : MAP_ICON_NO_STAR,
                  point(centre.x + 19.0F * side, centre.y - 5.0F * fabsf(side)), STAR_SIZE);
    }
}

static void draw_closed(const Promenade *promenade, int32_t stop, vec2s centre, float size) {
    const bool is_next =
        stop < MIDWAY_STAGES && promenade->progress.stages[stop].medals_to_open == 1;
    draw_icon(promenade, MAP_ICON_CLOSED, centre, size);
    map_view_draw_icon(promenade->map, promenade->canvas, MAP_ICON_PADLOCK, centre, size / 2,
                       is_next ? COLOR_BULB : color_fade(COLOR_MIST, 0.7F));
    if (is_next) {
        // Translators: on the stage that opens next. It has very little room.
        const char *soon = tr("Soon");
        const float width =
            fminf(text_width(promenade->canvas, soon, FONT_SMALL), STOP_PITCH - 8.0F);
        const Rect tag = rect_around(centre.x, centre.y + size / 2, width + 12.0F, 22.0F);
        canvas_fill(promenade->canvas, tag, 8.0F, COLOR_NIGHT);
        text_draw_fitted(promenade->canvas, soon, middle_of(tag), width,
                         (TextStyle){FONT_SMALL, COLOR_BULB, ALIGN_CENTRE, .role = TEXT_SCENERY});
    }
}

static void draw_open(const Promenade *promenade, int32_t stop, Medal medal, vec2s centre,
                      float size) {
    draw_icon(promenade, (MapIcon)(MAP_ICON_TOKEN + (int32_t)medal), centre, size);
    if (stop >= MIDWAY_STAGES) {
        draw_icon(promenade, icon_of_last_stop(stop), centre, size / 2);
        return;
    }
    text_draw(promenade->canvas, phrase("%d", stop + 1).text, centre,
              (TextStyle){FONT_BODY, COLOR_NIGHT, ALIGN_CENTRE, .role = TEXT_SCENERY});
    draw_stars(promenade, point(centre.x, centre.y + size / 2 + 2.0F), medal);
    if (promenade->progress.stages[stop].found_secret) {
        draw_icon(promenade, MAP_ICON_SECRET,
                  point(centre.x + 0.38F * size, centre.y - 0.34F * size), 26.0F);
    }
}

void path_draw_stop(const Promenade *promenade, int32_t stop, Medal medal, float highlight) {
    Canvas *canvas = promenade->canvas;
    const vec2s centre = promenade_stop_centre(promenade, stop);
    if (!is_in_view(promenade, centre.x)) {
        return;
    }
    const bool is_large = stop_is_boss(stop) || stop >= MIDWAY_STAGES;
    const float size = (is_large ? BOSS_TOKEN_SIZE : TOKEN_SIZE) + 6.0F * highlight;
    canvas_sprite(canvas, SPRITE_SOFT_SPOT, rect_around(centre.x, centre.y, 2.4F * size, 2 * size),
                  color_fade(COLOR_BULB, highlight));
    canvas_dot(canvas, centre, size / 2 + 1.0F, color_fade(COLOR_WHITE, highlight));
    if (promenade_is_open(promenade, stop)) {
        draw_open(promenade, stop, medal, centre, size);
    } else {
        draw_closed(promenade, stop, centre, size);
    }
    float top = centre.y - size / 2;
    if (stop_is_boss(stop)) {
        draw_icon(promenade, MAP_ICON_CROWN, point(centre.x, top - 4.0F), 40.0F);
        top -= 16.0F;
    }
    map_view_draw_icon(promenade->map, canvas, MAP_ICON_POINTER, point(centre.x, top - 16.0F),
                       40.0F,
                       color_fade(COLOR_WHITE, glm_smoothstep(STOP_GLANCE, 1.0F, highlight)));
}
