#include "screen_rig.h"

#include "../canvas_rig.h"
#include "../testing.h"

#include "games/gallery/rules/midway.h"

#include "boardwalk/screens/pages.h"

#include <stdlib.h>
#include <string.h>

int screen_rig_set_up(void **state) {
    ScreenRig *rig = memory_new(sizeof *rig);
    game_rig_set_up(state);
    rig->game = *state;
    rig->device = DEVICE_MOUSE;
    rig->viewport = viewport_make(1280, 800, 1.0F);
    rig->canvas = canvas_create();
    sessions_create(&rig->sessions, FIRST_PROFILE, &rig->game->settings, QUALITY_LOW);
    *state = rig;
    return 0;
}

int screen_rig_tear_down(void **state) {
    ScreenRig *rig = *state;
    sessions_destroy(&rig->sessions, &(Error){0});
    game_rig_tear_down(&(void *){rig->game});
    scene_free(&rig->scene);
    canvas_destroy(&rig->canvas);
    free(rig);
    return 0;
}

static bool read_text(void *text, const char *path, Bytes *bytes, Error *error) {
    (void)path;
    (void)error;
    bytes_append(bytes, text, strlen(text));
    return true;
}

void screen_rig_begin(ScreenRig *rig, const char *keys) {
    char text[2048];
    Error error = {0};
    Run *run = &rig->game->session.save.run;
    text_format(text, sizeof text, "{'name': 'Test', 'medals': [1000, 2000, 3000], %s}", keys);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    run->options = midway_options(0, DIFFICULTY_NORMAL);
    run_begin_custom(run, run->id + 1, 1, &(Source){"test.json", read_text, text}, &error);
    assert_string_equal(error.message, "");
    game_rig_prepare(rig->game);
}

void screen_rig_play(ScreenRig *rig, double seconds) {
    game_rig_play(rig->game, seconds);
    rig->ui = (Ui){0};
    scene_clear(&rig->scene);
    canvas_begin(&rig->canvas, rig->viewport);
    session_draw(&rig->game->session, rig->device,
                 (Frame){.scene = &rig->scene,
                         .canvas = &rig->canvas,
                         .seconds = (float)seconds,
                         .in_play = true,
                         .shows_gauges = true});
}

static void run_card(Ui *ui, void *state) {
    ScreenRig *rig = state;
    CARD_PAGE.run(ui, &(Page){0},
                  &(PageContext){.sessions = &rig->sessions,
                                 .session = &rig->game->session,
                                 .winnings_before = &(Winnings){.count = 0},
                                 .settings = &rig->game->settings,
                                 .feedback = &rig->feedback,
                                 .device = rig->device});
}

void screen_rig_show_card(ScreenRig *rig, float seconds) {
    rig->feedback = (Feedback){0};
    canvas_begin(&rig->canvas, rig->viewport);
    ui_draw(&rig->ui, &rig->canvas, seconds, run_card, rig);
}

const char *screen_rig_read(const ScreenRig *rig, const char *label) {
    if (screen_rig_count(rig, label) == 0) {
        fail_msg("there is no widget called \"%s\"", label);
    }
    return find_widget(&rig->canvas.widgets, label)->value.text;
}

int32_t screen_rig_count(const ScreenRig *rig, const char *label) {
    int32_t count = 0;
    for (int32_t i = 0; i < rig->canvas.widgets.count; i++) {
        count += strcmp(rig->canvas.widgets.widgets[i].label.text, label) == 0;
    }
    return count;
}
