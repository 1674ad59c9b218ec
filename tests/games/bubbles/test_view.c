// The game as the shell drives it: input in, and hints and frames out.

#include "canvas_rig.h"
#include "players/puzzle_player.h"
#include "testing.h"

#include "boardwalk/games/bubbles.h"
#include "boardwalk/ui/toolbar.h"
#include "games/bubbles/view/view.h"

#include <stdlib.h>

enum {
    FRAMES_PER_SECOND = 60,
    RATED_BOARDS = IS_SANITIZED ? 3 : 100,
};

// One is shared by all the tests, since its pictures are slow to load under the sanitizers.
typedef struct Player {
    Settings settings;
    GameSession session;
    const BubblesState *state;
    Canvas canvas;
} Player;

static int set_up(void **context) {
    Player *player = memory_new(sizeof *player);
    player->session = session_create(&BUBBLES_GAME, &player->settings, QUALITY_LOW);
    player->state = player->session.save.run.state;
    player->canvas = canvas_create();
    *context = player;
    return 0;
}

static int tear_down(void **context) {
    Player *player = *context;
    session_destroy(&player->session);
    canvas_destroy(&player->canvas);
    free(player);
    return 0;
}

static Player *begin(Player *player, GameSetup wanted) {
    Run *run = &player->session.save.run;
    player->settings = (Settings){0};
    run->options = wanted.options;
    assert_true(run_begin(run, wanted.seed, wanted.seed, wanted.mode, &(Error){0}));
    session_prepare(&player->session);
    puzzle_player_press(&player->session, ui_input_of(UI_INPUT_NONE));
    return player;
}

static Player *begin_default(Player *player, BubblesMode mode) {
    return begin(player, (GameSetup){(int32_t)mode, game_options_default(BUBBLES_OPTIONS), 5});
}

static Viewport window(void) {
    return viewport_make(1280, 800, 1.0F);
}

static Feedback give(Player *player, Device device, UiInput input) {
    Feedback feedback = {0};
    session_handle(&player->session, device, window(), input, &feedback);
    return feedback;
}

static void use(Player *player, Action tool) {
    give(player, DEVICE_KEYBOARD, (UiInput){.kind = UI_INPUT_TOOL, .code = tool});
}

static Feedback press(Player *player, Device device, Cell cell) {
    const BoardLayout layout = layout_board(&player->state->stock, window(), TOOLBAR_HEIGHT);
    const vec2s place = layout_project(&layout, layout_place_of(cell));
    return give(player, device, ui_input_at(UI_INPUT_POINTER_DOWN, place));
}

// Returns whether it asks for another.
static bool show_frame(Player *player) {
    const ViewContext context = session_view_context(&player->session, DEVICE_KEYBOARD);
    const Frame frame = {.canvas = &player->canvas,
                         .seconds = 1.0F / (float)FRAMES_PER_SECOND,
                         .in_play = true,
                         .covered_below = TOOLBAR_HEIGHT};
    session_advance(&player->session, &(Actions){0}, SECOND / FRAMES_PER_SECOND, &(Feedback){0});
    canvas_begin(&player->canvas, window());
    return BUBBLES_GAME.view->draw(player->session.view, &context, &frame);
}

static void assert_picture_comes_to_rest_on_the_state(Player *player) {
    const BubblesView *view = player->session.view;
    for (int32_t frames = 0; show_frame(player); frames++) {
        assert_true(frames < 2 * FRAMES_PER_SECOND);
    }
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        const Bubble bubble = player->state->board.cells[cell];
        const BubbleSprite *sprite = &view->motion.sprites[bubble_number(bubble)];
        assert_true(bubble == 0 || (sprite->opacity == 1.0F &&
                                    glms_vec2_eqv(sprite->place, layout_place_of((Cell)cell))));
    }
}

static void a_first_press_chooses_and_a_second_pops(void **context) {
    Player *player = begin_default(*context, BUBBLES_CONTINUOUS);
    const Cell cell = player->state->solution.moves[0];
    press(player, DEVICE_MOUSE, cell);
    assert_int_equal(player->state->chosen, cell);
    give(player, DEVICE_MOUSE, ui_input_of(UI_INPUT_BACK));
    press(player, DEVICE_MOUSE, cell);
    assert_int_equal(player->state->undo.done, 0);
    assert_true(press(player, DEVICE_MOUSE, cell).worth_saving);
    assert_int_equal(player->state->undo.done, 1);
}

static void one_click_pops_for_the_mouse_but_not_for_a_finger(void **context) {
    Player *player = begin_default(*context, BUBBLES_STANDARD);
    player->settings.puzzles.one_click = true;
    press(player, DEVICE_MOUSE, player->state->solution.moves[0]);
    assert_int_equal(player->state->undo.done, 1);
    press(player, DEVICE_TOUCH, player->state->solution.moves[1]);
    assert_int_equal(player->state->undo.done, 1);
}

static void walk_to(Player *player, Cell cell) {
    for (int32_t i = 0; i < BOARD_MAX_SIDE; i++) {
        give(player, DEVICE_PAD, ui_input_of(UI_INPUT_RIGHT));
        give(player, DEVICE_PAD, ui_input_of(UI_INPUT_DOWN));
    }
    for (int32_t column = player->state->stock.width - 1; column > cell_column(cell); column--) {
        give(player, DEVICE_PAD, ui_input_of(UI_INPUT_LEFT));
    }
    for (int32_t row = 0; row < cell_row(cell); row++) {
        give(player, DEVICE_PAD, ui_input_of(UI_INPUT_UP));
    }
}

static void the_cursor_alone_clears_a_board_without_waiting_for_a_frame(void **context) {
    Player *player = begin_default(*context, BUBBLES_MEGASHIFT);
    for (int32_t i = 0; i < player->state->solution.length; i++) {
        walk_to(player, player->state->solution.moves[i]);
        give(player, DEVICE_PAD, ui_input_of(UI_INPUT_ACCEPT));
        give(player, DEVICE_PAD, ui_input_of(UI_INPUT_ACCEPT));
    }
    assert_int_equal(player->state->board.left, 0);
    assert_picture_comes_to_rest_on_the_state(player);
    assert_int_equal(player->state->stage, RUN_OVER);
}

static void next_and_previous_go_round_the_groups(void **context) {
    Player *player = begin_default(*context, BUBBLES_STANDARD);
    const BubblesView *view = player->session.view;
    Cell moves[BOARD_MAX_BUBBLES];
    const int32_t count = board_moves(&player->state->board, moves);
    walk_to(player, moves[0]);
    for (int32_t i = 1; i <= count; i++) {
        give(player, DEVICE_KEYBOARD, ui_input_of(UI_INPUT_NEXT));
        assert_int_equal(view->controls.cursor, moves[i % count]);
    }
    give(player, DEVICE_KEYBOARD, ui_input_of(UI_INPUT_PREVIOUS));
    assert_int_equal(view->controls.cursor, moves[count - 1]);
}

static void after_any_fast_input_the_picture_comes_to_rest_on_the_state(void **context) {
    for (int32_t mode = 0; mode < BUBBLES_MODE_COUNT; mode++) {
        Player *player = begin_default(*context, (BubblesMode)mode);
        Random random = {(uint64_t)mode};
        for (int32_t i = 0; i < player->state->solution.length - 1; i++) {
            press(player, DEVICE_TOUCH, player->state->solution.moves[i]);
            press(player, DEVICE_TOUCH, player->state->solution.moves[i]);
        }
        for (int32_t i = 0; i < 60; i++) {
            give(player, DEVICE_TOUCH, puzzle_player_random_input(&random));
            show_frame(player);
        }
        assert_picture_comes_to_rest_on_the_state(player);
    }
}

static void a_hint_that_play_has_overtaken_is_dropped_and_marks_nothing(void **context) {
    Player *player = begin_default(*context, BUBBLES_STANDARD);
    GameSession *session = &player->session;
    use(player, ACTION_HINT);
    assert_true(puzzle_player_search(session, INT32_MAX)); // For the par.
    assert_true(puzzle_player_search(session, 1));
    assert_false(BUBBLES_SEARCH.is_stale(session->view, &session->save.run));
    press(player, DEVICE_TOUCH, player->state->solution.moves[0]);
    press(player, DEVICE_TOUCH, player->state->solution.moves[0]);
    assert_true(BUBBLES_SEARCH.is_stale(session->view, &session->save.run));
    show_frame(player);
    assert_false(player->state->hinted);
    assert_int_not_equal(player->state->par, BUBBLES_NO_PAR);
    assert_false(puzzle_player_search(session, 1));
}

static void a_search_that_is_stopped_gives_nothing_and_is_planned_again(void **context) {
    Player *player = begin_default(*context, BUBBLES_STANDARD);
    assert_true(puzzle_player_search(&player->session, 1));
    show_frame(player);
    assert_int_equal(player->state->par, BUBBLES_NO_PAR);
    assert_true(puzzle_player_search(&player->session, 1));
}

// Follows two hints, with a move of its own between them that makes the second search afresh.
// Each search is stopped every `steps`.
static MoveList play_with_stops(Player *player, GameSetup setup, int32_t steps) {
    begin(player, setup);
    for (int32_t hint = 0; hint < 2; hint++) {
        use(player, ACTION_HINT);
        for (int32_t stops = 0; puzzle_player_search(&player->session, steps); stops++) {
            assert_true(stops < 100000);
        }
        show_frame(player);
        assert_true(player->state->chosen_by_hint);
        give(player, DEVICE_KEYBOARD, ui_input_of(UI_INPUT_ACCEPT));
        Cell moves[BOARD_MAX_BUBBLES];
        const Cell last = moves[board_moves(&player->state->board, moves) - 1];
        press(player, DEVICE_TOUCH, last);
        press(player, DEVICE_TOUCH, last);
    }
    return ((const BubblesView *)player->session.view)->solver.plan;
}

static void a_search_that_is_stopped_and_resumed_finds_the_same_par_and_hints(void **context) {
    Player *player = *context;
    Random random = {4};
    for (int32_t mode = 0; mode < BUBBLES_MODE_COUNT; mode++) {
        const GameSetup setup = {
            mode, {.values = {BUBBLES_SMALL, 1, mode % 2}}, random_next(&random) % 1000};
        const MoveList unbroken = play_with_stops(player, setup, INT32_MAX);
        const int32_t par = player->state->par;
        const MoveList resumed = play_with_stops(player, setup, 1 + random_below(&random, 20));
        assert_true(move_list_equals(&resumed, &unbroken));
        assert_int_equal(player->state->par, par);
    }
}

static void follow_hints_to_the_end(Player *player) {
    while (!board_is_stuck(&player->state->board)) {
        const int32_t moves = player->state->undo.done;
        puzzle_player_follow_hints(&player->session, 1);
        assert_int_equal(player->state->undo.done, moves + 1);
    }
}

static void following_hints_clears_a_clearable_deal_and_makes_par_in_every_mode(void **context) {
    for (int32_t mode = 0; mode < BUBBLES_MODE_COUNT; mode++) {
        const GameOptions options = {
            .values = {BUBBLES_SMALL, BUBBLES_MODE_COUNT - 1 - mode, BUBBLES_CLEARABLE}};
        Player *player = begin(*context, (GameSetup){mode, options, (uint64_t)mode});
        follow_hints_to_the_end(player);
        assert_int_equal(player->state->board.left, 0);
        assert_between(player->state->par, player->state->solution.score,
                       player->state->board.score);
        Record record = {0};
        assert_true(BUBBLES_RULES.result(NULL, player->state, &record) && record.assisted);
    }
}

static void following_hints_finishes_a_game_that_has_left_their_plan(void **context) {
    Player *player = begin_default(*context, BUBBLES_SHIFTER);
    Random random = {2};
    puzzle_player_follow_hints(&player->session, 2);
    while (player->state->undo.done < 6) {
        puzzle_player_press(&player->session, puzzle_player_random_input(&random));
    }
    follow_hints_to_the_end(player);
}

static int32_t score_without_bonus(const Board *board, const Stock *stock) {
    return board->score - (board->left == 0 ? stock->bonus : 0);
}

static int32_t score_of_the_largest_groups(const Stock *stock) {
    Board board;
    Cell moves[BOARD_MAX_BUBBLES];
    board_begin(&board, stock);
    for (int32_t count; (count = board_moves(&board, moves)) > 0;) {
        Group largest = {0};
        for (int32_t i = 0; i < count; i++) {
            Group group;
            board_group(&board, moves[i], &group);
            largest = group.size > largest.size ? group : largest;
        }
        board_pop(&board, stock, &largest);
    }
    return score_without_bonus(&board, stock);
}

static void hints_score_three_times_what_the_largest_group_does(void **context) {
    const GameOptions options = {
        .values = {BUBBLES_CLASSIC, 5 - BUBBLES_FEWEST_COLOURS, BUBBLES_RANDOM}};
    int32_t hinted = 0;
    int32_t greedy = 0;
    for (uint64_t seed = 1; seed <= RATED_BOARDS; seed++) {
        Player *player = begin(*context, (GameSetup){BUBBLES_STANDARD, options, seed});
        follow_hints_to_the_end(player);
        hinted += score_without_bonus(&player->state->board, &player->state->stock);
        greedy += score_of_the_largest_groups(&player->state->stock);
    }
    print_message("%d boards: hints %d, largest group %d\n", RATED_BOARDS, hinted, greedy);
    assert_true(hinted >= 3 * greedy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_press_chooses_and_a_second_pops),
        cmocka_unit_test(one_click_pops_for_the_mouse_but_not_for_a_finger),
        cmocka_unit_test(the_cursor_alone_clears_a_board_without_waiting_for_a_frame),
        cmocka_unit_test(next_and_previous_go_round_the_groups),
        cmocka_unit_test(after_any_fast_input_the_picture_comes_to_rest_on_the_state),
        cmocka_unit_test(a_hint_that_play_has_overtaken_is_dropped_and_marks_nothing),
        cmocka_unit_test(a_search_that_is_stopped_gives_nothing_and_is_planned_again),
        cmocka_unit_test(a_search_that_is_stopped_and_resumed_finds_the_same_par_and_hints),
        cmocka_unit_test(following_hints_clears_a_clearable_deal_and_makes_par_in_every_mode),
        cmocka_unit_test(following_hints_finishes_a_game_that_has_left_their_plan),
        cmocka_unit_test(hints_score_three_times_what_the_largest_group_does),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
