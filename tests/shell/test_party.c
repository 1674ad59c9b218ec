// Gathering a party, playing it to its podium, and taking turns.

#include "headless/driver.h"
#include "saving.h"

#include "boardwalk/games/gallery.h"
#include "boardwalk/games/range.h"

enum {
    MODEL = 7,
};

static void start_party(const Scratch *scratch, const Game *game, int32_t players) {
    start(scratch, (ShellOptions){.game = game,
                                  .start = {.has_seed = true, .seed = 123, .players = players}});
}

static void plug(int32_t number) {
    headless.pads.pads[headless.pads.count++] = (PadInfo){.model = MODEL, .number = number};
    send((Event){.kind = EVENT_PAD_ADDED, .pad = number});
}

static void unplug_the_last(void) {
    send((Event){.kind = EVENT_PAD_REMOVED,
                 .pad = headless.pads.pads[--headless.pads.count].number});
}

static void push_on(int32_t pad, PadButton button) {
    headless_push((Event){.kind = EVENT_PAD_BUTTON, .code = button, .pad = pad, .down = true});
    send((Event){.kind = EVENT_PAD_BUTTON, .code = button, .pad = pad});
}

static Phrase saved_shots(Scratch *scratch) {
    SaveGame save = load_save(scratch, &scratch->folder, GALLERY_GAME.rules);
    Phrase shots = {0};
    for (int32_t seat = 0; seat < save.run.party.count; seat++) {
        text_append(shots.text, sizeof shots.text, "%d", run_standing(&save.run, seat).shots);
    }
    save_game_destroy(&save);
    return shots;
}

static void verify_latest(Scratch *scratch, const Game *game) {
    assert_true(saving_verify(scratch, phrase("replays/%s-latest.replay", game->rules->id).text) >
                0);
}

static void four_kinds_of_device_join_and_play_to_the_podium(void **state) {
    start_party(*state, &GALLERY_GAME, 4);
    plug(0);
    push_on(0, PAD_RIGHT_SHOULDER);
    push_on(0, PAD_A);
    assert_true(widget("Start")->disabled);
    press(KEY_SPACE);
    click("Seat 3");
    run_for(SECOND);
    tap("Seat 4");
    static const char *const DEVICES[] = {"Gamepad", "Keyboard", "Mouse", "Touch"};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_string_equal(widget(phrase("Seat %d", seat + 1).text)->value.text, DEVICES[seat]);
    }
    tap("Start");
    for (int32_t stage = 0; stage < 3; stage++) {
        run_for(SECOND);
        choose("Start");
        sit_out();
        choose(stage < 2 ? "Next stage" : "The podium");
    }
    run_for(2 * SECOND);
    assert_true(shows("Octopus") && shows("Play again") && shows("Watch") && notes("Replay: "));
    choose("Watch");
    run_for(3 * SECOND);
    assert_true(shows("Time"));
    quit();
    verify_latest(*state, &GALLERY_GAME);
}

static void a_pad_leaves_its_seat_before_it_closes_the_page(void **state) {
    start(*state, (ShellOptions){.game = &GALLERY_GAME});
    choose("Modes");
    choose("Party");
    plug(0);
    push_on(0, PAD_A);
    assert_string_equal(widget("Seat 1")->value.text, "Gamepad");
    push_on(0, PAD_B);
    assert_string_equal(widget("Seat 1")->value.text, "Press fire to join");
    push_on(0, PAD_B);
    assert_false(shows("Seat 1"));
    quit();
}

static void the_focus_stays_on_its_row_as_players_join_and_the_game_changes(void **state) {
    start_party(*state, &GALLERY_GAME, 2);
    focus("Game");
    for (int32_t pad = 0; pad < PARTY_STYLE_COUNT; pad++) {
        plug(pad);
        push_on(pad, PAD_RIGHT_SHOULDER);
        press(KEY_RIGHT);
        assert_true(widget("Game")->focused);
    }
    assert_string_equal(widget("Game")->value.text, "Versus");
    quit();
}

static void a_pad_that_drops_out_pauses_and_gets_its_own_player_back(void **state) {
    start_party(*state, &GALLERY_GAME, 2);
    plug(0);
    plug(1);
    plug(2);
    push_on(2, PAD_A);
    push_on(0, PAD_A);
    push_on(0, PAD_START);
    run_for(SECOND);
    push_on(0, PAD_A);
    run_for(3 * SECOND);
    unplug_the_last();
    // The pad that was lying idle does not take over by itself.
    assert_true(!headless.is_playing && notes("Crab’s gamepad"));
    plug(5);
    assert_false(notes("gamepad"));
    push_on(5, PAD_A);
    run_for(2 * SECOND);
    push_on(5, PAD_RIGHT_SHOULDER);
    push_on(1, PAD_RIGHT_SHOULDER);
    unplug_the_last();
    assert_string_equal(saved_shots(*state).text, "10");

    push_on(1, PAD_A);
    assert_true(!headless.is_playing && !notes("gamepad"));
    push_on(1, PAD_A);
    run_for(2 * SECOND);
    push_on(1, PAD_RIGHT_SHOULDER);
    quit();
    assert_string_equal(saved_shots(*state).text, "20");
}

static void turns_in_the_range_have_names_and_enter_no_record(void **state) {
    Scratch *scratch = *state;
    start_party(scratch, &RANGE_GAME, 2);
    choose("Whale");
    choose("New player");
    type("Ann");
    choose("Handicap 2");
    assert_string_equal(widget("Handicap 2")->value.text, "+10%");
    choose("Start");
    run_for(SECOND);
    for (int32_t turn = 0; turn < 2; turn++) {
        choose("Start");
        run_for(3 * SECOND);
        press(KEY_SPACE);
        sit_out();
        assert_true(shows("Ann") && shows(turn == 0 ? "Next turn" : "Play again"));
        if (turn == 0) {
            quit_for_now(scratch);
            start(scratch, (ShellOptions){0});
            choose("Next turn");
            run_for(SECOND);
        }
    }
    quit();
    SaveGame save = load_save(scratch, &scratch->folder, RANGE_GAME.rules);
    assert_true(run_standing(&save.run, 0).shots == 1 && run_standing(&save.run, 1).shots == 1);
    assert_true(scoreboard_is_empty(&save.board));
    save_game_destroy(&save);
    verify_latest(scratch, &RANGE_GAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(four_kinds_of_device_join_and_play_to_the_podium),
        scratch_test(a_pad_leaves_its_seat_before_it_closes_the_page),
        scratch_test(the_focus_stays_on_its_row_as_players_join_and_the_game_changes),
        scratch_test(a_pad_that_drops_out_pauses_and_gets_its_own_player_back),
        scratch_test(turns_in_the_range_have_names_and_enter_no_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
