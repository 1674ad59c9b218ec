// What a player who cannot see knows of the headless shell: only what it has said.
#ifndef BOARDWALK_TESTS_SHELL_HEADLESS_LISTENER_H
#define BOARDWALK_TESTS_SHELL_HEADLESS_LISTENER_H

#include "driver.h"

#include "games/slide/rules/solver/solver.h"

#include <stdlib.h>

// All that has been said since it was last forgotten.
static inline const char *heard(void) {
    return headless.speech.size > 0 ? (const char *)headless.speech.data : "";
}

static inline void forget_speech(void) {
    bytes_free(&headless.speech);
}

// The rest of the latest line that begins with these words, or NULL.
static inline const char *heard_after(const char *words) {
    const char *rest = NULL;
    for (const char *line = heard(); *line != '\0'; line += strcspn(line, "\n") + 1) {
        rest = strncmp(line, words, strlen(words)) == 0 ? line + strlen(words) : rest;
    }
    return rest;
}

static inline bool hears(const char *words) {
    return heard_after(words) != NULL;
}

static inline void assert_heard(const char *words) {
    if (!hears(words)) {
        fail_msg("\"%s\" was not said, only:\n%s", words, heard());
    }
}

// The tiles, from the rows that were read out.
static inline Board heard_tiles(int32_t side) {
    Board board = {.side = side};
    for (int32_t row = 0; row < side; row++) {
        const Phrase opening = phrase("Row %d: ", row + 1);
        assert_heard(opening.text);
        const char *word = heard_after(opening.text);
        for (int32_t column = 0; column < side; column++) {
            board.tiles[row * side + column] = (uint8_t)strtol(word, NULL, 10);
            word += strcspn(word, ",\n") + 1;
        }
    }
    board.gap = board_find(&board, BOARD_GAP);
    assert_true(board_is_valid(&board));
    return board;
}

// Makes the next move in the player's head, and returns the number of its tile.
static inline int32_t think_of_a_move(Board *board) {
    const int32_t cell = solver_hint(board);
    const int32_t tile = board->tiles[cell];
    board_slide(board, cell);
    return tile;
}

#endif
