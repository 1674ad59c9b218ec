// What `boardwalk solve` asks of a game: a board as text goes in, and its moves come out.
#ifndef BOARDWALK_GAMES_BOARD_SOLVER_H
#define BOARDWALK_GAMES_BOARD_SOLVER_H

#include "boardwalk/base/error.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Answer {
    const uint8_t *moves; // They belong to the workspace, until its next board.
    int32_t move_count;
    bool is_optimal;
} Answer;

typedef struct BoardSolver {
    // Whether the text holds no board at all, and so may be skipped.
    bool (*is_blank)(const char *text);
    // Whether the text is a board, which may yet have no solution.
    bool (*is_board)(const char *text, Error *error);

    // A workspace keeps the solver's tables from one board to the next.
    void *(*open)(void);
    bool (*solve)(void *workspace, const char *text, Answer *answer, Error *error);
    void (*close)(void *workspace);
} BoardSolver;

extern const BoardSolver SLIDE_SOLVER;

#endif
