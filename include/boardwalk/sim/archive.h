// One field list for saving, loading and hashing.
//
// A `sync` function names each field of a struct once, with its legal range. Given a writer it
// builds JSON, given a reader it fills and checks the struct, and given a hasher it digests it.
// After a reader's first failure every number comes back inside its range, so a `sync` function
// needs no error handling of its own. A writer fails on whatever a reader would refuse. Inside a
// list, fields have the name NULL.
#ifndef BOARDWALK_SIM_ARCHIVE_H
#define BOARDWALK_SIM_ARCHIVE_H

#include "boardwalk/base/date.h"
#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/base/vector.h"
#include "boardwalk/sim/angle.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ARCHIVE_MAX_DEPTH = 12,
};

typedef enum ArchiveMode {
    ARCHIVE_WRITE,
    ARCHIVE_READ,
    ARCHIVE_HASH,
} ArchiveMode;

typedef struct ArchiveLevel {
    struct cJSON *node;
    struct cJSON *next_item; // In a list that is being read.
    const char *name;
    int32_t items_seen;
    uint64_t keys_read; // In an object that is being read: a bit for each of its first 64 keys.
} ArchiveLevel;

typedef struct Archive {
    ArchiveMode mode;
    ArchiveLevel levels[ARCHIVE_MAX_DEPTH];
    int32_t depth;
    uint64_t hash;
    int32_t version;        // Fields added in later versions are left out. At first, none are.
    int32_t version_needed; // The latest that added a field which differs from its default.
    Error *error;           // A writer's is NULL unless the caller sets it.
    bool failed;
    bool too_new; // The failure was that of archive_version().
} Archive;

Archive archive_writer(struct cJSON *object);
Archive archive_reader(struct cJSON *object, Error *error);
Archive archive_hasher(void);

// Parses a JSON object, which the caller releases with cJSON_Delete(). NULL on failure.
struct cJSON *archive_parse(const char *text, size_t size, Error *error);

// Each reads a JSON object through `sync`. The second takes an embedded file, and names it in
// errors.
bool archive_read_text(const char *text, size_t size, void (*sync)(Archive *archive, void *context),
                       void *context, Error *error);
bool archive_read_asset(const char *path, void (*sync)(Archive *archive, void *context),
                        void *context, Error *error);

// An object or a list stays open until archive_close(). A reader sets a list's `count`.
void archive_open(Archive *archive, const char *name);
void archive_open_list(Archive *archive, const char *name, int32_t *count, int32_t min,
                       int32_t max);
void archive_close(Archive *archive);

void archive_bool(Archive *archive, const char *name, bool *value);
void archive_int(Archive *archive, const char *name, int32_t *value, int32_t min, int32_t max);
void archive_float(Archive *archive, const char *name, float *value, float min, float max);
void archive_angle(Archive *archive, const char *name, Angle *value);
void archive_text(Archive *archive, const char *name, char *value, size_t capacity);

// As "2026-12-25".
void archive_day(Archive *archive, const char *name, Day *day);

// As "yaw" and "pitch". A reader fails on one that looks past the vertical.
void archive_aim(Archive *archive, Aim *aim);

// Exactly `size` bytes, kept as base64. For bit sets.
void archive_bytes(Archive *archive, const char *name, uint8_t *bytes, size_t size);

// For a reader: the same, of any length, into an empty `bytes`.
void archive_read_bytes(Archive *archive, const char *name, Bytes *bytes);

// Writes `newest`, or reads any version from 1 to that. It governs the fields that follow.
void archive_version(Archive *archive, const char *name, int32_t newest);

// Whether to sync a field that was added in version `since`. Where a reader finds an older version,
// the field, which is a scalar, gets the value `before` instead:
//
//     if (ARCHIVE_SINCE(archive, 2, tuning->wind, 0.0F)) {
//         archive_float(archive, "wind", &tuning->wind, -5.0F, 5.0F);
//     }
#define ARCHIVE_SINCE(archive, since, field, before)           \
    (archive_has_field(archive, since, (field) == (before)) || \
     ((archive)->mode == ARCHIVE_READ && ((field) = (before), false)))
bool archive_has_field(Archive *archive, int32_t since, bool is_as_before);

// A hash that fields of later versions do not change, for as long as they have their earlier
// values.
uint64_t archive_fingerprint(void (*sync)(Archive *archive, void *context), void *context);

// Each coordinate is at most `limit` from zero.
void archive_vector(Archive *archive, const char *name, vec3s *value, float limit);

// Kept as a string, since JSON numbers are doubles.
void archive_u64(Archive *archive, const char *name, uint64_t *value);

// An enum, kept by name; `names` ends with NULL. Returns the value for the caller to store.
uint32_t archive_choice(Archive *archive, const char *name, uint32_t value,
                        const char *const *names);

// For files that people write, in which most fields may be left out. Whether to sync such a field:
// a reader does if it is there, a writer unless it `is_default`, and a hasher always.
bool archive_has(Archive *archive, const char *name, bool is_default);

// A field that is left out has the value `usual`, or else is false, zero or empty.
void archive_optional_bool(Archive *archive, const char *name, bool *value);
void archive_optional_int(Archive *archive, const char *name, int32_t *value, int32_t usual,
                          int32_t min, int32_t max);
void archive_optional_float(Archive *archive, const char *name, float *value, float usual,
                            float min, float max);
void archive_optional_vector(Archive *archive, const char *name, vec3s *value, float limit);
void archive_optional_text(Archive *archive, const char *name, char *value, size_t capacity);
uint32_t archive_optional_choice(Archive *archive, const char *name, uint32_t value, uint32_t usual,
                                 const char *const *names);

// For a field that has no usual value. A reader sets `is_given`, which is returned.
bool archive_is_given(Archive *archive, const char *name, bool *is_given);

// An object of optional fields, which is itself left out when they all are.
void archive_open_optional(Archive *archive, const char *name);
void archive_close_optional(Archive *archive);

// Returns whether the list was opened. One that is left out is empty.
bool archive_open_optional_list(Archive *archive, const char *name, int32_t *count, int32_t max);

// A reader fails on any key of the open object that it has not read, which may be misspelt.
void archive_refuse_other_keys(Archive *archive);

// The same, and closes it.
void archive_close_strictly(Archive *archive);

// Writes a number, rounded to `decimals`, in a report that is never read back.
void archive_report(Archive *archive, const char *name, double value, int32_t decimals);

// Fails with `complaint` unless a rule that spans several fields holds.
void archive_require(Archive *archive, bool holds, const char *complaint);

#endif
