#include "layout.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/widgets.h"

// Narrow enough to pass between the score and the pause button in the narrowest window.
#define WIDTH 256.0F
#define HEIGHT 48.0F
#define PADDING 16.0F
#define PROGRESS_SHARE 0.42F
// The task must still be read while a target is behind it.
#define LEAST_OPACITY 0.5F
// Some part of a boss takes at least this long to knock down, with fire held.
#define BOSS_SECONDS 1.5F

enum {
    FEWEST_BOSS_HITS = 5,
    MOST_BOSS_PARTS = 4,
};

static Rect begin_plate(HudLayout *layout, bool is_low, const char *label, Phrase value) {
    const Rect plate = is_low ? layout_find_low(layout, point(WIDTH, HEIGHT))
                              : layout_find_high(layout, point(WIDTH, HEIGHT));
    layout_name(layout, plate, label, value);
    layout->canvas->opacity = layout_opacity(layout, plate, LEAST_OPACITY);
    panel_badge(layout->canvas, plate);
    return plate;
}

// What to do, and beside it how far that has got, which may be empty.
static void draw_task(HudLayout *layout, const char *task, Color color, Phrase progress) {
    Canvas *canvas = layout->canvas;
    const Rect plate = begin_plate(layout, false, task, progress);
    const float room = plate.width - 2 * PADDING;
    const float taken = fminf(text_width(canvas, progress.text, FONT_BODY), PROGRESS_SHARE * room);
    const float y = middle_of(plate).y;
    if (taken == 0.0F) {
        text_draw_fitted(canvas, task, middle_of(plate), room, text_centred(FONT_LARGE, color));
        return;
    }
    text_draw_fitted(canvas, task, point(plate.x + PADDING, y), room - taken - 8.0F,
                     text_left(FONT_LARGE, color));
    text_draw_fitted(canvas, progress.text, point(plate.x + PADDING + room, y), taken,
                     text_right(FONT_BODY, COLOR_CANVAS));
}

static void draw_sum(HudLayout *layout, const SetState *sum) {
    // Translators: hit numbers that add up to this total. It has little room.
    const Phrase total = tr_format("Make {total}", arg_int(sum->goal));
    // Translators: what is still missing from that total. It has little room.
    const Phrase rest = tr_format("{rest} to go", arg_int(sum->goal - sum->step));
    draw_task(layout, total.text, COLOR_BULB, sum->step > 0 ? rest : (Phrase){0});
}

static void draw_tune(HudLayout *layout, const SetState *tune) {
    if (echo_is_playing(layout->context->gallery, tune)) {
        // Translators: while a tune plays that must then be repeated. It has little room.
        draw_task(layout, tr("Watch…"), COLOR_MIST,
                  tr_plural("{count} note", "{count} notes", arg_int(tune->goal)));
    } else {
        draw_task(layout, tr("Your turn"), COLOR_BULB, widget_place_text(tune->step, tune->goal));
    }
}

static bool is_boss_part(const TargetSet *set) {
    return set->effect.hits >= FEWEST_BOSS_HITS && set->count <= MOST_BOSS_PARTS &&
           !set->is_optional &&
           (set->effect.kind == EFFECT_SCORE || set->effect.kind == EFFECT_EXPLODE);
}

static bool has_boss(const Stage *stage) {
    bool found = false;
    for (const TargetSet *set = stage->sets; set < stage->sets + stage->set_count; set++) {
        found |= is_boss_part(set) &&
                 (float)set->effect.hits * stage->gun.repeat_gap_seconds >= BOSS_SECONDS;
    }
    return found;
}

bool tasks_is_counted_in_targets(const Stage *stage) {
    bool has_rounds = false;
    for (const TargetSet *set = stage->sets; set < stage->sets + stage->set_count; set++) {
        has_rounds |= set->effect.kind == EFFECT_SUM || set->effect.kind == EFFECT_PICK ||
                      set->effect.kind == EFFECT_ECHO;
    }
    return stage->goal == GOAL_CLEAR && !has_rounds && !has_boss(stage);
}

// One bar for all of its parts and phases, from when the first of them appears.
static void draw_boss(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const Stage *stage = gallery_stage(gallery);
    int32_t whole = 0;
    int32_t left = 0;
    bool has_appeared = false;
    for (int32_t i = 0; i < stage->target_count; i++) {
        const TargetSet *set = gallery_set_of(gallery, i);
        const Target *target = &gallery.state->targets[i];
        if (is_boss_part(set)) {
            whole += set->effect.hits;
            left += target_remains(gallery, i) ? int_max(set->effect.hits - target->hits, 0) : 0;
            has_appeared |= target->presence == PRESENCE_HERE || target->hits > 0;
        }
    }
    if (!has_boss(stage) || !has_appeared || left == 0) {
        return;
    }
    const Rect plate = begin_plate(layout, true, tr("HITS TO GO"), widget_place_text(left, whole));
    const Color danger = layout->context->signals.danger;
    Rect bar = {plate.x + PADDING, plate.y + 28.0F, plate.width - 2 * PADDING, 12.0F};
    text_draw_pair(layout->canvas, (Rect){bar.x, plate.y + 7.0F, bar.width, 16.0F},
                   tr("HITS TO GO"), text_left(FONT_SMALL, COLOR_MIST), phrase_grouped(left).text,
                   COLOR_CANVAS);
    canvas_fill(layout->canvas, bar, bar.height, COLOR_TROUGH);
    bar.width = glm_lerp(bar.height, bar.width, (float)left / (float)whole);
    canvas_plate(layout->canvas, bar, bar.height, color_mix(danger, COLOR_CANVAS, 0.3F), danger);
}

void tasks_draw(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const Stage *stage = gallery_stage(gallery);
    if (gallery.state->phase > LEVEL_PLAYING) {
        return;
    }
    for (int32_t i = 0; i < stage->set_count; i++) {
        const TargetSet *set = &stage->sets[i];
        const bool is_up = target_is_standing(&gallery.state->targets[set->first]);
        if (is_up && set->effect.kind == EFFECT_SUM) {
            draw_sum(layout, &gallery.state->sets[i]);
        } else if (is_up && set->effect.kind == EFFECT_ECHO) {
            draw_tune(layout, &gallery.state->sets[i]);
        }
    }
    draw_boss(layout);
    layout->canvas->opacity = 1.0F;
}
