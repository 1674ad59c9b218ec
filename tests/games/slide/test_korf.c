// The hundred boards of Korf's 1985 paper, which are not part of the project, and their lengths.

#include "players/slide_solving.h"
#include "testing.h"

#include "boardwalk/platform/files.h"
#include "games/slide/rules/solver/notation.h"

#include <stdlib.h>
#include <string.h>

#define BOARDS FIXTURES "/../../../shared/data/korf100.tsv"

enum {
    SKIPPED = 77, // The exit status that tells CTest so.
    BOARD_COUNT = 100,
};

static void check_line(OptimalSolver *solver, const char *line, bool may_be_slow) {
    Board board;
    Error error;
    assert_true(notation_read(line, &board, &error));
    const long published = strtol(line + strcspn(line, "\t"), NULL, 10);
    if (published <= 50 || may_be_slow) {
        const Solution solution = solve_optimally(solver, &board);
        assert_int_equal(solution.move_count, published);
        for (int32_t i = 0; i < solution.move_count; i++) {
            board_slide(&board, board_find(&board, solution.tiles[i]));
        }
        assert_true(board_is_solved(&board));
    }
}

static void each_solution_has_the_published_length(void **state) {
    (void)state;
    Bytes text = {0};
    Error error;
    assert_int_equal(file_read(&(Path){BOARDS}, UINT16_MAX, &text, &error), FILE_READ);
    OptimalSolver *solver = optimal_solver_new();
    int32_t count = 0;
    for (char *line = strtok((char *)text.data, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (!notation_is_blank(line)) {
            check_line(solver, line, !IS_SANITIZED);
            count++;
        }
    }
    assert_int_equal(count, BOARD_COUNT);
    optimal_solver_free(solver);
    bytes_free(&text);
}

int main(void) {
    if (!file_exists(&(Path){BOARDS})) {
        puts("There is no " BOARDS);
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_has_the_published_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
