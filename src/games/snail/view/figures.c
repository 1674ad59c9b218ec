#include "figures.h"

#include "boardwalk/scene/ease.h"

#define ARRIVAL_SECONDS 0.3F

SpriteQuad figure_at(const Drawing *drawing, Figure figure, vec2s place, float size, Color color) {
    return drawing_piece(art_figure(drawing->art, figure, 0), place, size, color);
}

vec2s figure_way(Heading heading) {
    const Square step = square_toward((Square){0, 0}, heading, 1);
    return point((float)step.x, (float)step.y);
}

void figure_add_shadow(const Drawing *drawing, vec2s place, float width, float drop) {
    SpriteQuad shadow =
        figure_at(drawing, FIGURE_SPOT, place, width, color_fade(COLOR_NIGHT, 0.5F));
    shadow.rect = rect_around(place.x, place.y + drop, width, 0.45F * width);
    sprite_batch_add(drawing->batch, LAYER_TREASURE, shadow);
}

void figure_add_glow(const Drawing *drawing, vec2s place, float size, float strength) {
    SpriteQuad glow =
        figure_at(drawing, FIGURE_SPOT, place, size, color_fade(COLOR_BULB, strength));
    glow.blend = BLEND_ADD;
    sprite_batch_add(drawing->batch, LAYER_TREASURE, glow);
}

float figure_arrival(const Drawing *drawing) {
    if (drawing->game.state->stage != SNAIL_READY || drawing->liveliness == 0.0F) {
        return 1.0F;
    }
    return ease_overshoot(drawing_stage_seconds(drawing) / ARRIVAL_SECONDS);
}
