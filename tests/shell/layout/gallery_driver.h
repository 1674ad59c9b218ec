// Puts the gallery that the headless shell has open into states that would take long to play.
#ifndef TESTS_SHELL_LAYOUT_GALLERY_DRIVER_H
#define TESTS_SHELL_LAYOUT_GALLERY_DRIVER_H

#include "games/gallery/rules/levels/goal.h"
#include "games/gallery/rules/midway.h"
#include "games/gallery/rules/play.h"
#include "games/gallery/view/view.h"
#include "headless/driver.h"
#include "headless/inside.h"
#include "headless/layout.h"

#include "boardwalk/games/gallery.h"

static inline void start_with_medals(Scratch *scratch, int32_t won, StartOptions options) {
    SaveGame save = save_game_create(&GALLERY_RULES);
    for (int32_t i = 0; i < won; i++) {
        const TableKey key =
            table_key(&GALLERY_RULES, MODE_MIDWAY, midway_options(i, DIFFICULTY_NORMAL), 0);
        Records *records = scoreboard_table(&save.board, key);
        records->feats = feat_of_medal(0, MEDAL_SILVER) | (i == 1 ? FEAT_SECRET : 0);
        records_submit(records, RANK_HIGHEST,
                       &(Record){.run_id = (uint64_t)i + 1,
                                 .score = 12345,
                                 .stats = {MEDAL_SILVER},
                                 .assists = ASSIST_ALL});
    }
    assert_true(save_game_store_records(&save, &scratch->folder, &(Error){0}));
    save_game_destroy(&save);
    options.has_seed = true;
    start(scratch, (ShellOptions){.game = &GALLERY_GAME, .start = options});
}

static inline void finish(void) {
    quit();
    headless.pads.count = 0;
    layout_assert_sound();
}

static inline World present_world(void) {
    const Run *run = &inside_session()->save.run;
    return (World){run->content, run->state, run->events, 0};
}

static inline GalleryView *present_view(void) {
    return inside_session()->view;
}

static inline void check_page(const char *button, const char *screen) {
    choose(button);
    layout_check(screen);
}

// Past any countdown.
static inline void begin_play(const char *button) {
    choose(button);
    for (int32_t waits = 0; !inside_is_in_play(); waits++) {
        assert_true(waits < 40);
        run_for(SECOND / 4);
    }
    run_for(SECOND / 4);
}

// Leaves the closing banner up.
static inline void stop_clock(int32_t points, bool is_cleared) {
    world_stats(present_world())->points = points;
    goal_stop_clock(present_world(), is_cleared);
    run_for(SECOND / 2);
}

static inline void wait_for_card(void) {
    run_for(3 * SECOND);
}

static inline void end_level(int32_t points, bool is_cleared) {
    stop_clock(points, is_cleared);
    wait_for_card();
}

// With every amount that it can have, ahead of the player.
static inline void pop_up(GalleryEventKind kind, int32_t sign) {
    const Gallery gallery = world_read(present_world());
    const GalleryEvent event = {.kind = kind,
                                .position = vector_step(gallery.state->eye, GLMS_ZUP, -6.0F),
                                .ring = RING_BULL,
                                .points = sign * 1250,
                                .ticks_gained = sign * 180,
                                .lives_gained = sign < 0 ? -1 : 0,
                                .ammo_gained = sign < 0 ? 0 : 2};
    hud_react(&present_view()->hud, gallery, &event);
}

#endif
