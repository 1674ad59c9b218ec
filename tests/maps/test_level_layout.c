#include "maps/map_rig.h"
#include "testing.h"

#include "boardwalk/sim/random.h"

#include <stdlib.h>
#include <string.h>

// A drawing's characters, by their ids: blank, two plain tiles, a solid one, and the marks.
#define LEGEND " -+X#SQ.*"
#define TILESET                                                                                \
    "<tileset firstgid='1'><tile id='2' type='solid'/><tile id='3' type='wall'/><tile id='4' " \
    "type='start'/>"                                                                           \
    "<tile id='5' type='squid'/><tile id='6' type='pearl'/><tile id='7' "                      \
    "type='starfish'/></tileset>"

enum {
    LARGEST_SIDE = 80,
};

typedef struct Drawing {
    int32_t width;
    const char *cells;
    const char *layer_name;
    const char *more; // XML to follow the layer.
} Drawing;

static bool analyse_drawing(MapRig *rig, Drawing drawing) {
    static char text[4 * LARGEST_SIDE * LARGEST_SIDE];
    text_format(text, sizeof text,
                "<map width='%d' height='%d' tilewidth='10' tileheight='10'>" TILESET
                "<layer name='%s'><data encoding='csv'>",
                drawing.width, (int)strlen(drawing.cells) / drawing.width,
                drawing.layer_name == NULL ? "" : drawing.layer_name);
    char *end = text + strlen(text);
    for (const char *cell = drawing.cells; *cell != '\0'; cell++) {
        *end++ = (char)('0' + strcspn(LEGEND, (char[]){*cell, '\0'}));
        *end++ = ',';
    }
    *end = '\0';
    text_append(text, sizeof text, "</data></layer>%s</map>",
                drawing.more == NULL ? "" : drawing.more);
    map_rig_put_text(rig, "map", text);
    assert_true(map_rig_read(rig));
    return map_rig_layout(rig);
}

static const char *filled(char cell, int32_t count) {
    static char cells[LARGEST_SIDE * LARGEST_SIDE + 1];
    memset(cells, cell, (size_t)count);
    cells[count] = '\0';
    return cells;
}

// The floor is just the cells that are drawn as one of `floor`.
static void check_floor(const LevelLayout *level, const char *cells, const char *floor) {
    for (int32_t i = 0; cells[i] != '\0'; i++) {
        assert_int_equal(level_layout_is_floor(level, i % level->width, i / level->width),
                         strchr(floor, cells[i]) != NULL);
    }
}

static void marks_are_obeyed_and_those_out_of_reach_are_dropped(void **state) {
    MapRig *rig = *state;
    assert_true(analyse_drawing(rig, (Drawing){.width = 7,
                                               .cells = "S. *#.Q"
                                                        " ## #. "
                                                        ".  Q#  "}));
    const LevelLayout *level = &rig->level;
    assert_true(level->walls == WALLS_MARKED && level->floor_count == 10 && level->start == 0);
    assert_true(level->pearl_count == 2 && level->pearls[0] == 1 && level->pearls[1] == 14);
    assert_true(level->starfish_count == 1 && level->starfish[0] == 3);
    assert_true(level->squid_count == 1 && level->squids[0] == 17);
    assert_contains(rig->warnings, "cannot reach 2 of the pearls");
    assert_contains(rig->warnings, "cannot reach 1 of the squids");
}

static void a_walled_in_start_gives_way_to_the_largest_area(void **state) {
    MapRig *rig = *state;
    assert_true(analyse_drawing(rig, (Drawing){.width = 12, .cells = "S#          "}));
    assert_false(rig->level.marked[MARK_START]);
    assert_contains(rig->warnings, "walled in");
}

static void walls_come_from_collisions_then_names_then_the_most_frequent_tile(void **state) {
    MapRig *rig = *state;
    assert_true(analyse_drawing(
        rig, (Drawing){.width = 14, .cells = "X--+--+-----X ", .layer_name = "Outer wall"}));
    assert_int_equal(rig->level.walls, WALLS_FROM_COLLISIONS);
    assert_int_equal(rig->level.floor_count, 11);

    const char *cells = "+        -----------";
    assert_true(
        analyse_drawing(rig, (Drawing){.width = 20, .cells = cells, .layer_name = "Outer wall"}));
    assert_int_equal(rig->level.walls, WALLS_FROM_LAYER_NAMES);
    check_floor(&rig->level, cells, " ");

    assert_true(analyse_drawing(rig, (Drawing){.width = 20, .cells = cells}));
    assert_int_equal(rig->level.walls, WALLS_GUESSED);
    check_floor(&rig->level, cells, "-");
}

static void thick_walls_are_not_taken_for_floor(void **state) {
    MapRig *rig = *state;
    const char *cells = "+++++++++"
                        "+-------+"
                        "+-+++++++"
                        "+-+++++++"
                        "+--++++++"
                        "+++++++++";
    assert_true(analyse_drawing(rig, (Drawing){.width = 9, .cells = cells, .layer_name = "Walls"}));
    check_floor(&rig->level, cells, "-");
}

static void a_floor_of_mixed_tiles_is_found_within_its_wall(void **state) {
    MapRig *rig = *state;
    const char *cells = "+++++++"
                        "+- - -+"
                        "+ +++ +"
                        "+- - -+"
                        "+++++++";
    assert_true(analyse_drawing(rig, (Drawing){.width = 7, .cells = cells}));
    check_floor(&rig->level, cells, "- ");
}

static void the_blank_around_a_maze_is_not_floor(void **state) {
    MapRig *rig = *state;
    assert_true(analyse_drawing(rig, (Drawing){.width = 12,
                                               .cells = "XXXXX       "
                                                        "X   X       "
                                                        "X           "
                                                        "X   X       "
                                                        "XXXXX       "}));
    assert_int_equal(rig->level.floor_count, 10);
    const char *painted = "X-----      "
                          " -X---      ";
    assert_true(analyse_drawing(rig, (Drawing){.width = 12, .cells = painted}));
    check_floor(&rig->level, painted, "-");
}

static void objects_mark_the_cells_that_they_cover(void **state) {
    MapRig *rig = *state;
    assert_true(analyse_drawing(
        rig,
        (Drawing){.width = 8,
                  .cells = filled('-', 8 * 5),
                  .more =
                      "<objectgroup name='Collisions'><object x='0' y='0'><polygon points='0,0 "
                      "32,0 0,32'/></object>"
                      "<object x='60' y='0' width='30' height='2' rotation='90'/>"
                      "<object x='0' y='40' width='20' height='10'><ellipse/></object>"
                      "<object x='35' y='35'><polyline points='0,0 30,0'/></object></objectgroup>"
                      "<objectgroup><object name='Squid 2' x='70' y='0' width='10' height='30'/>"
                      "<object type='PEARLS' x='30' y='40' width='30' height='10'/>"
                      "<object class='starfish' x='79' y='49'/><object name='snail' x='31' "
                      "y='11'/></objectgroup>"}));
    check_floor(&rig->level,
                "###--#--"
                "##---#--"
                "#----#--"
                "--------"
                "##------",
                "-");
    assert_true(rig->level.start == 11 && rig->level.starfish[0] == 39);
    assert_true(rig->level.squid_count == 1 && rig->level.squids[0] == 15);
    assert_true(rig->level.pearl_count == 3 && rig->level.pearls[0] == 35);
}

static int32_t steps_from_start(const LevelLayout *level, int32_t cell) {
    return abs(cell % level->width - level->start % level->width) +
           abs(cell / level->width - level->start / level->width);
}

static void defaults_keep_pearls_near_the_start_and_squids_away(void **state) {
    MapRig *rig = *state;
    assert_true(analyse_drawing(
        rig, (Drawing){.width = LARGEST_SIDE, .cells = filled('-', LARGEST_SIDE * LARGEST_SIDE)}));
    const LevelLayout *level = &rig->level;
    assert_true(level->pearl_count == 296 && level->starfish_count == 4 && level->squid_count == 4);
    for (int32_t i = 0; i < level->pearl_count; i++) {
        assert_between(steps_from_start(level, level->pearls[i]), 1, 20);
    }
    for (int32_t i = 0; i < level->squid_count; i++) {
        assert_between(steps_from_start(level, level->squids[i]), 14, 20);
    }
}

static void pearls_past_the_limit_are_dropped_with_a_warning(void **state) {
    MapRig *rig = *state;
    assert_true(analyse_drawing(
        rig, (Drawing){.width = LARGEST_SIDE, .cells = filled('.', LARGEST_SIDE * LARGEST_SIDE)}));
    assert_contains(rig->warnings, "of 6399 pearls, only the 4096 nearest");
}

static void a_map_may_be_nothing_but_objects(void **state) {
    MapRig *rig = *state;
    map_rig_put_text(rig, "map",
                     "<map width='4' height='4' tilewidth='8' tileheight='8'>"
                     "<objectgroup><object name='start'/></objectgroup></map>");
    assert_true(map_rig_read(rig) && map_rig_layout(rig));
    assert_true(rig->map.lacks_images && rig->level.start == 0 && rig->level.floor_count == 16);
}

static void a_map_that_cannot_be_played_says_why(void **state) {
    static const char *const SHAPES[] = {"isometric", "staggered", "hexagonal"};
    MapRig *rig = *state;
    assert_false(analyse_drawing(rig, (Drawing){.width = 15, .cells = "-------#-------"}));
    assert_contains(rig->error.message, "too little floor");
    assert_false(analyse_drawing(rig, (Drawing){.width = 5, .cells = filled(' ', 25)}));
    assert_contains(rig->error.message, "blank");
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        map_rig_put_text(
            rig, "map",
            phrase("<map orientation='%s' width='9' height='9' tilewidth='8' tileheight='8'/>",
                   SHAPES[i])
                .text);
        assert_true(map_rig_read(rig));
        assert_false(map_rig_layout(rig));
        assert_contains(rig->error.message, SHAPES[i]);
    }
}

// The rig walks each layout's floor, and checks every piece.
static void every_piece_is_in_reach_on_random_maps(void **state) {
    static const char *const MIXES[] = {"  +",       "--+ ",  "---X",  "   ##.",
                                        "....##SQ*", "****#", "--+SQ", LEGEND};
    MapRig *rig = *state;
    Random random = {4};
    int32_t playable_count = 0;
    for (size_t round = 0; round < 2000; round++) {
        const char *mix = MIXES[round % COUNT_OF(MIXES)];
        const int32_t width = 1 + random_below(&random, 24);
        const int32_t count = width * (1 + random_below(&random, 24));
        char cells[24 * 24 + 1] = {0};
        for (int32_t i = 0; i < count; i++) {
            cells[i] = mix[random_below(&random, (int32_t)strlen(mix))];
        }
        playable_count += analyse_drawing(rig, (Drawing){.width = width, .cells = cells}) ? 1 : 0;
    }
    assert_true(playable_count > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_rig_test(marks_are_obeyed_and_those_out_of_reach_are_dropped),
        map_rig_test(a_walled_in_start_gives_way_to_the_largest_area),
        map_rig_test(walls_come_from_collisions_then_names_then_the_most_frequent_tile),
        map_rig_test(thick_walls_are_not_taken_for_floor),
        map_rig_test(a_floor_of_mixed_tiles_is_found_within_its_wall),
        map_rig_test(the_blank_around_a_maze_is_not_floor),
        map_rig_test(objects_mark_the_cells_that_they_cover),
        map_rig_test(defaults_keep_pearls_near_the_start_and_squids_away),
        map_rig_test(pearls_past_the_limit_are_dropped_with_a_warning),
        map_rig_test(a_map_may_be_nothing_but_objects),
        map_rig_test(a_map_that_cannot_be_played_says_why),
        map_rig_test(every_piece_is_in_reach_on_random_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
