#include "drawing.h"

#include "boardwalk/scene/ease.h"

#include <math.h>

#define SNAIL_SIZE 1.45F
#define SQUID_SIZE 1.45F
#define PEARL_SIZE 0.4F
#define STARFISH_SIZE 1.0F
#define ARRIVAL_SECONDS 0.3F
#define GAZE_SQUARES 0.055F
// How much of a buried squid's picture is above the sand.
#define BURIED_SHARE 0.66F

enum {
    BLINK_TICKS = TICKS_PER_SECOND / 5,
};

static Piece figure_at(const Drawing *drawing, Figure figure, vec2s place, float size,
                       Color color) {
    return drawing_piece(art_figure(drawing->art, figure, 0), place, size, color);
}

static vec2s way_of(Heading heading) {
    const Square step = square_toward((Square){0, 0}, heading, 1);
    return point((float)step.x, (float)step.y);
}

static void add_shadow(const Drawing *drawing, vec2s place, float width, float drop) {
    Piece shadow = figure_at(drawing, FIGURE_SPOT, place, width, color_fade(COLOR_NIGHT, 0.5F));
    shadow.rect = rect_around(place.x, place.y + drop, width, 0.45F * width);
    space_add(drawing->space, LAYER_TREASURE, shadow);
}

static void add_glow(const Drawing *drawing, vec2s place, float size, float strength) {
    Piece glow = figure_at(drawing, FIGURE_SPOT, place, size, color_fade(COLOR_BULB, strength));
    glow.blend = BLEND_ADD;
    space_add(drawing->space, LAYER_TREASURE, glow);
}

static void add_treasure(const Drawing *drawing, Square square) {
    vec2s place = drawing_place(drawing, (float)square.x + 0.5F, (float)square.y + 0.5F);
    const float phase = -0.6F * (float)(square.x + square.y);
    if (snail_has_pearl(drawing->game, square)) {
        place.y += 0.02F * drawing_sway(drawing, 2.6F, phase);
        space_add(drawing->space, LAYER_TREASURE,
                  figure_at(drawing, FIGURE_PEARL, place, PEARL_SIZE, COLOR_WHITE));
    } else if (snail_has_starfish(drawing->game, square)) {
        const float pulse = drawing_sway(drawing, 4.0F, phase);
        Piece starfish = figure_at(drawing, FIGURE_STARFISH, place,
                                   STARFISH_SIZE * (1.0F + 0.05F * pulse), COLOR_WHITE);
        starfish.turn_radians = 0.2F * drawing_sway(drawing, 2.0F, phase);
        add_glow(drawing, place, 1.5F, 0.3F + 0.08F * pulse);
        space_add(drawing->space, LAYER_TREASURE, starfish);
    }
}

// From 0 to 1 as the creatures take their places.
static float arrival(const Drawing *drawing) {
    if (drawing->game.state->stage != SNAIL_READY || drawing->liveliness == 0.0F) {
        return 1.0F;
    }
    return ease_overshoot(drawing_stage_seconds(drawing) / ARRIVAL_SECONDS);
}

// The squids leave the stage to the snail when it has won or lost.
static float squid_presence(const Drawing *drawing) {
    switch (drawing->game.state->stage) {
    case SNAIL_COMPLETE:
        return 1.0F - ease_out(drawing_stage_seconds(drawing) / 0.4F);
    case SNAIL_FAILED:
        return 1.0F - ease_out((drawing_stage_seconds(drawing) - 0.35F) / 0.4F);
    case SNAIL_OVER:
        return 0.0F;
    default:
        return arrival(drawing);
    }
}

Color creatures_squid_color(const Drawing *drawing, int32_t squid) {
    const SnailState *state = drawing->game.state;
    if (state->squids[squid].mood != MOOD_FRIGHTENED) {
        return art_squid_color(squid, drawing->colour_blind);
    }
    const bool lit =
        snail_squid_is_blinking(drawing->game, squid) && state->fright_ticks / BLINK_TICKS % 2 == 1;
    // In the colour-blind palette white is too near a hunter's colour, and no hunter is dark.
    const Color blink = drawing->colour_blind ? color_shade(COLOR_FRIGHTENED, 0.45F) : COLOR_WHITE;
    return lit ? blink : COLOR_FRIGHTENED;
}

// `piece` is the squid's whole picture, without its sprite.
static void add_face(const Drawing *drawing, int32_t squid, Piece piece, Heading gaze) {
    const SquidMood mood = drawing->game.state->squids[squid].mood;
    const bool frightened = mood == MOOD_FRIGHTENED;
    const Layer layer = mood == MOOD_BURIED ? LAYER_BURIED : LAYER_CREATURES;
    piece.sprite = art_figure(drawing->art, frightened ? FIGURE_FRIGHT : FIGURE_FACE, squid);
    space_add(drawing->space, layer, piece);
    if (!frightened) {
        const vec2s offset =
            glms_vec2_scale(way_of(gaze), GAZE_SQUARES * piece.rect.width / SQUID_SIZE);
        piece.sprite = art_figure(drawing->art, FIGURE_PUPILS, 0);
        piece.rect.x += offset.x;
        piece.rect.y += offset.y;
        space_add(drawing->space, layer, piece);
    }
}

// It peeps out of the sand, and trembles before it comes out.
static void add_buried_squid(const Drawing *drawing, int32_t squid, vec2s place, float size) {
    static const Heading GLANCES[] = {HEADING_LEFT, HEADING_UP, HEADING_RIGHT, HEADING_UP};
    const bool stirring = snail_squid_is_stirring(drawing->game, squid);
    const float tremble = stirring ? 0.05F * drawing_sway(drawing, 40.0F, 0.0F) : 0.0F;
    const Piece whole = drawing_piece(
        art_figure(drawing->art, FIGURE_SQUID, squid * SQUID_STROKES),
        point(place.x + tremble, place.y + (stirring ? 0.06F : 0.14F)), 0.8F * size, COLOR_WHITE);
    Piece head = whole;
    head.color =
        color_mix(creatures_squid_color(drawing, squid), COLOR_SEA, stirring ? 0.0F : 0.2F);
    head.rect.height *= BURIED_SHARE;
    head.sprite.area.height *= BURIED_SHARE;
    space_add(drawing->space, LAYER_BURIED, head);
    add_face(drawing, squid, whole, GLANCES[(drawing_frame(drawing, 1.5F, 4) + squid) % 4]);
    space_add(drawing->space, LAYER_BURIED,
              figure_at(drawing, FIGURE_MOUND, point(place.x, place.y + 0.1F), 0.85F * size,
                        COLOR_WHITE));
}

static void add_squid(const Drawing *drawing, int32_t squid, float size) {
    const Pose pose = snail_squid_pose(drawing->game, squid, drawing->tick_fraction);
    const SquidMood mood = drawing->game.state->squids[squid].mood;
    vec2s place = drawing_place(drawing, pose.x, pose.y);
    if (mood == MOOD_BURIED) {
        add_buried_squid(drawing, squid, place, size);
        return;
    }
    if (mood == MOOD_EATEN) {
        const Color faint = color_fade(COLOR_WHITE, 0.85F);
        add_face(drawing, squid,
                 drawing_piece((Sprite){0}, point(place.x, place.y + 0.12F), 0.62F * size, faint),
                 pose.facing);
        space_add(drawing->space, LAYER_CREATURES,
                  figure_at(drawing, FIGURE_BUBBLE, place, 0.8F * size, faint));
        return;
    }
    add_shadow(drawing, place, 0.7F * size, 0.4F);
    place.y += 0.04F * drawing_sway(drawing, 6.0F, (float)squid) - 0.06F;
    const bool hurries =
        mood == MOOD_FRIGHTENED || (squid == SQUID_CHASER && snail_chaser_hurries(drawing->game));
    const int32_t stroke =
        (drawing_frame(drawing, hurries ? 16.0F : 9.0F, SQUID_STROKES) + squid) % SQUID_STROKES;
    Piece piece =
        drawing_piece(art_figure(drawing->art, FIGURE_SQUID, squid * SQUID_STROKES + stroke), place,
                      size, creatures_squid_color(drawing, squid));
    piece.turn_radians =
        0.12F * way_of(pose.facing).x + 0.04F * drawing_sway(drawing, 3.0F, (float)squid);
    space_add(drawing->space, LAYER_CREATURES, piece);
    piece.color = COLOR_WHITE;
    add_face(drawing, squid, piece, pose.facing);
}

// It stares, draws into its shell, and the shell rolls over.
static void add_caught_snail(const Drawing *drawing, vec2s place, Piece snail, float seconds) {
    const float hidden = ease_out((seconds - 0.6F) / 0.25F);
    Piece shell = figure_at(drawing, FIGURE_SHELL, place, 0.6F * SNAIL_SIZE,
                            color_fade(COLOR_WHITE, 3.0F * hidden));
    shell.turn_radians = drawing->liveliness * 2.0F * GLM_PIf * ease_out((seconds - 0.6F) / 0.8F);
    snail.sprite = sprite_flipped(art_figure(drawing->art, FIGURE_DAZED, 0),
                                  drawing->view->flourishes.side < 0.0F, false);
    snail.rect = rect_inset(snail.rect, 0.3F * SNAIL_SIZE * hidden);
    snail.color = color_fade(COLOR_WHITE, 1.0F - hidden);
    space_add(drawing->space, LAYER_MOTES, snail);
    space_add(drawing->space, LAYER_MOTES, shell);
}

static Piece crawling_snail(const Drawing *drawing, vec2s place) {
    const Flourishes *flourishes = &drawing->view->flourishes;
    const SnailState *state = drawing->game.state;
    const float size =
        SNAIL_SIZE * arrival(drawing) * (1.0F + 0.07F * drawing->liveliness * flourishes->gulp);
    const float squash = 0.16F * drawing->liveliness * sinf(GLM_PIf * flourishes->bump) +
                         0.015F * drawing_sway(drawing, 3.0F, 0.0F);
    const bool glad = state->stage == SNAIL_COMPLETE || state->gulp_ticks > 0;
    const int32_t frame = drawing->snail.moving ? drawing_frame(drawing, 16.0F, CRAWL_FRAMES) : 0;
    const Sprite sprite = glad ? art_figure(drawing->art, FIGURE_GLAD, 0)
                               : art_figure(drawing->art, FIGURE_CRAWL, frame);
    const float length = size * (1.0F - squash) * glm_lerp(0.4F, 1.0F, fabsf(flourishes->side));
    return (Piece){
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
        const vec2s way = way_of(wish);
        const float reach = 0.85F + 0.05F * drawing_sway(drawing, 9.0F, 0.0F);
        Piece arrow =
            figure_at(drawing, FIGURE_ARROW, glms_vec2_add(snail, glms_vec2_scale(way, reach)),
                      0.5F, COLOR_BULB);
        arrow.turn_radians = atan2f(way.y, way.x);
        space_add(drawing->space, LAYER_MOTES, arrow);
    }
}

static void add_snail(const Drawing *drawing) {
    const SnailState *state = drawing->game.state;
    const float seconds = drawing_stage_seconds(drawing);
    const vec2s place = drawing_place(drawing, drawing->snail.x, drawing->snail.y);
    Piece snail = crawling_snail(drawing, place);
    add_shadow(drawing, place, 1.3F, 0.4F);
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
        add_glow(drawing, place, 2.4F, 0.5F * ease_out(4.0F * snail_fright_share(drawing->game)));
    }
    space_add(drawing->space, LAYER_CREATURES, snail);
}

static void add_motes(const Drawing *drawing) {
    const Mote *motes = drawing->view->flourishes.motes;
    for (const Mote *mote = motes; mote < motes + MAX_MOTES; mote++) {
        if (mote->seconds_left > 0.0F) {
            const float left = ease_out(mote->seconds_left / mote->seconds);
            const vec2s place = drawing_place(drawing, mote->place.x, mote->place.y);
            // Clouds are behind whoever raised them.
            space_add(drawing->space, mote->figure == FIGURE_SPOT ? LAYER_TREASURE : LAYER_MOTES,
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
    const float presence = squid_presence(drawing);
    for (int32_t squid = drawing->maze.layout->squid_count - 1; squid >= 0 && presence > 0.0F;
         squid--) {
        add_squid(drawing, squid, SQUID_SIZE * presence);
    }
    if (drawing->liveliness > 0.0F) {
        add_motes(drawing);
    }
}
