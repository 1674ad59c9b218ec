// Text over the maze: score popups, and the banner of each pause in play.
#include "../drawing.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define EASE_SECONDS 0.18F
#define SQUID_RADIUS 24.0F

static void draw_popup(const Drawing *drawing, const Popup *popup) {
    const float share = 1.0F - popup->seconds_left / POPUP_SECONDS;
    vec2s place = drawing_project(drawing, popup->place.x, popup->place.y);
    const Phrase text = popup->is_extra_life ? tr_phrase("Extra life!")
                                             : phrase("+%s", phrase_grouped(popup->points).text);
    const float half = text_width(drawing->canvas, text.text, FONT_LARGE) / 2 + BADGE_MARGIN;
    place.x = glm_clamp(place.x, half, drawing->canvas->viewport.width - half);
    place.y -= 32.0F + 28.0F * drawing->motion_scale * ease_out(share);
    place.y = fmaxf(place.y, HUD_BOTTOM + BADGE_MARGIN);
    TextStyle style = text_shadowed(FONT_LARGE, color_fade(COLOR_BULB, 3.0F * (1.0F - share)));
    style.extra_scale = 0.4F * drawing->motion_scale * (1.0F - ease_out(share * 5.0F));
    style.role = TEXT_SCENERY;
    text_draw(drawing->canvas, text.text, place, style);
}

static int32_t count_squids_under(const Drawing *drawing, Rect plate) {
    int32_t count = 0;
    for (int32_t squid = 0; squid < drawing->maze.layout->squid_count; squid++) {
        const Pose pose = snail_squid_pose(drawing->game, squid, drawing->tick_fraction);
        const vec2s place = drawing_project(drawing, pose.x, pose.y);
        count += rect_contains(rect_inset(plate, -SQUID_RADIUS), place.x, place.y);
    }
    return count;
}

// It goes by the snail rather than the window, so that it keeps its side while the camera sweeps.
vec2s banners_place(const Drawing *drawing) {
    // The best first.
    static const float DROPS[] = {-136.0F, 136.0F, -96.0F,  96.0F,  -200.0F, 200.0F,
                                  -264.0F, 264.0F, -328.0F, -80.0F, 80.0F};
    const Rect play_area = drawing->play_area;
    const vec2s snail = drawing->view->snail_in_window;
    const float inset = BANNER_WIDTH / 2 + BADGE_MARGIN;
    const float x = glm_clamp(snail.x, inset, play_area.width - inset);
    vec2s best = middle_of(play_area);
    int32_t fewest = INT32_MAX;
    for (size_t i = 0; i < COUNT_OF(DROPS); i++) {
        const Rect plate = rect_around(x, snail.y + DROPS[i], BANNER_WIDTH, PANEL_BANNER_HEIGHT);
        const bool fits =
            plate.y >= play_area.y && plate.y + plate.height <= play_area.y + play_area.height;
        const int32_t hidden = count_squids_under(drawing, plate);
        if (fits && hidden < fewest) {
            fewest = hidden;
            best = middle_of(plate);
        }
    }
    return best;
}

// It comes and goes with the stage.
static void draw_banner(const Drawing *drawing, const char *title, Phrase line) {
    Canvas *canvas = drawing->canvas;
    const float seconds = drawing_stage_seconds(drawing);
    const float length = (float)snail_stage_length(drawing->game.state->stage) * TICK_SECONDS;
    const float shown = ease_out(fminf(seconds, length - seconds) / EASE_SECONDS);
    vec2s centre = banners_place(drawing);
    // Long words widen it.
    const float words =
        fmaxf(text_width(canvas, title, FONT_SIGN), text_width(canvas, line.text, FONT_BODY));
    const float inset = fminf(words / 2 + 2 * BADGE_MARGIN, canvas->viewport.width / 2);
    centre.x = glm_clamp(centre.x, inset, canvas->viewport.width - inset);
    centre.y -= 16.0F * drawing->motion_scale * (1.0F - shown);
    canvas->opacity = shown;
    panel_banner(canvas, centre, BANNER_WIDTH, title, line.text);
    canvas->opacity = 1.0F;
}

static Phrase lives_left(int32_t lives) {
    return lives == 0 ? tr_phrase("No lives left")
                      : tr_plural("{count} life left", "{count} lives left", arg_int(lives));
}

void banners_draw(const Drawing *drawing) {
    const SnailState *state = drawing->game.state;
    const Popup *popups = drawing->view->effects.popups;
    for (const Popup *popup = popups; popup < popups + MAX_POPUPS; popup++) {
        if (popup->seconds_left > 0.0F) {
            draw_popup(drawing, popup);
        }
    }
    if (state->stage == SNAIL_READY) {
        draw_banner(drawing, tr("Get ready!"),
                    drawing->watching ? tr_format("Level {level}", arg_int(state->level + 1))
                                      : tr_phrase("Choose which way to go"));
    } else if (state->stage == SNAIL_FAILED) {
        draw_banner(drawing, tr("Caught!"), lives_left(state->lives));
    } else if (state->stage == SNAIL_COMPLETE) {
        draw_banner(drawing, state->stats.lives_lost == 0 ? tr("Flawless!") : tr("Every pearl!"),
                    tr_format("Bonus +{points}", arg_int(state->stats.bonus)));
    }
}
