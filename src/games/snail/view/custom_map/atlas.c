#include "atlas.h"

#include "boardwalk/scene/resample.h"

#include "boardwalk/scene/color.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Along the side of a tile: at best, and the least that is worth showing.
#define BEST_PIXELS 96.0F
#define LEAST_PIXELS 4.0F
#define SHRINK 0.8F
// Of all of a map's images together, which bounds the time that they take.
#define MAX_DECODED_PIXELS (INT64_C(128) << 20)

enum {
    GUTTER = 1,
};

typedef struct AtlasTile {
    bool used;
    Rect areas[TILE_MAX_PICTURES];
    bool opaque[TILE_MAX_PICTURES];
} AtlasTile;

// One picture of one tile.
typedef struct Patch {
    int32_t image;
    PixelBox from;
    PixelBox to;
    uint32_t tile;
    int32_t picture;
} Patch;

typedef struct Patches {
    Patch *list;
    size_t count;
    size_t capacity;
} Patches;

static void find_used(const TileMap *map, AtlasTile *tiles) {
    const size_t cell_count = (size_t)map->width * (size_t)map->height;
    for (const MapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (size_t i = 0; layer->visible && i < cell_count; i++) {
            tiles[layer->cells[i] & MAP_CELL_TILE].used = true;
        }
    }
    for (size_t i = 0; i < map->prop_count; i++) {
        tiles[map->props[i].cell & MAP_CELL_TILE].used = true;
    }
    for (size_t i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        for (int32_t frame = 0; tiles[i].used && frame < tile->frame_count; frame++) {
            tiles[map->frames[tile->first_frame + frame].tile].used = true;
        }
    }
}

static Patches list_patches(const TileMap *map, const AtlasTile *tiles) {
    Patches patches = {0};
    for (uint32_t tile = 0; tile < map->tile_count; tile++) {
        for (int32_t i = 0; tiles[tile].used && i < map->tiles[tile].picture_count; i++) {
            const TilePicture *picture = &map->tiles[tile].pictures[i];
            const Patch patch = {
                .image = picture->image,
                .from = {picture->x, picture->y, picture->width, picture->height},
                .tile = tile,
                .picture = i,
            };
            MEMORY_APPEND(patches.list, patches.count, patches.capacity, patch);
        }
    }
    return patches;
}

// Zero for two that show the same pixels, which then share a place.
static int by_source(const void *first, const void *second) {
    const Patch *a = first;
    const Patch *b = second;
    return a->image != b->image ? a->image - b->image : memcmp(&a->from, &b->from, sizeof a->from);
}

static int tallest_first(const void *first, const void *second) {
    const int difference =
        ((const Patch *)second)->from.height - ((const Patch *)first)->from.height;
    return difference != 0 ? difference : by_source(first, second);
}

static int32_t scaled(int32_t pixels, float scale) {
    return (int32_t)glm_clamp(roundf((float)pixels * scale), 1.0F, ATLAS_WIDTH - 2 * GUTTER);
}

// Packs them in rows. Returns the height that they take, which may be over the limit.
static int32_t lay_out(Patches patches, float scale) {
    int32_t x = 0;
    int32_t y = 0;
    int32_t bottom = 0;
    for (size_t i = 0; i < patches.count && bottom <= ATLAS_MAX_HEIGHT; i++) {
        Patch *patch = &patches.list[i];
        if (i > 0 && by_source(patch, patch - 1) == 0) {
            patch->to = patch[-1].to;
            continue;
        }
        const int32_t width = scaled(patch->from.width, scale) + 2 * GUTTER;
        const int32_t height = scaled(patch->from.height, scale) + 2 * GUTTER;
        if (x + width > ATLAS_WIDTH) {
            x = 0;
            y = bottom;
        }
        patch->to = (PixelBox){x + GUTTER, y + GUTTER, width - 2 * GUTTER, height - 2 * GUTTER};
        x += width;
        bottom = y + height > bottom ? y + height : bottom;
    }
    return bottom;
}

// Gives up detail until everything fits.
static bool pack(Atlas *atlas, const TileMap *map, Patches patches, Error *error) {
    const float side = sqrtf((float)map->tile_width * (float)map->tile_height);
    qsort(patches.list, patches.count, sizeof(Patch), tallest_first);
    float pixels = BEST_PIXELS;
    while (pixels >= LEAST_PIXELS) {
        const int32_t height = lay_out(patches, pixels / side);
        if (height <= ATLAS_MAX_HEIGHT) {
            atlas->image = image_create(IMAGE_COLOR, ATLAS_WIDTH, height);
            return true;
        }
        pixels *= SHRINK;
    }
    return error_set(error, "it has too many different tiles to draw");
}

static bool open_image(const MapImage *source, Image *image, Error *error) {
    if (source->kind == MAP_IMAGE_RGBA) {
        *image = image_from_straight(source->bytes.data, source->width, source->height);
    } else if (!image_decode(image, source->bytes.data, source->bytes.size, error)) {
        return false;
    }
    if (image->width != source->width || image->height != source->height) {
        return error_set(error, "a picture is not the size that its header says");
    }
    const Color key = {source->key.red, source->key.green, source->key.blue, UINT8_MAX};
    const size_t size = (size_t)image->width * (size_t)image->height * sizeof key;
    for (size_t i = 0; source->has_key && i < size; i += sizeof key) {
        if (memcmp(image->pixels + i, &key, sizeof key) == 0) {
            memset(image->pixels + i, 0, sizeof key);
        }
    }
    return true;
}

static Rect share_of(const Image *image, PixelBox box) {
    const float width = (float)image->width;
    const float height = (float)image->height;
    return (Rect){(float)box.x / width, (float)box.y / height, (float)box.width / width,
                  (float)box.height / height};
}

// Holds one of the map's images at a time.
static bool paint(Atlas *atlas, const TileMap *map, Patches patches, Error *error) {
    qsort(patches.list, patches.count, sizeof(Patch), by_source);
    Image source = {0};
    int64_t decoded = 0;
    bool opaque = false;
    bool readable = true;
    for (size_t i = 0; readable && i < patches.count; i++) {
        const Patch *patch = &patches.list[i];
        if (i == 0 || patch->image != patch[-1].image) {
            const MapImage *next = &map->images[patch->image];
            image_free(&source);
            decoded += (int64_t)next->width * next->height;
            readable = decoded <= MAX_DECODED_PIXELS
                           ? open_image(next, &source, error)
                           : error_set(error, "its pictures are too large to draw");
        }
        if (readable && (i == 0 || by_source(patch, patch - 1) != 0)) {
            opaque = resample(&source, patch->from, &atlas->image, patch->to, GUTTER);
        }
        atlas->tiles[patch->tile].areas[patch->picture] = share_of(&atlas->image, patch->to);
        atlas->tiles[patch->tile].opaque[patch->picture] = opaque;
    }
    image_free(&source);
    return readable;
}

bool atlas_build(Atlas *atlas, const TileMap *map, Error *error) {
    *atlas = (Atlas){.tiles = memory_new(map->tile_count * sizeof(AtlasTile))};
    find_used(map, atlas->tiles);
    const Patches patches = list_patches(map, atlas->tiles);
    const bool built = patches.count == 0 ||
                       (pack(atlas, map, patches, error) && paint(atlas, map, patches, error));
    if (!built || patches.count == 0) {
        atlas_free(atlas);
    }
    free(patches.list);
    return built;
}

void atlas_free(Atlas *atlas) {
    image_free(&atlas->image);
    free(atlas->tiles);
    atlas->tiles = NULL;
}

Sprite atlas_sprite(const Atlas *atlas, uint32_t tile, int32_t picture) {
    return (Sprite){&atlas->image, atlas->tiles[tile].areas[picture]};
}

bool atlas_is_opaque(const Atlas *atlas, uint32_t tile, int32_t picture) {
    return atlas->tiles[tile].opaque[picture];
}
