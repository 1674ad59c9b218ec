// How Tiled's files and cells are written, well and badly.

#include "maps/map_rig.h"
#include "testing.h"

#include "boardwalk/base/base64.h"

#include <zlib.h>
#include <zstd.h>

#include <stdlib.h>
#include <string.h>

#define MAP_TAG "<map width='2' height='2' tilewidth='8' tileheight='8'>"
#define CSV_LAYER "<layer name='A'><data encoding='csv'>1,0,\r\n2147483650,1\r\n</data></layer>"
#define JSON_HEAD "{'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8, 'layers': ["
#define JSON_MAP JSON_HEAD "{'type': 'tilelayer', 'data' : [1, 0,\r\n 2147483650, 1]}]}"

static const uint8_t IDS[] = {1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0x80, 1, 0, 0, 0};
static const char *const COMPRESSIONS[] = {"", "zlib", "gzip", "zstd"};

static void check_cells(MapRig *rig) {
    assert_true(map_rig_read(rig));
    assert_memory_equal(rig->map.layers[0].cells, ((MapCell[]){1, 0, 2 | MAP_CELL_FLIP_X, 1}),
                        sizeof IDS);
}

static void check_refused(MapRig *rig, const char *cause) {
    assert_false(map_rig_read(rig));
    assert_contains(rig->error.message, cause);
}

static size_t pack(const char *compression, const uint8_t *data, size_t size, uint8_t *packed,
                   size_t room) {
    if (compression[0] == '\0') {
        memcpy(packed, data, size);
        return size;
    }
    if (strcmp(compression, "zstd") == 0) {
        return ZSTD_compress(packed, room, data, size, 1);
    }
    z_stream stream = {.next_in = (Bytef *)data,
                       .avail_in = (uInt)size,
                       .next_out = packed,
                       .avail_out = (uInt)room};
    const int window = MAX_WBITS + (strcmp(compression, "gzip") == 0 ? 16 : 0);
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, window, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return stream.total_out;
}

// Leaves off the last `cut` bytes of the packed data.
static void put_packed(MapRig *rig, bool as_json, const char *compression, const uint8_t *data,
                       size_t size, size_t cut) {
    static uint8_t packed[1 << 17];
    static char digits[BASE64_LENGTH(sizeof packed) + 1];
    static char text[sizeof digits + 256];
    base64_encode(packed, pack(compression, data, size, packed, sizeof packed) - cut, digits);
    text_format(
        text, sizeof text,
        as_json ? JSON_HEAD
            "{'type': 'tilelayer', 'encoding': 'base64', 'compression': '%s', 'data': '%s'}]}"
                : MAP_TAG
            "<layer><data encoding='base64' compression='%s'>\n  %s\n </data></layer></map>",
        compression, digits);
    map_rig_put_text(rig, "map", text);
}

static void every_encoding_gives_the_same_cells(void **state) {
    static const char *const PLAIN[] = {
        MAP_TAG CSV_LAYER "</map>",
        MAP_TAG "<layer><data><tile gid='1'/><tile/>\n<tile gid='2147483650'/><tile "
                "gid='1'/></data></layer></map>",
        JSON_MAP,
        JSON_HEAD "{'type': 'tilelayer', 'data': [1.0, -1, -2147483646, 1]}]}",
    };
    MapRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++) {
        map_rig_put_text(rig, "map", PLAIN[i]);
        check_cells(rig);
    }
    for (size_t i = 0; i < 2 * COUNT_OF(COMPRESSIONS); i++) {
        put_packed(rig, i % 2 == 1, COMPRESSIONS[i / 2], IDS, sizeof IDS, 0);
        check_cells(rig);
        assert_int_equal(rig->map.format, i % 2 == 1 ? MAP_JSON : MAP_TMX);
    }
}

static void files_read_alike_however_an_editor_saved_them(void **state) {
    static const char *const TEXTS[] = {
        "\xEF\xBB\xBF" JSON_MAP "\r\n",
        "\xEF\xBB\xBF\r\n<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>" MAP_TAG CSV_LAYER
        "</map>\x1A",
        "<?xml version='1.0' encoding='windows-1252'?>" MAP_TAG
        "<new name='\xE9'><layer/></new>" CSV_LAYER "</map>",
    };
    MapRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        map_rig_put_text(rig, "map", TEXTS[i]);
        check_cells(rig);
    }
    for (size_t big_endian = 0; big_endian < 2; big_endian++) {
        map_rig_put(rig, "map", big_endian ? "\xFE\xFF" : "\xFF\xFE", 2);
        for (const char *at = "<?xml version='1.0' encoding='UTF-8'?>" MAP_TAG CSV_LAYER "</map>";
             *at != '\0'; at++) {
            bytes_append(&rig->files[0].bytes, (char[]){'\0', *at, '\0'} + 1 - big_endian, 2);
        }
        check_cells(rig);
    }
}

static void a_file_cut_anywhere_is_refused(void **state) {
    MapRig *rig = *state;
    for (size_t i = 0; i < 2; i++) {
        map_rig_put_text(rig, "map", i == 0 ? MAP_TAG CSV_LAYER "</map>" : JSON_MAP);
        while (--rig->files[0].bytes.size > 0) {
            check_refused(rig, "cut short");
        }
        check_refused(rig, "empty");
    }
}

static void packed_cells_that_are_cut_short_are_refused(void **state) {
    MapRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        put_packed(rig, false, COMPRESSIONS[i], IDS, sizeof IDS, 3);
        check_refused(rig, i == 0 ? "only 3 of its 4 cells" : "cut short");
        put_packed(rig, true, COMPRESSIONS[i], IDS, sizeof IDS / 2, 0);
        check_refused(rig, "only 2 of its 4 cells");
    }
}

static void a_compression_bomb_is_stopped_at_the_size_of_its_layer(void **state) {
    MapRig *rig = *state;
    const size_t size = 16 << 20;
    uint8_t *zeros = memory_new(size);
    for (size_t i = 1; i < COUNT_OF(COMPRESSIONS); i++) {
        put_packed(rig, false, COMPRESSIONS[i], zeros, size, 0);
        check_refused(rig, "more than its 4 cells");
    }
    free(zeros);
}

static void each_kind_of_damage_is_named(void **state) {
    static const char *const CASES[][2] = {
        {"P6 2 2", "not a Mappy or Tiled"},
        {"<svg/>", "not a Mappy or Tiled"},
        {"{'layers': 3}", "not a Mappy or Tiled"},
        {"<tileset name='a'/>", "a Tiled tileset, not a map"},
        {"{'maps': [{'fileName': 'a.tmx'}], 'type': 'world'}", "a Tiled world, which only lists"},
        {"{'patterns': [{'regexp': 'a.*'}]}", "a Tiled world, which only lists"},
        {"{'a': 1,\n'b': oops}", "damaged at line 2"},
        {"<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><map>&b;</map>", "entities"},
        {"<map width='2' height='2'/>", "0 by 0 pixels"},
        {"<map width='2049' height='2048' tilewidth='8' tileheight='8'/>",
         "limit of 4,194,304 cells"},
        {"<map width='1e99' height='1e99' tilewidth='8' tileheight='8'/>",
         "limit of 4,194,304 cells"},
        {MAP_TAG "<layer><data><chunk x='0' y='0' width='1' height='1'/><chunk x='9999999' y='0' "
                 "width='1' height='1'/></data></layer></map>",
         "limit of 4,194,304 cells"},
        {MAP_TAG "<layer name='A'><data encoding='csv'>1,2,3.5</data></layer></map>",
         "layer \"A\": cell 3 is not a tile id"},
        {MAP_TAG "<layer><data encoding='csv'>1,2,3,4,5</data></layer></map>", "more than its 4"},
        {MAP_TAG "<layer><data encoding='base64'>A*AA</data></layer></map>", "base64 is damaged"},
        {MAP_TAG "<layer><data encoding='base64' compression='lzma'/></layer></map>", "\"lzma\""},
        {MAP_TAG "<layer><data encoding='hex'/></layer></map>", "\"hex\""},
        {MAP_TAG "<tileset source='gone.tsx'/></map>",
         "tileset is missing or unreadable: there is no gone.tsx"},
        {MAP_TAG "<tileset source='map'/></map>", "map holds something else"},
    };
    MapRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        map_rig_put_text(rig, "map", CASES[i][0]);
        check_refused(rig, CASES[i][1]);
    }
}

static void repetition_past_a_limit_is_refused(void **state) {
    static const struct {
        const char *head;
        const char *repeated;
        size_t count;
        const char *tail;
        const char *cause;
    } CASES[] = {
        {MAP_TAG, "<group>", 200, "", "nested past the limit"},
        {JSON_HEAD, "[", 200, "", "nested past the limit"},
        {JSON_HEAD, "0,", 1 << 21, "0]}", "limit of 2,097,152 values"},
        {"<map name='", "long", 2 << 20, "'/>", "a tag is past the limit"},
        {MAP_TAG, "<tileset/>", 1025, "</map>", "limit of 1,024 tilesets"},
        {MAP_TAG, CSV_LAYER, 1025, "</map>", "limit of 1,024 tile layers"},
        {"<map width='2048' height='2048' tilewidth='8' tileheight='8' infinite='1'>", "<layer/>",
         9, "</map>", "limit of 33,554,432 cells"},
    };
    MapRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        map_rig_put_text(rig, "map", CASES[i].head);
        for (size_t j = 0; j < CASES[i].count; j++) {
            bytes_append(&rig->files[0].bytes, CASES[i].repeated, strlen(CASES[i].repeated));
        }
        bytes_append(&rig->files[0].bytes, CASES[i].tail, strlen(CASES[i].tail));
        check_refused(rig, CASES[i].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_rig_test(every_encoding_gives_the_same_cells),
        map_rig_test(files_read_alike_however_an_editor_saved_them),
        map_rig_test(a_file_cut_anywhere_is_refused),
        map_rig_test(packed_cells_that_are_cut_short_are_refused),
        map_rig_test(a_compression_bomb_is_stopped_at_the_size_of_its_layer),
        map_rig_test(each_kind_of_damage_is_named),
        map_rig_test(repetition_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
