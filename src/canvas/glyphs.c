#include "glyphs.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/scene/revision.h"

#include <cglm/util.h>

#include <stdlib.h>
#include <string.h>

enum {
    TABLE_SIZE = 4096,
    SPREAD = 613, // Between the table's places for one glyph at two sizes.
    GUTTER = 2,
    SMALLEST_PAGE = 512,
    LARGEST_PAGE = 2048,
    MAX_PAGES = 8, // English needs one, and a long page of Chinese two.
};

typedef struct Entry {
    const Face *face; // NULL if the entry is free.
    int32_t index;
    float em_pixels;
    Glyph glyph;
} Entry;

struct Glyphs {
    Faces *faces;
    float pixels_per_unit;
    Image pages[MAX_PAGES];
    int32_t page_count;
    int32_t row_x;
    int32_t row_y;
    int32_t row_height;
    Entry table[TABLE_SIZE];
    size_t entry_count;
};

Glyphs *glyphs_create(void) {
    Glyphs *glyphs = memory_new(sizeof *glyphs);
    glyphs->faces = faces_create();
    return glyphs;
}

static void free_pages(Glyphs *glyphs) {
    while (glyphs->page_count > 0) {
        image_free(&glyphs->pages[--glyphs->page_count]);
    }
}

void glyphs_destroy(Glyphs *glyphs) {
    free_pages(glyphs);
    faces_destroy(glyphs->faces);
    free(glyphs);
}

Faces *glyphs_faces(Glyphs *glyphs) {
    return glyphs->faces;
}

static void add_page(Glyphs *glyphs) {
    const int32_t size = (int32_t)glm_clamp((float)SMALLEST_PAGE * glyphs->pixels_per_unit,
                                            SMALLEST_PAGE, LARGEST_PAGE);
    glyphs->pages[glyphs->page_count++] = image_create(IMAGE_COVERAGE, size, size);
    glyphs->row_x = GUTTER;
    glyphs->row_y = GUTTER;
    glyphs->row_height = 0;
}

void glyphs_begin_frame(Glyphs *glyphs, float pixels_per_unit) {
    if (pixels_per_unit == glyphs->pixels_per_unit && glyphs->page_count <= MAX_PAGES / 2 &&
        glyphs->entry_count <= TABLE_SIZE / 2) {
        return;
    }
    free_pages(glyphs);
    memset(glyphs->table, 0, sizeof glyphs->table);
    glyphs->entry_count = 0;
    glyphs->pixels_per_unit = pixels_per_unit;
    add_page(glyphs);
}

// Glyphs are packed in rows. Moves the cursor to a free place of this size, if there is one.
static bool make_room(Glyphs *glyphs, int32_t width, int32_t height) {
    const int32_t size = glyphs->pages[0].width;
    if (glyphs->row_x + width + GUTTER > size) {
        glyphs->row_x = GUTTER;
        glyphs->row_y += glyphs->row_height + GUTTER;
        glyphs->row_height = 0;
    }
    if (glyphs->row_y + height + GUTTER > size && glyphs->page_count < MAX_PAGES) {
        add_page(glyphs);
    }
    glyphs->row_height = int_max(height, glyphs->row_height);
    return width + 2 * GUTTER <= size && glyphs->row_y + height + GUTTER <= size;
}

static Glyph rasterise(Glyphs *glyphs, const Letter *letter, float em_pixels) {
    const InkBox ink = face_measure(letter->face, letter->index, em_pixels);
    const int32_t width = ink.right - ink.left;
    const int32_t height = ink.bottom - ink.top;
    if (!make_room(glyphs, width, height)) {
        return (Glyph){.sprite.image = &glyphs->pages[0]};
    }
    Image *page = &glyphs->pages[glyphs->page_count - 1];
    uint8_t *corner = page->pixels + (size_t)glyphs->row_y * (size_t)page->width + glyphs->row_x;
    face_paint(letter->face, letter->index, em_pixels, corner, page->width);
    page->revision = revision_next();

    const Rect box = {(float)ink.left + roundf(letter->indent * em_pixels), (float)ink.top,
                      (float)width, (float)height};
    const Rect place = {(float)glyphs->row_x, (float)glyphs->row_y, box.width, box.height};
    glyphs->row_x += width + GUTTER;
    return (Glyph){{page, rect_scaled(place, 1.0F / (float)page->width)}, box};
}

Glyph glyphs_find(Glyphs *glyphs, const Letter *letter, float em_pixels) {
    Entry *entry =
        &glyphs->table[((size_t)letter->index + (size_t)em_pixels * SPREAD) % TABLE_SIZE];
    for (; entry->face != NULL;
         entry = &glyphs->table[(size_t)(entry - glyphs->table + 1) % TABLE_SIZE]) {
        if (entry->face == letter->face && entry->index == letter->index &&
            entry->em_pixels == em_pixels) {
            return entry->glyph;
        }
    }
    // One entry stays free, so that the search above always ends.
    if (glyphs->entry_count == TABLE_SIZE - 1) {
        return (Glyph){.sprite.image = &glyphs->pages[0]};
    }
    glyphs->entry_count++;
    *entry = (Entry){letter->face, letter->index, em_pixels, rasterise(glyphs, letter, em_pixels)};
    return entry->glyph;
}
