// A party's pages, HUD and cards, in each language and size.
#include "gallery_driver.h"

static void gather(const Scratch *scratch, int32_t style_steps) {
    start(scratch,
          (ShellOptions){.game = &GALLERY_GAME,
                         .start = {.has_seed = true, .seed = 123, .players = MAX_PLAYERS}});
    layout_check("party, empty");
    for (int32_t pad = 0; pad < MAX_PLAYERS; pad++) {
        headless.pads.pads[headless.pads.count++] = (PadInfo){.model = 7, .number = pad};
        send((Event){.kind = EVENT_PAD_ADDED, .pad = pad});
        headless_push((Event){
            .kind = EVENT_PAD_BUTTON, .code = PAD_RIGHT_SHOULDER, .pad = pad, .down = true});
        send((Event){.kind = EVENT_PAD_BUTTON, .code = PAD_RIGHT_SHOULDER, .pad = pad});
    }
    focus("Game");
    for (int32_t step = 0; step < style_steps; step++) {
        press(KEY_RIGHT);
    }
    layout_check("party");
}

static void play_together(void) {
    choose("Start");
    for (int32_t level = 0; level < 3; level++) {
        run_for(SECOND);
        layout_check("party, start");
        begin_play("Start");
        world_stats(present_world())->shares[1] = (Standing){12345 * level, 9, 10};
        world_shooter(present_world())->is_overheated = true;
        world_shooter(present_world())->heat = 1.0F;
        run_for(SECOND / 4);
        pop_up(GALLERY_EVENT_BONUS, 1);
        layout_check("party, play");
        press(KEY_ESCAPE);
        layout_check("party, paused");
        begin_play("Continue");
        end_level(12345 * level, true);
        layout_check("party, result");
        choose(level < 2 ? "Next stage" : "The podium");
    }
    run_for(2 * SECOND);
    layout_check("podium");
}

static void versus_fits(void **state) {
    gather(*state, PARTY_VERSUS);
    focus("Handicap 2");
    layout_check("handicap");
    check_page("Crab", "seat");
    press(KEY_ESCAPE);
    play_together();
    finish();
}

static void co_op_fits(void **state) {
    gather(*state, PARTY_COOP);
    play_together();
    check_page("Records", "party's records");
    finish();
}

static void turns_fit(void **state) {
    gather(*state, PARTY_TURNS);
    choose("Start");
    for (int32_t turn = 0; turn < MAX_PLAYERS; turn++) {
        run_for(SECOND);
        layout_check("turn, start");
        begin_play("Start");
        layout_check("turn");
        end_level(12345, true);
        layout_check("turn, end");
        if (turn + 1 < MAX_PLAYERS) {
            choose("Next turn");
        }
    }
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(versus_fits),
        scratch_test(co_op_fits),
        scratch_test(turns_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
