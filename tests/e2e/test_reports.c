#include "harness/app.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

enum {
    // The columns of the benchmark's table that follow the name.
    COLUMN_MEDIAN,
    COLUMN_99TH,
    COLUMN_WORST,
    COLUMN_FLOOR_MEDIAN,
    COLUMN_FLOOR_99TH,
    COLUMN_RATIO,
    COLUMN_TICKS_MEDIAN,
    COLUMN_TICKS_WORST,
    COLUMN_DRAW_CALLS,
    COLUMN_ALLOCATIONS,
    COLUMN_MEGABYTES,
    COLUMN_AGAINST_FIRST,
    COLUMN_COUNT,
};

static void expect_every_field(const cJSON *expected, const cJSON *printed) {
    assert_true(cJSON_GetArraySize(expected) > 0);
    for (const cJSON *field = expected->child; field != NULL; field = field->next) {
        if (!cJSON_Compare(field, cJSON_GetObjectItemCaseSensitive(printed, field->string), true)) {
            fail_msg("%s.%s is gone or has changed", expected->string, field->string);
        }
    }
}

// Scripts rely on these fields. More may be added.
static void status_still_says_all_that_the_first_release_did(void **state) {
    (void)state;
    const Status status = status_read(FIXTURES "/format-1", "gallery");
    cJSON *printed = cJSON_Parse(status.printed.text);
    cJSON *expected = cJSON_Parse(text_of_file(FIXTURES "/status-of-format-1.json").text);
    const cJSON *games = cJSON_GetObjectItem(expected, "games");
    assert_int_equal(cJSON_GetArraySize(games), 5);
    for (const cJSON *game = games->child; game != NULL; game = game->next) {
        expect_every_field(
            game, cJSON_GetObjectItem(cJSON_GetObjectItem(printed, "games"), game->string));
    }
    expect_every_field(cJSON_GetObjectItem(expected, "settings"),
                       cJSON_GetObjectItem(printed, "settings"));
    cJSON_Delete(expected);
    cJSON_Delete(printed);
}

static void the_benchmark_of_one_game_prints_its_rows_and_leaves_no_file(void **state) {
    (void)state;
    static const char ROW[] = "\nrange ";
    // The preloaded library keeps the graphics driver loaded, for LeakSanitizer's sake.
    RunResult result =
        process_run(WITH_PRELOAD "./boardwalk benchmark range --size 160x120 --data-dir data");
    assert_int_equal(result.exit_status, 0);
    assert_null(strstr(result.out.text, "\ngallery "));
    assert_contains(result.out.text, ROW);

    char *rest = strstr(result.out.text, ROW) + strlen(ROW);
    double row[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        row[i] = strtod(rest, &rest);
    }
    assert_int_equal(*rest, '\n');
    assert_true(row[COLUMN_MEDIAN] > 0.0 && row[COLUMN_MEDIAN] <= row[COLUMN_99TH]);
    assert_true(row[COLUMN_99TH] <= row[COLUMN_WORST]);
    assert_between((int)row[COLUMN_DRAW_CALLS], 1, 29);
    assert_int_equal((int)row[COLUMN_ALLOCATIONS], 0);
    assert_near(row[COLUMN_AGAINST_FIRST], 1.0, 0);
    assert_string_equal(process_run("ls -A data").out.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(status_still_says_all_that_the_first_release_did),
        e2e_test(the_benchmark_of_one_game_prints_its_rows_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
