#include "boardwalk/base/mo_file.h"

#include "boardwalk/base/text.h"

#include <stdatomic.h>
#include <string.h>

// Offsets in the file's header.
enum {
    COUNT_AT = 8,
    IDS_AT = 12,
    TRANSLATIONS_AT = 16,
    ROW_SIZE = 8,
};

static uint32_t word_at(const Asset *file, size_t offset) {
    const uint8_t *bytes = file->data + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const char *string_at(const Asset *file, size_t table_at, uint32_t index, size_t *size) {
    const size_t row = word_at(file, table_at) + (size_t)index * ROW_SIZE;
    *size = word_at(file, row);
    return (const char *)file->data + word_at(file, row + sizeof(uint32_t));
}

const Asset *mo_file_of(Language language) {
    // Finding an asset takes far longer than finding a message in it.
    static _Atomic(const Asset *) files[LANGUAGE_COUNT];
    if (language != LANGUAGE_ENGLISH && files[language] == NULL) {
        files[language] = asset_find(phrase("po/%s.mo", LANGUAGES[language].code).text);
    }
    return files[language];
}

uint32_t mo_file_count(const Asset *file) {
    return word_at(file, COUNT_AT);
}

MoEntry mo_file_entry(const Asset *file, uint32_t index) {
    MoEntry entry;
    entry.id = string_at(file, IDS_AT, index, &entry.id_size);
    entry.translation = string_at(file, TRANSLATIONS_AT, index, &entry.translation_size);
    return entry;
}

static const char *form_of(MoEntry entry, int32_t form) {
    size_t at = 0;
    for (; form > 0 && at < entry.translation_size; form--) {
        at += strlen(entry.translation + at) + 1;
    }
    return at < entry.translation_size ? entry.translation + at : NULL;
}

const char *mo_file_find(const Asset *file, const char *id, int32_t form) {
    uint32_t low = 1;
    uint32_t high = mo_file_count(file);
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        const MoEntry entry = mo_file_entry(file, middle);
        const int order = strcmp(id, entry.id);
        if (order == 0) {
            return form_of(entry, form);
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return NULL;
}
