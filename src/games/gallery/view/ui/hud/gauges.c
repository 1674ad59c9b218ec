#include "layout.h"

#include "../../../rules/levels/goal.h"
#include "../../../rules/levels/level.h"
#include "../../../rules/levels/overtime.h"
#include "../icons.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/widgets.h"

#define PIP_PITCH 20.0F
#define FOOT_HEIGHT 32.0F
#define LIFE_PITCH 28.0F
#define STAT_WIDTH 80.0F

enum {
    MOST_STATS = 2,
    LOW_AMMO = 2,
};

typedef struct Stat {
    const char *label;
    Phrase value;
    Color color;
    float flash;
} Stat;

static Stat plain_stat(const char *label, int32_t value) {
    return (Stat){label, phrase_grouped(value), COLOR_CANVAS, 0.0F};
}

static void draw_stat(HudLayout *layout, Rect area, Stat stat) {
    const float x = middle_of(area).x;
    layout_name(layout, area, stat.label, stat.value);
    text_draw_fitted(layout->canvas, stat.label, point(x, BADGE_LABEL_Y), area.width - 4.0F,
                     text_centred(FONT_SMALL, COLOR_MIST));
    badge_value(layout->canvas, x, stat.value, color_mix(stat.color, COLOR_BULB, stat.flash),
                0.15F * stat.flash * layout->context->motion_scale);
}

// Returns how many there are.
static size_t list_midway_stats(const HudLayout *layout, Stat stats[MOST_STATS]) {
    const Gallery gallery = layout->context->gallery;
    const Stage *stage = gallery_stage(gallery);
    size_t count = 0;
    if (tasks_is_counted_in_targets(stage)) {
        // Translators: over a number on a narrow gauge, so in at most 8 letters.
        stats[count++] =
            plain_stat(tr_in("targets that remain", "LEFT"), goal_targets_left(gallery));
    } else {
        stats[count++] = plain_stat(tr("HITS"), gallery_stats(gallery)->hits);
    }
    if (stage->ammo > 0 && !gallery_is_party(gallery)) {
        const int32_t ammo = gallery_shooter(gallery)->ammo;
        const Color low = color_mix(layout->context->signals.danger, COLOR_CANVAS, 0.2F);
        // Translators: over a number on a narrow gauge, so in at most 8 letters.
        stats[count++] =
            (Stat){tr("AMMO"), phrase_grouped(ammo), ammo <= LOW_AMMO ? low : COLOR_CANVAS,
                   layout->hud->flashes[FLASH_AMMO]};
    }
    return count;
}

static void draw_counts(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const LevelStats total = scoring_total(gallery);
    // Translators: over a number on a narrow gauge, so in at most 8 letters.
    Stat stats[MOST_STATS] = {
        plain_stat(tr("HITS"), total.hits),
        // Translators: over a number on a narrow gauge, so in at most 8 letters.
        plain_stat(tr("SHOTS"), total.shots)};
    size_t count = MOST_STATS;
    if (gallery_is_midway(gallery)) {
        count = list_midway_stats(layout, stats);
    } else if (gallery.state->mode == MODE_ENDLESS) {
        stats[0] = plain_stat(tr("ROUND"), gallery.state->round.number);
        // Translators: targets that remain. Over a number on a narrow gauge, so in at most 8
        // letters.
        stats[1] = plain_stat(tr("TO HIT"), goal_targets_left(gallery));
    }
    const vec2s middle = middle_of(badge_rect(layout->canvas->viewport, 2));
    for (size_t i = 0; i < count; i++) {
        const float x = middle.x + ((float)i - (float)(count - 1) / 2) * STAT_WIDTH;
        draw_stat(layout, rect_around(x, middle.y, STAT_WIDTH, BADGE_HEIGHT), stats[i]);
    }
}

// The paler part of the bar is the bonus that the level would pay if it ended now.
static void draw_medal_track(HudLayout *layout, Rect area) {
    const DrawContext *context = layout->context;
    const Gallery gallery = context->gallery;
    const int32_t level = gallery.state->level;
    const Medal reached = scoring_medal(gallery, level);
    const Rect bar = {area.x + 12.0F, area.y + 7.0F, area.width - 36.0F, 8.0F};
    canvas_fill(layout->canvas, bar, bar.height,
                layout->canvas->has_high_contrast ? COLOR_SEA : COLOR_TROUGH);
    if (gallery_stats(gallery)->points > 0) {
        Rect filled = bar;
        filled.width = bar.width * scoring_share_of_medals(gallery, level,
                                                           scoring_level_points(gallery, level));
        canvas_fill(layout->canvas, filled, bar.height, color_fade(COLOR_BULB, 0.5F));
        filled.width =
            bar.width * scoring_share_of_medals(gallery, level, gallery_stats(gallery)->points);
        canvas_plate(layout->canvas, filled, bar.height, COLOR_BULB, COLOR_DUSK_LOW);
    }
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const float swell = medal == reached ? ease_in(layout->hud->flashes[FLASH_MEDAL]) : 0.0F;
        const float size = medal <= reached ? 32.0F + 28.0F * swell * context->motion_scale : 24.0F;
        icon_draw_medal(layout->canvas, context->view, medal, medal <= reached,
                        point(bar.x + bar.width * (float)medal / (float)MEDAL_GOLD, bar.y + 7.0F),
                        size);
    }
    layout_name(layout, area, "medal", phrase("%s", medal_name(reached)));
}

static void draw_score(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    if (gallery.state->mode == MODE_VERSUS) {
        const Phrase place =
            widget_place_text(gallery.state->level + 1, gallery.content->level_count);
        draw_stat(layout, badge_rect(layout->canvas->viewport, 0),
                  (Stat){tr("STAGE"), place, COLOR_CANVAS, 0.0F});
        return;
    }
    const int32_t points =
        gallery_is_midway(gallery) ? gallery_stats(gallery)->points : scoring_total(gallery).points;
    draw_stat(
        layout, badge_rect(layout->canvas->viewport, 0),
        (Stat){tr("SCORE"), phrase_grouped(points), COLOR_CANVAS, layout->hud->flashes[FLASH_HIT]});
}

// Filled for a level that is done, ringed for this one, and small for those to come.
static void draw_level_pips(const HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    Canvas *canvas = layout->canvas;
    const int32_t count = gallery.content->level_count;
    for (int32_t level = 0; level < count; level++) {
        const vec2s centre = point(
            layout->centre.x + ((float)level - (float)(count - 1) / 2) * PIP_PITCH, BADGE_LABEL_Y);
        if (level < scoring_levels_completed(gallery.state)) {
            canvas_dot(canvas, centre, 6.0F, layout->context->signals.success);
        } else if (level == gallery.state->level) {
            canvas_ring(canvas, centre, 8.0F, 2.0F, COLOR_BULB);
            canvas_dot(canvas, centre, 4.0F, COLOR_BULB);
        } else {
            canvas_dot(canvas, centre, 3.0F, color_fade(COLOR_MIST, 0.7F));
        }
    }
}

static Phrase clock_text(Gallery gallery) {
    const GalleryState *state = gallery.state;
    const int32_t now = state->phase > LEVEL_PLAYING ? state->outro_tick : state->tick;
    return gallery_is_in_overtime(gallery)
               ? phrase("+%s", badge_clock(now - state->overtime.start_tick).text)
               : badge_clock(gallery_stats(gallery)->ticks_left);
}

static void label_clock(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const char *label = tr("TIME");
    if (gallery_is_in_overtime(gallery)) {
        // Translators: over the clock, which has run out, while play goes on.
        label = tr("OVERTIME");
    } else if (overtime_would_follow(gallery)) {
        // Translators: over the clock, when running out of time will not end the level.
        label = tr("NO LIMIT");
    }
    if (gallery.state->mode == MODE_CLASSIC && !gallery.state->assists.allows_overtime) {
        draw_level_pips(layout);
    } else {
        badge_label(layout->canvas, layout->centre.x, label);
    }
    layout_name(layout, badge_rect(layout->canvas->viewport, 1), label, clock_text(gallery));
}

static void draw_clock(HudLayout *layout) {
    const DrawContext *context = layout->context;
    const Gallery gallery = context->gallery;
    const float *flashes = layout->hud->flashes;
    const int32_t ticks = gallery_stats(gallery)->ticks_left;
    Color color = level_clock_is_running(gallery) && !overtime_would_follow(gallery) ? COLOR_CANVAS
                                                                                     : COLOR_MIST;
    float extra_scale = 0.0F;
    if (level_time_is_short(gallery)) {
        color = color_mix(context->signals.danger, COLOR_CANVAS, 0.2F);
        extra_scale = 0.25F * context->motion_scale *
                      ease_in((float)(ticks % TICKS_PER_SECOND) * TICK_SECONDS);
    }
    color = color_mix(color, context->signals.success, 2.0F * flashes[FLASH_TIME_WON]);
    color = color_mix(color, context->signals.danger, 2.0F * flashes[FLASH_TIME_LOST]);

    label_clock(layout);
    badge_value(layout->canvas, layout->centre.x, clock_text(gallery), color, extra_scale);
}

static void draw_lives(HudLayout *layout, Rect area) {
    const DrawContext *context = layout->context;
    const int32_t lives = gallery_stage(context->gallery)->lives;
    const int32_t left = goal_lives_left(context->gallery);
    const float flash = layout->hud->flashes[FLASH_LIFE_LOST];
    const float pitch = fminf(LIFE_PITCH, (area.width - 16.0F) / (float)lives);
    canvas_fill(layout->canvas, rect_inset(area, 2.0F), 14.0F,
                color_fade(context->signals.danger, flash));
    icon_draw_lives(layout->canvas, context->view, left, lives,
                    point(middle_of(area).x, area.y + 12.0F),
                    pitch * (1.0F + 0.3F * ease_in(flash) * context->motion_scale));
    layout_name(layout, area, "lives", widget_place_text(left, lives));
}

static void draw_mix(HudLayout *layout, Rect plate) {
    const Gallery gallery = layout->context->gallery;
    const int32_t lives = gallery.content->tuning.mix_lives;
    const int32_t left = lives - gallery.state->levels_lost;
    const Phrase place = widget_place_text(gallery.state->level + 1, gallery.content->level_count);
    const float y = middle_of(plate).y;
    panel_badge(layout->canvas, plate);
    text_draw_fitted(layout->canvas, place.text, point(plate.x + 14.0F, y), plate.width - 92.0F,
                     text_left(FONT_SMALL, COLOR_CANVAS));
    icon_draw_lives(layout->canvas, layout->context->view, left, lives,
                    point(plate.x + plate.width - 44.0F, y), 64.0F / (float)lives);
    layout_name(layout, plate, "mix", phrase("%s, %d", place.text, left));
}

// Returns the strip at its foot, which is empty unless it `has_foot`.
static Rect draw_badge(Canvas *canvas, int32_t index, bool has_foot) {
    Rect badge = badge_rect(canvas->viewport, index);
    const Rect foot = {badge.x, badge.y + badge.height, badge.width, has_foot ? FOOT_HEIGHT : 0.0F};
    badge.height += foot.height;
    panel_badge(canvas, badge);
    return foot;
}

void gauges_draw(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const bool has_track = gallery_is_midway(gallery) && gallery.state->mode != MODE_VERSUS;
    const bool has_lives = gallery_stage(gallery)->lives > 0;
    const Rect track = draw_badge(layout->canvas, 0, has_track);
    const Rect lives = draw_badge(layout->canvas, 1, has_lives);
    draw_badge(layout->canvas, 2, false);
    draw_score(layout);
    draw_clock(layout);
    draw_counts(layout);
    if (has_track) {
        draw_medal_track(layout, track);
    }
    if (has_lives) {
        draw_lives(layout, lives);
    }
    if (gallery.state->mode == MODE_MIX) {
        draw_mix(layout, (Rect){track.x, track.y + FOOT_HEIGHT + 8.0F, track.width, FOOT_HEIGHT});
    }
}
