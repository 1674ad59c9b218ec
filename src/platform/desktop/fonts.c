// Maps the system's font files into memory: one may have 20 MB, of which a name needs a few pages.

#include "boardwalk/platform/fonts.h"

#include "../os/system.h"
#include "boardwalk/base/memory.h"
#include "font_list.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_FONT_SIZE = 256,
};

typedef struct MappedFont {
    Path path;
    const uint8_t *bytes; // NULL if it could not be read.
    size_t size;
} MappedFont;

static MappedFont *fonts;
static size_t font_count;
static size_t font_capacity;

static const MappedFont *map(const Path *path) {
    for (size_t i = 0; i < font_count; i++) {
        if (strcmp(fonts[i].path.text, path->text) == 0) {
            return &fonts[i];
        }
    }
    MappedFont font = {.path = *path};
    font.bytes = system_map(path, &font.size);
    MEMORY_APPEND(fonts, font_count, font_capacity, font);
    return &fonts[font_count - 1];
}

static bool find(uint32_t codepoint, int32_t choice, FontFile *file) {
    Path path;
    if (!font_list_find(codepoint, choice, &path, &file->face)) {
        return false;
    }
    const MappedFont *font = map(&path);
    file->bytes = font->size >= SMALLEST_FONT_SIZE ? font->bytes : NULL;
    return true;
}

const FontSource *fonts_of_system(void) {
    static const FontSource SOURCE = {.find = find};
    return &SOURCE;
}

void fonts_release(void) {
    for (size_t i = 0; i < font_count; i++) {
        if (fonts[i].bytes != NULL) {
            system_unmap(fonts[i].bytes, fonts[i].size);
        }
    }
    free(fonts);
    fonts = NULL;
    font_count = 0;
    font_capacity = 0;
    font_list_release();
}
