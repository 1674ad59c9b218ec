#include "players/stage_trial.h"
#include "scratch.h"
#include "testing.h"

#include "cli/commands.h"
#include "cli/parse.h"
#include "games/gallery/rules/midway.h"

#include <string.h>

#define CHECK(error, ...) check(error, (const char *const[]){"", "check-stage", __VA_ARGS__, NULL})

static const char EXAMPLE[] = FIXTURES "/../../docs/stage-example.json";

static bool parse(const char *const *words, Arguments *arguments, Error *error) {
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    return arguments_parse(count, words, arguments, warnings_to_stderr(), error);
}

static cJSON *check(Error *error, const char *const *words) {
    Arguments arguments;
    assert_true(parse(words, &arguments, error));
    return check_stage_report(&arguments.shell, error);
}

static const char *text_of(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    assert_non_null(text);
    return text;
}

static int score_of(const cJSON *report, const char *bot) {
    const cJSON *score = cJSON_GetObjectItem(cJSON_GetObjectItem(report, "scores"), bot);
    assert_true(cJSON_IsNumber(score));
    return score->valueint;
}

static void stages_lists_every_stage_in_order(void **state) {
    (void)state;
    cJSON *report = stages_report();
    const cJSON *list = cJSON_GetObjectItem(report, "stages");
    assert_int_equal(cJSON_GetArraySize(list), MIDWAY_STAGES);
    for (int i = 0; i < MIDWAY_STAGES; i++) {
        const cJSON *stage = cJSON_GetArrayItem(list, i);
        assert_string_equal(text_of(stage, "id"), MIDWAY_STAGE_IDS[i]);
        assert_string_equal(text_of(stage, "venue"), VENUE_IDS[i / STAGES_PER_VENUE]);
        assert_true(text_of(stage, "name")[0] != '\0' && text_of(stage, "mechanic")[0] != '\0');
        const cJSON *medals = cJSON_GetObjectItem(stage, "medals");
        assert_int_equal(cJSON_GetArraySize(medals), 3);
        int below = 0;
        for (const cJSON *medal = medals->child; medal != NULL; medal = medal->next) {
            assert_true(medal->valueint > below);
            below = medal->valueint;
        }
    }
    cJSON_Delete(report);
}

static void a_stage_is_named_by_its_id_or_its_title(void **state) {
    (void)state;
    const int32_t last = MIDWAY_STAGES - 1;
    cJSON *report = stages_report();
    const cJSON *stage = cJSON_GetArrayItem(cJSON_GetObjectItem(report, "stages"), last);
    const char *const names[] = {text_of(stage, "id"), text_of(stage, "name")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Arguments arguments;
        const StartOptions *start = &arguments.shell.start;
        const char *const words[] = {"", "gallery", "--stage", names[i], NULL};
        assert_true(parse(words, &arguments, &(Error){0}));
        assert_true(arguments.shell.file == NULL && start->has_mode && start->mode == MODE_MIDWAY);
        const GameOptions options = start_options_over(start, midway_options(0, DIFFICULTY_HARD));
        assert_int_equal(options.values[GALLERY_OPTION_STAGE], last);
        assert_int_equal(options.values[GALLERY_OPTION_DIFFICULTY], DIFFICULTY_HARD);
    }
    cJSON_Delete(report);
}

static void the_example_is_playable_and_its_medals_fit(void **state) {
    (void)state;
    Error error;
    cJSON *report = CHECK(&error, EXAMPLE);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(report, "playable")));
    assert_null(cJSON_GetObjectItem(report, "reason"));
    assert_true(score_of(report, "expert") > score_of(report, "novice"));
    assert_true(score_of(report, "novice") > score_of(report, "spray"));
    cJSON_Delete(report);

    Run run;
    assert_true(trial_begin(&run, EXAMPLE, &error));
    const Trial trial = trial_hold(&run, false);
    assert_null(trial_fault(&trial));
    run_destroy(&run);
}

static void the_seed_and_the_difficulty_decide_the_scores(void **state) {
    (void)state;
    Error error;
    cJSON *reports[] = {
        CHECK(&error, EXAMPLE),
        CHECK(&error, EXAMPLE, "--seed=1", "--difficulty=normal"),
        CHECK(&error, EXAMPLE, "--seed=2"),
        CHECK(&error, EXAMPLE, "--difficulty=hard"),
    };
    for (size_t i = 1; i < COUNT_OF(reports); i++) {
        assert_int_equal(cJSON_Compare(reports[0], reports[i], true), i == 1);
        cJSON_Delete(reports[i]);
    }
    cJSON_Delete(reports[0]);
}

static cJSON *check_text(const Scratch *scratch, const char *rest, Error *error) {
    char text[512];
    text_format(text, sizeof text, "{\"name\": \"Test\", \"seconds\": 5, %s}", rest);
    scratch_write(scratch, "mine.json", text, strlen(text));
    return CHECK(error, path_join(&scratch->folder, "mine.json").text);
}

static void an_unplayable_stage_has_a_reason(void **state) {
    static const char *const CASES[][2] = {
        {"\"medals\": [90000, 90001, 90002], \"targets\": [{\"at\": [0, 2, -3]}]",
         "The expert won no medal"},
        {"\"medals\": [1, 2, 3], \"targets\": [{\"at\": [3, 2, -3]}, {\"at\": [0, 2, -3]}], "
         "\"props\": [{\"kind\": \"wall\", \"low\": [-1, 0, -2], \"high\": [1, 4, -1]}]",
         "targets[1], at [0.0, 2.0, -3.0], could never be reached"},
        {"\"medals\": [1, 2, 3], \"venue\": \"sea\", \"clock_waits_for_hit\": true, "
         "\"targets\": [{\"at\": [0, 2, -90]}]",
         "targets[0], at [0.0, 2.0, -90.0], could never be reached"},
        {"\"medals\": [1, 2, 3], \"targets\": [{\"shape\": \"box\", \"size\": [1, 1, 1], "
         "\"at\": [0, 2, -3]}]",
         "A medal is won without a shot"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        cJSON *report = check_text(*state, CASES[i][0], &(Error){0});
        assert_true(cJSON_IsFalse(cJSON_GetObjectItem(report, "playable")));
        assert_contains(text_of(report, "reason"), CASES[i][1]);
        cJSON_Delete(report);
    }
}

static void what_is_no_stage_gets_an_error_and_no_report(void **state) {
    Error error;
    assert_null(check_text(*state, "\"medals\": [1, 2, 3], \"targets\": [{\"at\": 7}]", &error));
    assert_contains(error.message, "mine.json");
    assert_contains(error.message, "targets[0].at");
    assert_null(CHECK(&error, "absent.json"));
    assert_contains(error.message, "absent.json");
    assert_null(CHECK(&error, "endless"));
    assert_contains(error.message, "endless is a mode");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_lists_every_stage_in_order),
        cmocka_unit_test(a_stage_is_named_by_its_id_or_its_title),
        cmocka_unit_test(the_example_is_playable_and_its_medals_fit),
        cmocka_unit_test(the_seed_and_the_difficulty_decide_the_scores),
        scratch_test(an_unplayable_stage_has_a_reason),
        scratch_test(what_is_no_stage_gets_an_error_and_no_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
