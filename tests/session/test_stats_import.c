#include "scratch.h"
#include "testing.h"

#include "games/range/rules/history_row.h"
#include "games/range/rules/play.h"
#include "games/range/view/words.h"

#include "boardwalk/session/stats_import.h"
#include "boardwalk/stats/history_file.h"

#include <string.h>

#define NAME "Six Dots, Small - Challenge - 2026.11.03-18.31.00 Stats.csv"
#define KILLS "Kill #,Timestamp,Bot,Weapon,TTK\r\n1,18:30:01.250,target,pistol,0.3s\n\n"
#define PLAIN                                                                             \
    KILLS "Kills:,2\nHit Count:,2\nMiss Count:,1\nScore:,13.333333\n"                     \
          "Scenario:,Six Dots, Small\n\nSens Scale:,cm/360\nHoriz Sens:,35.5\nDPI:,800\n" \
          "FOV:,103.0\nFOVScale:,Overwatch\nAvg FPS:,239.8\n"

static Error read(const char *text, const char *name, KovaaksFile *file) {
    Bytes bytes = {0};
    Error error = {0};
    bytes_append_text(&bytes, text);
    const bool is_read = kovaaks_read(&bytes, name, file, &error);
    bytes_free(&bytes);
    assert_int_equal(is_read, error.message[0] == '\0');
    return error;
}

static void a_file_that_a_spreadsheet_has_saved_again_is_the_same_run(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        PLAIN,
        TEXT_BYTE_ORDER_MARK
        "Kills:,2,,,\r\n,,,,\r\nHit Count:,2,,,\r\nScore:,13.333333,,,my note\r\n"
        "Scenario:,Six Dots, Small,,\r\nHoriz Sens:,35.5,,,\r\n",
        "Kills:;2;;\rHit Count:;2;;\rScore:;13,333333;;\rScenario:;Six Dots; Small;\rHoriz "
        "Sens:;35,5",
        "\"Kills:\",\"2\"\n\"Hit Count:\",\"2\"\n\"Score:\",\"13,333333\"\n"
        "\"Scenario:\",\"Six Dots, Small\"\n\"Horiz Sens:\",\"35,5\"",
        "\"Kills:,2\"\n\"Hit Count:,2\"\n\"Score:,13.333333\"\n\"Horiz Sens:,35.5\"",
        "KILLS:\t2\nhit count:\t2\n SCORE :\t1.3333333E+01\nSCENARIO:\tSIX DOTS, SMALL\nHoriz "
        "Sens:\t35.5",
    };
    KovaaksFile clean;
    KovaaksFile file;
    read(PLAIN, NAME, &clean);
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        assert_string_equal(read(FORMS[i], NAME, &file).message, "");
        assert_string_equal(file.run.scenario.text, "Six Dots, Small");
        assert_string_equal(file.run.header.date, "2026-11-03 18:31:00");
        assert_int_equal(file.run.header.run_id, clean.run.header.run_id);
        assert_near(file.run.score, 13.333333, 1e-9);
        assert_true(file.run.kills == 2 && file.run.hits == 2 && file.aim.sensitivity == 35.5);
    }
    read(PLAIN, "Copy of " NAME, &file);
    assert_int_equal(file.run.header.run_id, clean.run.header.run_id);
    read("Score:,13.333333\nScenario:,Six Do", NAME, &file);
    assert_int_equal(file.run.header.run_id, clean.run.header.run_id);
    read("Score:,1\nScenario:,Caf\xE9\n", "Café - Challenge - 2026.11.03-18.31.00 Stats.csv",
         &file);
    assert_string_equal(file.run.scenario.text, "Café");
}

static void a_file_that_holds_no_clear_run_says_why(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"", NAME, "no \"Score:\" row"},
        {KILLS, NAME, "no \"Score:\" row"},
        {"Score:;13.333.333", NAME, "\"13.333.333\", is not one clear number"},
        {"Score:,\"1,234\"", NAME, "\"1,234\", is not one clear number"},
        {"Score:,nan", NAME, "not one clear number"},
        {"Score:,5\nAvg FPS:,0.0", NAME, "abandoned"},
        {"Score:,5\nResolution:,1920x1080\n", NAME, "abandoned"},
        {KILLS "Score:,1", NAME, "cut short"},
        {PLAIN, "stats.csv", "lost the date"},
        {PLAIN, "A - Challenge - 2026.13.03-18.31.00 Stats.csv", "lost the date"},
        {"Score:,5\n", "2026.11.03-18.31.00.csv", "no scenario"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(read(CASES[i][0], CASES[i][1], &(KovaaksFile){0}).message, CASES[i][2]);
    }
}

static void import(Scratch *scratch, size_t imported, size_t skipped, RunHistory *history) {
    const Path folder = scratch_path(scratch, "given");
    StatsImport stats = {0};
    const Warnings warnings = scratch_warnings(scratch);
    Error error;
    run_history_clear(history);
    history_file_load(history, &scratch->folder, &RANGE_RULES, warnings);
    assert_true(stats_import_takes(&folder) && stats_import_add(&stats, &folder, &error));
    while (stats_import_step(&stats, warnings) < 1.0F) {
    }
    assert_true(stats_import_finish(&stats, history, &scratch->folder, &error));
    assert_int_equal(stats.imported, imported);
    assert_int_equal(stats.skipped, skipped);
    stats_import_free(&stats);
}

static void a_folder_joins_the_history_once_and_leaves_the_latest_aim_as_an_offer(void **state) {
    Scratch *scratch = *state;
    RunHistory history = run_history_create(&RANGE_HISTORY_FORMAT);
    for (int32_t i = 0; i < 120; i++) {
        const Phrase name =
            phrase("given/=A - Challenge - 2025.01.01-10.%02d.%02d Stats.csv", i / 60, i % 60);
        scratch_put(scratch, name.text, "Score:,7\nHoriz Sens:,9");
    }
    scratch_put(scratch, "given/" NAME, PLAIN);
    scratch_put(scratch, "given/old/" NAME, PLAIN);
    scratch_put(scratch, "given/notes.CSV", "a,b");
    scratch_put(scratch, "given/run.perf", "other");
    scratch_put(scratch, "given/A - Challenge - 2025.01.02-10.00.00 Stats.xlsx", "PK");
    import(scratch, 121, 3, &history);
    assert_contains(scratch->warnings, "Stats.xlsx: it is a workbook");
    assert_contains(scratch->warnings, "notes.CSV: it has no \"Score:\" row");
    Bytes once = scratch_read(scratch, "stats/range.csv");
    assert_contains((const char *)once.data, "10:00:00,'=A,,,7,");

    ImportedAim aim;
    assert_true(aim_offer_read(&scratch->folder, &aim) && aim.sensitivity == 35.5 &&
                aim.fov == 103);
    aim_offer_remove(&scratch->folder);
    import(scratch, 0, 124, &history);
    assert_true(scratch_holds(scratch, "stats/range.csv", once.data, once.size));
    assert_false(aim_offer_read(&scratch->folder, &aim));

    const RangeHistoryRow *row = run_history_entry(&history, 120);
    assert_string_equal(row->drill, "Six Dots, Small");
    assert_string_equal(words_row_score(row).text, "13.33");
    assert_true(row->rank[0] == '\0' && row->accuracy_thousandths == 667 &&
                row->pace[0] == HISTORY_BLANK);
    run_history_clear(&history);
    bytes_free(&once);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_that_a_spreadsheet_has_saved_again_is_the_same_run),
        scratch_test(a_file_that_holds_no_clear_run_says_why),
        scratch_test(a_folder_joins_the_history_once_and_leaves_the_latest_aim_as_an_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
