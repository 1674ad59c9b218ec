#include "boardwalk/sim/records.h"

const Record *records_of_run(const Records *records, uint64_t run_id) {
    for (int32_t i = 0; i < records->count; i++) {
        if (records->entries[i].run_id == run_id) {
            return &records->entries[i];
        }
    }
    return NULL;
}

// The entry that a new result may replace: the run's own, else a free one, else the last.
static int32_t place_to_replace(const Records *records, uint64_t run_id) {
    const Record *entry = records_of_run(records, run_id);
    if (entry != NULL) {
        return (int32_t)(entry - records->entries);
    }
    return records->count < RECORDS_KEPT ? records->count : RECORDS_KEPT - 1;
}

static void count_game(Records *records, const Record *record) {
    if (records->games > 0 && records->latest_run_id == record->run_id) {
        records->total_score -= (uint64_t)records->latest_score;
    } else if (records->games < INT32_MAX) {
        records->games++;
    }
    records->total_score += (uint64_t)record->score;
    records->latest_run_id = record->run_id;
    records->latest_score = record->score;
}

int32_t records_average(const Records *records) {
    const uint64_t games = (uint64_t)records->games;
    return games > 0 ? (int32_t)((records->total_score + games / 2) / games % INT32_MAX) : 0;
}

static bool beats(Ranking ranking, const Record *record, const Record *rival) {
    if (ranking != RANK_HIGHEST && record->assisted != rival->assisted) {
        return rival->assisted;
    }
    return ranking == RANK_LOWEST_UNAIDED ? record->score < rival->score
                                          : record->score > rival->score;
}

const Record *records_best(const Records *records, Ranking ranking) {
    const bool counts = ranking == RANK_HIGHEST || !records->entries[0].assisted;
    return records->count > 0 && counts ? &records->entries[0] : NULL;
}

void records_rank(Records *records, Ranking ranking, const Record *record) {
    int32_t place = place_to_replace(records, record->run_id);
    if (place == records->count) {
        records->count++;
    } else if (!beats(ranking, record, &records->entries[place])) {
        return;
    }
    while (place > 0 && beats(ranking, record, &records->entries[place - 1])) {
        records->entries[place] = records->entries[place - 1];
        place--;
    }
    records->entries[place] = *record;
}

void records_submit(Records *records, Ranking ranking, const Record *record) {
    count_game(records, record);
    records_rank(records, ranking, record);
}

void record_sync_result(Archive *archive, int32_t *score, bool *assisted,
                        int32_t stats[RECORD_MAX_STATS]) {
    archive_int(archive, "score", score, 0, INT32_MAX);
    archive_bool(archive, "marked", assisted);
    int32_t count = RECORD_MAX_STATS;
    archive_open_list(archive, "figures", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        archive_int(archive, NULL, &stats[i], 0, INT32_MAX);
    }
    archive_close(archive);
}

static void sync_record(Archive *archive, Record *record) {
    archive_open(archive, NULL);
    archive_u64(archive, "run_id", &record->run_id);
    archive_u64(archive, "date", &record->date);
    archive_text(archive, "player", record->player, sizeof record->player);
    archive_text(archive, "file_name", record->file_name, sizeof record->file_name);
    if (ARCHIVE_SINCE(archive, 2, record->file_hash, 0)) {
        archive_u64(archive, "file_hash", &record->file_hash);
    }
    record_sync_result(archive, &record->score, &record->assisted, record->stats);
    assists_sync(archive, &record->assists);
    archive_close(archive);
}

void records_sync(Archive *archive, Records *records) {
    archive_int(archive, "games", &records->games, 0, INT32_MAX);
    archive_u64(archive, "total_score", &records->total_score);
    archive_u64(archive, "latest_run_id", &records->latest_run_id);
    archive_int(archive, "latest_score", &records->latest_score, 0, INT32_MAX);
    int32_t feats = (int32_t)records->feats;
    archive_optional_int(archive, "feats", &feats, 0, 0, INT32_MAX);
    records->feats = (uint32_t)feats;
    records->medal =
        (Medal)archive_optional_choice(archive, "medal", records->medal, MEDAL_NONE, MEDAL_IDS);
    archive_open_list(archive, "best", &records->count, 0, RECORDS_KEPT);
    for (int32_t i = 0; i < records->count; i++) {
        sync_record(archive, &records->entries[i]);
    }
    archive_close(archive);
}
