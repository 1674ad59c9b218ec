#include "boardwalk/art/pier_art.h"

// The lengths in this file are those of assets/pier/atlas.svg.
#define ATLAS_WIDTH 1024.0F
#define ATLAS_HEIGHT 576.0F
#define WIRE_THICKNESS 2.0F
#define BULB_GLOW_RADIUS 15.0F

enum {
    SWAG_SEGMENTS = 12,
};

typedef struct Cell {
    Rect area;
    vec2s anchor;
} Cell;

static const Cell CELLS[ART_COUNT] = {
    [ART_ARROW] = {{696, 416, 26, 26}, {{709, 429}}},
    [ART_BALLOONS] = {{838, 162, 68, 128}, {{872, 288}}},
    [ART_BEAM] = {{848, 416, 162, 32}, {{850, 432}}},
    [ART_BENCH] = {{138, 420, 108, 80}, {{192, 496}}},
    [ART_BOAT] = {{264, 416, 48, 58}, {{288, 472}}},
    [ART_BUBBLE] = {{473, 425, 30, 30}, {{488, 440}}},
    [ART_BULB] = {{593, 417, 14, 14}, {{600, 424}}},
    [ART_CART] = {{10, 420, 118, 136}, {{64, 552}}},
    [ART_DECK] = {{8, 308, 200, 92}, {{8, 368}}},
    [ART_FAIR] = {{532, 240, 274, 134}, {{664, 384}}},
    [ART_GLINT] = {{728, 416, 64, 8}, {{760, 420}}},
    [ART_GONDOLA] = {{593, 448, 22, 24}, {{604, 450}}},
    [ART_GULL] = {{264, 514, 288, 42}, {{288, 536}}},
    [ART_HALO] = {{520, 416, 64, 64}, {{552, 448}}},
    [ART_JETTY] = {{640, 494, 120, 20}, {{640, 512}}},
    [ART_LAMP] = {{983, 4, 34, 246}, {{1000, 248}}},
    [ART_LEGS] = {{232, 304, 200, 52}, {{232, 304}}},
    [ART_LIFEBELT] = {{136, 512, 40, 40}, {{156, 532}}},
    [ART_LIGHTHOUSE] = {{742, 4, 164, 142}, {{824, 144}}},
    [ART_MOON] = {{798, 414, 42, 42}, {{819, 435}}},
    [ART_NAME_BOARD] = {{6, 171, 244, 53}, {{128, 196}}},
    [ART_PENNANT] = {{615, 415, 18, 22}, {{624, 417}}},
    [ART_SIGN] = {{8, 4, 480, 152}, {{248, 72}}},
    [ART_STAR] = {{640, 416, 16, 16}, {{648, 424}}},
    [ART_SUN] = {{326, 420, 124, 58}, {{388, 478}}},
    [ART_THIN_CLOUD] = {{292, 236, 192, 30}, {{388, 264}}},
    [ART_WAVE] = {{232, 377, 200, 30}, {{232, 384}}},
    [ART_WHEEL] = {{508, 4, 216, 216}, {{616, 112}}},
    [ART_WIDE_CLOUD] = {{4, 230, 268, 56}, {{138, 284}}},
    [ART_WIRE] = {{672, 421, 8, 6}, {{672, 424}}},
};

vec2s swag_place(Swag swag, float share) {
    return point(swag.middle.x + swag.width * (share - 0.5F),
                 swag.middle.y + 4.0F * swag.sag * share * (1.0F - share));
}

Easel easel_on_layer(Easel easel, size_t layer) {
    easel.layer = layer;
    return easel;
}

Rect easel_view(Easel easel) {
    return camera_2d_view(easel.batch->camera);
}

float easel_cycle(Easel easel, float period_seconds, float offset) {
    const double cycles = easel.seconds / period_seconds + offset;
    return (float)(cycles - floor(cycles));
}

float easel_sway(Easel easel, float period_seconds, float offset) {
    return sinf(2 * GLM_PIf * easel_cycle(easel, period_seconds, offset));
}

SpriteQuad easel_piece(Easel easel, Art art, vec2s place, float scale) {
    const Rect area = CELLS[art].area;
    const vec2s inset =
        glms_vec2_scale(glms_vec2_sub(CELLS[art].anchor, point(area.x, area.y)), scale);
    const Rect rect = {place.x - inset.x, place.y - inset.y, area.width * scale,
                       area.height * scale};
    const Rect share = {area.x / ATLAS_WIDTH, area.y / ATLAS_HEIGHT, area.width / ATLAS_WIDTH,
                        area.height / ATLAS_HEIGHT};
    return (SpriteQuad){
        .sprite = {easel.atlas, share},
        .rect = rect,
        .color = COLOR_WHITE,
        .pivot = point(inset.x - rect.width / 2, inset.y - rect.height / 2),
    };
}

void easel_add(Easel easel, SpriteQuad quad) {
    sprite_batch_add(easel.batch, easel.layer, quad);
}

void easel_put(Easel easel, Art art, vec2s place, float scale, Color color) {
    SpriteQuad quad = easel_piece(easel, art, place, scale);
    quad.color = color;
    easel_add(easel, quad);
}

void easel_tile(Easel easel, Art art, vec2s start, float scale, Color color) {
    const Rect view = easel_view(easel);
    const float width = CELLS[art].area.width * scale;
    const int32_t first = (int32_t)floorf((view.x - start.x) / width);
    const int32_t last = (int32_t)floorf((view.x + view.width - start.x) / width);
    for (int32_t i = first; i <= last; i++) {
        easel_put(easel, art, point(start.x + (float)i * width, start.y), scale, color);
    }
}

void easel_glow(Easel easel, vec2s centre, vec2s radii, Color color) {
    SpriteQuad halo = easel_piece(easel, ART_HALO, centre, 1.0F);
    halo.rect = rect_around(centre.x, centre.y, 2 * radii.x, 2 * radii.y);
    halo.color = color;
    halo.blend = BLEND_ADD;
    easel_add(easel, halo);
}

void easel_wire(Easel easel, vec2s from, vec2s to, float thickness, Color color) {
    SpriteQuad wire = easel_piece(easel, ART_WIRE, from, thickness / WIRE_THICKNESS);
    wire.rect.width = glms_vec2_distance(from, to);
    wire.pivot.x = -wire.rect.width / 2;
    wire.turn_radians = atan2f(to.y - from.y, to.x - from.x);
    wire.color = color;
    easel_add(easel, wire);
}

void easel_swag(Easel easel, Swag swag) {
    for (int32_t i = 0; i < SWAG_SEGMENTS; i++) {
        easel_wire(easel, swag_place(swag, (float)i / (float)SWAG_SEGMENTS),
                   swag_place(swag, (float)(i + 1) / (float)SWAG_SEGMENTS), 1.2F,
                   color_shade(COLOR_NIGHT, 0.4F));
    }
}

void easel_bulb(Easel easel, vec2s centre, float brightness) {
    easel_glow(easel, centre, point(BULB_GLOW_RADIUS, BULB_GLOW_RADIUS),
               color_fade(COLOR_BULB, 0.35F + 0.6F * brightness));
    easel_put(easel, ART_BULB, centre, 0.75F,
              color_mix(COLOR_BULB, COLOR_RGB(0xFFFDF0), brightness));
}
