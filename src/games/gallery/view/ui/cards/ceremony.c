#include "ceremony.h"

#include "../icons.h"

#include "boardwalk/scene/ease.h"

#define DROP_SECONDS 0.22F
#define GLOW_SECONDS 0.3F
#define TICK_GAP_SECONDS 0.07F
#define CONFETTI_SECONDS 2.2F
#define CONFETTI_SPEED 900.0F
#define CONFETTI_DRAG 2.6F
#define CONFETTI_FALL 150.0F

enum {
    CONFETTI_PER_MEDAL = 40,
};

static bool is_live(const GamePageContext *page) {
    const GalleryView *view = page->view;
    return view->saw_the_end;
}

float ceremony_progress(const GamePageContext *page, float start, float seconds) {
    if (!is_live(page)) {
        return 1.0F;
    }
    const float end = start + seconds;
    const float share = ui_intro_progress(page->ui, end);
    return share == 1.0F ? 1.0F : glm_clamp_zo((share * end - start) / seconds);
}

// Whether this frame is the first at or after that moment.
static bool has_reached(const GamePageContext *page, float moment) {
    const Ui *ui = page->ui;
    return is_live(page) && ui->age_seconds >= moment && ui->age_seconds - ui->seconds < moment;
}

void ceremony_count(const GamePageContext *page, float start, float seconds) {
    const float age = page->ui->age_seconds;
    const float latest_tick = floorf(age / TICK_GAP_SECONDS) * TICK_GAP_SECONDS;
    if (age >= start && age < start + seconds && has_reached(page, latest_tick)) {
        Cue cue = cue_plain(gallery_sound_of_tally(page->sounds));
        cue.pitch = 0.75F + 0.5F * (age - start) / seconds;
        feedback_play(page->feedback, cue);
    }
}

void ceremony_draw_medal(const GamePageContext *page, Medal medal, float moment, vec2s centre,
                         float size) {
    Canvas *canvas = page->ui->canvas;
    const float dropped = ceremony_progress(page, moment - DROP_SECONDS, DROP_SECONDS);
    const float settled = ceremony_progress(page, moment, GLOW_SECONDS);
    const float glow = 1.7F * size * ease_overshoot(settled);
    const float bounce = 0.12F * sinf(GLM_PIf * settled) * (1.0F - settled);
    const float drawn = size * (1.0F + 1.2F * (1.0F - ease_in(dropped)) - bounce);
    canvas_sprite(canvas, SPRITE_SOFT_SPOT, rect_around(centre.x, centre.y, glow, glow),
                  color_fade(COLOR_BULB, 0.12F * (float)medal));
    canvas_sprite(canvas, icon_of_medal(page->view, medal),
                  rect_around(centre.x, centre.y, drawn, drawn), color_fade(COLOR_WHITE, dropped));
}

// Each piece's flight is a function of the time alone, so nothing is kept between frames.
static void draw_confetti(Canvas *canvas, int32_t count, vec2s centre, float share) {
    const Color colors[] = {COLOR_BULB, COLOR_STRIPE, COLOR_SUCCESS, COLOR_CANVAS, COLOR_DUSK_LOW};
    const float seconds = share * CONFETTI_SECONDS;
    const float flown = (1.0F - expf(-CONFETTI_DRAG * seconds)) / CONFETTI_DRAG;
    Random random = {0};
    for (int32_t i = 0; i < count; i++) {
        const float heading = random_between(&random, -1.15F * GLM_PIf, 0.15F * GLM_PIf);
        const float reach = flown * CONFETTI_SPEED * random_between(&random, 0.2F, 1.0F);
        const float fall = (seconds - flown) * CONFETTI_FALL * random_between(&random, 1.0F, 2.0F);
        const float turn = heading + seconds * random_between(&random, -12.0F, 12.0F);
        const float width = 3.0F * cosf(1.7F * turn);
        triangles_add_sprite(
            &canvas->triangles, (Sprite){0}, BLEND_OVER,
            vector(centre.x + reach * cosf(heading), centre.y + reach * sinf(heading) + fall, 0.0F),
            vector(5.0F * cosf(turn), 5.0F * sinf(turn), 0.0F),
            vector(-width * sinf(turn), width * cosf(turn), 0.0F),
            color_fade(colors[(size_t)i % COUNT_OF(colors)], 3.0F * (1.0F - share)));
    }
}

void ceremony_celebrate(const GamePageContext *page, Medal medal, float moment, vec2s centre) {
    if (medal == MEDAL_NONE) {
        return;
    }
    if (has_reached(page, moment)) {
        feedback_play(page->feedback, cue_plain(gallery_sound_of_medal(page->sounds, medal)));
    }
    const float share = ceremony_progress(page, moment, CONFETTI_SECONDS);
    if (share > 0.0F && share < 1.0F) {
        draw_confetti(page->ui->canvas, CONFETTI_PER_MEDAL * (int32_t)medal, centre, share);
    }
}
