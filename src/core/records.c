#include "boardwalk/core/records.h"

// The place that gives way to a new result: the run's own, else a free one, else the last.
static int32_t place_to_vacate(const Records *records, uint64_t run_id) {
    for (int32_t i = 0; i < records->count; i++) {
        if (records->entries[i].run_id == run_id) {
            return i;
        }
    }
    return records->count < RECORDS_KEPT ? records->count : RECORDS_KEPT - 1;
}

void records_submit(Records *records, const Record *record) {
    int32_t place = place_to_vacate(records, record->run_id);
    if (place == records->count) {
        records->count++;
    } else if (record->score <= records->entries[place].score) {
        return;
    }
    while (place > 0 && records->entries[place - 1].score < record->score) {
        records->entries[place] = records->entries[place - 1];
        place--;
    }
    records->entries[place] = *record;
}

int32_t scoreboard_best_mode(const Scoreboard *board) {
    int32_t best_mode = 0;
    int32_t best = -1;
    for (int32_t mode = 0; mode < MAX_MODES; mode++) {
        const Records *records = &board->modes[mode];
        if (records->count > 0 && records->entries[0].score > best) {
            best_mode = mode;
            best = records->entries[0].score;
        }
    }
    return best_mode;
}

static void sync_record(Archive *archive, Record *record) {
    archive_open(archive, NULL);
    archive_u64(archive, "run_id", &record->run_id);
    archive_u64(archive, "date", &record->date);
    archive_text(archive, "player", record->player, sizeof record->player);
    archive_text(archive, "file_name", record->file_name, sizeof record->file_name);
    archive_int(archive, "score", &record->score, 0, INT32_MAX);
    archive_bool(archive, "marked", &record->marked);
    int32_t count = RECORD_MAX_FIGURES;
    archive_open_list(archive, "figures", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        archive_int(archive, NULL, &record->figures[i], 0, INT32_MAX);
    }
    archive_close(archive);
    archive_close(archive);
}

static void sync_records(Archive *archive, Records *records) {
    archive_open_list(archive, "best", &records->count, 0, RECORDS_KEPT);
    for (int32_t i = 0; i < records->count; i++) {
        sync_record(archive, &records->entries[i]);
    }
    archive_close(archive);
}

void scoreboard_sync(Archive *archive, Scoreboard *board, const char *const *mode_ids) {
    uint32_t played[MAX_MODES] = {0};
    int32_t count = 0;
    for (uint32_t mode = 0; mode_ids[mode] != NULL; mode++) {
        if (board->modes[mode].count > 0) {
            played[count++] = mode;
        }
    }

    archive_int(archive, "furthest", &board->furthest, 0, INT32_MAX);
    archive_open_list(archive, "records", &count, 0, MAX_MODES);
    for (int32_t i = 0; i < count; i++) {
        archive_open(archive, NULL);
        sync_records(archive, &board->modes[archive_choice(archive, "mode", played[i], mode_ids)]);
        archive_close(archive);
    }
    archive_close(archive);
}
