// Draws the particles and the score popups.

#include "../view.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define PARTICLE_GRAVITY 16.0F // In cells a second, each second.
#define POPUP_RISE 44.0F

enum {
    LARGE_POPUP_POINTS = 50,
};

// Those of the bubbles in the atlas, a little lighter: the usual ones, and the colour-blind ones.
static const int32_t TINTS[2][BOARD_MAX_COLOURS] = {
    {0xFF7058, 0xFFD860, 0x58ACFF, 0x60DC8C, 0xC47CF4, 0xF4F0F8},
    {0xE07028, 0xF8F070, 0x4078D8, 0x98D8F8, 0x888898, 0xFFFFFF},
};

static void draw_particle(const BubblesDrawing *drawing, const Particle *particle) {
    const float age = particle->life_seconds - particle->seconds_left;
    const float share = age / particle->life_seconds;
    vec2s place = glms_vec2_add(particle->start, glms_vec2_scale(particle->velocity, age));
    place.y -= particle->kind == PARTICLE_RING ? 0.0F : PARTICLE_GRAVITY * age * age / 2;

    const vec2s centre = layout_project(&drawing->layout, place);
    const float size = particle->size * drawing->layout.pitch;
    const float shrunk = size * (1.0F - share * ease_in(share));
    const Rect rect = rect_around(centre.x, centre.y, shrunk, shrunk);
    const bool colour_blind = drawing->context->settings->view.colour_blind;
    const Color tint = color_of_rgb(TINTS[colour_blind][particle->colour - 1]);
    switch (particle->kind) {
    case PARTICLE_RING:
        canvas_ring(drawing->canvas, centre, size / 2 * glm_lerp(0.55F, 1.0F, ease_out(share)),
                    1.0F + 0.08F * shrunk, color_fade(tint, 1.0F - share));
        break;
    case PARTICLE_DROP:
        canvas_dot(drawing->canvas, centre, shrunk / 2, tint);
        break;
    case PARTICLE_SPARKLE:
        canvas_sprite(drawing->canvas, atlas_sprite(&drawing->view->atlas.shown, ATLAS_SPARKLE),
                      rect, COLOR_CANVAS);
        break;
    case PARTICLE_BUBBLE:
        canvas_sprite(drawing->canvas, bubbles_sprite(drawing, particle->colour), rect,
                      COLOR_WHITE);
        break;
    }
}

// Shapes and sprites are batched apart, which takes two draw calls rather than hundreds.
static void draw_particles(const BubblesDrawing *drawing, bool sprites) {
    const Particle *particles = drawing->view->effects.particles;
    for (const Particle *particle = particles; particle < particles + MAX_PARTICLES; particle++) {
        const bool is_sprite =
            particle->kind == PARTICLE_SPARKLE || particle->kind == PARTICLE_BUBBLE;
        if (is_sprite == sprites && particle->seconds_left > 0.0F &&
            particle->seconds_left <= particle->life_seconds) {
            draw_particle(drawing, particle);
        }
    }
}

static void draw_popup(const BubblesDrawing *drawing, const ScorePopup *popup) {
    const bool is_large = popup->points >= LARGE_POPUP_POINTS;
    vec2s centre = layout_project(&drawing->layout, popup->place);
    centre.y = fmaxf(centre.y - POPUP_RISE * ease_out(1.0F - popup->life), 24.0F);
    drawing->canvas->opacity = ease_out(2.0F * popup->life);
    TextStyle style =
        text_shadowed(is_large ? FONT_SIGN : FONT_LARGE, is_large ? COLOR_BULB : COLOR_WHITE);
    style.role = TEXT_SCENERY;
    text_draw(drawing->canvas, phrase("+%s", phrase_grouped(popup->points).text).text, centre,
              style);
    drawing->canvas->opacity = 1.0F;
}

void bubbles_draw_effects(const BubblesDrawing *drawing) {
    const ScorePopup *popups = drawing->view->effects.popups;
    draw_particles(drawing, false);
    draw_particles(drawing, true);
    for (const ScorePopup *popup = popups; popup < popups + MAX_SCORE_POPUPS; popup++) {
        if (popup->life > 0.0F) {
            draw_popup(drawing, popup);
        }
    }
}
