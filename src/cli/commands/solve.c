#include "../commands.h"
#include "boardwalk/games/registry.h"

#include <inttypes.h>
#include <string.h>

#define FROM_STDIN "- "

typedef struct Lines {
    FILE *stream;
    int64_t number; // Of the line in `text`, from 1.
    char text[LONGEST_BOARD_TEXT + 1];
    bool follows_return;
} Lines;

// Any system's line ending becomes '\n'. It never reads ahead, so a program that waits for each
// answer before it writes the next board is not left waiting.
static int next_character(Lines *lines) {
    int character = getc(lines->stream);
    if (character == '\n' && lines->follows_return) {
        character = getc(lines->stream);
    }
    lines->follows_return = character == '\r';
    return character == '\r' ? '\n' : character;
}

static bool read_line(Lines *lines, Error *error) {
    size_t length = 0;
    lines->number++;
    for (int next = next_character(lines); next != EOF && next != '\n';
         next = next_character(lines)) {
        if (next == '\0') {
            return error_set(error, "this is not UTF-8 text; save it again as UTF-8");
        }
        if (length == LONGEST_BOARD_TEXT) {
            return error_set(error, "it is too long to be a board; put each on a line of its own");
        }
        lines->text[length++] = (char)next;
    }
    lines->text[length] = '\0';
    return ferror(lines->stream) == 0 || error_set(error, "cannot read it");
}

static bool print_solution(void *workspace, const char *board, FILE *out, Error *error) {
    Answer answer;
    if (!BOARD_SOLVER->solve(workspace, board, &answer, error)) {
        return false;
    }
    fputs("{\"moves\": [", out);
    for (int32_t i = 0; i < answer.move_count; i++) {
        fprintf(out, "%s%d", i > 0 ? ", " : "", answer.moves[i]);
    }
    fprintf(out, "], \"optimal\": %s}\n", answer.is_optimal ? "true" : "false");
    return fflush(out) == 0 || error_set(error, "cannot write the solution");
}

// It stops at a bad board, since later answers would no longer line up with their boards.
bool solve_stream(FILE *in, FILE *out, Error *error) {
    void *workspace = BOARD_SOLVER->open();
    Lines lines = {.stream = in};
    bool solved = true;
    while (solved && feof(in) == 0) {
        solved = read_line(&lines, error) && (BOARD_SOLVER->is_blank(lines.text) ||
                                              print_solution(workspace, lines.text, out, error));
    }
    BOARD_SOLVER->close(workspace);
    return solved || error_prefix(error, phrase("line %" PRId64, lines.number).text);
}

bool solve_check_board(const char *board, Error *error) {
    if (BOARD_SOLVER->is_blank(board)) {
        return error_set(error, "solve needs a board's tiles, or - to read boards from stdin");
    }
    return strcmp(board, FROM_STDIN) == 0 || BOARD_SOLVER->is_board(board, error);
}

bool command_solve(const Arguments *arguments, Error *error) {
    if (strcmp(arguments->board, FROM_STDIN) == 0) {
        return solve_stream(stdin, stdout, error);
    }
    void *workspace = BOARD_SOLVER->open();
    const bool solved = print_solution(workspace, arguments->board, stdout, error);
    BOARD_SOLVER->close(workspace);
    return solved;
}
