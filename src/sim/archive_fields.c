// Each type of field, objects and lists included: how it is written, read and hashed.

#include "boardwalk/sim/archive.h"

#include "boardwalk/base/base64.h"

#include <cJSON.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FNV_PRIME 0x100000001B3U

static void hash_byte(Archive *archive, uint8_t byte) {
    archive->hash = (archive->hash ^ byte) * FNV_PRIME;
}

static void hash_word(Archive *archive, uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash_byte(archive, (uint8_t)(word >> shift));
    }
}

// Records the first failure, with the field's whole path, such as "levels[2].seconds".
static void fail(Archive *archive, const char *name, const char *complaint) {
    const bool is_first = !archive->failed;
    archive->failed = true;
    if (!is_first || archive->error == NULL) {
        return;
    }
    char path[256] = "";
    for (int32_t depth = 0; depth <= archive->depth; depth++) {
        const ArchiveLevel *level = &archive->levels[depth];
        const char *child = depth == archive->depth ? name : level[1].name;
        if (child == NULL) {
            text_append(path, sizeof path, "[%d]", level->items_seen - 1);
        } else if (child[0] != '\0') {
            text_append(path, sizeof path, "%s%s", depth > 0 ? "." : "", child);
        }
    }
    error_set(archive->error, "%s%s%s", path, path[0] != '\0' ? " " : "", complaint);
}

// Adds `item` to the object or list that is open, and returns it.
static cJSON *put(Archive *archive, const char *name, cJSON *item) {
    ArchiveLevel *level = &archive->levels[archive->depth];
    if (name == NULL) {
        cJSON_AddItemToArray(level->node, item);
        level->items_seen++;
    } else {
        cJSON_AddItemToObject(level->node, name, item);
    }
    return item;
}

// The bit for ArchiveLevel.keys_read, which is zero past the 64th key.
static uint64_t key_bit(const cJSON *object, const cJSON *item) {
    uint64_t bit = 1;
    for (const cJSON *key = object->child; key != item && bit != 0; key = key->next) {
        bit <<= 1;
    }
    return bit;
}

// Returns the field if it has one of the cJSON `types`, and NULL after any failure.
static cJSON *take(Archive *archive, const char *name, int types, const char *complaint) {
    if (archive->failed) {
        return NULL;
    }
    ArchiveLevel *level = &archive->levels[archive->depth];
    cJSON *item = level->next_item;
    if (name == NULL) {
        level->next_item = item == NULL ? NULL : item->next;
        level->items_seen++;
    } else {
        item = cJSON_GetObjectItem(level->node, name);
        level->keys_read |= item != NULL ? key_bit(level->node, item) : 0;
    }
    if (item == NULL || (item->type & types) == 0) {
        fail(archive, name, item == NULL ? "is missing" : complaint);
        return NULL;
    }
    return item;
}

static void push(Archive *archive, const char *name, cJSON *node) {
    if (archive->depth + 1 == ARCHIVE_MAX_DEPTH) {
        fatal("an archive is nested more than %d deep", ARCHIVE_MAX_DEPTH);
    }
    archive->levels[++archive->depth] = (ArchiveLevel){
        .node = node,
        .next_item = node == NULL ? NULL : node->child,
        .name = name,
    };
}

void archive_open(Archive *archive, const char *name) {
    cJSON *node = NULL;
    if (archive->mode == ARCHIVE_WRITE) {
        node = put(archive, name, cJSON_CreateObject());
    } else if (archive->mode == ARCHIVE_READ) {
        node = take(archive, name, cJSON_Object, "must be an object");
    }
    push(archive, name, node);
}

void archive_open_list(Archive *archive, const char *name, int32_t *count, int32_t min,
                       int32_t max) {
    cJSON *node = NULL;
    if (archive->mode == ARCHIVE_WRITE) {
        node = put(archive, name, cJSON_CreateArray());
    } else if (archive->mode == ARCHIVE_HASH) {
        hash_word(archive, (uint64_t)*count);
    } else {
        node = take(archive, name, cJSON_Array, "must be a list");
        *count = cJSON_GetArraySize(node);
    }
    if (archive->mode != ARCHIVE_HASH && (*count < min || *count > max)) {
        const Phrase range = min == max ? phrase("%d", min) : phrase("from %d to %d", min, max);
        fail(archive, name, phrase("must have %.40s items", range.text).text);
        *count = archive->mode == ARCHIVE_READ ? min : *count;
    }
    push(archive, name, node);
}

void archive_close(Archive *archive) {
    if (archive->depth == 0) {
        fatal("an archive was closed more often than it was opened");
    }
    archive->depth--;
}

bool archive_has(Archive *archive, const char *name, bool is_default) {
    if (archive->mode == ARCHIVE_READ) {
        return !archive->failed && cJSON_HasObjectItem(archive->levels[archive->depth].node, name);
    }
    return archive->mode == ARCHIVE_HASH || !is_default;
}

void archive_refuse_other_keys(Archive *archive) {
    const ArchiveLevel *level = &archive->levels[archive->depth];
    if (archive->mode != ARCHIVE_READ || archive->failed || level->node == NULL) {
        return;
    }
    for (const cJSON *key = level->node->child; key != NULL; key = key->next) {
        if ((level->keys_read & key_bit(level->node, key)) == 0) {
            const bool is_first = cJSON_GetObjectItem(level->node, key->string) == key;
            fail(archive, phrase("\"%s\"", phrase_clipped(key->string, 40).text).text,
                 is_first ? "is not a key that belongs here" : "is given twice");
            return;
        }
    }
}

void archive_close_strictly(Archive *archive) {
    archive_refuse_other_keys(archive);
    archive_close(archive);
}

void archive_open_optional(Archive *archive, const char *name) {
    if (archive_has(archive, name, false)) {
        archive_open(archive, name);
    } else {
        push(archive, name, NULL);
    }
}

void archive_close_optional(Archive *archive) {
    cJSON *object = archive->levels[archive->depth].node;
    archive_close_strictly(archive);
    if (archive->mode == ARCHIVE_WRITE && object->child == NULL) {
        cJSON_Delete(cJSON_DetachItemViaPointer(archive->levels[archive->depth].node, object));
    }
}

void archive_require(Archive *archive, bool holds, const char *complaint) {
    if (archive->mode != ARCHIVE_HASH && !holds) {
        fail(archive, "", complaint);
    }
}

void archive_bool(Archive *archive, const char *name, bool *value) {
    if (archive->mode == ARCHIVE_WRITE) {
        put(archive, name, cJSON_CreateBool(*value));
    } else if (archive->mode == ARCHIVE_HASH) {
        hash_word(archive, *value);
    } else {
        *value =
            cJSON_IsTrue(take(archive, name, cJSON_True | cJSON_False, "must be true or false"));
    }
}

static double sync_number(Archive *archive, const char *name, double value) {
    return cJSON_GetNumberValue(archive->mode == ARCHIVE_WRITE
                                    ? put(archive, name, cJSON_CreateNumber(value))
                                    : take(archive, name, cJSON_Number, "must be a number"));
}

static int64_t sync_integer(Archive *archive, const char *name, int64_t value, int64_t min,
                            int64_t max) {
    if (archive->mode == ARCHIVE_HASH) {
        hash_word(archive, (uint64_t)value);
        return value;
    }
    const double number = sync_number(archive, name, (double)value);
    if (number >= (double)min && number <= (double)max && number == floor(number)) {
        return (int64_t)number;
    }
    fail(archive, name,
         phrase("must be a whole number from %" PRId64 " to %" PRId64, min, max).text);
    return archive->mode == ARCHIVE_READ ? min : value;
}

void archive_int(Archive *archive, const char *name, int32_t *value, int32_t min, int32_t max) {
    *value = (int32_t)sync_integer(archive, name, *value, min, max);
}

void archive_version(Archive *archive, const char *name, int32_t newest) {
    if (archive->mode == ARCHIVE_READ && !archive->failed) {
        const cJSON *found = cJSON_GetObjectItem(archive->levels[archive->depth].node, name);
        archive->too_new = cJSON_GetNumberValue(found) > newest;
        archive_require(archive, !archive->too_new, "saved by a newer version of Boardwalk");
    }
    archive->version = (int32_t)sync_integer(archive, name, newest, 1, newest);
}

void archive_angle(Archive *archive, const char *name, Angle *value) {
    *value = (Angle)sync_integer(archive, name, *value, 0, UINT32_MAX);
}

void archive_float(Archive *archive, const char *name, float *value, float min, float max) {
    if (archive->mode == ARCHIVE_HASH) {
        // Adding zero turns -0 into 0, as a trip through JSON may.
        const float plain = *value + 0.0F;
        uint32_t bits = 0;
        memcpy(&bits, &plain, sizeof bits);
        hash_word(archive, bits);
        return;
    }
    const double number = sync_number(archive, name, *value);
    // The range applies after rounding: 0.1 as typed is just below the float 0.1.
    const float rounded = fabs(number) <= FLT_MAX ? (float)number : NAN;
    const bool in_range = rounded >= min && rounded <= max;
    if (!in_range) {
        fail(archive, name, phrase("must be from %g to %g", min, max).text);
    }
    if (archive->mode == ARCHIVE_READ) {
        *value = in_range ? rounded : min;
    }
}

void archive_vector(Archive *archive, const char *name, vec3s *value, float limit) {
    int32_t count = 3;
    archive_open_list(archive, name, &count, 3, 3);
    for (int32_t axis = 0; axis < count; axis++) {
        archive_float(archive, NULL, &value->raw[axis], -limit, limit);
    }
    archive_close(archive);
}

void archive_aim(Archive *archive, Aim *aim) {
    archive_angle(archive, "yaw", &aim->yaw);
    archive_angle(archive, "pitch", &aim->pitch);
    archive_require(archive, fabs(angle_degrees(aim->pitch)) < 90.0, "looks past the vertical");
}

void archive_text(Archive *archive, const char *name, char *value, size_t capacity) {
    if (archive->mode == ARCHIVE_WRITE) {
        cJSON *text = cJSON_CreateString(value);
        text_make_valid(cJSON_GetStringValue(text));
        put(archive, name, text);
    } else if (archive->mode == ARCHIVE_HASH) {
        for (size_t i = 0; i == 0 || value[i - 1] != '\0'; i++) {
            hash_word(archive, (uint8_t)value[i]);
        }
    } else {
        const char *text = cJSON_GetStringValue(take(archive, name, cJSON_String, "must be text"));
        if (text != NULL && strlen(text) >= capacity) {
            fail(archive, name, phrase("must be shorter than %zu bytes", capacity).text);
        }
        text_format(value, capacity, "%s", text == NULL ? "" : text);
    }
}

void archive_read_bytes(Archive *archive, const char *name, Bytes *bytes) {
    const char *text = cJSON_GetStringValue(take(archive, name, cJSON_String, "must be text"));
    if (text == NULL || !base64_decode(text, bytes)) {
        fail(archive, name, "must be base64");
    }
}

void archive_bytes(Archive *archive, const char *name, uint8_t *bytes, size_t size) {
    if (archive->mode == ARCHIVE_WRITE) {
        char *text = memory_new(BASE64_LENGTH(size) + 1);
        base64_encode(bytes, size, text);
        put(archive, name, cJSON_CreateString(text));
        free(text);
    } else if (archive->mode == ARCHIVE_HASH) {
        for (size_t i = 0; i < size; i++) {
            hash_byte(archive, bytes[i]);
        }
    } else {
        Bytes decoded = {0};
        archive_read_bytes(archive, name, &decoded);
        if (archive->failed || decoded.size != size) {
            fail(archive, name, phrase("must be %zu bytes in base64", size).text);
            memset(bytes, 0, size);
        } else if (size > 0) {
            memcpy(bytes, decoded.data, size);
        }
        bytes_free(&decoded);
    }
}

void archive_u64(Archive *archive, const char *name, uint64_t *value) {
    Phrase digits = phrase("%" PRIu64, *value);
    archive_text(archive, name, digits.text, sizeof digits.text);
    if (!text_to_u64(digits.text, value)) {
        fail(archive, name, "must be a whole number in quotes");
    }
}

uint32_t archive_choice(Archive *archive, const char *name, uint32_t value,
                        const char *const *names) {
    Phrase chosen = phrase("%s", archive->mode == ARCHIVE_READ ? "" : names[value]);
    archive_text(archive, name, chosen.text, sizeof chosen.text);
    if (archive->mode != ARCHIVE_READ) {
        return value;
    }
    for (uint32_t i = 0; names[i] != NULL; i++) {
        if (text_resembles(chosen.text, names[i])) {
            return i;
        }
    }
    char complaint[256] = "must be one of:";
    for (uint32_t i = 0; names[i] != NULL; i++) {
        text_append(complaint, sizeof complaint, " %s", names[i]);
    }
    fail(archive, name, complaint);
    return 0;
}

void archive_report(Archive *archive, const char *name, double value, int32_t decimals) {
    if (archive->mode != ARCHIVE_WRITE) {
        fatal("a report can only be written");
    }
    const double scale = pow(10.0, decimals);
    put(archive, name, cJSON_CreateNumber(round(value * scale) / scale + 0.0));
}
