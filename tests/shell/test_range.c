// The range's set-up, variants, editor, routines and imports, each from the player's side.

#include "headless/driver.h"

#include "games/range/rules/play.h"

#include "boardwalk/games/range.h"
#include "boardwalk/settings/settings_file.h"

#define SHORT_ROUTINE "name = Short\ndrill = gulls, 5 s\ndrill = gone\ndrill = ferry, 5 s, larger\n"

static void enter_range(const Scratch *scratch) {
    start(scratch, (ShellOptions){.game = &RANGE_GAME});
}

static void enter_drill(const Scratch *scratch, const char *id) {
    start(scratch, (ShellOptions){.game = &RANGE_GAME,
                                  .start = {.has_mode = true, .mode = catalogue_find(id)}});
}

static const char *value_of(const char *label) {
    return widget(label)->value.text;
}

static Settings stored_settings(Scratch *scratch) {
    return settings_load(&scratch->folder, scratch_warnings(scratch));
}

static void expect_file(const Scratch *scratch, const char *name, const char *part) {
    Bytes text = scratch_read(scratch, name);
    assert_contains((const char *)text.data, part);
    bytes_free(&text);
}

// The headless events carry a few letters each.
static void type_long(const char *text) {
    for (; text[1] != '\0'; text++) {
        headless_push((Event){.kind = EVENT_TEXT, .text = {*text}});
    }
    type(text);
}

static void the_first_visit_asks_once_and_takes_a_games_numbers_and_crosshair(void **state) {
    Scratch *scratch = *state;
    enter_range(scratch);
    assert_string_equal(value_of("Your game"), "Choose one");
    choose("Sensitivity");
    type("0,4");
    choose("Your game");
    assert_string_equal(value_of("Field of view, across 4:3"), "90");
    choose("Your game");
    assert_string_equal(value_of("Field of view, across 16:9"), "103");
    choose("Crosshair and colours for the drills");
    choose("Valorant or CS2 code");
    type_long("0;P;0l");
    assert_true(shows("OK"));
    choose("Clear");
    type_long("0;P;c;5;0l;4");
    focus("Length");
    press(KEY_RIGHT);
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    assert_true(shows("Start"));
    quit_for_now(scratch);

    const Settings settings = stored_settings(scratch);
    assert_true(settings.mouse.scale == MOUSE_SCALE_VALORANT && settings.mouse.sensitivity == 0.4);
    assert_string_equal(settings.practice.crosshair.code.text, "0;P;c;5;0l;5");
    enter_range(scratch);
    assert_true(shows("Start"));
    quit();
}

static void a_player_who_skips_the_questions_keeps_their_view_and_is_not_asked_again(void **state) {
    Scratch *scratch = *state;
    enter_range(scratch);
    push_button(PAD_B);
    quit_for_now(scratch);
    assert_near(stored_settings(scratch).view.field_of_view, 60.0, 0.0);
    enter_range(scratch);
    assert_true(shows("Start"));
    quit();
}

static void
a_variant_is_a_press_away_has_its_own_history_and_ends_with_another_drill(void **state) {
    Scratch *scratch = *state;
    enter_drill(scratch, "static-2");
    click("Smaller");
    tap("More");
    choose("Length");
    type("5");
    choose("Play");
    choose("Start");
    sit_out();
    expect_file(scratch, "stats/range.csv", "\"static-2, smaller, 5 s\"");
    choose("History");
    assert_true(shows("Bottle Tops, smaller, 5 s"));
    choose("0 · Unranked");
    assert_true(shows("Watch") && shows("Score"));
    quit_for_now(scratch);

    enter_drill(scratch, "static-2");
    quit();
    SaveGame save = load_save(scratch, &scratch->folder, &RANGE_RULES);
    assert_true(variant_is_usual(save.run.options.variant) && save.board.count == 0);
    save_game_destroy(&save);
}

static void a_copy_is_kept_at_each_change_and_a_handwritten_file_is_never_replaced(void **state) {
    Scratch *scratch = *state;
    enter_drill(scratch, "strafe-1");
    choose("More");
    choose("Copy and change");
    focus("Count");
    press(KEY_RIGHT);
    expect_file(scratch, "drills/My Promenade.ini", "count = 4");
    press(KEY_RIGHT);
    assert_contains(value_of("Status"), "Spacing leaves no room");
    choose("Play");
    focus("Count");
    press(KEY_LEFT);
    choose("Play");
    choose("More");
    choose("Change this drill");
    focus("Count");
    press(KEY_LEFT);
    expect_file(scratch, "drills/My Promenade.ini", "count = 3");
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);

    choose("Drills");
    choose("Your own drills");
    assert_string_equal(value_of("My Promenade"), "Not tried, My Promenade.ini");
    choose("The starter drill");
    choose("More");
    choose("Change this drill");
    focus("Count");
    press(KEY_LEFT);
    expect_file(scratch, "drills/starter.ini", "; From 0.1 to 6.");
    expect_file(scratch, "drills/My Drill.ini", "count = 3");
    quit();
}

static void
a_routine_goes_on_after_a_restart_leaves_out_a_bad_file_and_ends_in_a_summary(void **state) {
    Scratch *scratch = *state;
    const ShellOptions options = {.game = &RANGE_GAME, .start.routine = "short"};
    scratch_put(scratch, "routines/mine.ini", SHORT_ROUTINE);
    scratch_put(scratch, "drills/gone.ini", "not a drill");
    start(scratch, options);
    choose("Start");
    sit_out();
    quit_for_now(scratch);

    start(scratch, options);
    choose("Drills");
    choose("Big Buoys");
    choose("Keep mine");
    press(KEY_ESCAPE);
    choose("Next drill");
    choose("Start");
    run_for(3 * SECOND);
    quit_for_now(scratch);

    enter_range(scratch);
    choose("Continue");
    sit_out();
    assert_string_equal(value_of("Played"), "2");
    assert_true(shows("Gulls, 5 s") && shows("Left out") && shows("Ferry, larger, 5 s"));
    choose("Again");
    assert_true(shows("Start"));
    quit();
}

static void a_routine_is_built_and_deleted_in_the_game(void **state) {
    Scratch *scratch = *state;
    enter_drill(scratch, "static-1");
    choose("Routines");
    choose("Build your own");
    choose("Add a drill");
    choose("Big Buoys");
    choose("Add a drill");
    choose("Gulls");
    choose("Gulls");
    choose("Adaptive");
    choose("Place");
    press(KEY_ESCAPE);
    assert_true(scratch_holds_text(
        scratch, "routines/My Routine.ini",
        "[routine]\nname = My Routine\ndrill = dynamic-2, adaptive\ndrill = static-1\n"));
    press(KEY_ESCAPE);
    choose("My Routine");
    choose("Delete");
    choose("Really delete?");
    assert_false(shows("My Routine") || scratch_has(scratch, "routines/My Routine.ini"));
    quit();
}

static void a_players_drill_joins_a_routine_by_its_name_and_for_its_own_length(void **state) {
    Scratch *scratch = *state;
    scratch_put(scratch, "drills/broken.ini", "not a drill");
    scratch_put(scratch, "drills/a.ini",
                "[drill]\nname = Quick\nfamily = static\nseconds = 5\n[targets]\nradius = 1\n"
                "count = 1\nspacing = 5\n[field]\nwidth = 30\nheight = 10\n");
    enter_drill(scratch, "static-1");
    choose("Routines");
    choose("Build your own");
    choose("Add a drill");
    click("broken.ini");
    choose("Quick");
    choose("a.ini");
    assert_string_equal(value_of("Length"), "5 s");
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    choose("My Routine");
    choose("a.ini");
    assert_string_equal(value_of("Length"), "5 s");
    quit();
}

static void a_restart_asks_first_once_it_would_lose_over_a_minute(void **state) {
    enter_drill(*state, "finder");
    choose("Start");
    run_for(70 * SECOND);
    press((Key)settings_defaults().bindings[DEVICE_KEYBOARD][ACTION_RETRY].codes[0]);
    assert_true(shows("Keep playing"));
    quit();
}

static void stats_files_dropped_together_are_imported_and_their_aim_is_offered(void **state) {
    Scratch *scratch = *state;
    Path files[2];
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const Phrase name =
            phrase("Tile Frenzy - Challenge - 2026.01.0%zu-10.00.00 Stats.csv", 2 - i);
        files[i] = scratch_path(scratch, name.text);
        scratch_put(scratch, name.text,
                    phrase("Score:,9%zu.5\nSens Scale:,Valorant\nHoriz "
                           "Sens:,0.3%zu\nFOV:,103\nFOVScale:,Overwatch",
                           i, i + 1)
                        .text);
    }
    start(scratch, (ShellOptions){0});
    headless_push((Event){.kind = EVENT_FILE_DROPPED, .path = files[0].text});
    send((Event){.kind = EVENT_FILE_DROPPED, .path = files[1].text});
    run_for(SECOND);
    choose("Use these");
    choose("Drills");
    choose("History");
    assert_contains(value_of("Tile Frenzy"), "Best 91.50, 2 Jan 2026, From KovaaK’s · 2 runs");
    choose("Tile Frenzy");
    choose("90.50");
    assert_false(shows("Watch"));
    quit();
    const Settings settings = stored_settings(scratch);
    assert_true(settings.mouse.scale == MOUSE_SCALE_VALORANT && settings.mouse.sensitivity == 0.31);
    assert_near(settings.view.field_of_view, 70.53, 0.005);
}

static void the_results_are_spoken_without_the_noise_of_their_charts(void **state) {
    Scratch *scratch = *state;
    scratch_put(scratch, "settings.ini",
                "[accessibility]\nspeech = on\n[assists]\naim_assist = 10\nauto_fire = on\n");
    enter_drill(scratch, "smooth-1");
    choose("Start");
    sit_out();
    const char *speech = (const char *)headless.speech.data;
    assert_contains(speech, "\nFerry\nScore: ");
    assert_contains(speech, " against bots\n");
    assert_contains(speech, "\nAccuracy: 100.0%\nOn target: ");
    assert_contains(speech, "\nPace: First run\nWhere shots landed: On target: ");
    assert_contains(speech, "Assisted: aim assist, automatic fire\n");
    assert_null(strstr(speech, "This run"));
    expect_file(scratch, "stats/range.csv", ",no,aim_assist|auto_fire,");
    choose("History");
    press(KEY_DOWN);
    assert_contains((const char *)headless.speech.data, "100.0% accuracy · assisted");
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_visit_asks_once_and_takes_a_games_numbers_and_crosshair),
        scratch_test(a_player_who_skips_the_questions_keeps_their_view_and_is_not_asked_again),
        scratch_test(a_variant_is_a_press_away_has_its_own_history_and_ends_with_another_drill),
        scratch_test(a_copy_is_kept_at_each_change_and_a_handwritten_file_is_never_replaced),
        scratch_test(a_routine_goes_on_after_a_restart_leaves_out_a_bad_file_and_ends_in_a_summary),
        scratch_test(a_routine_is_built_and_deleted_in_the_game),
        scratch_test(the_results_are_spoken_without_the_noise_of_their_charts),
        scratch_test(a_players_drill_joins_a_routine_by_its_name_and_for_its_own_length),
        scratch_test(a_restart_asks_first_once_it_would_lose_over_a_minute),
        scratch_test(stats_files_dropped_together_are_imported_and_their_aim_is_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
