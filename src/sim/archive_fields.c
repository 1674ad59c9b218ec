// Each type of field: how it is written, read and hashed.

#include "archive_steps.h"

#include "boardwalk/base/base64.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

void archive_bool(Archive *archive, const char *name, bool *value) {
    if (archive->mode == ARCHIVE_WRITE) {
        archive_put(archive, name, cJSON_CreateBool(*value));
    } else if (archive->mode == ARCHIVE_HASH) {
        archive_hash_word(archive, *value);
    } else {
        *value = cJSON_IsTrue(
            archive_take(archive, name, cJSON_True | cJSON_False, "must be true or false"));
    }
}

static double sync_number(Archive *archive, const char *name, double value) {
    return cJSON_GetNumberValue(
        archive->mode == ARCHIVE_WRITE
            ? archive_put(archive, name, cJSON_CreateNumber(value))
            : archive_take(archive, name, cJSON_Number, "must be a number"));
}

static int64_t sync_integer(Archive *archive, const char *name, int64_t value, int64_t min,
                            int64_t max) {
    if (archive->mode == ARCHIVE_HASH) {
        archive_hash_word(archive, (uint64_t)value);
        return value;
    }
    const double number = sync_number(archive, name, (double)value);
    if (number >= (double)min && number <= (double)max && number == floor(number)) {
        return (int64_t)number;
    }
    archive_fail(archive, name,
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
        archive_hash_word(archive, bits);
        return;
    }
    const double number = sync_number(archive, name, *value);
    // The range applies after rounding: 0.1 as typed is just below the float 0.1.
    const float rounded = fabs(number) <= FLT_MAX ? (float)number : NAN;
    const bool in_range = rounded >= min && rounded <= max;
    if (!in_range) {
        archive_fail(archive, name, phrase("must be from %g to %g", min, max).text);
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
        archive_put(archive, name, text);
    } else if (archive->mode == ARCHIVE_HASH) {
        for (size_t i = 0; i == 0 || value[i - 1] != '\0'; i++) {
            archive_hash_word(archive, (uint8_t)value[i]);
        }
    } else {
        const char *text =
            cJSON_GetStringValue(archive_take(archive, name, cJSON_String, "must be text"));
        if (text != NULL && strlen(text) >= capacity) {
            archive_fail(archive, name, phrase("must be shorter than %zu bytes", capacity).text);
        }
        text_format(value, capacity, "%s", text == NULL ? "" : text);
    }
}

void archive_read_bytes(Archive *archive, const char *name, Bytes *bytes) {
    const char *text =
        cJSON_GetStringValue(archive_take(archive, name, cJSON_String, "must be text"));
    if (text == NULL || !base64_decode(text, bytes)) {
        archive_fail(archive, name, "must be base64");
    }
}

void archive_bytes(Archive *archive, const char *name, uint8_t *bytes, size_t size) {
    if (archive->mode == ARCHIVE_WRITE) {
        char *text = memory_new(BASE64_LENGTH(size) + 1);
        base64_encode(bytes, size, text);
        archive_put(archive, name, cJSON_CreateString(text));
        free(text);
    } else if (archive->mode == ARCHIVE_HASH) {
        for (size_t i = 0; i < size; i++) {
            archive_hash_byte(archive, bytes[i]);
        }
    } else {
        Bytes decoded = {0};
        archive_read_bytes(archive, name, &decoded);
        if (archive->failed || decoded.size != size) {
            archive_fail(archive, name, phrase("must be %zu bytes in base64", size).text);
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
        archive_fail(archive, name, "must be a whole number in quotes");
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
    archive_fail(archive, name, complaint.text);
    return 0;
}

void archive_report(Archive *archive, const char *name, double value, int32_t decimals) {
    if (archive->mode != ARCHIVE_WRITE) {
        fatal("a report can only be written");
    }
    const double scale = pow(10.0, decimals);
    archive_put(archive, name, cJSON_CreateNumber(round(value * scale) / scale + 0.0));
}
