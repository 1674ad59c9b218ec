#include "boardwalk/art/pier_scenery.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/sim/random.h"

#define LEGS_TOP 28.0F
#define LAMP_FOOT (-6.0F)
#define LANTERN_Y (LAMP_FOOT - 214.0F)
#define HOOK_Y (LAMP_FOOT - 188.0F)
#define WAVE_SPACING 26.0F
#define BUBBLE_SECONDS 11.0F
#define CALM_DEPTH 56.0F

enum {
    PENNANT_COUNT = 15,
    BUBBLES_PER_LAMP = 5,
};

static void paint_bunting(Easel easel, float middle) {
    const Color cloths[] = {COLOR_STRIPE, COLOR_CANVAS, COLOR_SEA};
    const Swag swag = {point(middle, HOOK_Y), PIER_BAY_WIDTH,
                       18.0F + 2.0F * easel_sway(easel, 5.0F, middle / 1100.0F)};
    for (size_t i = 0; i < PENNANT_COUNT; i++) {
        const float share = (float)(i + 1) / (PENNANT_COUNT + 1);
        const vec2s knot = swag_place(swag, share);
        const vec2s run = glms_vec2_sub(swag_place(swag, share + 0.01F), knot);
        SpriteQuad pennant = easel_piece(easel, ART_PENNANT, knot, 0.9F);
        pennant.turn_radians =
            atan2f(run.y, run.x) + 0.08F * easel_sway(easel, 2.6F, knot.x / 170.0F);
        pennant.color = cloths[i % COUNT_OF(cloths)];
        easel_add(easel, pennant);
    }
    easel_swag(easel, swag);
}

static void paint_lamp(Easel easel, float x) {
    easel_glow(easel, point(x, 0.0F), point(80.0F, 16.0F), color_fade(COLOR_BULB, 0.45F));
    easel_put(easel, ART_LAMP, point(x, LAMP_FOOT), 1.0F, COLOR_WHITE);
    easel_glow(easel, point(x, LANTERN_Y), point(48.0F, 48.0F), color_fade(COLOR_BULB, 0.7F));
}

static void paint_seat(Easel easel, float middle) {
    easel_put(easel, ART_LIFEBELT, point(middle + 150.0F, -36.0F), 1.0F, COLOR_WHITE);
    easel_put(easel, ART_BENCH, point(middle + 10.0F, 0.0F), 1.0F, COLOR_WHITE);
}

static void paint_ices(Easel easel, float middle) {
    SpriteQuad balloons = easel_piece(easel, ART_BALLOONS, point(middle - 52.0F, -48.0F), 0.8F);
    balloons.turn_radians = 0.25F + 0.07F * easel_sway(easel, 4.4F, 0.0F);
    easel_add(easel, balloons);
    easel_put(easel, ART_CART, point(middle - 108.0F, 4.0F), 1.0F, COLOR_WHITE);
}

// They rise by the lamps, clear of the booths. Each swells out of the sea, gathers speed, slows
// again and bursts.
static void paint_bubbles(Easel easel, float lamp_x, uint64_t seed) {
    Random random = {seed};
    const float lead = random_between(&random, 0.0F, 1.0F);
    for (int32_t i = 0; i < BUBBLES_PER_LAMP; i++) {
        const float side = i % 2 == 0 ? -1.0F : 1.0F;
        const float x = lamp_x + side * random_between(&random, 16.0F, 56.0F);
        const float size = random_between(&random, 0.5F, 1.15F);
        const float climb = random_between(&random, 360.0F, 460.0F);
        const float offset = lead + (float)i / (float)BUBBLES_PER_LAMP;
        const float age = easel_cycle(easel, BUBBLE_SECONDS, offset);
        const float burst = ease_out((age - 0.97F) / 0.03F);
        const vec2s place = point(x + 18.0F * age * easel_sway(easel, 4.0F, 3.0F * offset),
                                  PIER_WATERLINE - climb * glm_smoothstep(-0.1F, 1.15F, age));
        easel_put(easel, ART_BUBBLE, place, size * (ease_overshoot(age / 0.08F) + 0.5F * burst),
                  color_fade(COLOR_WHITE, 1.0F - burst));
    }
}

// They die away towards the bottom of the window, where there is text.
static void paint_waves(Easel easel) {
    const Rect view = easel_view(easel);
    const float depth = view.y + view.height - PIER_WATERLINE;
    const int32_t rows = (int32_t)(fmaxf(depth - CALM_DEPTH, WAVE_SPACING) / WAVE_SPACING) + 1;
    for (int32_t row = 0; row < rows; row++) {
        const float phase = 0.37F * (float)row;
        const vec2s start = point(310.0F * phase + 16.0F * easel_sway(easel, 7.0F, phase),
                                  PIER_WATERLINE - 8.0F + WAVE_SPACING * (float)row +
                                      2.5F * easel_sway(easel, 3.5F, phase));
        const Color color =
            color_mix(COLOR_RGB(0x2C93AC), COLOR_RGB(0x213A60), ease_out((float)row / (float)rows));
        easel_tile(easel, ART_WAVE, start, 1.0F + 0.08F * (float)row, color);
    }
}

void pier_paint_deck(Easel easel, size_t entry_count) {
    const Easel deck = easel_on_layer(easel, PIER_LAYER_DECK);
    const Rect view = easel_view(easel);
    const int32_t first = (int32_t)floorf(view.x / PIER_BAY_WIDTH);
    const int32_t last = (int32_t)ceilf((view.x + view.width) / PIER_BAY_WIDTH);
    easel_tile(deck, ART_LEGS, point(0.0F, LEGS_TOP), 1.0F, COLOR_WHITE);
    easel_tile(deck, ART_DECK, point(0.0F, 0.0F), 1.0F, COLOR_WHITE);
    paint_waves(deck);
    for (int32_t bay = first; bay <= last; bay++) {
        const float middle = (float)bay * PIER_BAY_WIDTH;
        const float lamp_x = middle - PIER_BAY_WIDTH / 2;
        paint_bunting(deck, middle);
        paint_lamp(deck, lamp_x);
        if (bay == (int32_t)entry_count) {
            paint_ices(deck, middle);
        } else if (bay < 0 || bay > (int32_t)entry_count) {
            paint_seat(deck, middle);
        }
        paint_bubbles(easel_on_layer(easel, PIER_LAYER_FRONT), lamp_x, (uint64_t)bay);
    }
}
