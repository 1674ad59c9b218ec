#include "testing.h"

#include "games/snail/view/custom_map/atlas.h"

#include "boardwalk/scene/color.h"

static Color color_of_pixel(int32_t index) {
    return (Color){(uint8_t)index, (uint8_t)(index >> 8), 200, UINT8_MAX};
}

// One row of `count` tiles, each cut from two pixels of an image whose pixels all differ.
static TileMap strip_of(int32_t count) {
    const size_t size = (size_t)count;
    TileMap map = {.width = count,
                   .height = 1,
                   .tile_width = 2,
                   .tile_height = 1,
                   .layer_count = 1,
                   .tile_count = size + 1,
                   .image_count = 1};
    map.layers = memory_new(sizeof(MapLayer));
    map.tiles = memory_new((size + 1) * sizeof(Tile));
    map.images = memory_new(sizeof(MapImage));
    map.layers[0] = (MapLayer){.cells = memory_new(size * sizeof(MapCell)), .visible = true};
    map.images[0] = (MapImage){.kind = MAP_IMAGE_RGBA, .width = 2 * count, .height = 1};
    for (int32_t i = 0; i < count; i++) {
        const Color pixels[] = {color_of_pixel(2 * i), color_of_pixel(2 * i + 1)};
        bytes_append(&map.images[0].bytes, pixels, sizeof pixels);
        map.tiles[i + 1] =
            (Tile){.pictures = {{.x = 2 * i, .width = 2, .height = 1}}, .picture_count = 1};
        map.layers[0].cells[i] = (MapCell)i + 1;
    }
    return map;
}

// `across` and `down` run from 0 to 1 over the sprite, and `nudge` is in pixels along both.
static void assert_shows(Sprite sprite, float across, float down, float nudge, Color color) {
    const Image *image = sprite.image;
    const float x = (sprite.area.x + across * sprite.area.width) * (float)image->width + nudge;
    const float y = (sprite.area.y + down * sprite.area.height) * (float)image->height + nudge;
    const size_t index = (size_t)y * (size_t)image->width + (size_t)x;
    assert_memory_equal(image->pixels + index * sizeof color, &color, sizeof color);
}

static void any_number_of_tiles_fit_with_hard_edges_and_no_bleeding(void **state) {
    (void)state;
    static const int32_t COUNTS[] = {1, 60, 20000};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        TileMap map = strip_of(COUNTS[i]);
        Atlas atlas;
        Error error;
        assert_true(atlas_build(&atlas, &map, &error));
        assert_between(atlas.image.height, 1, ATLAS_MAX_HEIGHT);
        for (int32_t tile = 0; tile < COUNTS[i]; tile++) {
            const Sprite sprite = atlas_sprite(&atlas, (uint32_t)tile + 1, 0);
            assert_shows(sprite, 0.0F, 0.0F, -0.5F, color_of_pixel(2 * tile));
            assert_shows(sprite, 0.5F, 0.5F, -1.25F, color_of_pixel(2 * tile));
            assert_shows(sprite, 0.5F, 0.5F, 1.25F, color_of_pixel(2 * tile + 1));
            assert_shows(sprite, 1.0F, 1.0F, 0.5F, color_of_pixel(2 * tile + 1));
        }
        atlas_free(&atlas);
        map_free(&map);
    }
}

static void the_key_colour_is_made_clear(void **state) {
    (void)state;
    TileMap map = strip_of(2);
    Atlas atlas;
    Error error;
    map.images[0].has_key = true;
    map.images[0].key = (MapColor){1, 0, 200, 0};
    assert_true(atlas_build(&atlas, &map, &error));
    assert_shows(atlas_sprite(&atlas, 1, 0), 0.75F, 0.5F, 0.0F, (Color){0});
    assert_false(atlas_is_opaque(&atlas, 1, 0));
    assert_true(atlas_is_opaque(&atlas, 2, 0));
    atlas_free(&atlas);
    map_free(&map);
}

static void tiles_that_are_not_shown_take_no_room(void **state) {
    (void)state;
    TileMap map = strip_of(500);
    Atlas atlas;
    Error error;
    map.width = 3;
    assert_true(atlas_build(&atlas, &map, &error));
    assert_between(atlas.image.height, 1, 100);
    atlas_free(&atlas);
    map_free(&map);
}

static void an_absurd_picture_is_refused_by_its_header(void **state) {
    (void)state;
    static const char GIF[] = "GIF89a\x30\x75\x30\x75\0\0\0";
    TileMap map = strip_of(1);
    Atlas atlas;
    Error error;
    map.images[0].kind = MAP_IMAGE_FILE;
    bytes_free(&map.images[0].bytes);
    bytes_append(&map.images[0].bytes, GIF, sizeof GIF);
    assert_false(atlas_build(&atlas, &map, &error));
    assert_contains(error.message, "30000x30000 is past the limit");
    map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_tiles_fit_with_hard_edges_and_no_bleeding),
        cmocka_unit_test(the_key_colour_is_made_clear),
        cmocka_unit_test(tiles_that_are_not_shown_take_no_room),
        cmocka_unit_test(an_absurd_picture_is_refused_by_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
