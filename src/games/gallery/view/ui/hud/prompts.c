#include "layout.h"

#include "../../../rules/gun/gun.h"
#include "../../../rules/levels/goal.h"
#include "../../../rules/levels/rounds.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define BANNER_ABOVE_MIDDLE 136.0F
#define WIDEST_BANNER 400.0F
#define EASE_SECONDS 0.2F
// How long a round's name stays after its targets have arrived.
#define LINGER_SECONDS 0.4F
// What a trigger says stays for this long, and for as long as it takes to read.
#define SAY_SECONDS 1.6F
#define LETTER_SECONDS 0.05F
#define CAPTION_PADDING 16.0F
#define WIDEST_LARGE_SAYING 440.0F
#define LEAST_OPACITY 0.15F

static float eased_in_since(const DrawContext *context, int32_t tick) {
    return ease_out(draw_seconds_since(context, tick) / EASE_SECONDS);
}

// At the bottom or under the clock. It changes over only to get out of the way of a target.
static Rect place_caption(HudLayout *layout, vec2s size) {
    const Rect low = layout_find_low(layout, size);
    const Rect high = layout_find_high(layout, size);
    const float low_is_better =
        layout_opacity(layout, low, 0.0F) - layout_opacity(layout, high, 0.0F);
    if (fabsf(low_is_better) > 0.5F) {
        layout->hud->caption_is_high = low_is_better < 0.0F;
    }
    return layout->hud->caption_is_high ? high : low;
}

// Either text may be empty.
static void draw_caption(HudLayout *layout, const char *title, const char *line, float shown) {
    Canvas *canvas = layout->canvas;
    if (shown <= 0.0F) {
        layout->hud->caption_is_high = false;
        return;
    }
    const float width = fminf(
        fmaxf(text_width(canvas, title, FONT_LARGE), text_width(canvas, line, FONT_BODY)) + 2.0F,
        layout_low_width(layout) - 2 * CAPTION_PADDING);
    const float title_height = title[0] != '\0' ? text_line_height(FONT_LARGE) : 0.0F;
    const float height = title_height + text_wrapped_height(canvas, line, width, FONT_BODY);
    const Rect plate =
        place_caption(layout, point(width + 2 * CAPTION_PADDING, height + CAPTION_PADDING));
    const float top = plate.y + CAPTION_PADDING / 2;
    layout_name(layout, plate, "message", phrase("%s", title[0] != '\0' ? title : line));
    canvas->opacity = shown * layout_opacity(layout, plate, LEAST_OPACITY);
    panel_badge(canvas, plate);
    text_draw_fitted(canvas, title, point(layout->centre.x, top + title_height / 2), width,
                     text_centred(FONT_LARGE, COLOR_BULB));
    text_draw_wrapped(canvas, line,
                      (Rect){plate.x + CAPTION_PADDING, top + title_height, width, 0.0F},
                      text_centred(FONT_BODY, COLOR_CANVAS));
    canvas->opacity = 1.0F;
}

static void draw_round(HudLayout *layout) {
    const DrawContext *context = layout->context;
    const Gallery gallery = context->gallery;
    const RoundDef *def = rounds_current_def(gallery);
    const int32_t leaves = rounds_opening_tick(gallery) + ticks_in(LINGER_SECONDS);
    draw_caption(layout, tr_in("round", def->name),
                 rounds_gives_hint(gallery) ? tr_in("round hint", def->hint) : "",
                 eased_in_since(context, gallery.state->round.spawn_tick) -
                     eased_in_since(context, leaves));
}

static void draw_saying(HudLayout *layout) {
    const DrawContext *context = layout->context;
    const Messages *messages = &context->gallery.state->messages;
    const char *written = gallery_stage(context->gallery)->triggers[messages->trigger].say;
    const char *words = tr_in("said in a stage", written);

    // Chinese says as much in fewer characters, and takes no less time to read.
    const float letters = fmaxf((float)text_length(written), (float)text_length(words));
    const int32_t leaves = messages->tick + ticks_in(SAY_SECONDS + LETTER_SECONDS * letters);
    const bool is_short =
        text_width(layout->canvas, words, FONT_LARGE) <=
        fminf(WIDEST_LARGE_SAYING, layout_low_width(layout) - 2 * CAPTION_PADDING);
    draw_caption(layout, is_short ? words : "", is_short ? "" : words,
                 eased_in_since(context, messages->tick) - eased_in_since(context, leaves));
}

static const char *closing_words(Gallery gallery) {
    const Stage *stage = gallery_stage(gallery);
    if (stage->lives > 0 && goal_lives_left(gallery) == 0) {
        return tr("Out of lives!");
    }
    if (gallery_stats(gallery)->ticks_left == 0 && !gallery_is_in_overtime(gallery)) {
        // Translators: a call that the time is up.
        return tr("Time!");
    }
    if (gallery.state->phase == LEVEL_EXPIRED && gun_is_empty(gallery)) {
        return tr("Out of ammo!");
    }
    bool any_escaped = false;
    for (int32_t i = 0; i < stage->set_count; i++) {
        any_escaped |= !stage->sets[i].is_optional && gallery.state->sets[i].escapes > 0;
    }
    // Translators: there are no more targets, though not all were hit.
    return any_escaped || goal_targets_left(gallery) > 0 ? tr("That’s the lot!") : tr("All down!");
}

static void draw_closing_banner(HudLayout *layout) {
    const DrawContext *context = layout->context;
    Canvas *canvas = layout->canvas;
    const char *words = closing_words(context->gallery);
    const float shown = eased_in_since(context, context->gallery.state->outro_tick);
    const float width = fminf(text_width(canvas, words, FONT_SIGN), WIDEST_BANNER);
    Rect plate = layout_find_high(layout, point(width + 80.0F, 80.0F));
    plate.y = fmaxf(plate.y, layout->centre.y - BANNER_ABOVE_MIDDLE - plate.height / 2);
    plate.y -= 16.0F * context->motion_scale * (1.0F - shown);
    layout_name(layout, plate, "message", phrase("%s", words));
    canvas->opacity = shown;
    panel_badge(canvas, plate);
    text_draw_fitted(canvas, words, middle_of(plate), width, text_centred(FONT_SIGN, COLOR_BULB));
    canvas->opacity = 1.0F;
}

void prompts_draw(HudLayout *layout) {
    const GalleryState *state = layout->context->gallery.state;
    if (state->phase == LEVEL_CLEARED || state->phase == LEVEL_EXPIRED) {
        draw_closing_banner(layout);
    } else if (state->mode == MODE_ENDLESS) {
        draw_round(layout);
    } else if (state->messages.has_said) {
        draw_saying(layout);
    }
}
