// Reads a message catalogue that msgfmt has compiled, little-endian, and the build has embedded.
#ifndef BOARDWALK_BASE_MO_FILE_H
#define BOARDWALK_BASE_MO_FILE_H

#include "boardwalk/base/assets.h"
#include "boardwalk/base/language.h"

// Parts a message's context from its text, within its id.
#define MO_CONTEXT_END "\004"

// One entry. Where it has plural forms, they follow one another, each after the last one's NUL.
typedef struct MoEntry {
    const char *id;
    size_t id_size;
    const char *translation;
    size_t translation_size;
} MoEntry;

// NULL for English, which needs none.
const Asset *mo_file_of(Language language);

uint32_t mo_file_count(const Asset *file);

// They are in the order of their ids. The first is the header.
MoEntry mo_file_entry(const Asset *file, uint32_t index);

// NULL if the catalogue lacks that message, or that form of it.
const char *mo_file_find(const Asset *file, const char *id, int32_t form);

#endif
