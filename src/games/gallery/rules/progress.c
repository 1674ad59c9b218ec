#include "progress.h"

#include "play.h"

#include "boardwalk/base/integer.h"

static const Records *records_of(const Scoreboard *board, int32_t mode, GameOptions options) {
    return scoreboard_find(board, table_key(&GALLERY_RULES, mode, options, 0));
}

static const Records *records_of_stage(const Scoreboard *board, int32_t stage,
                                       Difficulty difficulty) {
    return records_of(board, MODE_MIDWAY, midway_options(stage, difficulty));
}

static Medal medal_among(uint32_t feats, int32_t level) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && (feats & feat_of_medal(level, medal)) == 0) {
        medal--;
    }
    return medal;
}

static StageProgress progress_of_stage(const Scoreboard *board, int32_t stage) {
    StageProgress progress = {0};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const uint32_t feats = records_of_stage(board, stage, difficulty)->feats;
        progress.medals[difficulty] = medal_among(feats, 0);
        progress.best_medal = medal_better(progress.best_medal, progress.medals[difficulty]);
        progress.found_secret |= (feats & FEAT_SECRET) != 0;
    }
    return progress;
}

MidwayProgress progress_of_midway(const Scoreboard *board) {
    MidwayProgress progress = {0};
    int32_t unbeaten = 0;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        StageProgress *stage = &progress.stages[i];
        *stage = progress_of_stage(board, i);
        if (stage->best_medal == MEDAL_NONE) {
            unbeaten++;
            stage->medals_to_open = int_max(unbeaten - STAGES_OPEN_AHEAD, 0);
        }
        stage->is_open = stage->medals_to_open == 0;
        progress.secret_count += stage->found_secret;
    }
    progress.medal_count = MIDWAY_STAGES - unbeaten;
    progress.is_finished = progress.stages[MIDWAY_STAGES - 1].best_medal != MEDAL_NONE;
    return progress;
}

int32_t progress_next_stage(const MidwayProgress *progress, int32_t stage) {
    for (int32_t step = 1; step <= MIDWAY_STAGES; step++) {
        const int32_t next = (stage + step) % MIDWAY_STAGES;
        if (progress->stages[next].is_open && progress->stages[next].best_medal == MEDAL_NONE) {
            return next;
        }
    }
    return (stage + 1) % MIDWAY_STAGES;
}

bool progress_is_first_medal(const Scoreboard *board, int32_t stage, uint64_t run_id) {
    int32_t medals = 0;
    bool is_among_them = false;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Records *records = records_of_stage(board, stage, difficulty);
        for (int32_t i = 0; i < records->count; i++) {
            const bool has_medal = medal_of_record(&records->entries[i], MODE_MIDWAY) != MEDAL_NONE;
            medals += has_medal;
            is_among_them |= has_medal && records->entries[i].run_id == run_id;
        }
    }
    return medals == 1 && is_among_them;
}

// The command line can start a stage that is not open, and its medal opens nothing.
int32_t progress_opened_by(const MidwayProgress *progress, int32_t stage) {
    int32_t unbeaten = 0;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        if (progress->stages[i].best_medal == MEDAL_NONE && ++unbeaten == STAGES_OPEN_AHEAD) {
            return i > stage ? i : -1;
        }
    }
    return -1;
}

// The first release kept no feats, so a single level's medal is read from its best record.
Medal progress_of_level(const Scoreboard *board, int32_t level) {
    const Records *alone = records_of(board, MODE_SINGLE + level, (GameOptions){0});
    return medal_better(
        alone->count > 0 ? medal_of_record(&alone->entries[0], MODE_SINGLE) : MEDAL_NONE,
        medal_among(records_of(board, MODE_CLASSIC, (GameOptions){0})->feats, level));
}
