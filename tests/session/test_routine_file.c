#include "scratch.h"
#include "testing.h"

#include "games/range/rules/play.h"

#include "boardwalk/games/range.h"
#include "boardwalk/session/routine_file.h"

static Error open_routine(const Scratch *scratch, const char *name, Routine *routine) {
    const RunHistory history = run_history_create(RANGE_RULES.history);
    Error error;
    const bool opened = routine_open(
        routine, &(RoutineSources){&RANGE_GAME, &scratch->folder, &history, 20815}, name, &error);
    return opened ? (Error){0} : error;
}

static Error read(const Scratch *scratch, const char *text, Routine *routine) {
    scratch_put(scratch, "routines/mine.ini", text);
    return open_routine(scratch, "mine", routine);
}

static void the_built_in_routines_last_as_long_as_they_say(void **state) {
    static const struct {
        const char *name;
        int32_t minutes;
    } CASES[] = {{"Warm Up", 5}, {"15 minutes", 15}, {"30-minutes", 30}, {"DAILY", 9}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Routine routine;
        int32_t seconds = 0;
        assert_string_equal(open_routine(*state, CASES[i].name, &routine).message, "");
        for (const RoutineStep *step = routine.steps; step < routine.steps + routine.count;
             step++) {
            seconds += drill_varied(catalogue_drill(step->mode), step->variant).seconds;
        }
        assert_int_equal(seconds, 60 * CASES[i].minutes);
    }
    assert_contains(open_routine(*state, "nap", &(Routine){0}).message,
                    "these: warm-up 15-minutes");
}

static void a_file_as_people_type_it_names_drills_files_and_variants(void **state) {
    Routine routine;
    Routine again;
    Bytes text = {0};
    scratch_put(*state, "drills/Up, Down.ini", "");
    const Error error =
        read(*state,
             TEXT_BYTE_ORDER_MARK "[Routine]\r\n\r\n  Name = Café #2\r\n"
                                  "DRILL = bottle tops ,Much Smaller,30s, ; quick\r\n"
                                  "drill: up, down, faster, adaptive\rdrill = \"static-1\"",
             &routine);
    const Routine expected = {"Café #2", 3,
                              .steps = {{.mode = 1, .variant = {.size_steps = -2, .seconds = 30}},
                                        {.mode = RANGE_CUSTOM_MODE,
                                         .variant = {.speed_steps = 1, .is_adaptive = true},
                                         .file = "Up, Down.ini"}}};
    assert_string_equal(error.message, "");
    assert_true(routines_match(&routine, &expected));
    routine_write(&routine, &RANGE_GAME, &text);
    read(*state, (const char *)text.data, &again);
    assert_true(routines_match(&again, &expected));
    assert_string_equal(open_routine(*state, "café #2", &again).message, "");
    bytes_free(&text);
}

static void a_mistake_is_reported_with_its_line(void **state) {
    static const char *const CASES[][2] = {
        {"[routine]\nname = Empty", "mine.ini: it lists no drill"},
        {"drill = Gulls\ndrill = Puffins, smaller", "line 2: there is no drill called \"Puffins\""},
        {"drill = finder", "line 1: there is no drill called"},
        {"drill = Gulls, tiny", "line 1: \"tiny\" is none of smaller"},
        {"drill = Gulls, 2 s", "a time from 5 s to 3600 s"},
        {"\nGulls", "line 2: expected"},
        {"name = Caf\xE9", "line 1: name must be UTF-8"},
    };
    Routine routine;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(read(*state, CASES[i][0], &routine).message, CASES[i][1]);
    }
    Bytes text = {0};
    for (int32_t i = 0; i <= ROUTINE_MAX_STEPS; i++) {
        bytes_append_text(&text, "drill = Gulls\n");
    }
    assert_contains(read(*state, (const char *)text.data, &routine).message,
                    "line 61: a routine may have");
    bytes_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_built_in_routines_last_as_long_as_they_say),
        scratch_test(a_file_as_people_type_it_names_drills_files_and_variants),
        scratch_test(a_mistake_is_reported_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
