// A party's part of the HUD.

#include "layout.h"

#include "../../../rules/gun/gun.h"

#include "boardwalk/aiming/pointer.h"
#include "boardwalk/art/panels.h"
#include "boardwalk/art/party.h"
#include "boardwalk/canvas/text.h"

#define PLATE_WIDTH 184.0F
#define PLATE_HEIGHT 60.0F
#define GAP 8.0F
#define TAB_RISE 27.0F
#define CROSSHAIR_RADIUS 13.0F
#define NAMED_SECONDS 2.5F

// Why it cannot fire, or else its shots or its multiplier.
static Phrase gun_status(Gallery gallery) {
    const int32_t multiplier = scoring_multiplier(gallery);
    if (gallery_shooter(gallery)->is_overheated) {
        // Translators: of a gun that has overheated. At most 7 letters.
        return tr_phrase("HOT");
    }
    if (gallery_stage(gallery)->ammo > 0) {
        // Translators: shots that remain. It has very little room.
        return tr_plural("{count} left", "{count} left", arg_int(gallery_shooter(gallery)->ammo));
    }
    return multiplier > 1 ? phrase("×%d", multiplier) : (Phrase){0};
}

// Beside the name, or if there is no room for both, on a tab above the plate.
static void draw_name_and_status(HudLayout *layout, Gallery gallery, const char *name, Rect line) {
    Canvas *canvas = layout->canvas;
    const Phrase status = gun_status(gallery);
    const float width = text_width(canvas, status.text, FONT_SMALL);
    const bool has_tab =
        width > 0.0F && text_width(canvas, name, FONT_SMALL) + width + GAP > line.width;
    const Color danger = color_mix(layout->context->signals.danger, COLOR_WHITE, 0.3F);
    text_draw_in(canvas, name, line, text_left(FONT_SMALL, party_color(gallery.shooter)));
    if (has_tab) {
        line.y -= TAB_RISE;
        const Rect tab = {line.x + line.width - width - GAP, line.y - 2.0F, width + 2 * GAP, 20.0F};
        canvas_fill(canvas, tab, GAP, color_fade(COLOR_NIGHT, 0.88F));
        layout_take(layout, tab);
    }
    text_draw_in(canvas, status.text, line,
                 text_right(FONT_SMALL, gun_can_fire(gallery) ? COLOR_CANVAS : danger));
}

static void draw_plate(HudLayout *layout, const Run *run, int32_t seat, bool leads, Rect plate) {
    const DrawContext *context = layout->context;
    Canvas *canvas = layout->canvas;
    const Gallery gallery = gallery_for(context->gallery, seat);
    const Phrase name = party_seat_name(&run->party.seats[seat]);
    const Phrase score = phrase_grouped(run_standing(run, seat).score);
    const float flash = layout->hud->hit_flashes[seat];
    const float left = plate.x + 36.0F;
    const float right = plate.x + plate.width - GAP;

    canvas_fill(canvas, plate, 14.0F, color_fade(COLOR_NIGHT, 0.88F));
    canvas_outline(canvas, plate, 14.0F, leads ? 4.0F : 1.5F, party_color(seat));
    party_draw_shape(canvas, seat, point(plate.x + 19.0F, middle_of(plate).y), 7.0F, 3.0F);
    draw_name_and_status(layout, gallery, name.text,
                         (Rect){left, plate.y + 7.0F, right - left, 16.0F});
    text_draw_fitted(canvas, score.text, point(left, plate.y + 38.0F), right - left,
                     (TextStyle){.font = FONT_LARGE,
                                 .color = color_mix(COLOR_CANVAS, party_color(seat), flash),
                                 .extra_scale = 0.12F * flash * context->motion_scale});
    layout_name(layout, plate, name.text, score);
}

void players_draw_plates(HudLayout *layout, const Run *run) {
    const Viewport viewport = layout->canvas->viewport;
    const int32_t count = run->party.count;
    const float pitch = viewport.width / (float)count;
    Standing standings[MAX_PLAYERS];
    for (int32_t seat = 0; seat < count; seat++) {
        standings[seat] = run_standing(run, seat);
    }
    for (int32_t seat = 0; seat < count; seat++) {
        const bool leads = run->party.style == PARTY_VERSUS && standings[seat].score > 0 &&
                           party_place(standings, count, seat) == 0;
        draw_plate(layout, run, seat, leads,
                   rect_around(((float)seat + 0.5F) * pitch, layout->foot - GAP - PLATE_HEIGHT / 2,
                               fminf(PLATE_WIDTH, pitch - GAP), PLATE_HEIGHT));
    }
}

// It shrinks and fades while its gun cannot fire.
static void draw_crosshair(HudLayout *layout, int32_t seat, const char *name) {
    const DrawContext *context = layout->context;
    Canvas *canvas = layout->canvas;
    const Gallery gallery = gallery_for(context->gallery, seat);
    const bool is_stopped = gallery.state->phase == LEVEL_PLAYING && !gun_can_fire(gallery);
    const vec2s centre = glms_vec2_mul(pointer_place(&context->scene->camera, context->aims[seat]),
                                       point(canvas->viewport.width, canvas->viewport.height));
    const float kick = 4.0F * context->motion_scale * context->view->effects.recoils[seat];
    const float radius = is_stopped ? 0.6F * CROSSHAIR_RADIUS : CROSSHAIR_RADIUS + kick;
    canvas->opacity = is_stopped ? 0.6F : 1.0F;
    party_draw_shape(canvas, seat, centre, radius, 3.5F + 3.0F * layout->hud->hit_flashes[seat]);
    canvas_dot(canvas, centre, 3.2F, COLOR_NIGHT);
    canvas_dot(canvas, centre, 1.9F, COLOR_WHITE);
    widget_list_add(&canvas->widgets, ROLE_TEXT,
                    rect_around(centre.x, centre.y, 2 * radius, 2 * radius), "crosshair")
        ->value = phrase("%s", name);

    canvas->opacity = glm_clamp_zo(2.0F * (NAMED_SECONDS - draw_seconds_since(context, 0)));
    if (canvas->opacity > 0.0F) {
        const Rect tag = rect_around(centre.x, centre.y + 36.0F,
                                     text_width(canvas, name, FONT_SMALL) + 2 * GAP, 24.0F);
        panel_badge(canvas, tag);
        text_draw(canvas, name, middle_of(tag),
                  (TextStyle){FONT_SMALL, party_color(seat), ALIGN_CENTRE, .role = TEXT_SCENERY});
    }
    canvas->opacity = 1.0F;
}

void players_draw_crosshairs(HudLayout *layout, const Party *party) {
    for (int32_t seat = 0; seat < layout->context->gallery.state->shooter_count; seat++) {
        draw_crosshair(layout, seat, party_seat_name(&party->seats[seat]).text);
    }
}
