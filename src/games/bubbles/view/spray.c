// Draws the fizz.

#include "view.h"

#include "boardwalk/canvas/type.h"
#include "boardwalk/scene/ease.h"

#define MOTE_GRAVITY 16.0F // In cells a second, each second.
#define PRIZE_RISE 44.0F

enum {
    GRAND_PRIZE = 50,
};

// Those of the bubbles in the atlas, a little lighter: the usual ones, and the colour-blind ones.
static const Color TINTS[2][BOARD_MAX_COLOURS] = {
    {{0xFF, 0x70, 0x58, 0xFF},
     {0xFF, 0xD8, 0x60, 0xFF},
     {0x58, 0xAC, 0xFF, 0xFF},
     {0x60, 0xDC, 0x8C, 0xFF},
     {0xC4, 0x7C, 0xF4, 0xFF},
     {0xF4, 0xF0, 0xF8, 0xFF}},
    {{0xE0, 0x70, 0x28, 0xFF},
     {0xF8, 0xF0, 0x70, 0xFF},
     {0x40, 0x78, 0xD8, 0xFF},
     {0x98, 0xD8, 0xF8, 0xFF},
     {0x88, 0x88, 0x98, 0xFF},
     {0xFF, 0xFF, 0xFF, 0xFF}},
};

static void draw_mote(const Showing *showing, const Mote *mote) {
    const float age = mote->life_seconds - mote->seconds_left;
    const float share = age / mote->life_seconds;
    vec2s place = glms_vec2_add(mote->start, glms_vec2_scale(mote->velocity, age));
    place.y -= mote->kind == MOTE_RING ? 0.0F : MOTE_GRAVITY * age * age / 2;

    const vec2s centre = lattice_project(&showing->lattice, place);
    const float size = mote->size * showing->lattice.pitch;
    const float shrunk = size * (1.0F - share * ease_in(share));
    const Rect rect = rect_around(centre.x, centre.y, shrunk, shrunk);
    const Color tint = TINTS[showing->context->settings->view.colour_blind][mote->colour - 1];
    switch (mote->kind) {
    case MOTE_RING:
        canvas_ring(showing->canvas, centre, size / 2 * glm_lerp(0.55F, 1.0F, ease_out(share)),
                    1.0F + 0.08F * shrunk, color_fade(tint, 1.0F - share));
        break;
    case MOTE_DROP:
        canvas_dot(showing->canvas, centre, shrunk / 2, tint);
        break;
    case MOTE_SPARKLE:
        canvas_sprite(showing->canvas, decal_sprite(&showing->view->atlas.shown, DECAL_SPARKLE),
                      rect, COLOR_CANVAS);
        break;
    case MOTE_BUBBLE:
        canvas_sprite(showing->canvas, showing_bubble(showing, mote->colour), rect, COLOR_WHITE);
        break;
    }
}

// Shapes and sprites each go together, which takes two draw calls rather than hundreds.
static void draw_motes(const Showing *showing, bool sprites) {
    const Mote *motes = showing->view->fizz.motes;
    for (const Mote *mote = motes; mote < motes + FIZZ_MAX_MOTES; mote++) {
        const bool is_sprite = mote->kind == MOTE_SPARKLE || mote->kind == MOTE_BUBBLE;
        if (is_sprite == sprites && mote->seconds_left > 0.0F &&
            mote->seconds_left <= mote->life_seconds) {
            draw_mote(showing, mote);
        }
    }
}

static void draw_prize(const Showing *showing, const Prize *prize) {
    const bool is_grand = prize->points >= GRAND_PRIZE;
    vec2s centre = lattice_project(&showing->lattice, prize->place);
    centre.y = fmaxf(centre.y - PRIZE_RISE * ease_out(1.0F - prize->freshness), 24.0F);
    showing->canvas->opacity = ease_out(2.0F * prize->freshness);
    type_draw(showing->canvas, phrase("+%s", phrase_grouped(prize->points).text).text, centre,
              (TypeStyle){.font = is_grand ? FONT_SIGN : FONT_LARGE,
                          .color = is_grand ? COLOR_BULB : COLOR_WHITE,
                          .align = ALIGN_CENTRE,
                          .shadowed = true});
    showing->canvas->opacity = 1.0F;
}

void showing_draw_fizz(const Showing *showing) {
    const Prize *prizes = showing->view->fizz.prizes;
    draw_motes(showing, false);
    draw_motes(showing, true);
    for (const Prize *prize = prizes; prize < prizes + FIZZ_MAX_PRIZES; prize++) {
        if (prize->freshness > 0.0F) {
            draw_prize(showing, prize);
        }
    }
}
