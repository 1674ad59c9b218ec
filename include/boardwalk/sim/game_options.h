// The choices, beside the mode, that a new game starts with: a size, say, or a number of colours.

#ifndef BOARDWALK_SIM_GAME_OPTIONS_H
#define BOARDWALK_SIM_GAME_OPTIONS_H

#include "boardwalk/sim/archive.h"

#include <stdint.h>

enum {
    MAX_GAME_OPTIONS = 4,
};

typedef enum GameOptionKind {
    OPTION_RANKED,   // Each value has records of its own.
    OPTION_UNRANKED, // It changes the board, but shares the records.
    OPTION_COSMETIC, // Not part of a game id. A custom file replaces it.
} GameOptionKind;

typedef struct GameOption {
    const char *id;
    const char *label;
    const char *hint;
    GameOptionKind kind;
    int32_t default_value;     // An index into `values`.
    const char *const *values; // As they are saved. At most nine, and then NULL.
    const char *const *labels; // Of the values.
} GameOption;

// A value for each GameOption of a list, which ends with one that has no id. A NULL list is empty.
typedef struct GameOptions {
    int32_t values[MAX_GAME_OPTIONS];
} GameOptions;

int32_t game_options_count(const GameOption *list);
GameOptions game_options_default(const GameOption *list);
void game_options_sync(Archive *archive, const GameOption *list, GameOptions *options);

#endif
