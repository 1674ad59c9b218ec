// What every field of an archive is made from.
#ifndef BOARDWALK_SIM_ARCHIVE_STEPS_H
#define BOARDWALK_SIM_ARCHIVE_STEPS_H

#include "boardwalk/sim/archive.h"

#include <cJSON.h>

#define FNV_PRIME 0x100000001B3U

// Adds `item` to the object or list that is open, and returns it.
cJSON *archive_put(Archive *archive, const char *name, cJSON *item);

// Returns the field if it has one of the cJSON `types`, and NULL after any failure.
cJSON *archive_take(Archive *archive, const char *name, int types, const char *complaint);

// Records the first failure, with the field's whole path, such as "levels[2].seconds".
void archive_fail(Archive *archive, const char *name, const char *complaint);

static inline void archive_hash_byte(Archive *archive, uint8_t byte) {
    archive->hash = (archive->hash ^ byte) * FNV_PRIME;
}

static inline void archive_hash_word(Archive *archive, uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) {
        archive_hash_byte(archive, (uint8_t)(word >> shift));
    }
}

#endif
