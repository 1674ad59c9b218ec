// What `boardwalk stages`, `check-stage` and `--stage` ask of a game that is made of stages.
#ifndef BOARDWALK_GAMES_STAGE_CHECKER_H
#define BOARDWALK_GAMES_STAGE_CHECKER_H

#include "boardwalk/games/game.h"
#include "boardwalk/sim/run.h"

enum {
    STAGE_MEDALS = 3,
    STAGE_BOTS = 3,
};

typedef struct StageSummary {
    Phrase id;
    Phrase name;
    Phrase venue;
    Phrase mechanic;
    int32_t medals[STAGE_MEDALS]; // The points for each, from the lowest.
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

    bool (*describe)(int32_t stage, StageSummary *summary, Error *error);
    // Has each bot play the run from its start. Fails if its mode is more than one stage.
    bool (*check)(Run *run, StageVerdict *verdict, Error *error);
} StageChecker;

extern const StageChecker GALLERY_CHECKER;

#endif
