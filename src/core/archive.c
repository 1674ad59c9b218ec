#include "boardwalk/core/archive.h"

#include "boardwalk/core/assets.h"
#include "boardwalk/core/base64.h"

#include <cJSON.h>

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FNV_OFFSET 0xCBF29CE484222325U
#define FNV_PRIME 0x100000001B3U

Archive archive_writer(cJSON *object) {
    return (Archive){.mode = ARCHIVE_WRITE, .levels = {{.node = object}}};
}

Archive archive_reader(cJSON *object, Error *error) {
    return (Archive){.mode = ARCHIVE_READ, .levels = {{.node = object}}, .error = error};
}

Archive archive_hasher(void) {
    return (Archive){.mode = ARCHIVE_HASH, .hash = FNV_OFFSET};
}

cJSON *archive_parse(const char *text, size_t size, Error *error) {
    const char *end = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, size, &end, false);
    while (root != NULL && end < text + size && isspace((unsigned char)*end)) {
        end++;
    }
    if (cJSON_IsObject(root) && end == text + size) {
        return root;
    }
    cJSON_Delete(root);
    int32_t line = 1;
    for (const char *at = text; at < end; at++) {
        line += *at == '\n';
    }
    error_set(error, "line %d: not a valid JSON object", line);
    return NULL;
}

bool archive_read_asset(const char *path, void (*sync)(Archive *archive, void *context),
                        void *context, Error *error) {
    const Asset *asset = asset_find(path);
    cJSON *root = archive_parse((const char *)asset->data, asset->size, error);
    if (root == NULL) {
        return error_prefix(error, path);
    }
    Archive reader = archive_reader(root, error);
    sync(&reader, context);
    cJSON_Delete(root);
    return !reader.failed || error_prefix(error, path);
}

static void hash_word(Archive *archive, uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) {
        archive->hash = (archive->hash ^ ((word >> shift) & 0xFF)) * FNV_PRIME;
    }
}

// Records the first failure, with the field's whole path, such as "levels[2].seconds".
static void fail(Archive *archive, const char *name, const char *complaint) {
    if (archive->failed) {
        return;
    }
    archive->failed = true;
    char path[256] = "";
    for (int32_t depth = 0; depth <= archive->depth; depth++) {
        const ArchiveLevel *level = &archive->levels[depth];
        const char *child = depth == archive->depth ? name : level[1].name;
        if (child == NULL) {
            text_append(path, sizeof path, "[%d]", level->items_read - 1);
        } else if (child[0] != '\0') {
            text_append(path, sizeof path, "%s%s", depth > 0 ? "." : "", child);
        }
    }
    error_set(archive->error, "%s%s%s", path, path[0] != '\0' ? " " : "", complaint);
}

static cJSON *put(Archive *archive, const char *name, cJSON *item) {
    cJSON *parent = archive->levels[archive->depth].node;
    if (name == NULL) {
        cJSON_AddItemToArray(parent, item);
    } else {
        cJSON_AddItemToObject(parent, name, item);
    }
    return item;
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
        level->items_read++;
    } else {
        item = cJSON_GetObjectItem(level->node, name);
    }
    if (item == NULL || (item->type & types) == 0) {
        fail(archive, name, item == NULL ? "is missing" : complaint);
        return NULL;
    }
    return item;
}

static void push(Archive *archive, const char *name, cJSON *node) {
    assert(archive->depth + 1 < ARCHIVE_MAX_DEPTH);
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
        if (*count < min || *count > max) {
            fail(archive, name, phrase("must have from %d to %d items", min, max).text);
            *count = min;
        }
    }
    push(archive, name, node);
}

void archive_close(Archive *archive) {
    assert(archive->depth > 0);
    archive->depth--;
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

static int64_t sync_whole(Archive *archive, const char *name, int64_t value, int64_t min,
                          int64_t max) {
    if (archive->mode == ARCHIVE_WRITE) {
        put(archive, name, cJSON_CreateNumber((double)value));
        return value;
    }
    if (archive->mode == ARCHIVE_HASH) {
        hash_word(archive, (uint64_t)value);
        return value;
    }
    const double number =
        cJSON_GetNumberValue(take(archive, name, cJSON_Number, "must be a number"));
    if (number >= (double)min && number <= (double)max && number == floor(number)) {
        return (int64_t)number;
    }
    fail(archive, name,
         phrase("must be a whole number from %" PRId64 " to %" PRId64, min, max).text);
    return min;
}

void archive_int(Archive *archive, const char *name, int32_t *value, int32_t min, int32_t max) {
    *value = (int32_t)sync_whole(archive, name, *value, min, max);
}

void archive_version(Archive *archive, const char *name, int32_t version) {
    if (archive->mode == ARCHIVE_READ && !archive->failed) {
        const cJSON *found = cJSON_GetObjectItem(archive->levels[archive->depth].node, name);
        archive->too_new = cJSON_GetNumberValue(found) > version;
        archive_require(archive, !archive->too_new, "saved by a newer version of Boardwalk");
    }
    sync_whole(archive, name, version, version, version);
}

void archive_angle(Archive *archive, const char *name, Angle *value) {
    *value = (Angle)sync_whole(archive, name, *value, 0, UINT32_MAX);
}

void archive_float(Archive *archive, const char *name, float *value, float min, float max) {
    if (archive->mode == ARCHIVE_WRITE) {
        put(archive, name, cJSON_CreateNumber(*value));
        return;
    }
    if (archive->mode == ARCHIVE_HASH) {
        // Adding zero turns -0 into 0, as a trip through JSON may.
        const float plain = *value + 0.0F;
        uint32_t bits = 0;
        memcpy(&bits, &plain, sizeof bits);
        hash_word(archive, bits);
        return;
    }
    const double number =
        cJSON_GetNumberValue(take(archive, name, cJSON_Number, "must be a number"));
    // The range applies after rounding: 0.1 as typed is just below the float 0.1.
    *value = fabs(number) <= FLT_MAX ? (float)number : NAN;
    if (!(*value >= min && *value <= max)) {
        fail(archive, name, phrase("must be from %g to %g", min, max).text);
        *value = min;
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
        put(archive, name, cJSON_CreateString(value));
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

void archive_bytes(Archive *archive, const char *name, uint8_t *bytes, size_t size) {
    if (archive->mode == ARCHIVE_WRITE) {
        char *text = memory_new(BASE64_LENGTH(size) + 1);
        base64_encode(bytes, size, text);
        put(archive, name, cJSON_CreateString(text));
        free(text);
    } else if (archive->mode == ARCHIVE_HASH) {
        for (size_t i = 0; i < size; i++) {
            archive->hash = (archive->hash ^ bytes[i]) * FNV_PRIME;
        }
    } else {
        const char *text = cJSON_GetStringValue(take(archive, name, cJSON_String, "must be text"));
        Bytes decoded = {0};
        if (text == NULL || !base64_decode(text, &decoded) || decoded.size != size) {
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
    for (uint32_t i = 0; names[i] != NULL; i++) {
        if (text_matches(chosen.text, names[i])) {
            return i;
        }
    }
    Phrase complaint = phrase("must be one of:");
    for (uint32_t i = 0; names[i] != NULL; i++) {
        text_append(complaint.text, sizeof complaint.text, " %s", names[i]);
    }
    fail(archive, name, complaint.text);
    return 0;
}

void archive_report(Archive *archive, const char *name, double value, int32_t decimals) {
    assert(archive->mode == ARCHIVE_WRITE);
    const double scale = pow(10.0, decimals);
    put(archive, name, cJSON_CreateNumber(round(value * scale) / scale + 0.0));
}

void archive_require(Archive *archive, bool holds, const char *complaint) {
    if (archive->mode == ARCHIVE_READ && !holds) {
        fail(archive, "", complaint);
    }
}
