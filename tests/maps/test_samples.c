// Other people's maps, which are not part of the project. Each folder's index.tsv has the answers.

#include "testing.h"

#include "boardwalk/platform/files.h"
#include "cli/commands.h"

#include <string.h>

#define SAMPLES FIXTURES "/../../../shared/data/maps/"

enum {
    SKIPPED = 77,
}; // The exit status that tells CTest so.

typedef struct Check {
    const char *heading;
    const char *field;
} Check;

typedef struct Row {
    const char *headings;
    const char *values;
} Row;

static Phrase value_in(Row row, const char *heading) {
    while (strcmp(phrase("%.*s", (int)strcspn(row.headings, "\t\n"), row.headings).text, heading) !=
           0) {
        row.headings += strcspn(row.headings, "\t") + 1;
        row.values += strcspn(row.values, "\t") + 1;
    }
    return phrase("%.*s", (int)strcspn(row.values, "\t\n"), row.values);
}

static Phrase number_in(const cJSON *report, const char *field) {
    return phrase("%.0f", cJSON_GetNumberValue(cJSON_GetObjectItem(report, field)));
}

static cJSON *report_on(const char *folder, const char *name) {
    const Path path = path_join(&(Path){SAMPLES}, folder);
    Error error;
    cJSON *report = check_map_report(path_join(&path, name).text, &error);
    if (report == NULL) {
        fail_msg("%s", error.message);
    }
    return report;
}

static void check_row(const char *folder, Row row, const Check *columns) {
    const Phrase name = value_in(row, "file");
    cJSON *report = report_on(folder, name.text);
    for (; columns->heading != NULL; columns++) {
        const Phrase found = columns->field != NULL
                                 ? number_in(report, columns->field)
                                 : phrase("%.9sx%.9s", number_in(report, "tile_width").text,
                                          number_in(report, "tile_height").text);
        if (strcmp(found.text, value_in(row, columns->heading).text) != 0) {
            fail_msg("%s: %s is %s", name.text, columns->heading, found.text);
        }
    }
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(report, "playable")) !=
                cJSON_HasObjectItem(report, "reason"));
    cJSON_Delete(report);
}

static void check_index(const char *folder, const Check *columns) {
    const Path path = path_join(&(Path){SAMPLES}, phrase("%s/index.tsv", folder).text);
    Bytes index = {0};
    Error error;
    assert_int_equal(file_read(&path, SIZE_MAX / 2, &index, &error), FILE_READ);
    const char *headings = (const char *)index.data;
    int32_t row_count = 0;
    for (const char *end = strchr(headings, '\n'); end != NULL && end[1] != '\0';
         end = strchr(end + 1, '\n')) {
        check_row(folder, (Row){headings, end + 1}, columns);
        row_count++;
    }
    assert_true(row_count > 0);
    bytes_free(&index);
}

static void check_map_agrees_with_every_mappy_row(void **state) {
    (void)state;
    check_index("fmp", (const Check[]){{"width", "width"},
                                       {"height", "height"},
                                       {"tile_width", "tile_width"},
                                       {"tile_height", "tile_height"},
                                       {"layer_count", "layers"},
                                       {"layer0_collision_cells", "collision_cells"},
                                       {NULL, NULL}});
}

static void check_map_agrees_with_every_tiled_row(void **state) {
    (void)state;
    check_index("tiled", (const Check[]){{"width", "width"},
                                         {"height", "height"},
                                         {"tile_size", NULL},
                                         {"tile_layers", "layers"},
                                         {"nonempty_cells", "nonempty_cells"},
                                         {NULL, NULL}});
}

static void a_maze_that_marks_nothing_plays_in_its_corridors(void **state) {
    (void)state;
    cJSON *report = report_on("fmp", "microchip-maze-level1.fmp");
    assert_string_equal(number_in(report, "floor_cells").text, "122");
    assert_string_equal(number_in(report, "squids").text, "4");
    assert_string_equal(number_in(report, "starfish").text, "4");
    cJSON_Delete(report);
}

static void staggered_mappy_maps_say_why_they_cannot_be_played(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"fantom-isometric.fmp", "isometric"},
                                           {"mappy-iso-lr.fmp", "isometric"},
                                           {"mappy-hextst.fmp", "hexagonal"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        cJSON *report = report_on("fmp", CASES[i][0]);
        assert_contains(cJSON_GetStringValue(cJSON_GetObjectItem(report, "reason")), CASES[i][1]);
        cJSON_Delete(report);
    }
}

int main(void) {
    if (!file_exists(&(Path){SAMPLES "fmp/index.tsv"})) {
        puts("There are no sample maps in " SAMPLES);
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_map_agrees_with_every_mappy_row),
        cmocka_unit_test(check_map_agrees_with_every_tiled_row),
        cmocka_unit_test(a_maze_that_marks_nothing_plays_in_its_corridors),
        cmocka_unit_test(staggered_mappy_maps_say_why_they_cannot_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
