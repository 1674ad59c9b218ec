#include "catalogue.h"

#include "boardwalk/base/memory.h"

#include <stdatomic.h>
#include <string.h>

const char *const RANGE_MODE_IDS[] = {
    "static-1",    "static-2",    "static-3",    "dynamic-1",  "dynamic-2",  "dynamic-3",
    "smooth-1",    "smooth-2",    "smooth-3",    "reactive-1", "reactive-2", "reactive-3",
    "switching-1", "switching-2", "switching-3", "linear-1",   "linear-2",   "linear-3",
    "control-1",   "control-2",   "control-3",   "speed-2",    "speed-3",    "evasive-1",
    "stability-1", "stability-2", "stability-3", "micro-1",    "micro-2",    "wide-1",
    "reaction-1",  "heads-1",     "strafe-1",    "strafe-2",   "runners-1",  "peek-1",
    "peek-2",      "clearing-1",  "clearing-2",  "footwork-1", "footwork-2", "headline-1",
    "duel-1",      "transfer-1",  "brawl-1",     "recoil-1",   "recoil-2",   "recoil-3",
    "finder",      "own",         NULL,
};

_Static_assert(COUNT_OF(RANGE_MODE_IDS) == RANGE_CUSTOM_MODE + 2, "each mode has an id");

typedef struct Entry {
    uint64_t hash;
    Drill drill;
    bool is_loaded;
} Entry;

// Menus ask in every frame, so each file is read once, by whichever thread first wants it.
static const Entry *entry_of(int32_t mode) {
    static Entry entries[RANGE_CUSTOM_MODE];
    static atomic_flag is_busy = ATOMIC_FLAG_INIT;
    Entry *entry = &entries[mode];
    while (atomic_flag_test_and_set(&is_busy)) {
    }
    if (!entry->is_loaded) {
        const Phrase path = phrase("assets/range/drills/%s.ini", RANGE_MODE_IDS[mode]);
        const Source source = source_of_asset(path.text);
        Error error;
        if (!drill_load(&entry->drill, &source, &error)) {
            fatal("%s", error.message);
        }
        entry->hash = drill_hash(&entry->drill);
        entry->is_loaded = true;
    }
    atomic_flag_clear(&is_busy);
    return entry;
}

const Drill *catalogue_drill(int32_t mode) {
    return &entry_of(mode)->drill;
}

uint64_t catalogue_hash(int32_t mode) {
    return entry_of(mode)->hash;
}

int32_t catalogue_find(const char *id) {
    for (int32_t mode = 0; RANGE_MODE_IDS[mode] != NULL; mode++) {
        if (strcmp(id, RANGE_MODE_IDS[mode]) == 0) {
            return mode;
        }
    }
    return -1;
}
