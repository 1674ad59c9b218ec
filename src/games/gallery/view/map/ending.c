// The ending: a walk along the Midway at night, past each boss, to the end of the pier. With
// reduced motion only its last picture shows, and in a compact window only its words.
#include "../ui/icons.h"
#include "catalogue.h"
#include "fireworks.h"
#include "pages.h"
#include "promenade.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define OPENING_SECONDS 1.0F
#define VENUE_SECONDS 2.8F
#define WALKING_SHARE 0.3F // Of the time that a venue has.
#define PARADE_SECONDS (OPENING_SECONDS + (float)VENUE_COUNT * VENUE_SECONDS)
#define SETTLING_SECONDS 3.0F
#define ENDING_SECONDS (PARADE_SECONDS + SETTLING_SECONDS)
#define NIGHT 0.72F
#define BUTTON_WIDTH 168.0F
#define MARGIN 16.0F

#define TITLE TR_NOOP("The Midway Is Yours")
#define THANKS TR_NOOP("Thank you for playing. The lights stay on, and Lucky Dip is open.")

enum {
    PYRAMID_ROWS = 3,
};

static const char *const FAREWELLS[VENUE_COUNT] = {
    TR_NOOP("You came in with a cork gun, and hit your first duck."),
    TR_NOOP("You were the quickest hand in town."),
    TR_NOOP("You kept your eyes open in the dark."),
    TR_NOOP("You found your sea legs."),
    TR_NOOP("You brought the house down."),
    TR_NOOP("And then you lit up the sky."),
};

static int32_t boss_of(int32_t venue) {
    return (venue + 1) * STAGES_PER_VENUE - 1;
}

// In places. It rests at each, and then walks on to the next.
static float distance_walked(float seconds) {
    const float along = glm_clamp((seconds - OPENING_SECONDS) / VENUE_SECONDS, 0.0F, VENUE_COUNT);
    return floorf(along) + glm_smoothstep(1.0F - WALKING_SHARE, 1.0F, along - floorf(along));
}

// It slows to a stop, so that the last fireworks stay in the picture.
static float firework_seconds(float seconds) {
    const float left = 1.0F - glm_clamp_zo((seconds - PARADE_SECONDS) / SETTLING_SECONDS);
    return fminf(seconds, PARADE_SECONDS) + SETTLING_SECONDS * (1.0F - left * left) / 2;
}

static void play_sounds(const GamePageContext *page) {
    const float now = page->ui->age_seconds;
    const float before = now - page->ui->seconds;
    const bool is_smooth = page->ui->seconds < OPENING_SECONDS;
    if (before == 0.0F || (is_smooth && before < PARADE_SECONDS && now >= PARADE_SECONDS)) {
        feedback_play(page->feedback, cue_plain(gallery_sound_of_ending(page->sounds)));
    }
    const int32_t bursts = fireworks_count(firework_seconds(now));
    if (is_smooth && bursts > fireworks_count(firework_seconds(before))) {
        Cue cue = cue_plain(gallery_sound_of_firework(page->sounds));
        cue.gain *= 0.5F;
        cue.pan = bursts % 2 == 0 ? -0.5F : 0.5F;
        feedback_play(page->feedback, cue);
    }
}

// A solid, such as a tin, is no character by itself, and comes as a pyramid.
static void draw_boss(const GamePageContext *page, const Promenade *promenade, int32_t venue,
                      vec2s foot, float radius) {
    const TargetLook *look =
        map_view_look(promenade->map, venue, catalogue_stage(boss_of(venue))->looks[0]);
    const int32_t rows = look->model == LOOK_SOLID ? PYRAMID_ROWS : 1;
    const float each = radius / (float)rows;
    canvas_sprite(promenade->canvas, SPRITE_SOFT_SPOT,
                  rect_around(foot.x, foot.y - radius, 4 * radius, 4 * radius),
                  color_fade(COLOR_BULB, 0.6F));
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t i = 0; i < rows - row; i++) {
            const vec2s centre =
                point(foot.x + each * look->width * (float)(2 * i + row + 1 - rows),
                      foot.y - each * (float)(2 * row + 1));
            look_draw_icon(look, page->context->settings->view.colour_blind, centre, each,
                           COLOR_WHITE, &promenade->canvas->triangles);
        }
    }
}

// Each boss springs up before its venue and dances, behind the medals that were won there.
static void draw_venue(const GamePageContext *page, const Promenade *promenade, int32_t venue,
                       float seconds) {
    const float since = seconds - OPENING_SECONDS - (float)venue * VENUE_SECONDS;
    const float hop = 10.0F * fabsf(sinf(5.0F * since));
    draw_boss(page, promenade, venue,
              point(promenade_place_x(promenade, venue) - 184.0F * promenade->scale,
                    promenade->foot_y + 8.0F - hop),
              76.0F * promenade->scale * ease_overshoot(since / 0.4F + 0.8F));
    for (int32_t stage = venue * STAGES_PER_VENUE; stage <= boss_of(venue); stage++) {
        const float beat = 4.0F * since - 0.6F * (float)(stage % STAGES_PER_VENUE) - 1.0F;
        path_draw_stop(promenade, stage, promenade->progress.stages[stage].best_medal,
                       STOP_GLANCE * fmaxf(1.0F - fabsf(beat), 0.0F));
    }
}

static void draw_words(Canvas *canvas, const char *title, const char *line, float y) {
    const float x = canvas->viewport.width / 2;
    const float width = canvas->viewport.width - 2 * MARGIN;
    text_draw_fitted(canvas, title, point(x, y), width, text_shadowed(FONT_SIGN, COLOR_BULB));
    text_draw_in(canvas, line, rect_around(x, y + 47.0F, width, 44.0F),
                 text_shadowed(FONT_BODY, COLOR_CANVAS));
}

static void draw_farewell(Canvas *canvas, float walked, float y) {
    const float nearest = roundf(walked);
    const int32_t venue = (int32_t)nearest;
    if (venue < VENUE_COUNT) {
        canvas->opacity = 1.0F - 2 * fabsf(walked - nearest);
        draw_words(canvas, modes_name_stage(boss_of(venue)), tr(FAREWELLS[venue]), y);
        canvas->opacity = 1.0F;
    }
}

static void draw_count(Canvas *canvas, const char *label, int32_t count, vec2s icon) {
    const Phrase value = phrase("%d", count);
    text_draw(canvas, value.text, point(icon.x + 24.0F, icon.y),
              (TextStyle){FONT_LARGE, COLOR_CANVAS, .role = TEXT_UNSPOKEN});
    canvas_narrate(canvas, phrase("%s: %s", label, value.text).text);
    widget_list_add(&canvas->widgets, ROLE_TEXT, rect_around(icon.x, icon.y, 40.0F, 40.0F), label)
        ->value = value;
}

static int32_t count_medals(const MidwayProgress *progress, Medal medal) {
    int32_t count = 0;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        count += progress->stages[i].best_medal == medal;
    }
    return count;
}

static void draw_winnings(const GamePageContext *page, const MidwayProgress *progress, float y) {
    Canvas *canvas = page->ui->canvas;

    vec2s icon = point(canvas->viewport.width / 2 - 196.0F, y);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        icon_draw_medal(canvas, page->view, medal, true, point(icon.x, icon.y + 3.0F), 44.0F);
        draw_count(canvas, medal_name(medal), count_medals(progress, medal), icon);
        icon.x += 116.0F;
    }
    icon_draw(canvas, page->view, ICON_SECRET, icon, 36.0F);
    draw_count(canvas, tr("Secrets"), progress->secret_count, icon);
}

// All six bosses take a bow.
static void draw_finale(const GamePageContext *page, const Promenade *promenade, float since) {
    Canvas *canvas = promenade->canvas;
    const float x = canvas->viewport.width / 2;
    const float bottom = canvas->viewport.height;
    for (int32_t venue = 0; venue < VENUE_COUNT; venue++) {
        const float side = (float)venue - (float)(VENUE_COUNT - 1) / 2;
        draw_boss(page, promenade, venue, point(x + 100.0F * side, promenade->foot_y + 88.0F),
                  40.0F * ease_overshoot((since - 0.15F * (float)venue) / 0.4F));
    }
    canvas->opacity = ease_out(since / 0.5F);
    draw_words(canvas, tr(TITLE), tr(THANKS), bottom - 196.0F);
    draw_winnings(page, &promenade->progress, bottom - 106.0F);
    canvas->opacity = 1.0F;
}

static GameRequest run_buttons(const GamePageContext *page, const MapView *map, bool is_over) {
    Ui *ui = page->ui;
    const Run *run = page->context->run;
    const Rect row =
        rect_around(ui->canvas->viewport.width / 2, ui->canvas->viewport.height - 44.0F,
                    (is_over ? 2.0F : 0.7F) * BUTTON_WIDTH, WIDGET_BUTTON_HEIGHT);
    if (!is_over) {
        ui->age_seconds = widget_button(ui, row, tr("Skip")) ? PARADE_SECONDS : ui->age_seconds;
        return (GameRequest){0};
    }
    const bool goes_back = widget_button(ui, widget_cell(row, 0, 2), tr("Back"));
    if (widget_button(ui, widget_cell(row, 1, 2), tr(MIX_NAME))) {
        return pages_request_mode(run, MODE_MIX, map_view_difficulty(map, run));
    }
    return (GameRequest){.intent = goes_back ? INTENT_BACK : INTENT_NONE};
}

static GameRequest run_sheet(const GamePageContext *page, const MapView *map) {
    Ui *ui = page->ui;
    const Run *run = page->context->run;
    const MidwayProgress progress = progress_of_midway(page->context->board);
    const Sheet sheet = sheet_begin(ui, tr("The Ending"));
    sheet_scroll(ui, &sheet, false);
    widget_heading(ui, tr(TITLE));
    for (int32_t venue = 0; venue < VENUE_COUNT; venue++) {
        widget_paragraph(ui, tr(FAREWELLS[venue]));
    }
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        widget_read_only(ui, medal_name(medal),
                         phrase_grouped(count_medals(&progress, medal)).text);
    }
    widget_read_only(ui, tr("Secrets"), phrase_grouped(progress.secret_count).text);
    widget_paragraph(ui, tr(THANKS));
    const bool plays = widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), tr(MIX_NAME));
    if (sheet_end(ui, &sheet)) {
        return (GameRequest){.intent = INTENT_BACK};
    }
    return plays ? pages_request_mode(run, MODE_MIX, map_view_difficulty(map, run))
                 : (GameRequest){0};
}

GameRequest ending_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    MapView *map = &((GalleryView *)page->view)->map;
    if (viewport_is_compact(ui->canvas->viewport)) {
        return run_sheet(page, map);
    }
    play_sounds(page);
    if (ui->canvas->only_transcribes ||
        (page->context->settings->view.reduced_motion && ui->seconds > 0.0F)) {
        ui->age_seconds = ENDING_SECONDS;
    } else if (ui->seconds >= OPENING_SECONDS) {
        // So long a step means that the player is away, and the ending waits.
        ui->age_seconds -= ui->seconds;
    }
    const float seconds = ENDING_SECONDS * ui_intro_progress(ui, ENDING_SECONDS);
    const bool is_over = ui->age_seconds >= PARADE_SECONDS;
    const float walked = distance_walked(seconds);
    Promenade promenade = promenade_begin(ui->canvas, map, page->context->board);
    promenade.camera_x = PLACE_PITCH * walked;

    promenade_draw(&promenade, NIGHT);
    // The words are on the dark sea, clear of the pier's legs.
    const Viewport viewport = ui->canvas->viewport;
    canvas_plate(ui->canvas,
                 (Rect){-8.0F, viewport.height - 228.0F, viewport.width + 16.0F, 236.0F}, 1.0F,
                 color_fade(COLOR_TROUGH, 0.7F), COLOR_TROUGH);
    fireworks_draw(ui->canvas, (Rect){0.0F, 0.0F, viewport.width, promenade.foot_y - 48.0F},
                   firework_seconds(seconds));
    if (is_over) {
        draw_finale(page, &promenade, seconds - PARADE_SECONDS);
    }
    for (int32_t venue = 0; venue < VENUE_COUNT; venue++) {
        draw_venue(page, &promenade, venue, seconds);
    }
    draw_farewell(ui->canvas, walked, viewport.height - 176.0F);
    return run_buttons(page, map, is_over);
}
