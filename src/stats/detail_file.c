#include "boardwalk/stats/detail_file.h"

#include "boardwalk/stats/history_file.h"

#include <string.h>

enum {
    ID_SIZE = 8,
    RECORDS_AT_ONCE = 2048,
};

typedef struct DetailRecord {
    uint8_t id[ID_SIZE]; // Lowest byte first.
    HistoryDetail detail;
} DetailRecord;

static Path detail_path(const Path *data_folder, const Rules *rules) {
    const Path folder = history_file_folder(data_folder);
    return path_join(&folder, phrase("%s.shots", rules->id).text);
}

static DetailRecord record_for(uint64_t run_id) {
    DetailRecord record = {0};
    for (size_t i = 0; i < ID_SIZE; i++) {
        record.id[i] = (uint8_t)(run_id >> 8 * i);
    }
    return record;
}

// Among records `first` to `end`, for the one with the id of `wanted`, which it fills in.
static bool search(const Path *path, size_t first, size_t end, DetailRecord *wanted) {
    Bytes part = {0};
    bool found = false;
    file_read_part(path, first * sizeof *wanted, (end - first) * sizeof *wanted, &part,
                   &(Error){0});
    for (size_t at = 0; !found && at + sizeof *wanted <= part.size; at += sizeof *wanted) {
        found = memcmp(part.data + at, wanted->id, ID_SIZE) == 0;
        memcpy(wanted, part.data + at, found ? sizeof *wanted : 0);
    }
    bytes_free(&part);
    return found;
}

// A record that was cut short is written over.
bool detail_file_add(const Path *data_folder, const Run *run, Error *error) {
    if (!run_history_takes(run) || run->rules->history->fill_detail == NULL) {
        return true;
    }
    const Path path = detail_path(data_folder, run->rules);
    const size_t count = file_size(&path) / sizeof(DetailRecord);
    DetailRecord record = record_for(run->id);
    if (count > 0 && search(&path, count - 1, count, &record)) {
        return true;
    }
    run->rules->history->fill_detail(run, &record.detail);
    return count == 0 ? file_replace(&path, &record, sizeof record, error)
                      : file_write_at(&path, count * sizeof record, &record, sizeof record, error);
}

bool detail_file_find(const Path *data_folder, const Rules *rules, uint64_t run_id,
                      HistoryDetail *detail) {
    const Path path = detail_path(data_folder, rules);
    DetailRecord record = record_for(run_id);
    for (size_t end = file_size(&path) / sizeof record; end > 0;) {
        const size_t first = end > RECORDS_AT_ONCE ? end - RECORDS_AT_ONCE : 0;
        if (search(&path, first, end, &record)) {
            *detail = record.detail;
            return true;
        }
        end = first;
    }
    return false;
}
