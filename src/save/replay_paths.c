// Where replays are kept, and which runs are kept where.

#include "boardwalk/save/replay.h"

#include "boardwalk/save/save_game.h"

#include <inttypes.h>

Path replay_folder(const Path *data_folder) {
    return path_join(data_folder, "replays");
}

Path replay_latest_path(const Path *data_folder, const Rules *rules) {
    const Path folder = replay_folder(data_folder);
    return path_join(&folder, phrase("%s-latest.replay", rules->id).text);
}

Path replay_record_path(const Path *data_folder, const Rules *rules, const char *mode_id,
                        uint64_t run_id) {
    const Path folder = replay_folder(data_folder);
    return path_join(&folder, phrase("%s-%s-%" PRIu64 ".replay", rules->id, mode_id, run_id).text);
}

Path replay_series_folder(const Path *data_folder, const Rules *rules, ReplaySeries series) {
    static const char *const NAMES[SERIES_COUNT] = {"recent", "parties", "daily"};
    const Path folder = replay_folder(data_folder);
    return path_join(&folder, phrase("%s-%s", rules->id, NAMES[series]).text);
}

Path replay_series_path(const Path *data_folder, const Rules *rules, ReplaySeries series,
                        uint64_t run_id) {
    const Path folder = replay_series_folder(data_folder, rules, series);
    return path_join(&folder, phrase("x%016" PRIx64 ".replay", run_id).text);
}

bool replay_is_in_series(const SaveGame *save, ReplaySeries series) {
    const Run *run = &save->run;
    if (run_stage(run) != RUN_OVER) {
        return false;
    }
    if (series == SERIES_DAILIES) {
        return run->daily != NO_DAY && !daily_is_practice(&save->board.dailies, run);
    }
    return series == SERIES_PARTIES ? run->party.count > 0
                                    : run->party.count == 0 && run->rules->history != NULL;
}

// A puzzle can be undone after its end, and that must not overwrite its record's replay.
bool replay_is_of_record(const SaveGame *save) {
    const Run *run = &save->run;
    const Record *record =
        records_of_run(scoreboard_find(&save->board, table_key_of_run(run)), run->id);
    Record now = {0};
    return record != NULL && (run->rules->ranking == RANK_HIGHEST ||
                              (run->rules->result(run->content, run->state, &now) &&
                               now.score == record->score && now.assisted == record->assisted));
}

Path replay_path_of_save(const Path *data_folder, const SaveGame *save) {
    const Run *run = &save->run;
    if (replay_is_of_record(save)) {
        return replay_record_path(data_folder, run->rules, run->rules->mode_ids[run->mode],
                                  run->id);
    }
    for (ReplaySeries series = 0; series < SERIES_COUNT; series++) {
        if (replay_is_in_series(save, series)) {
            return replay_series_path(data_folder, run->rules, series, run->id);
        }
    }
    return replay_latest_path(data_folder, run->rules);
}

Path replay_find_record(const Path *data_folder, const Rules *rules, const char *mode_id,
                        uint64_t run_id) {
    const Path path = replay_record_path(data_folder, rules, mode_id, run_id);
    return file_exists(&path) ? path
                              : replay_series_path(data_folder, rules, SERIES_HISTORY, run_id);
}

Path replay_ghost_path(const Path *data_folder, const Rules *rules) {
    return path_join(data_folder, phrase("saves/%s.ghost.replay", rules->id).text);
}
