// Words over the maze: what has just been scored, and what each pause in the chase is for.
#include "drawing.h"

#include "boardwalk/hud/panels.h"
#include "boardwalk/hud/type.h"
#include "boardwalk/scene/ease.h"

#define EASE_SECONDS 0.18F
#define BANNER_WIDTH 352.0F
#define BANNER_FROM_SNAIL 136.0F

static void draw_popup(const Drawing *drawing, const Popup *popup) {
    const float share = 1.0F - popup->seconds_left / POPUP_SECONDS;
    vec2s place = drawing_project(drawing, popup->place.x, popup->place.y);
    const float half = type_width(drawing->canvas, popup->text.text, FONT_LARGE) / 2 + BADGE_MARGIN;
    place.x = glm_clamp(place.x, half, drawing->canvas->viewport.width - half);
    place.y -= 32.0F + 28.0F * drawing->liveliness * ease_out(share);
    place.y = fmaxf(place.y, GAUGES_BOTTOM + BADGE_MARGIN);
    type_draw(drawing->canvas, popup->text.text, place,
              (TypeStyle){.font = FONT_LARGE,
                          .color = color_fade(COLOR_BULB, 3.0F * (1.0F - share)),
                          .align = ALIGN_CENTRE,
                          .shadowed = true,
                          .swell = 0.4F * drawing->liveliness * (1.0F - ease_out(share * 5.0F))});
}

// It comes and goes with the stage, above the snail if there is room and else below.
static void draw_banner(const Drawing *drawing, const char *title, Phrase line) {
    Canvas *canvas = drawing->canvas;
    const float seconds = drawing_stage_seconds(drawing);
    const float length = (float)snail_stage_length(drawing->game.state->stage) * TICK_SECONDS;
    const float shown = ease_out(fminf(seconds, length - seconds) / EASE_SECONDS);
    const float snail = drawing->view->snail_in_window.y;
    const bool above = snail - BANNER_FROM_SNAIL - PANEL_BANNER_HEIGHT / 2 > GAUGES_BOTTOM;
    const vec2s centre =
        point(canvas->viewport.width / 2, snail + (above ? -BANNER_FROM_SNAIL : BANNER_FROM_SNAIL) -
                                              16.0F * drawing->liveliness * (1.0F - shown));
    canvas->opacity = shown;
    panel_banner(canvas, centre, BANNER_WIDTH, title, line.text);
    canvas->opacity = 1.0F;
}

static Phrase lives_left(int32_t lives) {
    return lives == 0 ? phrase("No lives left") : phrase_counted(lives, "life left", "lives left");
}

void banners_draw(const Drawing *drawing, bool watching) {
    const SnailState *state = drawing->game.state;
    const Popup *popups = drawing->view->flourishes.popups;
    for (const Popup *popup = popups; popup < popups + MAX_POPUPS; popup++) {
        if (popup->seconds_left > 0.0F) {
            draw_popup(drawing, popup);
        }
    }
    if (state->stage == SNAIL_READY) {
        draw_banner(drawing, "Get ready!",
                    watching ? phrase("Level %d", state->level + 1)
                             : phrase("Choose which way to go"));
    } else if (state->stage == SNAIL_FAILED) {
        draw_banner(drawing, "Caught!", lives_left(state->lives));
    } else if (state->stage == SNAIL_COMPLETE) {
        draw_banner(drawing, state->tally.lives_lost == 0 ? "Flawless!" : "Every pearl!",
                    phrase("Bonus +%s", phrase_grouped(state->tally.bonus).text));
    }
}
