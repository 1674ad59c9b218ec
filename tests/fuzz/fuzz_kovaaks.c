// An input is a file's name on one line, and then its text. It is either refused with a cause, or
// is a run whose row in a history can be read back.

#include "harness.h"

#include "games/range/rules/history_row.h"
#include "stats/history_csv.h"

#include "boardwalk/stats/kovaaks.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void write_and_read(const ImportedRun *run) {
    RangeHistoryRow row = {0};
    RunHistory history = run_history_create(&RANGE_HISTORY_FORMAT);
    Bytes text = {0};
    Error error;
    RANGE_HISTORY_FORMAT.fill_imported(run, &row);
    run_history_append(&history, &row);
    require(history_csv_extend(&text, &(size_t){0}, "range.csv", &history, &error) &&
            history_csv_read(&text, "range.csv", &history, warnings_to_stderr(), &error) &&
            history.count == 2);
    const RangeHistoryRow *again = run_history_entry(&history, 1);
    require(again->header.run_id == run->header.run_id && again->score == row.score &&
            strcmp(again->drill, row.drill) == 0);
    run_history_clear(&history);
    bytes_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *newline = size > 0 ? memchr(data, '\n', size) : NULL;
    if (newline == NULL) {
        return 0;
    }
    const LongText name = long_text("%.*s", (int)(newline - data), (const char *)data);
    Bytes text = {0};
    KovaaksFile file;
    Error error = {0};
    bytes_append(&text, newline + 1, size - (size_t)(newline + 1 - data));
    if (kovaaks_read(&text, name.text, &file, &error)) {
        write_and_read(&file.run);
    } else {
        require(error.message[0] != '\0');
    }
    bytes_free(&text);
    return 0;
}
