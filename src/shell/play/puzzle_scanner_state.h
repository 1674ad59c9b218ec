// Where one-switch scanning has got to in a puzzle. See puzzle_scanner.h.
#ifndef BOARDWALK_SHELL_PLAY_PUZZLE_SCANNER_STATE_H
#define BOARDWALK_SHELL_PLAY_PUZZLE_SCANNER_STATE_H

#include "boardwalk/games/play_style.h"

typedef enum StopKind {
    STOP_NONE,
    STOP_MOVE,
    STOP_BAND,
    STOP_TOOLBAR,
    STOP_TOOL,
    STOP_READ_ALOUD,
    STOP_BACK,
} StopKind;

typedef struct Stop {
    StopKind kind;
    int32_t first; // Among the moves, or the toolbar's buttons.
    int32_t count;
} Stop;

// Zeroed has nothing lit.
typedef struct PuzzleScanner {
    PuzzleMoves moves;
    Stop opened; // A band, the toolbar, or none.
    Stop lit;
    bool is_unspoken; // The stop that is lit.
} PuzzleScanner;

#endif
