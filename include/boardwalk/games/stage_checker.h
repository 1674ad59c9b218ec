// What `boardwalk stages`, `check-stage` and `--stage` ask of a game that is made of stages.
#ifndef BOARDWALK_GAMES_STAGE_CHECKER_H
#define BOARDWALK_GAMES_STAGE_CHECKER_H

#include "boardwalk/games/game.h"
#include "boardwalk/sim/run.h"

enum {
    STAGE_MEDALS = 3,
    STAGE_BOTS = 3,
};

// What it points to lasts as long as the program.
typedef struct StageSummary {
    const char *id;
    const char *name;
    const char *venue;
    const char *mechanic;
    const int32_t *medals; // The points for each of STAGE_MEDALS, from the lowest.
} StageSummary;

typedef struct StageVerdict {
    bool is_playable;
    Error reason; // If it is not.
    int32_t scores[STAGE_BOTS];
} StageVerdict;

typedef struct StageChecker {
    const Game *game;
    // A built-in stage is a value of one of the game's options, in this mode.
    int32_t mode;
    int32_t stage_option;
    int32_t difficulty_option;
    int32_t stage_count;
    const char *const *bot_names;

    StageSummary (*describe)(int32_t stage);
    // Has each bot play the run from its start. Fails if its mode is more than one stage.
    bool (*check)(Run *run, StageVerdict *verdict, Error *error);
} StageChecker;

extern const StageChecker GALLERY_CHECKER;

#endif
