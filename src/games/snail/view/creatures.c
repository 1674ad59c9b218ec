#include "figures.h"

#include "boardwalk/scene/ease.h"

#include <math.h>

#define SNAIL_SIZE 1.45F
#define PEARL_SIZE 0.4F
#define STARFISH_SIZE 1.0F

static void add_treasure(const Drawing *drawing, Square square) {
    vec2s place = drawing_place(drawing, (float)square.x + 0.5F, (float)square.y + 0.5F);
    const float phase = -0.6F * (float)(square.x + square.y);
    if (snail_has_pearl(drawing->game, square)) {
        place.y += 0.02F * drawing_sway(drawing, 2.6F, phase);
        sprite_batch_add(drawing->batch, LAYER_TREASURE,
                         figure_at(drawing, FIGURE_PEARL, place, PEARL_SIZE, COLOR_WHITE));
    } else if (snail_has_starfish(drawing->game, square)) {
        const float pulse = drawing_sway(drawing, 4.0F, phase);
        SpriteQuad starfish = figure_at(drawing, FIGURE_STARFISH, place,
                                        STARFISH_SIZE * (1.0F + 0.05F * pulse), COLOR_WHITE);
        starfish.turn_radians = 0.2F * drawing_sway(drawing, 2.0F, phase);
        figure_add_glow(drawing, place, 1.5F, 0.3F + 0.08F * pulse);
        sprite_batch_add(drawing->batch, LAYER_TREASURE, starfish);
    }
}

// It stares, draws into its shell, and the shell rolls over.
static void add_caught_snail(const Drawing *drawing, vec2s place, SpriteQuad snail, float seconds) {
    const float hidden = ease_out((seconds - 0.6F) / 0.25F);
    SpriteQuad shell = figure_at(drawing, FIGURE_SHELL, place, 0.6F * SNAIL_SIZE,
                                 color_fade(COLOR_WHITE, 3.0F * hidden));
    shell.turn_radians = drawing->liveliness * 2.0F * GLM_PIf * ease_out((seconds - 0.6F) / 0.8F);
    snail.sprite = sprite_flipped(art_figure(drawing->art, FIGURE_DAZED, 0),
                                  drawing->view->flourishes.side < 0.0F, false);
    snail.rect = rect_inset(snail.rect, 0.3F * SNAIL_SIZE * hidden);
    snail.color = color_fade(COLOR_WHITE, 1.0F - hidden);
    sprite_batch_add(drawing->batch, LAYER_MOTES, snail);
    sprite_batch_add(drawing->batch, LAYER_MOTES, shell);
}

static SpriteQuad crawling_snail(const Drawing *drawing, vec2s place) {
    const Flourishes *flourishes = &drawing->view->flourishes;
    const SnailState *state = drawing->game.state;
    const float size = SNAIL_SIZE * figure_arrival(drawing) *
                       (1.0F + 0.07F * drawing->liveliness * flourishes->gulp);
    const float squash = 0.16F * drawing->liveliness * sinf(GLM_PIf * flourishes->bump) +
                         0.015F * drawing_sway(drawing, 3.0F, 0.0F);
    const bool glad = state->stage == SNAIL_COMPLETE || state->gulp_ticks > 0;
    const int32_t frame = drawing->snail.moving ? drawing_frame(drawing, 16.0F, CRAWL_FRAMES) : 0;
    const Sprite sprite = glad ? art_figure(drawing->art, FIGURE_GLAD, 0)
                               : art_figure(drawing->art, FIGURE_CRAWL, frame);
    const float length = size * (1.0F - squash) * glm_lerp(0.4F, 1.0F, fabsf(flourishes->side));
    return (SpriteQuad){
        .sprite = sprite_flipped(sprite, flourishes->side < 0.0F, false),
        .rect = rect_around(place.x, place.y, length, size * (1.0F + squash)),
        .color = COLOR_WHITE,
        .turn_radians = -GLM_PI_2f * flourishes->climb * flourishes->side_wanted,
    };
}

// The turn that it will take at the next opening.
static void add_wish(const Drawing *drawing, vec2s snail) {
    const Heading wish = drawing->game.state->snail.wish;
    if (heading_is_way(wish)) {
        const vec2s way = figure_way(wish);
        const float reach = 0.85F + 0.05F * drawing_sway(drawing, 9.0F, 0.0F);
        SpriteQuad arrow =
            figure_at(drawing, FIGURE_ARROW, glms_vec2_add(snail, glms_vec2_scale(way, reach)),
                      0.5F, COLOR_BULB);
        arrow.turn_radians = atan2f(way.y, way.x);
        sprite_batch_add(drawing->batch, LAYER_MOTES, arrow);
    }
}

static void add_snail(const Drawing *drawing) {
    const SnailState *state = drawing->game.state;
    const float seconds = drawing_stage_seconds(drawing);
    const vec2s place = drawing_place(drawing, drawing->snail.x, drawing->snail.y);
    SpriteQuad snail = crawling_snail(drawing, place);
    figure_add_shadow(drawing, place, 1.3F, 0.4F);
    if (state->stage == SNAIL_FAILED || state->stage == SNAIL_OVER) {
        add_caught_snail(drawing, place, snail, state->stage == SNAIL_OVER ? INFINITY : seconds);
        return;
    }
    if (state->stage == SNAIL_COMPLETE) {
        snail.turn_radians *= 1.0F - ease_out(seconds / 0.2F);
        snail.rect.y -= 0.35F * drawing->liveliness * fabsf(sinf(2.0F * GLM_PIf * seconds));
    } else {
        add_wish(drawing, place);
    }
    if (state->fright_ticks > 0) {
        figure_add_glow(drawing, place, 2.4F,
                        0.5F * ease_out(4.0F * snail_fright_share(drawing->game)));
    }
    sprite_batch_add(drawing->batch, LAYER_CREATURES, snail);
}

static void add_motes(const Drawing *drawing) {
    const Mote *motes = drawing->view->flourishes.motes;
    for (const Mote *mote = motes; mote < motes + MAX_MOTES; mote++) {
        if (mote->seconds_left > 0.0F) {
            const float left = ease_out(mote->seconds_left / mote->seconds);
            const vec2s place = drawing_place(drawing, mote->place.x, mote->place.y);
            // Clouds are behind whoever raised them.
            sprite_batch_add(
                drawing->batch, mote->figure == FIGURE_SPOT ? LAYER_TREASURE : LAYER_MOTES,
                figure_at(drawing, mote->figure, place, mote->size * (0.5F + 0.5F * left),
                          color_fade(mote->color, left)));
        }
    }
}

void creatures_draw(const Drawing *drawing) {
    const Span span = drawing_span(drawing, 1);
    for (int32_t y = span.first.y; y <= span.last.y; y++) {
        for (int32_t x = span.first.x; x <= span.last.x; x++) {
            add_treasure(drawing, (Square){x, y});
        }
    }
    add_snail(drawing);
    squid_figures_add(drawing);
    if (drawing->liveliness > 0.0F) {
        add_motes(drawing);
    }
}
