#include "tile_line.h"

TileLine tile_line_from(const Board *board, int32_t cell) {
    if (cell < 0 || cell >= board_cell_count(board) || cell == board->gap) {
        return (TileLine){0};
    }
    const int32_t length = board_steps_between(board, cell, board->gap);
    if (cell / board->side == board->gap / board->side) {
        return (TileLine){cell < board->gap ? HEADING_RIGHT : HEADING_LEFT, length};
    }
    if (cell % board->side == board->gap % board->side) {
        return (TileLine){cell < board->gap ? HEADING_DOWN : HEADING_UP, length};
    }
    return (TileLine){0};
}

TileLine tile_line_reversed(TileLine line) {
    return (TileLine){heading_opposite(line.way), line.length};
}

int32_t tile_line_start(const Board *board, TileLine line) {
    int32_t cell = line.length > 0 ? board->gap : BOARD_NO_CELL;
    for (int32_t i = 0; i < line.length && cell != BOARD_NO_CELL; i++) {
        cell = board_neighbour(board, cell, tile_line_reversed(line).way);
    }
    return cell;
}

bool tile_line_holds(const Board *board, TileLine line, int32_t cell) {
    const TileLine part = tile_line_from(board, cell);
    return part.length > 0 && part.way == line.way && part.length <= line.length;
}

bool tile_line_push(Board *board, TileLine line) {
    if (tile_line_start(board, line) == BOARD_NO_CELL) {
        return false;
    }
    for (int32_t i = 0; i < line.length; i++) {
        board_slide(board, tile_line_start(board, (TileLine){line.way, 1}));
    }
    return true;
}

uint8_t tile_line_to_byte(TileLine line) {
    return (uint8_t)(line.length * BOARD_WAYS + (int32_t)(line.way - HEADING_UP));
}

TileLine tile_line_from_byte(uint8_t byte) {
    return (TileLine){(Heading)(HEADING_UP + byte % BOARD_WAYS), byte / BOARD_WAYS};
}
