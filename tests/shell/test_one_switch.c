// Both puzzles, played from launch with nothing but Space.

#include "headless/listener.h"

#define LONGEST_WAIT (150 * SECOND)
#define SPEECH "speech = on\n"

static void launch(Scratch *scratch, const char *more_settings, ShellOptions options) {
    scratch_put(scratch, "settings.ini",
                phrase("[accessibility]\none_switch = on\n%s", more_settings).text);
    start(scratch, options);
}

static Widget lit(void) {
    for (int32_t i = 0; i < headless.widgets.count; i++) {
        if (headless.widgets.widgets[i].focused) {
            return headless.widgets.widgets[i];
        }
    }
    return (Widget){0};
}

static bool is_lit(const char *opening) {
    return strncmp(lit().label.text, opening, strlen(opening)) == 0;
}

static void wait_until(bool (*is_so)(const char *words), const char *words) {
    const Nanoseconds deadline = headless.now + LONGEST_WAIT;
    while (!is_so(words)) {
        if (headless.now > deadline) {
            fail_msg("\"%s\" never came. \"%s\" is lit", words, lit().label.text);
        }
        run_for(SECOND / 10);
    }
}

static void press_switch(void) {
    forget_speech();
    press(KEY_SPACE);
}

static void press_on(const char *label) {
    wait_until(is_lit, label);
    press_switch();
}

static bool was_said_last(const char *words) {
    const char *rest = heard_after(words);
    return rest != NULL && rest[strcspn(rest, "\n") + 1] == '\0';
}

static void press_on_hearing(const char *words) {
    wait_until(was_said_last, words);
    press_switch();
}

static void wait_for_a_step(void) {
    const Phrase before = lit().label;
    const Nanoseconds deadline = headless.now + LONGEST_WAIT;
    while (strcmp(lit().label.text, before.text) == 0) {
        assert_true(headless.now < deadline);
        run_for(SECOND / 10);
    }
}

static void change_choice(const char *label, const char *value) {
    wait_until(is_lit, label);
    for (int32_t presses = 0; strcmp(lit().value.text, value) != 0; presses++) {
        assert_true(presses < 8);
        press_switch();
    }
}

static void set_up_game(const char *title, const char *size) {
    press_on(title);
    press_on("Size and mode");
    change_choice("Size", size);
    press_on("New game");
    run_for(SECOND / 2);
}

static void a_3x3_puzzle_is_solved_with_one_switch_and_speech(void **state) {
    launch(*state, SPEECH, (ShellOptions){0});
    set_up_game("Picture Slide", "3 × 3");
    press_on_hearing("Start");
    Board board = heard_tiles(3);
    while (!board_is_solved(&board)) {
        const int32_t tile = think_of_a_move(&board);
        wait_until(is_lit, phrase("%d ", tile).text);
        assert_true(was_said_last(lit().label.text));
        press_switch();
    }
    wait_until(hears, "Solved");
    assert_heard("Moves: a new best!");
    quit();
}

static void a_3x3_puzzle_is_solved_with_one_switch_and_hints(void **state) {
    launch(*state, "", (ShellOptions){0});
    set_up_game("Picture Slide", "3 × 3");
    press_on("Start");
    press_on("Tools");
    press_on("Hint");
    for (int32_t moves = 0; is_lit("Hint: "); moves++) {
        assert_true(moves < 100);
        press_switch();
    }
    run_for(4 * SECOND);
    assert_true(shows("Try again"));
    assert_string_equal(heard(), "");
    quit();
}

static void the_tools_are_reached_used_and_left(void **state) {
    launch(*state, SPEECH, (ShellOptions){.game = registry_find("slide")});
    press_on("Start");
    press_on("Start");
    const Board board = heard_tiles(4);
    press_on(phrase("%d down", board.tiles[11]).text);
    press_on(phrase("%d down", board.tiles[7]).text);
    press_on_hearing("Tools");
    press_on_hearing("Undo");
    assert_true(is_lit("Undo"));
    press_switch();
    assert_false(is_lit("Undo"));

    press_on("Tools");
    press_on_hearing("Read the board");
    assert_memory_equal(heard_tiles(4).tiles, board.tiles, sizeof board.tiles);
    press_on("Tools");
    press_on_hearing("Back");
    assert_true(is_lit(phrase("%d down", board.tiles[11]).text));

    press_on("Tools");
    press_on("Show me");
    run_for(SECOND);
    press_on("Continue");
    assert_memory_not_equal(heard_tiles(4).tiles, board.tiles, sizeof board.tiles);
    press_on("Tools");
    press_on("Menu");
    assert_heard("Paused");
    quit();
}

static void scanning_alone_does_not_keep_a_puzzle_from_pausing(void **state) {
    launch(*state, "", (ShellOptions){.game = registry_find("slide")});
    press_on("Start");
    press_on("Start");
    run_for(290 * SECOND);
    assert_true(shows("Undo"));
    run_for(15 * SECOND);
    assert_true(shows("Continue"));
    quit();
}

static void a_game_of_bubbles_is_finished_with_one_switch(void **state) {
    launch(*state, SPEECH, (ShellOptions){0});
    press_on("Bubble Breaker");
    press_on("Start");
    for (int32_t presses = 0; !hears("No More Pops") && !hears("Cleared!"); presses++) {
        assert_true(presses < 64 && was_said_last(lit().label.text));
        const bool is_band = is_lit("Column");
        press_switch();
        assert_int_equal(hears("Popped "), !is_band);
    }
    wait_until(hears, "Score: a new best!");
    quit();
}

// Goes round a band until Back. Returns how many groups it has.
static int32_t count_groups_in_band(void) {
    int32_t groups = 0;
    for (press_switch(); !is_lit("Back"); wait_for_a_step()) {
        assert_contains(lit().label.text, ", group of ");
        groups++;
    }
    press_switch();
    return groups;
}

static void every_group_of_the_largest_board_is_a_few_steps_away(void **state) {
    launch(*state, "scan_time = 0.5\n", (ShellOptions){0});
    set_up_game("Bubble Breaker", "15 × 15");
    forget_speech();
    press(KEY_F2);
    const char *facts = heard_after("Score 0, 225 bubbles left, ");
    assert_non_null(facts);
    int32_t unseen = (int32_t)strtol(facts, NULL, 10);
    press(KEY_F2);
    press_on("Tools");
    press_on("Back");

    for (int32_t band = 0; unseen > 0; band++) {
        for (int32_t step = 0; step < band; step++) {
            wait_for_a_step();
        }
        assert_false(is_lit("Tools"));
        const int32_t groups = is_lit("Column") ? count_groups_in_band() : 1;
        assert_true(band + groups - 1 <= 18);
        unseen -= groups;
    }
    assert_int_equal(unseen, 0);

    press_on("Tools");
    press_on("Hint");
    press_on("Hint: ");
    assert_false(widget("Undo")->disabled);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_3x3_puzzle_is_solved_with_one_switch_and_speech),
        scratch_test(a_3x3_puzzle_is_solved_with_one_switch_and_hints),
        scratch_test(the_tools_are_reached_used_and_left),
        scratch_test(scanning_alone_does_not_keep_a_puzzle_from_pausing),
        scratch_test(a_game_of_bubbles_is_finished_with_one_switch),
        scratch_test(every_group_of_the_largest_board_is_a_few_steps_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
