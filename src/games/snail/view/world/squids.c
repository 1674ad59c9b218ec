// Draws the squids, in each of their modes.

#include "../drawing.h"

#include "boardwalk/scene/ease.h"

#define SQUID_SIZE 1.45F
#define GAZE_SQUARES 0.055F
// How much of a buried squid's picture is above the sand.
#define BURIED_SHARE 0.66F

enum {
    BLINK_TICKS = TICKS_PER_SECOND / 4, // Lit, and then as long unlit: two blinks a second.
};

// The squids shrink away when the snail has won or lost.
static float squid_visibility(const Drawing *drawing) {
    switch (drawing->game.state->stage) {
    case SNAIL_COMPLETE:
        return 1.0F - ease_out(drawing_stage_seconds(drawing) / 0.4F);
    case SNAIL_FAILED:
        return 1.0F - ease_out((drawing_stage_seconds(drawing) - 0.35F) / 0.4F);
    case SNAIL_OVER:
        return 0.0F;
    default:
        return drawing_spawn_scale(drawing);
    }
}

Color squid_body_color(const Drawing *drawing, int32_t squid) {
    const SnailState *state = drawing->game.state;
    if (state->squids[squid].mode != SQUID_FRIGHTENED) {
        return art_squid_color(squid, drawing->colour_blind);
    }
    // A replay may be sped up, so there it stays lit.
    const bool lit = snail_squid_is_blinking(drawing->game, squid) &&
                     (drawing->watching || state->fright_ticks / BLINK_TICKS % 2 == 1);
    // In the colour-blind palette white is too near a hunter's colour, and no hunter is dark.
    const Color blink = drawing->colour_blind ? color_shade(COLOR_FRIGHTENED, 0.45F) : COLOR_WHITE;
    return lit ? blink : COLOR_FRIGHTENED;
}

// `quad` is the squid's whole picture, without its sprite.
static void add_face(const Drawing *drawing, int32_t squid, SpriteQuad quad, Heading gaze) {
    const SquidMode mode = drawing->game.state->squids[squid].mode;
    const bool frightened = mode == SQUID_FRIGHTENED;
    const Layer layer = mode == SQUID_BURIED ? LAYER_BURIED : LAYER_CREATURES;
    quad.sprite = art_sprite(drawing->art, frightened ? SPRITE_FRIGHT : SPRITE_FACE, squid);
    sprite_batch_add(drawing->batch, layer, quad);
    if (!frightened) {
        const vec2s offset =
            glms_vec2_scale(heading_vector(gaze), GAZE_SQUARES * quad.rect.width / SQUID_SIZE);
        quad.sprite = art_sprite(drawing->art, SPRITE_PUPILS, 0);
        quad.rect.x += offset.x;
        quad.rect.y += offset.y;
        sprite_batch_add(drawing->batch, layer, quad);
    }
}

// It peeps out of the sand, and trembles before it comes out.
static void add_buried_squid(const Drawing *drawing, int32_t squid, vec2s place, float size) {
    static const Heading GLANCES[] = {HEADING_LEFT, HEADING_UP, HEADING_RIGHT, HEADING_UP};
    const bool stirring = snail_squid_is_stirring(drawing->game, squid);
    const float tremble = stirring ? 0.05F * drawing_sway(drawing, 40.0F, 0.0F) : 0.0F;
    const SpriteQuad whole = drawing_quad(
        art_sprite(drawing->art, SPRITE_SQUID, squid * SQUID_STROKES),
        point(place.x + tremble, place.y + (stirring ? 0.06F : 0.14F)), 0.8F * size, COLOR_WHITE);
    SpriteQuad head = whole;
    head.color = color_mix(squid_body_color(drawing, squid), COLOR_SEA, stirring ? 0.0F : 0.2F);
    head.rect.height *= BURIED_SHARE;
    head.sprite.area.height *= BURIED_SHARE;
    sprite_batch_add(drawing->batch, LAYER_BURIED, head);
    add_face(drawing, squid, whole, GLANCES[(drawing_frame(drawing, 1.5F, 4) + squid) % 4]);
    sprite_batch_add(drawing->batch, LAYER_BURIED,
                     drawing_sprite(drawing, SPRITE_MOUND, point(place.x, place.y + 0.1F),
                                    0.85F * size, COLOR_WHITE));
}

static void add_squid(const Drawing *drawing, int32_t squid, float size) {
    const Pose pose = snail_squid_pose(drawing->game, squid, drawing->tick_fraction);
    const SquidMode mode = drawing->game.state->squids[squid].mode;
    vec2s place = drawing_place(drawing, pose.x, pose.y);
    if (mode == SQUID_BURIED) {
        add_buried_squid(drawing, squid, place, size);
        return;
    }
    if (mode == SQUID_EATEN) {
        const Color faint = color_fade(COLOR_WHITE, 0.85F);
        add_face(drawing, squid,
                 drawing_quad((Sprite){0}, point(place.x, place.y + 0.12F), 0.62F * size, faint),
                 pose.facing);
        sprite_batch_add(drawing->batch, LAYER_CREATURES,
                         drawing_sprite(drawing, SPRITE_BUBBLE, place, 0.8F * size, faint));
        return;
    }
    drawing_add_shadow(drawing, place, 0.7F * size, 0.4F);
    place.y += 0.04F * drawing_sway(drawing, 6.0F, (float)squid) - 0.06F;
    const bool hurries =
        mode == SQUID_FRIGHTENED || (squid == SQUID_CHASER && snail_chaser_hurries(drawing->game));
    const int32_t stroke =
        (drawing_frame(drawing, hurries ? 16.0F : 9.0F, SQUID_STROKES) + squid) % SQUID_STROKES;
    SpriteQuad quad =
        drawing_quad(art_sprite(drawing->art, SPRITE_SQUID, squid * SQUID_STROKES + stroke), place,
                     size, squid_body_color(drawing, squid));
    quad.turn_radians =
        0.12F * heading_vector(pose.facing).x + 0.04F * drawing_sway(drawing, 3.0F, (float)squid);
    sprite_batch_add(drawing->batch, LAYER_CREATURES, quad);
    quad.color = COLOR_WHITE;
    add_face(drawing, squid, quad, pose.facing);
}

void squids_draw(const Drawing *drawing) {
    const float visibility = squid_visibility(drawing);
    for (int32_t squid = drawing->maze.layout->squid_count - 1; squid >= 0 && visibility > 0.0F;
         squid--) {
        add_squid(drawing, squid, SQUID_SIZE * visibility);
    }
}
