// Tiled's tilesets, layers and objects.

#include "maps/map_rig.h"
#include "testing.h"

#define MAP_TAG "<map width='3' height='1' tilewidth='8' tileheight='8'>"
#define SHEET "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='tiles.png'/>"
#define LAYER(ids) "<layer><data encoding='csv'>" ids "</data></layer>"

static void read_map(MapRig *rig, const char *text) {
    map_rig_put_text(rig, "map", text);
    map_rig_put_png(rig, "tiles.png", 32, 32);
    assert_true(map_rig_read(rig));
}

static void check_picture(const MapRig *rig, int32_t cell, TilePicture expected) {
    assert_int_equal(map_rig_tile(rig, 0, cell)->picture_count, 1);
    assert_memory_equal(map_rig_tile(rig, 0, cell)->pictures, &expected, sizeof expected);
}

static void tiles_are_cut_with_margin_spacing_and_offset(void **state) {
    MapRig *rig = *state;
    read_map(rig, MAP_TAG
             "<tileset firstgid='5' tilewidth='8' tileheight='12' margin='2' spacing='3'>"
             "<tileoffset x='1' y='-2'/><image source='tiles.png' trans='ff00fe'/></tileset>" LAYER(
                 "5,7,8") "</map>");
    check_picture(rig, 0, (TilePicture){0, 2, 2, 8, 12, 1, -6});
    check_picture(rig, 1, (TilePicture){0, 24, 2, 8, 12, 1, -6});
    check_picture(rig, 2, (TilePicture){0, 2, 17, 8, 12, 1, -6});
    assert_true(rig->map.images[0].has_key);
    assert_int_equal(rig->map.images[0].key.blue, 0xFE);
    assert_string_equal(rig->warnings, "");
}

static void a_collection_has_an_image_or_part_of_one_for_each_tile(void **state) {
    MapRig *rig = *state;
    read_map(rig, MAP_TAG
             "<tileset firstgid='1'><tile id='0'><image source='tiles.png'/></tile>"
             "<tile id='70' x='4' y='6' width='8' height='8'><image source='./tiles.png'/></tile>"
             "<tile id='3'><image format='gif'><data encoding='base64'>\n "
             "R0lGODlhAgADAAAAADs=</data></image></tile>"
             "<tile id='4'><image source='unused.png'/></tile></tileset>" LAYER("1,71,4") "</map>");
    check_picture(rig, 0, (TilePicture){0, 0, 0, 32, 32, 0, -24});
    check_picture(rig, 1, (TilePicture){0, 4, 6, 8, 8, 0, 0});
    check_picture(rig, 2, (TilePicture){1, 0, 0, 2, 3, 0, 5});
    assert_string_equal(rig->warnings, "");
}

static void each_path_leads_from_the_file_that_holds_it(void **state) {
    MapRig *rig = *state;
    map_rig_put_text(
        rig, "../mäps/one/map",
        MAP_TAG "<tileset firstgid='1' source='..\\séts\\a.json'/>"
                "<tileset firstgid='9' source='C:\\Users\\Jo\\b.tsx'/>" LAYER("1,9,0") "</map>");
    map_rig_put_text(rig, "../mäps/séts/a.json", "{'image': '..\\/..\\/..\\/a.png'}");
    map_rig_put_png(rig, "../../a.png", 8, 8);
    map_rig_put_text(rig, "../mäps/one/b.tsx", "<tileset><image source='art/b.png'/></tileset>");
    map_rig_put_png(rig, "../mäps/one/art/b.png", 16, 8);
    assert_true(map_rig_read(rig));
    assert_string_equal(rig->warnings, "");
    assert_int_equal(rig->map.images[map_rig_tile(rig, 0, 1)->pictures[0].image].width, 16);
}

static void a_lost_image_or_template_is_only_a_warning(void **state) {
    MapRig *rig = *state;
    read_map(rig,
             MAP_TAG "<tileset firstgid='1'><image source='gone.png'/></tileset>"
                     "<tileset firstgid='2'><image source='map'/></tileset>" LAYER(
                         "1,2,0") "<objectgroup><object template='gone.tx'/></objectgroup></map>");
    assert_true(rig->map.lacks_images);
    assert_contains(rig->warnings, "map: an image is left out: there is no gone.png");
    assert_contains(rig->warnings, "map is not a PNG");
    assert_contains(rig->warnings, "a template is left out: there is no gone.tx");
}

static void an_id_past_its_tileset_is_a_tile_without_a_picture(void **state) {
    MapRig *rig = *state;
    read_map(rig, MAP_TAG SHEET "</tileset>" LAYER("16,268435455,4026531841") "</map>");
    assert_false(rig->map.lacks_images);
    assert_int_not_equal(rig->map.layers[0].cells[1], 0);
    assert_int_equal(map_rig_tile(rig, 0, 1)->picture_count, 0);
    assert_contains(rig->warnings, "in none of its tilesets");
    check_picture(rig, 2, (TilePicture){0, 0, 0, 8, 8, 0, 0});
    assert_int_equal(rig->map.layers[0].cells[2] & ~MAP_CELL_TILE,
                     MAP_CELL_FLIP_X | MAP_CELL_FLIP_Y | MAP_CELL_FLIP_DIAGONAL);
}

static void an_animation_brings_its_frames(void **state) {
    MapRig *rig = *state;
    read_map(
        rig, MAP_TAG SHEET
        "<tile id='0'><animation><frame tileid='5' duration='70'/>"
        "<frame tileid='0' duration='0'/></animation></tile></tileset>" LAYER("1,0,0") "</map>");
    const Tile *tile = map_rig_tile(rig, 0, 0);
    const TileFrame frame = rig->map.frames[tile->first_frame];
    assert_int_equal(tile->frame_count, 2);
    assert_int_equal(frame.milliseconds, 70);
    assert_int_equal(rig->map.tiles[frame.tile].pictures[0].y, 8);
}

static void layers_inherit_from_their_groups(void **state) {
    MapRig *rig = *state;
    read_map(rig, MAP_TAG "<group opacity='0.5' offsetx='1.5' tintcolor='#ff0000' name='WALLS'>"
                          "<group offsetx='2' visible='0'>" LAYER("1,0,0") "</group></group>" LAYER(
                              "0,0,1") "</map>");
    const MapLayer *inner = &rig->map.layers[0];
    assert_false(inner->visible);
    assert_near(inner->offset_x, 3.5, 0.0);
    assert_memory_equal(&inner->tint, (&(MapColor){255, 0, 0, 128}), sizeof(MapColor));
    assert_int_equal(inner->mark, MARK_WALL);
    assert_true(rig->map.layers[1].visible && rig->map.layers[1].mark == MARK_NONE);
}

static void an_infinite_map_spans_its_chunks_and_moves_its_objects(void **state) {
    MapRig *rig = *state;
    read_map(
        rig,
        "{'width': 9, 'height': 9, 'tilewidth': 8, 'tileheight': 8, 'infinite': true, 'layers': ["
        "{'type': 'tilelayer', 'chunks': [{'x': -2, 'y': -1, 'width': 2, 'height': 1, 'data': [0, "
        "1]},"
        "{'x': 2, 'y': 0, 'width': 1, 'height': 2, 'data': [0, 1]}]}, {'type': 'tilelayer', "
        "'chunks': []},"
        "{'type': 'objectgroup', 'objects': [{'name': 'Snail', 'x': 4, 'y': 4, 'point': true}]}]}");
    assert_true(rig->map.width == 5 && rig->map.height == 3 && rig->map.stated_width == 9);
    assert_true(rig->map.layers[0].cells[1] != 0 && rig->map.layers[0].cells[14] != 0);
    assert_near(rig->map.objects[0].middle.x, 20.0, 0.0);
    assert_near(rig->map.objects[0].middle.y, 12.0, 0.0);
}

static void tiles_are_marked_by_class_property_or_collision_shape(void **state) {
    static const char *const MAPS[] = {
        MAP_TAG SHEET
        "<tile id='0' class='Pearl'/><tile id='1'><properties><property name='Wall' value='true'/>"
        "<property name='squid' value='false'/></properties></tile>"
        "<tile id='2'><objectgroup><object/></objectgroup></tile></tileset>" LAYER(
            "1,2,3") "</map>",
        "{'width': 3, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'tilesets': [{'image': "
        "'tiles.png',"
        "'tiles': {'0': {'type': 'pearl'}}, 'tileproperties': {'1': {'kind': 'wall'}, '2': "
        "{'walkable': false}}}],"
        "'layers': [{'type': 'tilelayer', 'data': [1, 2, 3]}]}",
    };
    MapRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        read_map(rig, MAPS[i]);
        assert_int_equal(map_rig_tile(rig, 0, 0)->mark, MARK_PEARL);
        assert_int_equal(map_rig_tile(rig, 0, 0)->picture_count, 0);
        assert_int_equal(map_rig_tile(rig, 0, 1)->mark, MARK_WALL);
        assert_true(map_rig_tile(rig, 0, 2)->collides && !map_rig_tile(rig, 0, 1)->collides);
    }
}

static void an_object_takes_from_its_template_what_it_does_not_say(void **state) {
    MapRig *rig = *state;
    map_rig_put_text(
        rig, "map",
        MAP_TAG
        "<objectgroup><object template='t/a.tx' x='8' y='8'/>"
        "<object template='t/a.tx' x='8' y='8' width='16' class='starfish'/></objectgroup></map>");
    map_rig_put_text(rig, "t/a.tx",
                     "<template><tileset firstgid='3' source='s.tsx'/><object gid='4' width='8' "
                     "height='8'/></template>");
    map_rig_put_text(rig, "t/s.tsx", "<tileset><tile id='1' type='squid'/></tileset>");
    assert_true(map_rig_read(rig));
    const MapObject *objects = rig->map.objects;
    assert_true(objects[0].mark == MARK_SQUID && objects[1].mark == MARK_STARFISH);
    assert_near(objects[0].middle.x, 12.0, 0.0);
    assert_near(objects[0].middle.y, 4.0, 0.0);
    assert_near(objects[1].middle.x, 16.0, 0.0);
}

static void tile_objects_and_image_layers_are_props_in_their_order(void **state) {
    MapRig *rig = *state;
    read_map(rig, MAP_TAG SHEET
             "</tileset><imagelayer offsetx='3'><image source='tiles.png'/></imagelayer>" LAYER(
                 "1,1,1") "<objectgroup><object gid='2' x='4' y='10'/><object gid='2' "
                          "visible='0'/><object gid='2' name='pearl'/></objectgroup></map>");
    assert_int_equal(rig->map.prop_count, 2);
    const MapProp *props = rig->map.props;
    assert_true(props[0].layers_below == 0 && props[1].layers_below == 1);
    assert_true(props[0].area.x == 3.0F && props[0].area.width == 32.0F);
    assert_true(props[1].area.y == 2.0F && props[1].area.height == 8.0F);
}

static void a_bmp_may_be_stored_top_row_first(void **state) {
    MapRig *rig = *state;
    // The pixels' offset, the header's size, 8 by -16, one plane, and 24 bits.
    const uint8_t bmp[54 + 8 * 16 * 3] = {'B',  'M',  [10] = 54, [14] = 40, [18] = 8, [22] = 0xF0,
                                          0xFF, 0xFF, 0xFF,      [26] = 1,  [28] = 24};
    map_rig_put_text(rig, "map", MAP_TAG SHEET "</tileset>" LAYER("1,2,0") "</map>");
    map_rig_put(rig, "tiles.png", bmp, sizeof bmp);
    assert_true(map_rig_read(rig));
    assert_string_equal(rig->warnings, "");
    assert_int_equal(rig->map.images[0].height, 16);
    check_picture(rig, 1, (TilePicture){0, 0, 8, 8, 8, 0, 0});
}

static void a_long_name_in_a_message_is_cut_between_characters(void **state) {
    MapRig *rig = *state;
    map_rig_put_text(rig, "map",
                     MAP_TAG
                     "<layer><data encoding='日日日日日日日日日日日日日日'>1</data></layer></map>");
    assert_false(map_rig_read(rig));
    assert_contains(rig->error.message, "日\", not csv");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_rig_test(tiles_are_cut_with_margin_spacing_and_offset),
        map_rig_test(a_collection_has_an_image_or_part_of_one_for_each_tile),
        map_rig_test(each_path_leads_from_the_file_that_holds_it),
        map_rig_test(a_lost_image_or_template_is_only_a_warning),
        map_rig_test(an_id_past_its_tileset_is_a_tile_without_a_picture),
        map_rig_test(an_animation_brings_its_frames),
        map_rig_test(layers_inherit_from_their_groups),
        map_rig_test(an_infinite_map_spans_its_chunks_and_moves_its_objects),
        map_rig_test(tiles_are_marked_by_class_property_or_collision_shape),
        map_rig_test(an_object_takes_from_its_template_what_it_does_not_say),
        map_rig_test(tile_objects_and_image_layers_are_props_in_their_order),
        map_rig_test(a_bmp_may_be_stored_top_row_first),
        map_rig_test(a_long_name_in_a_message_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
