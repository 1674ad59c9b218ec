// What a player has won, as the gallery's records hold it, and what that has opened.
#ifndef BOARDWALK_GALLERY_RULES_PROGRESS_H
#define BOARDWALK_GALLERY_RULES_PROGRESS_H

#include "boardwalk/sim/scoreboard.h"
#include "midway.h"

enum {
    // So many stages without a medal are open at once.
    STAGES_OPEN_AHEAD = 4,
};

typedef struct StageProgress {
    Medal medals[DIFFICULTY_COUNT];
    Medal best_medal;
    bool found_secret;
    bool is_open;
    int32_t medals_to_open; // How many more, on the stages before it, would open it.
} StageProgress;

typedef struct MidwayProgress {
    StageProgress stages[MIDWAY_STAGES];
    int32_t medal_count; // Of stages, at any difficulty.
    int32_t secret_count;
    bool is_finished; // The last stage has a medal, which opens the mix.
} MidwayProgress;

MidwayProgress progress_of_midway(const Scoreboard *board);

// The first stage after this one that is open and has no medal, going round to the start if need
// be. Once every stage has a medal, it is simply the one that follows.
int32_t progress_next_stage(const MidwayProgress *progress, int32_t stage);

// Whether this run is the only one, at any difficulty, to have won a medal on the stage.
bool progress_is_first_medal(const Scoreboard *board, int32_t stage, uint64_t run_id);

// The stage that was opened by this one's first medal, if that has only just been won. Else -1.
int32_t progress_opened_by(const MidwayProgress *progress, int32_t stage);

// The best that a level of the Classic tour has won, in a tour or alone.
Medal progress_of_level(const Scoreboard *board, int32_t level);

#endif
