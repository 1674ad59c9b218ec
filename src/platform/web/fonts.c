// A page cannot read the system's font files, but can draw with them.

#include "boardwalk/platform/fonts.h"

#include "page.h"

const FontSource *fonts_of_system(void) {
    static const FontSource SOURCE = {.download = page_download_font,
                                      .advance = page_glyph_advance,
                                      .measure = page_measure_glyph,
                                      .paint = page_paint_glyph};
    return &SOURCE;
}

void fonts_release(void) {
}
