#include "pictures.h"

#include "../../../rules/levels/pace.h"
#include "../icons.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"

#define PANEL_HEIGHT 120.0F
#define CAPTION_HEIGHT 36.0F
#define GAP 8.0F
#define LOOK_PITCH 62.0F
#define LOOK_RADIUS 25.0F
#define NARROWEST_PANEL 128.0F
#define PRICE_MEDAL_SIZE 48.0F
#define PRICE_PITCH 144.0F

enum {
    MOST_WANTED = 3,
    MOST_FORBIDDEN = 2,
};

// Each is different.
typedef struct Lineup {
    const TargetLook *looks[MOST_WANTED];
    bool is_shut[MOST_WANTED]; // It is shown so.
    int32_t count;
} Lineup;

static bool has_look(const Lineup *lineup, const TargetLook *look) {
    for (int32_t i = 0; i < lineup->count; i++) {
        if (lineup->looks[i] == look) {
            return true;
        }
    }
    return false;
}

static bool can_show_shut(const TargetLook *look) {
    return look->model == LOOK_FLAT && look_has_frame(look, LOOK_SHUT);
}

// As in a shell game, where the prize differs from its decoys only while they are shut.
static bool is_disguised(const Looks *looks, const Stage *stage, int32_t index) {
    const TargetSet *set = &stage->sets[index];
    return set->decoys > 0 && set->cycle.open_seconds > 0.0F &&
           set->cycle.shut_kind == SHUT_BLOCKS && can_show_shut(looks->of_decoys[index]);
}

static void add_look(Lineup *lineup, const TargetLook *look, int32_t most, bool is_shut) {
    if (lineup->count < most && !has_look(lineup, look)) {
        lineup->is_shut[lineup->count] = is_shut && can_show_shut(look);
        lineup->looks[lineup->count++] = look;
    }
}

// Optional targets may be the secret, so they are shown only where there are no others.
static Lineup wanted_looks(const Looks *looks, const Stage *stage) {
    Lineup required = {0};
    Lineup optional = {0};
    for (int32_t i = 0; i < stage->set_count; i++) {
        const TargetSet *set = &stage->sets[i];
        if (set_scores(set) && set->decoys < set->count) {
            add_look(set->is_optional ? &optional : &required, looks->of_set[i], MOST_WANTED,
                     is_disguised(looks, stage, i));
        }
    }
    optional.count = int_min(optional.count, 1);
    return required.count > 0 ? required : optional;
}

// What is wanted at one moment and forbidden at another is left to the hint.
static Lineup forbidden_looks(const Looks *looks, const Stage *stage, const Lineup *wanted) {
    Lineup lineup = {0};
    for (int32_t i = 0; i < stage->set_count; i++) {
        if (stage->sets[i].effect.kind == EFFECT_PENALTY && !has_look(wanted, looks->of_set[i])) {
            add_look(&lineup, looks->of_set[i], MOST_FORBIDDEN, false);
        } else if (stage->sets[i].decoys > 0 && !has_look(wanted, looks->of_decoys[i])) {
            add_look(&lineup, looks->of_decoys[i], MOST_FORBIDDEN, is_disguised(looks, stage, i));
        } else if (stage->sets[i].cycle.shut_kind == SHUT_PENALTY &&
                   can_show_shut(looks->of_set[i])) {
            add_look(&lineup, looks->of_set[i], MOST_FORBIDDEN, true);
        }
    }
    return lineup;
}

// With the gap after it. An empty lineup has no panel.
static float panel_width(const Lineup *lineup) {
    const float width = fmaxf((float)lineup->count * LOOK_PITCH + 2 * GAP, NARROWEST_PANEL);
    return lineup->count > 0 ? width + GAP : 0.0F;
}

// The hint says by ear what the panels show.
static void draw_caption(Canvas *canvas, const char *caption, Rect panel, float left, float width) {
    text_draw_in(
        canvas, caption,
        (Rect){left, panel.y + panel.height - 20.0F - CAPTION_HEIGHT / 2, width, CAPTION_HEIGHT},
        (TextStyle){FONT_BODY, COLOR_CANVAS, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
}

// Returns the middle of the room that is left for a picture.
static vec2s draw_panel(Canvas *canvas, Rect panel, Color tint) {
    canvas_plate(canvas, panel, 12.0F, color_fade(tint, 0.3F), color_fade(tint, 0.12F));
    return point(middle_of(panel).x, panel.y + 46.0F);
}

static void draw_lineup(const GamePageContext *page, const Lineup *lineup, Rect panel,
                        Icon verdict) {
    Canvas *canvas = page->ui->canvas;
    const bool colour_blind = page->context->settings->view.colour_blind;
    const SignalColors signals = color_signals(colour_blind);
    const char *caption =
        verdict == ICON_DO ? tr_in("these targets", "Hit") : tr_in("these targets", "Don’t hit");
    if (lineup->count == 0) {
        return;
    }
    const vec2s middle =
        draw_panel(canvas, panel, verdict == ICON_DO ? signals.success : signals.danger);
    Widget *widget = widget_list_add(&canvas->widgets, ROLE_TEXT, panel, caption);
    for (int32_t i = 0; i < lineup->count; i++) {
        const float x = middle.x + ((float)i - (float)(lineup->count - 1) / 2) * LOOK_PITCH;
        const float radius = lineup->count == 1 ? 1.2F * LOOK_RADIUS : LOOK_RADIUS;
        const float cell = 2 * FLAT_REACH * radius;
        if (lineup->is_shut[i]) {
            canvas_sprite(canvas, look_sprite(lineup->looks[i], LOOK_SHUT, 0, 0, colour_blind),
                          rect_around(x, middle.y, cell, cell), COLOR_WHITE);
        } else {
            look_draw_icon(lineup->looks[i], colour_blind, point(x, middle.y), radius,
                           color_fade(COLOR_WHITE, canvas->opacity), &canvas->triangles);
        }
        text_append(widget->value.text, sizeof widget->value.text, "%s%s", i > 0 ? ", " : "",
                    lineup->looks[i]->name);
    }
    const float width = fminf(text_width(canvas, caption, FONT_BODY), panel.width - 36.0F);
    const float left = middle.x - (width + 28.0F) / 2;
    const float y = panel.y + panel.height - 20.0F;
    icon_draw(canvas, page->view, verdict, point(left + 12.0F, y), 24.0F);
    draw_caption(canvas, caption, panel, left + 28.0F, width);
}

static void draw_gun(const GamePageContext *page, GunId id, Rect panel) {
    static const char *const NAMES[GUN_CLASSIC] = {
        [GUN_CORK] = TR_NOOP_IN("gun", "Cork gun"), [GUN_RIFLE] = TR_NOOP_IN("gun", "Rifle"),
        [GUN_RINGS] = TR_NOOP_IN("gun", "Rings"),   [GUN_WATER] = TR_NOOP_IN("gun", "Water gun"),
        [GUN_CANNON] = TR_NOOP_IN("gun", "Cannon"),
    };
    Canvas *canvas = page->ui->canvas;
    const GunId gun = id == GUN_CLASSIC ? GUN_CORK : id;
    const vec2s middle = draw_panel(canvas, panel, COLOR_DUSK_HIGH);
    icon_draw(canvas, page->view, (Icon)(ICON_FIRST_GUN + (int32_t)gun), middle, 84.0F);
    draw_caption(canvas, tr(NAMES[gun]), panel, panel.x + GAP / 2, panel.width - GAP);
    canvas_narrate(canvas, tr(NAMES[gun]));
    widget_list_add(&canvas->widgets, ROLE_TEXT, panel, "gun")->value = tr_phrase(NAMES[gun]);
}

typedef struct Panels {
    Lineup wanted;
    Lineup forbidden;
    bool has_two_rows; // What is wanted has the first to itself.
} Panels;

static Panels panels_of(const GamePageContext *page, float width) {
    const GalleryView *view = page->view;
    const Stage *stage = gallery_stage(gallery_of(page->context->run));
    Panels panels = {.wanted = wanted_looks(&view->looks, stage)};
    panels.forbidden = forbidden_looks(&view->looks, stage, &panels.wanted);
    panels.has_two_rows =
        panel_width(&panels.wanted) + panel_width(&panels.forbidden) + NARROWEST_PANEL > width;
    return panels;
}

static float measure(const GamePageContext *page, float width) {
    return panels_of(page, width).has_two_rows ? 2 * PANEL_HEIGHT + GAP : PANEL_HEIGHT;
}

static void illustrate(const GamePageContext *page, Rect area) {
    const Panels panels = panels_of(page, area.width);
    const float wanted = panel_width(&panels.wanted);
    const float forbidden = panel_width(&panels.forbidden);
    const float rest = forbidden + NARROWEST_PANEL;
    const float middle = middle_of(area).x;

    Rect panel = {middle - (wanted + (panels.has_two_rows ? -GAP : rest)) / 2, area.y, wanted - GAP,
                  PANEL_HEIGHT};
    draw_lineup(page, &panels.wanted, panel, ICON_DO);
    panel.x = panels.has_two_rows ? middle - rest / 2 : panel.x + wanted;
    panel.y += panels.has_two_rows ? PANEL_HEIGHT + GAP : 0.0F;
    panel.width = forbidden - GAP;
    draw_lineup(page, &panels.forbidden, panel, ICON_DO_NOT);
    panel.x += forbidden;
    panel.width = NARROWEST_PANEL;
    draw_gun(page, gallery_stage(gallery_of(page->context->run))->gun_id, panel);
}

static void add_fact(Phrase *facts, Phrase fact) {
    text_append(facts->text, sizeof facts->text, "   ·   %s", fact.text);
}

static const Record *best_of(const GamePageContext *page) {
    return gallery_of(page->context->run).state->mode == MODE_MIDWAY
               ? view_context_best(page->context)
               : NULL;
}

static Phrase facts_of(const GamePageContext *page) {
    const Gallery gallery = gallery_of(page->context->run);
    const Record *best = best_of(page);
    const Stage *stage = gallery_stage(gallery);
    Phrase facts = tr_plural("{count} second", "{count} seconds", arg_int(stage->seconds));
    if (stage->ammo > 0) {
        add_fact(&facts, tr_plural("{count} shot", "{count} shots", arg_int(pace_ammo(gallery))));
    }
    if (stage->lives > 0) {
        add_fact(&facts, tr_plural("{count} life", "{count} lives", arg_int(stage->lives)));
    }
    if (stage->walks) {
        add_fact(&facts, tr_phrase("On foot"));
    }
    if (best != NULL) {
        add_fact(&facts, tr_format("Best {score}", arg_int(best->score)));
    }
    return facts;
}

// With no score to set against them, the medals are shown as they would be won.
static void draw_prices(const GamePageContext *page, Rect area) {
    const Gallery gallery = gallery_of(page->context->run);
    Canvas *canvas = page->ui->canvas;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const int32_t price = scoring_points_for_medal(gallery, gallery.state->level, medal);
        const float width =
            PRICE_MEDAL_SIZE + text_width(canvas, phrase_grouped(price).text, FONT_BODY);
        const float left =
            middle_of(area).x + (float)((int32_t)medal - MEDAL_SILVER) * PRICE_PITCH - width / 2;
        const float y = middle_of(area).y;
        icon_draw_medal(canvas, page->view, medal, true,
                        point(left + PRICE_MEDAL_SIZE / 2 - 4.0F, y), PRICE_MEDAL_SIZE);
        ladder_draw_price(canvas, medal, price, point(left + PRICE_MEDAL_SIZE, y - 4.0F),
                          text_left(FONT_BODY, COLOR_CANVAS));
    }
}

static float measure_fully(const GamePageContext *page, float width) {
    return measure(page, width) +
           text_wrapped_height(page->ui->canvas, facts_of(page).text, width, FONT_BODY) +
           1.5F * GAP + LADDER_HEIGHT;
}

static void illustrate_fully(const GamePageContext *page, Rect area) {
    Canvas *canvas = page->ui->canvas;
    const Record *best = best_of(page);
    const Phrase facts = facts_of(page);
    Rect line = {area.x, area.y + measure(page, area.width) + GAP, area.width, 0.0F};

    illustrate(page, area);
    line.height =
        text_draw_wrapped(canvas, facts.text, line, text_centred(FONT_BODY, COLOR_CANVAS));
    widget_list_add(&canvas->widgets, ROLE_TEXT, line, "limits")->value = facts;

    const Rect medals = {area.x, area.y + area.height - LADDER_HEIGHT, area.width, LADDER_HEIGHT};
    if (best != NULL || area.width < WIDE_PICTURE) {
        ladder_draw(page, medals, gallery_of(page->context->run).state->level,
                    best != NULL ? best->score : 0);
    } else {
        draw_prices(page, medals);
    }
}

void poster_add(Card *card, bool is_full) {
    card->illustrate = is_full ? illustrate_fully : illustrate;
    card->measure = is_full ? measure_fully : measure;
}
