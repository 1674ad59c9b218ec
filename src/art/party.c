#include "boardwalk/art/party.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define MASCOTS "assets/party/mascots.png"
#define CAPTION_HEIGHT 58.0F

// A narrower table has only names and scores.
#define WIDE_TABLE 400.0F
// As shares of a step's width.
#define MASCOT_SIZE 0.8F
#define STEP_DROP 0.1F
#define PODIUM_HEIGHT 1.65F
// In the picture of a step, as shares of its side: the middles of its top and of its plate.
#define STEP_TOP 0.08F
#define STEP_PLATE 0.39F

typedef struct Ranks {
    Standing standings[MAX_PLAYERS];
    int32_t places[MAX_PLAYERS];
    int32_t order[MAX_PLAYERS]; // Of the seats, from the best.
} Ranks;

Color party_color(int32_t seat) {
    static const int32_t COLORS[MAX_PLAYERS] = {0xFF6B4A, 0x4DB8FF, 0xFFD23F, 0xC58CFF};
    return color_of_rgb(COLORS[seat]);
}

static void draw_outline(Canvas *canvas, int32_t seat, vec2s centre, float radius, float thickness,
                         Color color) {
    static const int32_t SIDES[MAX_PLAYERS] = {0, 4, 3, 4};
    static const float SIZES[MAX_PLAYERS] = {1.0F, 1.2F, 1.35F, 1.2F};
    if (SIDES[seat] == 0) {
        canvas_ring(canvas, centre, radius + thickness / 2, thickness, color);
        return;
    }
    const float step = 2 * GLM_PIf / (float)SIDES[seat];
    vec2s corner =
        glms_vec2_rotate(point(0.0F, -radius * SIZES[seat]), seat == 3 ? step / 2 : 0.0F);
    for (int32_t side = 0; side < SIDES[seat]; side++) {
        const vec2s next = glms_vec2_rotate(corner, step);
        canvas_stroke(canvas, glms_vec2_add(centre, corner), glms_vec2_add(centre, next), thickness,
                      color);
        corner = next;
    }
}

void party_draw_shape(Canvas *canvas, int32_t seat, vec2s centre, float radius, float thickness) {
    draw_outline(canvas, seat, centre, radius, thickness + 3.5F, COLOR_NIGHT);
    draw_outline(canvas, seat, centre, radius, thickness, party_color(seat));
}

void party_draw_mascot(Canvas *canvas, PictureCache *pictures, int32_t seat, bool cheers, Rect area,
                       Color tint) {
    const float pixels = (float)MAX_PLAYERS * area.width * canvas->viewport.pixels_per_unit;
    const Image *sheet = picture_cache_get(pictures, MASCOTS, pixels);
    canvas_sprite(canvas, image_cell(sheet, MAX_PLAYERS, 2, seat + (cheers ? MAX_PLAYERS : 0)),
                  area, tint);
}

static Ranks rank(const Run *run) {
    const int32_t count = run->party.count;
    Ranks ranks = {0};
    for (int32_t seat = 0; seat < count; seat++) {
        ranks.standings[seat] = run_standing(run, seat);
    }
    int32_t listed = 0;
    for (int32_t place = 0; place < count; place++) {
        for (int32_t seat = 0; seat < count; seat++) {
            if (party_place(ranks.standings, count, seat) == place) {
                ranks.places[seat] = place;
                ranks.order[listed++] = seat;
            }
        }
    }
    return ranks;
}

static Phrase accuracy_of(Standing standing) {
    return standing.shots > 0
               ? tr_format("{percent}% hit", arg_int(100 * (int64_t)standing.hits / standing.shots))
               : (Phrase){0};
}

void party_draw_table(Canvas *canvas, const Run *run, const int32_t *gains, Rect area) {
    const Ranks ranks = rank(run);
    const bool is_wide = area.width >= WIDE_TABLE;
    for (int32_t i = 0; i < run->party.count; i++) {
        const int32_t seat = ranks.order[i];
        const bool is_waiting = party_takes_turns(&run->party) && seat > run->turns.current;
        const Rect row = {area.x, area.y + (float)i * PARTY_TABLE_ROW, area.width,
                          PARTY_TABLE_ROW - 4.0F};
        const float y = middle_of(row).y;
        const float right = row.x + row.width - 12.0F;
        const Phrase name = party_seat_name(&run->party.seats[seat]);
        const Phrase score =
            is_waiting ? tr_phrase("to play") : phrase_grouped(ranks.standings[seat].score);
        const Phrase aside = gains != NULL ? phrase("+%s", phrase_grouped(gains[seat]).text)
                                           : accuracy_of(ranks.standings[seat]);
        canvas_fill(canvas, row, 10.0F, color_fade(party_color(seat), 0.16F));
        party_draw_shape(canvas, seat, point(row.x + 22.0F, y + 1.0F), 7.0F, 3.0F);
        text_draw_fitted(canvas, name.text, point(row.x + 44.0F, y),
                         row.width - (is_wide ? 256.0F : 160.0F),
                         text_left(FONT_BODY, party_color(seat)));
        text_draw_fitted(canvas, is_wide ? aside.text : "", point(right - 104.0F, y), 92.0F,
                         text_right(FONT_SMALL, COLOR_MIST));
        text_draw_fitted(canvas, score.text, point(right, y), 100.0F,
                         text_right(FONT_BODY, is_waiting ? COLOR_MIST : COLOR_CANVAS));
        widget_list_add(&canvas->widgets, ROLE_TEXT, row, name.text)->value = score;
    }
}

// It is cut off at the bottom of `step`.
static void draw_step(Canvas *canvas, PictureCache *pictures, Rect step) {
    const float pixels = step.width * canvas->viewport.pixels_per_unit;
    const Sprite sprite = {picture_cache_get(pictures, "assets/party/podium.png", pixels),
                           {0.0F, 0.0F, 1.0F, step.height / step.width}};
    canvas_sprite(canvas, sprite, step, COLOR_WHITE);
}

static void draw_caption(Canvas *canvas, const char *name, Standing standing, Color color,
                         Rect area) {
    const Phrase score = phrase_grouped(standing.score);
    const float x = middle_of(area).x;
    text_draw_fitted(canvas, name, point(x, area.y + 15.0F), area.width - 4.0F,
                     text_centred(FONT_BODY, color));
    text_draw(canvas, score.text, point(x, area.y + 38.0F), text_centred(FONT_BODY, COLOR_CANVAS));
    widget_list_add(&canvas->widgets, ROLE_TEXT, area, name)->value = score;
}

// The winner stands second from the left, as on any podium. In co-op, all stand level.
void party_draw_podium(Canvas *canvas, PictureCache *pictures, const Run *run, Rect area,
                       float shown) {
    const Ranks ranks = rank(run);
    const int32_t count = run->party.count;
    const bool is_team = run->party.style == PARTY_COOP;
    const float floor = area.y + area.height - CAPTION_HEIGHT;
    const float width = (area.height - CAPTION_HEIGHT) / PODIUM_HEIGHT;
    for (int32_t column = 0; column < count; column++) {
        const int32_t seat = is_team ? column : ranks.order[column < 2 ? 1 - column : column];
        const int32_t place = is_team ? 0 : ranks.places[seat];
        const float rise = ease_out(2.0F * shown - (float)(count - 1 - place) / (float)count);
        const float height = rise * width * (0.93F - (float)place * STEP_DROP);
        const float x = middle_of(area).x + ((float)column - (float)(count - 1) / 2) * width;
        const Rect step = {x - width / 2, floor - height, width, height};
        const float size = width * MASCOT_SIZE * (place == 0 ? 1.0F : 0.85F);
        const Rect mascot = {x - size / 2, step.y + 1.5F * STEP_TOP * width - size, size, size};
        const vec2s plate = point(x, step.y + STEP_PLATE * width);
        if (place == 0) {
            canvas_sprite(canvas, SPRITE_SOFT_SPOT, rect_inset(mascot, -32.0F),
                          color_fade(COLOR_BULB, 0.35F * rise));
        }
        draw_step(canvas, pictures, step);
        party_draw_mascot(canvas, pictures, seat, place == 0 && rise >= 1.0F, mascot, COLOR_WHITE);
        if (plate.y + 16.0F < floor && is_team) {
            party_draw_shape(canvas, seat, plate, 9.0F, 3.0F);
        } else if (plate.y + 16.0F < floor) {
            text_draw(canvas, phrase("%d", place + 1).text, plate,
                      (TextStyle){FONT_LARGE, place == 0 ? COLOR_BULB : COLOR_CANVAS, ALIGN_CENTRE,
                                  .role = TEXT_UNSPOKEN});
        }
        draw_caption(canvas, party_seat_name(&run->party.seats[seat]).text, ranks.standings[seat],
                     party_color(seat), (Rect){step.x, floor, step.width, CAPTION_HEIGHT});
    }
}

Phrase party_describe_turn(const Run *run) {
    int32_t best = 0;
    for (int32_t seat = 0; seat < run->turns.current; seat++) {
        best = int_max(best, run_standing(run, seat).score);
    }
    const Phrase name = party_seat_name(&run->party.seats[run->turns.current]);
    return run->turns.current > 0 ? tr_format("{name}’s turn   ·   {score} to beat",
                                              arg_text(name.text), arg_int(best))
                                  : tr_format("{name}’s turn", arg_text(name.text));
}

void party_draw_turn(Canvas *canvas, const Run *run, vec2s bottom_left) {
    const int32_t seat = run->turns.current;
    const Phrase words = party_describe_turn(run);
    const Rect plate = {bottom_left.x, bottom_left.y - PARTY_TABLE_ROW,
                        text_width(canvas, words.text, FONT_BODY) + 56.0F, PARTY_TABLE_ROW};
    const float y = middle_of(plate).y;
    panel_badge(canvas, plate);
    party_draw_shape(canvas, seat, point(plate.x + 22.0F, y + 1.0F), 7.0F, 3.0F);
    text_draw(canvas, words.text, point(plate.x + 42.0F, y),
              text_left(FONT_BODY, party_color(seat)));
}
