// A game's best results.
#ifndef BOARDWALK_CORE_RECORDS_H
#define BOARDWALK_CORE_RECORDS_H

#include "boardwalk/core/archive.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RECORDS_KEPT = 10,
    RECORD_MAX_FIGURES = 4,
};

typedef struct Record {
    uint64_t run_id;
    int32_t score;
    bool marked; // Earned with help, such as a retry.
    // Whatever else the game counts, in an order of its choosing.
    int32_t figures[RECORD_MAX_FIGURES];
} Record;

// Best first. Zeroed is empty.
typedef struct Records {
    Record entries[RECORDS_KEPT];
    int32_t count;
} Records;

// Files a result by its score, behind any that it ties with. A run holds one place: its best.
void records_submit(Records *records, const Record *record);

void records_sync(Archive *archive, const char *name, Records *records);

#endif
