#include "players/slide_solving.h"
#include "testing.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/random.h"
#include "cli/commands.h"
#include "games/slide/rules/solver/notation.h"
#include "games/slide/rules/solver/subgoal.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALL_SIDE = 3,
    SMALL_CELLS = SMALL_SIDE * SMALL_SIDE,
    SMALL_ORDERS = 362880, // 9!
};

typedef struct Printed {
    char text[4096];
} Printed;

static Board board_from(const char *text) {
    Board board;
    Error error;
    assert_true(notation_read(text, &board, &error));
    return board;
}

static Board any_board(Random *random, int32_t side) {
    Board board = board_solved(side);
    for (int32_t cell = board_cell_count(&board) - 1; cell > 0; cell--) {
        const int32_t other = random_below(random, cell + 1);
        const uint8_t tile = board.tiles[cell];
        board.tiles[cell] = board.tiles[other];
        board.tiles[other] = tile;
    }
    board.gap = board_find(&board, BOARD_GAP);
    return board;
}

static Board solvable_board(Random *random, int32_t side) {
    Board board = any_board(random, side);
    while (!board_is_solvable(&board)) {
        board = any_board(random, side);
    }
    return board;
}

static void assert_solves(Board board, const Solution *solution) {
    for (int32_t i = 0; i < solution->move_count; i++) {
        const int32_t cell = board_find(&board, solution->tiles[i]);
        assert_true(board_can_slide(&board, cell));
        board_slide(&board, cell);
    }
    assert_memory_equal(board.tiles, board_solved(board.side).tiles, sizeof board.tiles);
}

static void follow_hints(Board board) {
    RowSolver *solver = row_solver_new();
    const Solution solution = solve_by_rows(solver, &board);
    free(solver);
    for (int32_t i = 0; i < solution.move_count; i++) {
        const int32_t cell = solver_hint(&board);
        assert_true(board_can_slide(&board, cell));
        assert_false(subgoal_first_unfinished(&board).is_settled[cell]);
        assert_int_equal(board.tiles[cell], solution.tiles[i]);
        board_slide(&board, cell);
    }
    assert_true(board_is_solved(&board));
    assert_int_equal(solver_hint(&board), BOARD_NO_CELL);
}

static void following_hints_finishes_and_leaves_finished_rows_alone(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t side = BOARD_MIN_SIDE; side <= SOLVER_MAX_HINT_SIDE; side++) {
        for (int32_t i = 0; i < 150 / (side * side); i++) {
            follow_hints(solvable_board(&random, side));
        }
    }
}

static void a_hint_takes_back_a_single_move_from_home(void **state) {
    (void)state;
    for (int32_t side = BOARD_MIN_SIDE; side <= SOLVER_MAX_HINT_SIDE; side++) {
        for (Heading way = HEADING_UP; way <= HEADING_LEFT; way++) {
            Board board = board_solved(side);
            board_slide(&board, board_neighbour(&board, board.gap, way));
            assert_int_equal(solver_hint(&board), board_cell_count(&board) - 1);
        }
    }
}

static void rows_solve_a_board_of_every_side(void **state) {
    (void)state;
    Random random = {2};
    RowSolver *solver = row_solver_new();
    for (int32_t side = BOARD_MIN_SIDE; side <= BOARD_MAX_SIDE; side++) {
        const Board board = solvable_board(&random, side);
        const Solution solution = solve_by_rows(solver, &board);
        assert_solves(board, &solution);
    }
    free(solver);
}

static int32_t rank_of(const Board *board) {
    int32_t rank = 0;
    for (int32_t cell = 0; cell < SMALL_CELLS; cell++) {
        rank *= SMALL_CELLS - cell;
        for (int32_t later = cell + 1; later < SMALL_CELLS; later++) {
            rank += board->tiles[later] < board->tiles[cell];
        }
    }
    return rank;
}

// By rank: one more than the fewest moves, or zero for a board that no moves reach.
static uint8_t *search_breadth_first(void) {
    uint8_t *depths = memory_new(SMALL_ORDERS);
    Board *queue = memory_new(SMALL_ORDERS / 2 * sizeof(Board));
    int32_t length = 1;
    queue[0] = board_solved(SMALL_SIDE);
    depths[rank_of(&queue[0])] = 1;
    for (const Board *board = queue; board < queue + length; board++) {
        for (int32_t cell = 0; cell < SMALL_CELLS; cell++) {
            if (!board_can_slide(board, cell)) {
                continue;
            }
            Board next = *board;
            board_slide(&next, cell);
            if (depths[rank_of(&next)] == 0) {
                depths[rank_of(&next)] = (uint8_t)(depths[rank_of(board)] + 1);
                queue[length++] = next;
            }
        }
    }
    free(queue);
    return depths;
}

static void small_boards_agree_with_breadth_first_search(void **state) {
    (void)state;
    uint8_t *depths = search_breadth_first();
    OptimalSolver *solver = optimal_solver_new();
    Random random = {3};
    for (int32_t i = 0; i < 4000; i++) {
        const Board board = any_board(&random, SMALL_SIDE);
        const int32_t depth = depths[rank_of(&board)];
        assert_int_equal(board_is_solvable(&board), depth != 0);
        if (depth != 0) {
            const Solution solution = solve_optimally(solver, &board);
            assert_int_equal(solution.move_count, depth - 1);
            assert_solves(board, &solution);
        }
    }
    optimal_solver_free(solver);
    free(depths);
}

static void abandon_hardest_board(OptimalSolver *solver, int32_t steps) {
    const Board hardest = board_from("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
    optimal_solver_begin(solver, &hardest);
    for (int32_t i = 0; i < steps; i++) {
        assert_null(optimal_solver_step(solver));
    }
}

static void an_optimal_solver_may_be_given_another_board_at_any_step(void **state) {
    (void)state;
    OptimalSolver *solver = optimal_solver_new();
    const Board board = board_from("1 2 3 4 5 6 0 8 9 10 7 11 13 14 15 12");
    Random random = {4};
    // The first time it is building its tables, and after that it is searching.
    for (int32_t i = 0; i < 4; i++) {
        abandon_hardest_board(solver, 1 + random_below(&random, 50));
        const Solution solution = solve_optimally(solver, &board);
        assert_int_equal(solution.move_count, 3);
        assert_solves(board, &solution);
    }
    optimal_solver_free(solver);
}

static void a_row_solver_may_be_given_another_board_at_any_step(void **state) {
    (void)state;
    RowSolver *solver = row_solver_new();
    Random random = {5};
    const Board board = solvable_board(&random, 5);
    const Solution first = solve_by_rows(solver, &board);
    for (int32_t i = 0; i < 10; i++) {
        const Board abandoned = solvable_board(&random, BOARD_MAX_SIDE);
        row_solver_begin(solver, &abandoned);
        for (int32_t steps = random_below(&random, 30); steps > 0; steps--) {
            assert_null(row_solver_step(solver));
        }
        const Solution again = solve_by_rows(solver, &board);
        assert_int_equal(again.move_count, first.move_count);
        assert_memory_equal(again.tiles, first.tiles, (size_t)first.move_count);
    }
    free(solver);
}

// What `solve -` prints, followed by its message if it fails.
static Printed solve_lines(const char *input, size_t size) {
    FILE *in = tmpfile();
    FILE *out = tmpfile();
    fwrite(input, 1, size, in);
    rewind(in);
    Error error;
    const bool solved = solve_stream(in, out, &error);
    Printed printed = {0};
    rewind(out);
    printed.text[fread(printed.text, 1, sizeof printed.text - 1, out)] = '\0';
    text_append(printed.text, sizeof printed.text, "%s", solved ? "" : error.message);
    fclose(in);
    fclose(out);
    return printed;
}

static Printed solve_text(const char *input) {
    return solve_lines(input, strlen(input));
}

static void a_board_may_be_written_in_many_ways(void **state) {
    (void)state;
    static const char *const WAYS[] = {
        "1 2 3 4 5 6 0 7 8",
        "\xEF\xBB\xBF 1 2 3 4 5 6 0 7 8\r\n\r\n",
        "\n,,,\n1,2,3,4,5,6,0,7,8\r",
        "1\t2\t3\t4\t5\t6\t0\t7\t8\n",
        "[[1, 2, 3], [4, 5, 6], [0, 7, 8]]\n",
        "# tiles, then moves\n1 2 3 4 5 6 0 7 8\t2\n",
        "01 02 03 / 04 05 06 / 00 07 08# easy\n",
    };
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        assert_string_equal(solve_text(WAYS[i]).text, "{\"moves\": [7, 8], \"optimal\": true}\n");
    }
}

static void only_small_boards_are_called_optimal(void **state) {
    (void)state;
    assert_string_equal(
        solve_text("1 2 3 0\n0 1 3 2\n"
                   "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 0 24\n")
            .text,
        "{\"moves\": [], \"optimal\": true}\n"
        "{\"moves\": [1, 2], \"optimal\": true}\n"
        "{\"moves\": [24], \"optimal\": false}\n");
}

static void a_bad_board_is_named_with_its_line_and_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"1 2 3 0\r\n\r\n2 1 3 0\r\n", "true}\nline 3: the board is unsolvable"},
        {"1 2 3 4 0", "line 1: a square board has"},
        {"1 2 2 0", "2 is on the board twice"},
        {"1 2 3 4", "4 is out of range"},
        {"1 2 3 256", "256 is out of range"},
        {"1 2 3 x", "\"x\" is not a tile"},
        {"#REF!,2,3,0", "\"#REF!\" is not a tile"},
        {"1 2 -3 0", "\"-3\" is not a tile"},
        {"1 2 3 0\t4 5 6 7\t8 9 10 11\t12 13 14", "not 15"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(solve_text(CASES[i][0]).text, CASES[i][1]);
    }
    assert_contains(solve_lines("1\0 \0", 4).text, "not UTF-8");
    char endless[2 * LONGEST_BOARD_TEXT];
    for (size_t i = 0; i < sizeof endless; i++) {
        endless[i] = "1 "[i % 2];
    }
    assert_contains(solve_lines(endless, sizeof endless).text, "too long");
    assert_contains(solve_lines(endless, LONGEST_BOARD_TEXT).text, "the largest board is");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_hints_finishes_and_leaves_finished_rows_alone),
        cmocka_unit_test(a_hint_takes_back_a_single_move_from_home),
        cmocka_unit_test(rows_solve_a_board_of_every_side),
        cmocka_unit_test(small_boards_agree_with_breadth_first_search),
        cmocka_unit_test(an_optimal_solver_may_be_given_another_board_at_any_step),
        cmocka_unit_test(a_row_solver_may_be_given_another_board_at_any_step),
        cmocka_unit_test(a_board_may_be_written_in_many_ways),
        cmocka_unit_test(only_small_boards_are_called_optimal),
        cmocka_unit_test(a_bad_board_is_named_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
