// The choices, beside the mode, that a new game starts with: a size, say, or a number of colours.

#ifndef BOARDWALK_SIM_GAME_OPTIONS_H
#define BOARDWALK_SIM_GAME_OPTIONS_H

#include "boardwalk/sim/variant.h"

#include <stdint.h>

enum {
    MAX_GAME_OPTIONS = 4,
    NO_OPTION = -1,
};

typedef enum GameOptionKind {
    OPTION_RANKED,   // Each value has records of its own.
    OPTION_UNRANKED, // It changes the board, but shares the records.
    OPTION_COSMETIC, // Not part of a game id. A custom file replaces it.
} GameOptionKind;

// Its labels and its hint are messages.
typedef struct GameOption {
    const char *id;
    const char *label;
    const char *hint;
    GameOptionKind kind;
    int32_t default_value;     // An index into `values`.
    const char *const *values; // As they are saved, and then NULL. A game id has room for nine.
    const char *const *labels; // Of the values. NULL if they are stages, which the game names.
    uint32_t modes;            // If not zero, a bit for each mode that it bears on.
    int32_t since;             // The version of the rules that added it, if not the first.
} GameOption;

// A value for each GameOption of a list, which ends with one that has no id. A NULL list is empty.
typedef struct GameOptions {
    int32_t values[MAX_GAME_OPTIONS];
    Variant variant; // A game that offers none ignores it.
} GameOptions;

// All that decides how a game begins.
typedef struct GameSetup {
    int32_t mode;
    GameOptions options;
    uint64_t seed;
} GameSetup;

static inline bool game_option_applies(const GameOption *option, int32_t mode) {
    return option->modes == 0 || (option->modes >> mode & 1U) != 0;
}

int32_t game_options_count(const GameOption *list);
// The index of the option that chooses a stage in this mode, or NO_OPTION.
int32_t game_options_stage(const GameOption *list, int32_t mode);
GameOptions game_options_default(const GameOption *list);
// All but the variant.
void game_options_sync(Archive *archive, const GameOption *list, GameOptions *options);

#endif
