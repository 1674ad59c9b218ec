#include "archiving.h"
#include "testing.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/random.h"
#include "boardwalk/sim/run.h"
#include "games/bubbles/rules/play.h"

#include <cJSON.h>

#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_CHOICES = BOARD_MAX_COLOURS - BUBBLES_FEWEST_COLOURS + 1,
    SETUP_COUNT = BUBBLES_MODE_COUNT * (int)BUBBLES_SIZE_COUNT * COLOUR_CHOICES,
};

static int set_up(void **state) {
    Run *run = memory_new(sizeof *run);
    *run = run_create(&BUBBLES_RULES);
    *state = run;
    return 0;
}

static int tear_down(void **state) {
    run_destroy(*state);
    free(*state);
    return 0;
}

// Each `setup` up to SETUP_COUNT is another mode, size and number of colours.
static const BubblesState *begin(Run *run, int32_t setup, BubblesDeal deal, uint64_t seed) {
    int32_t rest = setup / BUBBLES_MODE_COUNT;
    for (int32_t i = 0; i < game_options_count(BUBBLES_OPTIONS); i++) {
        const GameOption *option = &BUBBLES_OPTIONS[i];
        const int32_t ways = option->kind == OPTION_RANKED ? text_list_count(option->values) : 1;
        run->options.values[i] = rest % ways;
        rest /= ways;
    }
    run->options.values[BUBBLES_OPTION_DEAL] = (int32_t)deal;
    assert_true(run_begin(run, seed, seed, setup % BUBBLES_MODE_COUNT, &(Error){0}));
    return run->state;
}

static void give(Run *run, BubblesCommandKind kind, Cell cell) {
    run_apply(run, &(BubblesCommand){.kind = kind, .cell = cell});
}

static void pop_any(Run *run, Random *random) {
    const BubblesState *state = run->state;
    Cell moves[BOARD_MAX_BUBBLES];
    give(run, BUBBLES_POP, moves[random_below(random, board_moves(&state->board, moves))]);
}

static void play_at_random(Run *run, Random *random, int32_t commands) {
    for (int32_t i = 0; i < commands; i++) {
        const int32_t roll = random_below(random, 40);
        const BubblesCommandKind kind = roll <= BUBBLES_RETRY
                                            ? (BubblesCommandKind)roll
                                            : (roll < 30 ? BUBBLES_POP : BUBBLES_TICK);
        give(run, kind, (Cell)random_below(random, UINT8_MAX + 1));
    }
}

// Each word is a column from the floor up: those on the board from the right, then any spare ones.
static Stock stock_of(const char *columns, int32_t width, bool slides) {
    Stock stock = {.width = width, .height = 3, .bonus = 100, .slides = slides, .column_count = 1};
    int32_t number = 0;
    for (const char *digit = columns; *digit != '\0'; digit++) {
        if (*digit == ' ') {
            number = stock.column_count++ * BOARD_STRIDE;
        } else {
            stock.bubbles[number] = bubble_make(number, *digit - '0');
            stock.bubble_count++;
            number++;
        }
    }
    return stock;
}

// Row by row from the top.
static Phrase picture_after(const Stock *stock, Cell move) {
    Board board;
    Phrase picture = {0};
    assert_true(board_replay(&board, stock, &move, 1));
    for (int32_t row = stock->height - 1; row >= 0; row--) {
        for (int32_t column = 0; column < stock->width; column++) {
            const int32_t colour = bubble_colour(board.cells[cell_at(column, row)]);
            text_append(picture.text, sizeof picture.text, "%c", ".123456"[colour]);
        }
        text_append(picture.text, sizeof picture.text, row > 0 ? " " : "");
    }
    return picture;
}

static void a_group_touches_by_sides_and_scores_n_times_n_less_one(void **state) {
    (void)state;
    const Stock stock = stock_of("121 213 113", 3, false);
    Board board;
    board_begin(&board, &stock);
    assert_false(board_play(&board, &stock, cell_at(2, 0)));
    assert_false(board_play(&board, &stock, cell_at(3, 0)));
    assert_true(board_play(&board, &stock, cell_at(1, 1)));
    assert_int_equal(board.score, 3 * 2);
    assert_int_equal(board.left, 6);
}

static void each_mode_settles_in_its_own_way(void **state) {
    (void)state;
    const Stock standard = stock_of("312 111 456", 3, false);
    const Stock shifter = stock_of("312 111 456", 3, true);
    const Stock continuous = stock_of("312 111 456 235 6", 3, false);
    const Stock megashift = stock_of("312 111 456 235 6", 3, true);
    assert_string_equal(picture_after(&standard, cell_at(1, 0)).text, ".6. .52 .43");
    assert_string_equal(picture_after(&shifter, cell_at(1, 0)).text, "..6 .52 .43");
    assert_string_equal(picture_after(&continuous, cell_at(1, 0)).text, "56. 352 243");
    assert_string_equal(picture_after(&megashift, cell_at(1, 0)).text, ".56 352 243");
}

static void a_pair_side_by_side_on_the_floor_is_still_a_move(void **state) {
    (void)state;
    const Stock stock = stock_of("1 1", 2, false);
    Board board;
    board_begin(&board, &stock);
    assert_false(board_is_stuck(&board));
    assert_true(board_play(&board, &stock, cell_at(0, 0)));
    assert_true(board_is_stuck(&board));
    assert_int_equal(board.score, 2 + stock.bonus);
}

static void clearable_deals_clear_in_every_mode_size_and_colour_count(void **state) {
    Run *run = *state;
    for (int32_t i = 0; i < 5 * SETUP_COUNT; i++) {
        const BubblesState *game = begin(run, i % SETUP_COUNT, BUBBLES_CLEARABLE, (uint64_t)i);
        for (int32_t move = 0; move < game->solution.length; move++) {
            give(run, BUBBLES_POP, game->solution.moves[move]);
        }
        assert_memory_equal(game->board.cells, (Board){0}.cells, sizeof game->board.cells);
        assert_int_equal(game->board.columns_taken, game->stock.column_count);
        assert_int_equal(game->board.score, game->solution.score);
    }
}

static void a_deal_has_just_the_colours_that_were_chosen(void **state) {
    Run *run = *state;
    for (int32_t i = 0; i < 2 * SETUP_COUNT; i++) {
        const BubblesState *game = begin(run, i / 2, (BubblesDeal)(i % 2), 3);
        const int32_t colours =
            BUBBLES_FEWEST_COLOURS + run->options.values[BUBBLES_OPTION_COLOURS];
        int32_t seen = 0;
        for (size_t number = 0; number < STOCK_MAX_BUBBLES; number++) {
            seen |= 1 << bubble_colour(game->stock.bubbles[number]);
        }
        assert_int_equal(seen, (2 << colours) - 1);
    }
}

// If this changes, so does every id that players have shared.
static void a_game_id_always_gives_the_same_board(void **state) {
    Run *run = *state;
    const BubblesState *game = begin(run, 3 * BUBBLES_MODE_COUNT, BUBBLES_CLEARABLE, 5);
    Phrase floor = {0};
    for (int32_t column = 0; column < game->stock.width; column++) {
        text_append(floor.text, sizeof floor.text, "%d",
                    bubble_colour(game->board.cells[cell_at(column, 0)]));
    }
    assert_string_equal(run_game_id(run).text, "1121-5");
    assert_string_equal(floor.text, "44124342");
}

static void undo_and_redo_restore_each_board_exactly(void **state) {
    Run *run = *state;
    Board *boards = memory_new((MOVE_LIST_LIMIT + 1) * sizeof *boards);
    for (int32_t setup = 0; setup < SETUP_COUNT; setup++) {
        const BubblesState *game = begin(run, setup, BUBBLES_RANDOM, (uint64_t)setup);
        Random random = {(uint64_t)setup};
        int32_t moves = 0;
        for (boards[0] = game->board; !board_is_stuck(&game->board);
             boards[++moves] = game->board) {
            pop_any(run, &random);
        }
        for (int32_t i = moves - 1; i >= 0; i--) {
            give(run, BUBBLES_UNDO, NO_CELL);
            assert_memory_equal(&game->board, &boards[i], sizeof(Board));
        }
        for (int32_t i = 1; i <= moves; i++) {
            give(run, BUBBLES_REDO, NO_CELL);
            assert_memory_equal(&game->board, &boards[i], sizeof(Board));
        }
        give(run, BUBBLES_RETRY, NO_CELL);
        assert_memory_equal(&game->board, &boards[0], sizeof(Board));
        assert_int_equal(game->undo.count, moves);
    }
    free(boards);
}

static void the_game_is_over_a_moment_after_the_last_pop_until_undo(void **state) {
    Run *run = *state;
    const BubblesState *game = begin(run, 0, BUBBLES_RANDOM, 1);
    Record record = {0};
    for (Random random = {1}; !board_is_stuck(&game->board);) {
        assert_false(BUBBLES_RULES.result(run->content, game, &record));
        pop_any(run, &random);
    }
    for (int32_t i = 0; i < BUBBLES_ENDING_TICKS; i++) {
        assert_int_not_equal(run_stage(run), RUN_OVER);
        give(run, BUBBLES_TICK, NO_CELL);
    }
    assert_int_equal(run_stage(run), RUN_OVER);
    assert_true(BUBBLES_RULES.result(run->content, game, &record));
    assert_int_equal(record.score, game->board.score);
    assert_false(record.assisted);
    give(run, BUBBLES_UNDO, NO_CELL);
    give(run, BUBBLES_TICK, NO_CELL);
    assert_int_equal(run_stage(run), RUN_LIVE);
}

static void assert_same_game(const BubblesState *copy, const BubblesState *game) {
    assert_memory_equal(&copy->board, &game->board, sizeof game->board);
    assert_memory_equal(copy->stock.bubbles, game->stock.bubbles, sizeof game->stock.bubbles);
    assert_int_equal(copy->undo.done, game->undo.done);
    assert_int_equal(copy->undo.count, game->undo.count);
    assert_memory_equal(copy->undo.moves, game->undo.moves, (size_t)game->undo.count);
    assert_int_equal(copy->chosen, game->chosen);
    assert_int_equal(copy->hinted, game->hinted);
    assert_int_equal(copy->par, game->par);
    assert_int_equal(copy->stage, game->stage);
}

static void a_save_and_a_replay_each_reproduce_the_game(void **state) {
    Run *run = *state;
    Run copy = run_create(run->rules);
    for (int32_t setup = 0; setup < SETUP_COUNT; setup++) {
        const BubblesState *game = begin(run, setup, (BubblesDeal)(setup % 5 % 2), 9);
        run_apply(run, &(BubblesCommand){.brings_par = true, .par = setup});
        play_at_random(run, &(Random){(uint64_t)setup}, 600);
        archiving_copy(&copy, run);
        assert_same_game(copy.state, game);

        run_rewind(&copy);
        while (!run_has_caught_up(&copy, run)) {
            assert_true(run_follow(&copy, run));
        }
        assert_same_game(copy.state, game);
    }
    run_destroy(&copy);
}

static Error load_with(Run *run, const char *field, cJSON *value) {
    begin(run, 0, BUBBLES_RANDOM, 1);
    pop_any(run, &(Random){1});
    cJSON *root = archiving_save(run);
    cJSON *saved = cJSON_GetObjectItem(cJSON_GetObjectItem(root, "run"), "state");
    assert_true(cJSON_ReplaceItemInObject(saved, field, value));
    return archiving_load(run, root);
}

static void a_save_that_play_could_not_have_made_is_refused(void **state) {
    cJSON *undo = cJSON_Parse("{\"count\": 1, \"done\": 0, \"moves\": \"/w==\"}");
    assert_contains(load_with(*state, "history", undo).message, "pops no group");
    assert_contains(load_with(*state, "score", cJSON_CreateNumber(1)).message, "another score");
    assert_contains(load_with(*state, "chosen", cJSON_CreateNumber(255)).message, "no group");
    assert_contains(load_with(*state, "stage", cJSON_CreateString("over")).message, "groups left");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_touches_by_sides_and_scores_n_times_n_less_one),
        cmocka_unit_test(each_mode_settles_in_its_own_way),
        cmocka_unit_test(a_pair_side_by_side_on_the_floor_is_still_a_move),
        cmocka_unit_test(clearable_deals_clear_in_every_mode_size_and_colour_count),
        cmocka_unit_test(a_deal_has_just_the_colours_that_were_chosen),
        cmocka_unit_test(a_game_id_always_gives_the_same_board),
        cmocka_unit_test(undo_and_redo_restore_each_board_exactly),
        cmocka_unit_test(the_game_is_over_a_moment_after_the_last_pop_until_undo),
        cmocka_unit_test(a_save_and_a_replay_each_reproduce_the_game),
        cmocka_unit_test(a_save_that_play_could_not_have_made_is_refused),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
