#include "art.h"

// The share of a reef tile's cell, on each side, that is only there for the filter to read.
#define TILE_MARGIN (8.0F / 128.0F)

enum {
    SHEET_COLUMNS = 8,
    CREATURE_ROWS = 6,
    REEF_ROWS = 8,
    REEF_COUNT = 3,
    TILES_IN_A_REEF = 16,
};

bool art_load(Art *art, Error *error) {
    return image_load(&art->creatures, "assets/snail/creatures.png", error) &&
           image_load(&art->reef, "assets/snail/reef.png", error);
}

void art_free(Art *art) {
    image_free(&art->creatures);
    image_free(&art->reef);
}

Sprite art_figure(const Art *art, Figure first, int32_t offset) {
    return image_cell(&art->creatures, SHEET_COLUMNS, CREATURE_ROWS, (int32_t)first + offset);
}

Sprite art_scenery(const Art *art, Scenery scenery) {
    return image_cell(&art->reef, SHEET_COLUMNS, REEF_ROWS, (int32_t)scenery);
}

Sprite art_reef_tile(const Art *art, int32_t level, uint32_t rocks) {
    const int32_t cell = level % REEF_COUNT * TILES_IN_A_REEF + (int32_t)rocks;
    Sprite tile = image_cell(&art->reef, SHEET_COLUMNS, REEF_ROWS, cell);
    tile.area = rect_inset(tile.area, TILE_MARGIN * tile.area.width);
    return tile;
}

Color art_squid_color(int32_t squid, bool colour_blind) {
    const Color usual[MAZE_MAX_SQUIDS] = {COLOR_RGB(0xFF5A48), COLOR_RGB(0xFF9CD2),
                                          COLOR_RGB(0xB0E85A), COLOR_RGB(0x72EAF0)};
    // These differ in lightness, and from blue to yellow.
    const Color distinct[MAZE_MAX_SQUIDS] = {COLOR_RGB(0xE8661A), COLOR_RGB(0xFFE4F2),
                                             COLOR_RGB(0xF5E642), COLOR_RGB(0x5CD0E8)};
    return colour_blind ? distinct[squid] : usual[squid];
}
