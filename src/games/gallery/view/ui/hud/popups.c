// What a hit or a mistake has won or cost, shown briefly near where it happened.
#include "layout.h"

#include "../icons.h"

#include "boardwalk/art/party.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#include <stdlib.h>

#define POPUP_SECONDS 0.9F
#define SECRET_SECONDS 2.5F
#define FADE_SECONDS 0.3F
#define SWELL 0.15F
#define SWELL_SECONDS 0.18F
// An event joins a pop-up that was added to this recently, and is within this many radians.
#define MERGE_SECONDS 0.4F
#define MERGE_ANGLE 0.22F
#define LEAST_OPACITY 0.6F
#define RISE 12.0F
#define PADDING 12.0F
#define WORD_HEIGHT 18.0F
#define AMOUNT_HEIGHT 34.0F
#define EXTRAS_HEIGHT 22.0F
#define SECRET_ICON_SIZE 32.0F
#define SHAPE_ROOM 24.0F
// A venue's picture that is this much wider than it is tall is a signboard.
#define SIGN_ASPECT 2.0F

// The places that a pop-up tries in turn, in steps of its own size.
static const vec2s SPOTS[] = {
    {{0.0F, -1.0F}}, {{-1.0F, -0.5F}}, {{1.0F, -0.5F}}, {{0.0F, -2.0F}}, {{-1.2F, 0.5F}},
    {{1.2F, 0.5F}},  {{0.0F, 1.0F}},   {{-1.2F, 1.5F}}, {{1.2F, 1.5F}},  {{0.0F, 2.5F}},
};

// From the top. Any may be empty.
typedef struct PopupText {
    Phrase word;
    Phrase amount;
    Phrase extras;
} PopupText;

static float lifetime(PopupKind kind) {
    return kind == POPUP_SECRET ? SECRET_SECONDS : POPUP_SECONDS;
}

static bool is_placed(PopupKind kind) {
    return kind < POPUP_BONUS;
}

// Its count is zero if the event deserves none.
static Popup popup_of(Gallery gallery, const GalleryEvent *event) {
    Popup popup = {.position = event->position, .count = 1};
    switch (event->kind) {
    case GALLERY_EVENT_HIT: {
        const TargetSet *set = gallery_set_of(gallery, event->target);
        const bool is_bull = event->ring == RING_BULL && set->effect.points == 0;
        popup.word = is_bull ? TR_NOOP("BULLSEYE") : NULL;
        // Translators: of a hit that has bounced off a wall first.
        popup.word = set_has_shield(set) ? TR_NOOP("BANKED") : popup.word;
        return popup;
    }
    case GALLERY_EVENT_PENALTY:
        popup.kind = POPUP_PENALTY;
        return popup;
    case GALLERY_EVENT_ESCAPE:
        popup.kind = POPUP_ESCAPE;
        popup.word = TR_NOOP("GOT AWAY");
        popup.count = event->points != 0 || event->ticks_gained != 0 || event->lives_gained != 0;
        return popup;
    case GALLERY_EVENT_BONUS:
        return (Popup){.kind = POPUP_BONUS, .word = TR_NOOP("BONUS"), .count = 1};
    case GALLERY_EVENT_SECRET:
        return (Popup){.kind = POPUP_SECRET, .count = 1};
    default:
        return (Popup){0};
    }
}

static bool can_join(const Popup *popup, const Popup *added, vec3s eye) {
    const float reach = MERGE_ANGLE * glms_vec3_distance(added->position, eye);
    return popup->kind == added->kind && popup->shooter == added->shooter &&
           popup->seconds_left > lifetime(popup->kind) - MERGE_SECONDS &&
           glms_vec3_distance(popup->position, added->position) <= reach;
}

void popups_add(Popup popups[MAX_POPUPS], Gallery gallery, const GalleryEvent *event) {
    Popup added = popup_of(gallery, event);
    added.shooter = event->shooter;
    if (added.count == 0) {
        return;
    }
    Popup *oldest = popups;
    Popup *popup = popups;
    for (; popup < popups + MAX_POPUPS && !can_join(popup, &added, gallery.state->eye); popup++) {
        oldest = popup->seconds_left < oldest->seconds_left ? popup : oldest;
    }
    if (popup == popups + MAX_POPUPS) {
        popup = oldest;
        *popup = added;
    } else {
        popup->count++;
    }
    popup->points = int_clamp(popup->points + event->points, -MAX_LEVEL_POINTS, MAX_LEVEL_POINTS);
    popup->ticks = int_clamp(popup->ticks + event->ticks_gained, -MAX_CLOCK_TICKS, MAX_CLOCK_TICKS);
    popup->lives += event->lives_gained;
    popup->ammo += event->ammo_gained;
    popup->seconds_left = lifetime(popup->kind);
}

static const char *sign_of(int32_t amount) {
    return amount < 0 ? "–" : "+";
}

// The first amount is the large one, and the rest share a line.
static void add_amount(PopupText *text, int32_t amount, Phrase size) {
    Phrase *line = text->amount.text[0] == '\0' ? &text->amount : &text->extras;
    if (amount != 0) {
        text_append(line->text, sizeof line->text, "%s%s%s", line->text[0] != '\0' ? "  " : "",
                    sign_of(amount), size.text);
    }
}

static PopupText text_of(const Popup *popup) {
    PopupText text = {.word = phrase("%s", popup->word != NULL ? tr(popup->word) : "")};
    if (popup->kind == POPUP_SECRET) {
        return (PopupText){.amount = tr_phrase("Secret found!")};
    }
    if (popup->kind == POPUP_HIT && popup->count > 1) {
        text.word = tr_plural("{count} HIT", "{count} HITS", arg_int(popup->count));
    }
    add_amount(&text, popup->lives,
               tr_plural("{count} life", "{count} lives", arg_int(abs(popup->lives))));
    add_amount(&text, popup->ticks,
               tr_format("{seconds} s", arg_decimal(fabs(seconds_in(popup->ticks)), 1)));
    add_amount(&text, popup->ammo,
               tr_plural("{count} shot", "{count} shots", arg_int(popup->ammo)));
    add_amount(&text, popup->points, phrase_grouped(abs(popup->points)));
    return text;
}

static float height_if_any(const Phrase *line, float height) {
    return line->text[0] != '\0' ? height : 0.0F;
}

// In a party, the shape of its player says whose it is, as its colour does.
static bool has_owner(Gallery gallery, const Popup *popup) {
    return gallery_is_party(gallery) && popup->kind != POPUP_ESCAPE;
}

static float icon_room(Gallery gallery, const Popup *popup) {
    if (popup->kind == POPUP_SECRET) {
        return SECRET_ICON_SIZE + 8.0F;
    }
    return has_owner(gallery, popup) ? SHAPE_ROOM : 0.0F;
}

static vec2s size_of(const HudLayout *layout, const Popup *popup, const PopupText *text) {
    Canvas *canvas = layout->canvas;
    const float icon = icon_room(layout->context->gallery, popup);
    const float width = fmaxf((1.0F + SWELL) * text_width(canvas, text->amount.text, FONT_LARGE),
                              fmaxf(text_width(canvas, text->word.text, FONT_SMALL),
                                    text_width(canvas, text->extras.text, FONT_BODY)));
    return point(icon + width + 2 * PADDING,
                 height_if_any(&text->word, WORD_HEIGHT) + AMOUNT_HEIGHT +
                     height_if_any(&text->extras, EXTRAS_HEIGHT) + PADDING);
}

// It keeps its spot for as long as that is free. False if none is.
static bool find_area(const HudLayout *layout, Popup *popup, vec2s size, Rect *area) {
    const Viewport viewport = layout->canvas->viewport;
    vec2s anchor;
    if (!is_placed(popup->kind) || !layout_find_on_screen(layout, popup->position, &anchor)) {
        // Any other news must be noticed, wherever it happened.
        *area = layout_find_low(layout, size);
        return popup->kind != POPUP_HIT && layout_is_free(layout, *area);
    }
    for (size_t i = 0; i < COUNT_OF(SPOTS); i++) {
        const size_t spot = (popup->spot + i) % COUNT_OF(SPOTS);
        const vec2s centre = glms_vec2_add(anchor, glms_vec2_mul(SPOTS[spot], size));
        *area = rect_around(glm_clamp(centre.x, size.x / 2, viewport.width - size.x / 2),
                            glm_clamp(centre.y, size.y / 2, viewport.height - size.y / 2), size.x,
                            size.y);
        if (layout_is_free(layout, *area)) {
            popup->spot = spot;
            return true;
        }
    }
    return false;
}

// All but a hit have a plate, or their colour would be lost in the blast and the woodwork.
static void draw_popup(HudLayout *layout, const Popup *popup, const PopupText *text, Rect area) {
    const DrawContext *context = layout->context;
    Canvas *canvas = layout->canvas;
    const float age = lifetime(popup->kind) - popup->seconds_left;
    const bool is_loss = popup->kind == POPUP_PENALTY || popup->kind == POPUP_ESCAPE;
    Color color = text->word.text[0] != '\0' || !is_placed(popup->kind) ? COLOR_BULB : COLOR_CANVAS;
    if (is_loss || popup->ticks > 0) {
        color = color_mix(is_loss ? context->signals.danger : context->signals.success, COLOR_WHITE,
                          0.3F);
    }
    if (has_owner(context->gallery, popup)) {
        color = party_color(popup->shooter);
    }
    vec2s pen = point(middle_of(area).x, area.y + PADDING / 2);
    canvas->opacity = fminf(popup->seconds_left / FADE_SECONDS, 1.0F);
    if (popup->kind != POPUP_HIT) {
        canvas->opacity *= layout_opacity(layout, area, LEAST_OPACITY);
        canvas_fill(canvas, area, 16.0F, color_fade(COLOR_NIGHT, 0.9F));
    } else {
        pen.y += RISE * context->motion_scale * (0.5F - ease_out(age / POPUP_SECONDS));
    }
    if (popup->kind == POPUP_SECRET) {
        icon_draw(canvas, context->view, ICON_SECRET,
                  point(area.x + PADDING + SECRET_ICON_SIZE / 2, middle_of(area).y),
                  SECRET_ICON_SIZE);
    } else if (has_owner(context->gallery, popup)) {
        party_draw_shape(canvas, popup->shooter, point(area.x + PADDING + 8.0F, middle_of(area).y),
                         6.0F, 2.5F);
    }
    pen.x += icon_room(context->gallery, popup) / 2;
    text_draw(canvas, text->word.text, point(pen.x, pen.y + WORD_HEIGHT / 2),
              text_shadowed(FONT_SMALL, color));
    pen.y += height_if_any(&text->word, WORD_HEIGHT) + AMOUNT_HEIGHT / 2;
    TextStyle style = text_shadowed(FONT_LARGE, color);
    style.extra_scale = SWELL * context->motion_scale * (1.0F - ease_out(age / SWELL_SECONDS));
    text_draw(canvas, text->amount.text, pen, style);
    pen.y += (AMOUNT_HEIGHT + EXTRAS_HEIGHT) / 2;
    text_draw(canvas, text->extras.text, pen, text_shadowed(FONT_BODY, color));
    canvas->opacity = 1.0F;
}

static void keep_clear_of_sign(HudLayout *layout, const Decal *sign) {
    const Camera *camera = &layout->context->scene->camera;
    const mat4s pose = layout->context->view->venue.sections[sign->section].pose;
    const Rect square = {-1.0F, -1.0F, 2.0F, 2.0F};
    vec2s low = point(INFINITY, INFINITY);
    vec2s high = point(-INFINITY, -INFINITY);
    for (size_t i = 0; i < 4; i++) {
        const vec2s side = corner_of(square, i);
        const vec3s corner =
            vector_step(vector_step(sign->centre, sign->right, side.x), sign->up, side.y);
        vec2s place;
        if (!camera_project(camera, layout->canvas->viewport, glms_mat4_mulv3(pose, corner, 1.0F),
                            &place)) {
            return;
        }
        low = glms_vec2_minv(low, place);
        high = glms_vec2_maxv(high, place);
    }
    layout_take(layout, (Rect){low.x, low.y, high.x - low.x, high.y - low.y});
}

void popups_draw(HudLayout *layout) {
    const Venue *venue = &layout->context->view->venue;
    for (const Decal *decal = venue->decals; decal < venue->decals + venue->decal_count; decal++) {
        if (decal->kind == DECAL_PICTURE && venue->sections[decal->section].shown &&
            glms_vec3_norm(decal->right) > SIGN_ASPECT * glms_vec3_norm(decal->up)) {
            keep_clear_of_sign(layout, decal);
        }
    }
    for (Popup *popup = layout->hud->popups; popup < layout->hud->popups + MAX_POPUPS; popup++) {
        if (popup->seconds_left <= 0.0F) {
            continue;
        }
        const PopupText text = text_of(popup);
        Rect area;
        if (text.amount.text[0] != '\0' &&
            find_area(layout, popup, size_of(layout, popup, &text), &area)) {
            draw_popup(layout, popup, &text, area);
            layout_name(layout, area, "pop-up", text.amount);
        }
    }
}
