#include "maps/fmp_writer.h"
#include "maps/map_rig.h"
#include "testing.h"

#include <string.h>

static const FmpVariant USUAL = {.type = 1, .depth = 24, .animation_kind = 1};

static Bytes *put_fmp(MapRig *rig, FmpVariant variant) {
    Bytes file = fmp_write(variant);
    map_rig_put(rig, "maze.map", file.data, file.size);
    bytes_free(&file);
    return &rig->files[0].bytes;
}

static MapColor pixel_of(const TileMap *map, const Tile *tile, int32_t x) {
    const TilePicture picture = tile->pictures[0];
    const MapImage *image = &map->images[picture.image];
    return ((const MapColor *)image->bytes.data)[picture.y * image->width + picture.x + x];
}

static void check_cells(const MapRig *rig) {
    assert_int_equal(rig->map.format, MAP_FMP);
    assert_int_equal(rig->map.layer_count, 2);
    for (int32_t i = 0; i < FMP_CELL_COUNT; i++) {
        const Tile *tile = map_rig_tile(rig, 0, i);
        assert_int_equal(tile->collides, FMP_CELLS[i] == 2 || FMP_CELLS[i] == -1);
        assert_int_equal(tile->mark, FMP_CELLS[i] == 3 ? MARK_START : MARK_NONE);
        assert_int_equal(tile->picture_count, FMP_CELLS[i] == 0 ? 0 : 1);
        assert_int_equal(tile->frame_count, FMP_CELLS[i] == -1 ? 3 : 0);
        assert_int_equal(rig->map.layers[1].cells[i] != 0, i == 7 || i == 8);
    }
}

static void every_type_depth_and_byte_order_gives_the_same_map(void **state) {
    static const int32_t DEPTHS[] = {8, 15, 16, 24, 32};
    MapRig *rig = *state;
    for (int32_t i = 0; i < 4 * 2 * (int32_t)COUNT_OF(DEPTHS); i++) {
        put_fmp(rig, (FmpVariant){i % 4, DEPTHS[i / 8], i / 4 % 2 == 1, 1});
        assert_true(map_rig_read(rig));
        check_cells(rig);
        const MapColor orange = pixel_of(&rig->map, map_rig_tile(rig, 0, 6), 0);
        assert_true(orange.red == 255 && orange.blue == 0 && orange.alpha == 255);
        assert_near(orange.green, 132, 2);
        assert_int_equal(pixel_of(&rig->map, map_rig_tile(rig, 0, 6), 1).alpha, 0);
        assert_int_equal(pixel_of(&rig->map, map_rig_tile(rig, 0, 0), 1).alpha, 255);
    }
}

static void collision_bits_user_values_and_layer_names_make_the_layout(void **state) {
    MapRig *rig = *state;
    put_fmp(rig, USUAL);
    assert_true(map_rig_read(rig) && map_rig_layout(rig));
    assert_int_equal(rig->level.walls, WALLS_FROM_COLLISIONS);
    assert_int_equal(rig->level.start, 9);
    assert_true(rig->level.marked[MARK_PEARL]);
    assert_int_equal(rig->level.pearl_count + rig->level.starfish_count, 2);
    assert_false(rig->map.layers[1].visible);
}

static void each_kind_of_animation_has_its_order(void **state) {
    static const char *const BLOCKS[] = {"2",    "210",  "012",  "2",    "0",
                                         "2101", "0121", "0121", "2101", "2"};
    MapRig *rig = *state;
    for (int32_t kind = 0; kind < (int32_t)COUNT_OF(BLOCKS); kind++) {
        put_fmp(rig, (FmpVariant){.depth = 8, .animation_kind = kind});
        assert_true(map_rig_read(rig));
        const Tile *tile = map_rig_tile(rig, 0, FMP_CELL_COUNT - 1);
        Phrase order = {0};
        for (int32_t i = 0; i < tile->frame_count; i++) {
            const TileFrame frame = rig->map.frames[tile->first_frame + i];
            text_append(order.text, sizeof order.text, "%u", frame.tile - 1);
            assert_int_equal(frame.milliseconds, 100);
        }
        assert_string_equal(order.text, BLOCKS[kind]);
    }
}

static void a_map_without_pictures_still_plays(void **state) {
    MapRig *rig = *state;
    fmp_chunk_data(put_fmp(rig, USUAL), "BGFX")[-8] = 'X';
    assert_true(map_rig_read(rig) && map_rig_layout(rig));
    assert_true(rig->map.lacks_images);
    assert_contains(rig->warnings, "maze.map: the file holds no tile pictures");
}

static void a_file_cut_anywhere_is_refused(void **state) {
    MapRig *rig = *state;
    Bytes *file = put_fmp(rig, USUAL);
    while (--file->size >= strlen("FORM")) {
        assert_false(map_rig_read(rig));
        assert_contains(rig->error.message, "cut short");
    }
}

static void each_kind_of_damage_is_named(void **state) {
    static const struct {
        int32_t type;
        int32_t at;
        const char *chunk;
        const char *bytes;
        const char *cause;
    } CASES[] = {
        {1, -8, "MPHD", "X", "header (MPHD) is missing"},
        {1, -8, "BODY", "X", "(BODY) are missing"},
        {1, -4, "CMAP", "\x7F", "runs past its end"},
        {1, 3, "MPHD", "\x04", "map type 4"},
        {1, 5, "MPHD", "\xFF", "cannot be -250 by 4"},
        {2, 4, "MPHD", "\xFF\x7F\xFF\x7F", "limit of 4,194,304 cells"},
        {1, 16, "MPHD", "\x0C", "depth of 12"},
        {1, 20, "MPHD", "\x05", "blocks (BKDT)"},
        {1, 22, "MPHD", "\x04", "pictures (BGFX)"},
        {1, 12, "BODY", "\x04", "layer 0 is damaged or cut short, in row 1"},
        {2, 0, "LYR1", "\x80", "layer 1 is damaged"},
        {3, 6, "BODY", "\xFE", "layer 0 is damaged"},
        {1, 44, "ANDT", "\x7F", "animations (ANDT)"},
    };
    MapRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Bytes *file = put_fmp(rig, (FmpVariant){.type = CASES[i].type, .depth = 24});
        memcpy(fmp_chunk_data(file, CASES[i].chunk) + CASES[i].at, CASES[i].bytes,
               strlen(CASES[i].bytes));
        assert_false(map_rig_read(rig));
        assert_contains(rig->error.message, CASES[i].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_rig_test(every_type_depth_and_byte_order_gives_the_same_map),
        map_rig_test(collision_bits_user_values_and_layer_names_make_the_layout),
        map_rig_test(each_kind_of_animation_has_its_order),
        map_rig_test(a_map_without_pictures_still_plays),
        map_rig_test(a_file_cut_anywhere_is_refused),
        map_rig_test(each_kind_of_damage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
