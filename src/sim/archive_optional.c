// Fields that may be left out.

#include "boardwalk/sim/archive.h"

void archive_optional_bool(Archive *archive, const char *name, bool *value) {
    if (archive_has(archive, name, !*value)) {
        archive_bool(archive, name, value);
    } else {
        *value = false;
    }
}

void archive_optional_int(Archive *archive, const char *name, int32_t *value, int32_t usual,
                          int32_t min, int32_t max) {
    if (archive_has(archive, name, *value == usual)) {
        archive_int(archive, name, value, min, max);
    } else {
        *value = usual;
    }
}

void archive_optional_float(Archive *archive, const char *name, float *value, float usual,
                            float min, float max) {
    if (archive_has(archive, name, *value == usual)) {
        archive_float(archive, name, value, min, max);
    } else {
        *value = usual;
    }
}

void archive_optional_vector(Archive *archive, const char *name, vec3s *value, float limit) {
    if (archive_has(archive, name, glms_vec3_eq(*value, 0.0F))) {
        archive_vector(archive, name, value, limit);
    } else {
        *value = GLMS_VEC3_ZERO;
    }
}

void archive_optional_text(Archive *archive, const char *name, char *value, size_t capacity) {
    if (archive_has(archive, name, value[0] == '\0')) {
        archive_text(archive, name, value, capacity);
    } else {
        value[0] = '\0';
    }
}

uint32_t archive_optional_choice(Archive *archive, const char *name, uint32_t value, uint32_t usual,
                                 const char *const *names) {
    return archive_has(archive, name, value == usual) ? archive_choice(archive, name, value, names)
                                                      : usual;
}

bool archive_is_given(Archive *archive, const char *name, bool *is_given) {
    if (archive->mode == ARCHIVE_READ) {
        *is_given = archive_has(archive, name, false);
    } else if (archive->mode == ARCHIVE_HASH) {
        archive_bool(archive, name, is_given);
    }
    return *is_given;
}

bool archive_open_optional_list(Archive *archive, const char *name, int32_t *count, int32_t max) {
    if (!archive_has(archive, name, *count == 0)) {
        *count = 0;
        return false;
    }
    archive_open_list(archive, name, count, 0, max);
    return true;
}
