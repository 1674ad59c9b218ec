// Every screen of Bubble Breaker, in each language and size.
#include "result_pages.h"

#include "games/bubbles/view/view.h"

static const BubblesState *game_state(void) {
    return headless.shell->session->save.run.state;
}

static void press_on(Cell cell) {
    ((BubblesView *)headless.shell->session->view)->controls.cursor = cell;
    push_key(KEY_ENTER);
    run_for(FRAME_TIME);
}

static void pop(Cell cell) {
    press_on(cell);
    press_on(cell);
}

static Cell find_lone_bubble(void) {
    Group group;
    Cell cell = cell_at(0, 0);
    while (board_group(&game_state()->board, cell, &group) || group.size == 0) {
        cell++;
    }
    return cell;
}

static void the_board_and_its_advice_fit(void **state) {
    start(*state,
          (ShellOptions){.game = registry_find("bubbles"), .start = {.has_seed = true, .seed = 5}});
    check_with_each_device("start");
    choose("Start");
    check_with_each_device("board");
    press_on(game_state()->solution.moves[0]);
    check_with_each_device("chosen");
    press_on(find_lone_bubble());
    layout_check("refused");
    press(LETTER_KEY('H'));
    run_for(3 * SECOND);
    assert_true(game_state()->chosen_by_hint);
    layout_check("hint");
    press(KEY_ENTER);
    press(KEY_ESCAPE);
    layout_check("pause");
    check_page_behind("New game");
    check_set_up((const char *const[]){"Size", "Colours", "Deal", "Mode", NULL}, 4);
    press(KEY_RIGHT);
    focus("Deal");
    press(KEY_RIGHT);
    choose("New game");
    layout_check("replace");
    choose("New game");
    run_for(SECOND);
    assert_true(stock_refills(&game_state()->stock));
    layout_check("with a tray");
    quit();
    layout_assert_sound();
}

static void a_cleared_board_and_its_pages_fit(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\ncaptions = on\n");
    start(*state, daily_options("bubbles"));
    layout_check("daily");
    choose("Start");
    for (int32_t i = 0; i < game_state()->solution.length; i++) {
        pop(game_state()->solution.moves[i]);
    }
    run_for(SECOND);
    assert_int_equal(game_state()->board.left, 0);
    layout_check("cleared");
    run_for(3 * SECOND);
    check_daily_result("Bubble Breaker");
    check_result_and_race();
    choose("Start");
    layout_check("race");
    quit();
    layout_assert_sound();
}

static void a_board_with_bubbles_left_fits(void **state) {
    start(*state,
          (ShellOptions){.game = registry_find("bubbles"), .start = {.has_seed = true, .seed = 5}});
    choose("Start");
    for (int32_t game = 0; game < 2; game++) {
        Cell moves[BOARD_MAX_BUBBLES];
        while (board_moves(&game_state()->board, moves) > 0) {
            pop(moves[0]);
        }
        run_for(SECOND);
        layout_check("stuck");
        run_for(3 * SECOND);
        layout_check("no more pops");
        check_page_behind("Records");
        choose("New game");
        run_for(SECOND);
    }
    quit();
    layout_assert_sound();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_board_and_its_advice_fit),
        scratch_test(a_cleared_board_and_its_pages_fit),
        scratch_test(a_board_with_bubbles_left_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
