#include "canvas_rig.h"
#include "players/range_bots.h"
#include "saving.h"
#include "testing.h"

#include "cli/parse.h"
#include "games/range/view/pages/pages.h"
#include "games/range/view/progress/skills.h"
#include "games/range/view/view.h"

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/session/routine_file.h"
#include "boardwalk/stats/detail_file.h"
#include "boardwalk/stats/history_file.h"

#include <string.h>

enum {
    STATIC_MODE = 1,
    DRILL_TICKS = DRILL_USUAL_SECONDS * TICKS_PER_SECOND,
    MONDAY = 20815,
    SMOOTH_MODE = FAMILY_SMOOTH * DRILL_LEVELS,
};

static Series series_at(const GameRig *rig) {
    const Run *run = &rig->session.save.run;
    return series_of_run(&rig->session.history, run);
}

static Phrase play(GameRig *rig, Marksman marksman, int32_t runs) {
    for (int32_t i = 0; i < runs; i++) {
        game_rig_new_mode(rig, rig->session.history.count + 1, STATIC_MODE);
        marksman_play(rig, marksman, 60);
    }
    const Series series = series_at(rig);
    return advice_for(&series);
}

static void a_bot_that_overshoots_is_told_so_once_several_runs_agree(void **state) {
    assert_string_equal(play(*state, MARKSMAN_OVERSHOOTING, 1).text, "");
    assert_string_equal(play(*state, MARKSMAN_OVERSHOOTING, 1).text, "");
    assert_contains(play(*state, MARKSMAN_OVERSHOOTING, 1).text, "you overshoot");
    assert_string_equal(play(*state, MARKSMAN_PERFECT, 1).text, "");
}

static void a_bot_that_undershoots_is_told_so(void **state) {
    assert_contains(play(*state, MARKSMAN_UNDERSHOOTING, 3).text, "you undershoot");
}

static void good_noisy_and_idle_bots_are_told_nothing(void **state) {
    assert_string_equal(play(*state, MARKSMAN_PERFECT, 3).text, "");
    assert_string_equal(play(*state, MARKSMAN_NOISY, 3).text, "");
    assert_string_equal(play(*state, MARKSMAN_IDLE, 3).text, "");
}

static RangeHistoryRow entry_for(const GameRig *rig, int32_t mode, int32_t ranks) {
    const Series series = series_of_mode(&rig->session.history, mode);
    RangeHistoryRow entry = {.header.run_id = rig->session.history.count + 1000,
                             .version = series.version,
                             .score = ranks > 0 ? series.drill->ranks[ranks - 1].score : 0};
    text_format(entry.mode, sizeof entry.mode, "%s", series.mode_id.text);
    return entry;
}

static void add(GameRig *rig, RangeHistoryRow entry, int32_t copies) {
    for (int32_t i = 0; i < copies; i++, entry.header.run_id++) {
        run_history_append(&rig->session.history, &entry);
    }
}

static void a_habit_in_one_direction_or_a_low_aim_is_named(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, STATIC_MODE);
    const Series series = series_at(rig);
    RangeHistoryRow entry = entry_for(rig, STATIC_MODE, 1);
    entry.hundredths_up = -60;
    add(rig, entry, 3);
    assert_contains(advice_for(&series).text, "last few runs, your aim sat below");

    entry.flicks[FLICK_LEFT] = (FlickCounts){20, 1, 1};
    entry.flicks[FLICK_RIGHT] = (FlickCounts){20, 8, 1};
    add(rig, entry, 3);
    assert_contains(advice_for(&series).text, "overshoot 40% of your flicks to the right");
}

static void a_changed_drill_starts_a_new_series(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, STATIC_MODE);
    const Series series = series_at(rig);
    RangeHistoryRow older = entry_for(rig, STATIC_MODE, 4);
    older.version++;
    add(rig, older, 1);
    assert_true(series_includes(&series, &older));
    assert_null(series_best(&series, 0));
    add(rig, entry_for(rig, STATIC_MODE, 1), 1);
    add(rig, entry_for(rig, SMOOTH_MODE, 5), 1);
    assert_int_equal(history_row_points(series_best(&series, 0)), series.drill->ranks[0].score);
}

static const Drill *today(const GameRig *rig) {
    return catalogue_drill(skills_suggest(&rig->session.history));
}

static void todays_drill_is_untried_or_else_the_weakest_lately(void **state) {
    GameRig *rig = *state;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        assert_true(today(rig)->skill == skill && today(rig)->level == 1);
        add(rig, entry_for(rig, benchmark_mode(skill), skill == SKILL_PRECISE ? 1 : 3), 1);
    }
    assert_ptr_equal(today(rig), catalogue_drill(SMOOTH_MODE + 1));

    // One bad run is no weakness, but ten are.
    add(rig, entry_for(rig, 0, 1), 1);
    assert_ptr_equal(today(rig), catalogue_drill(SMOOTH_MODE + 1));
    add(rig, entry_for(rig, 0, 1), 9);
    assert_ptr_equal(today(rig), catalogue_drill(0));

    // The top rank leads on to the next level.
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        add(rig, entry_for(rig, benchmark_mode(skill), 6), 1);
    }
    assert_int_equal(today(rig)->level, 3);
}

static void add_on(GameRig *rig, Day day, Skill skill, int32_t ranks) {
    RangeHistoryRow entry = entry_for(rig, benchmark_mode(skill), ranks);
    entry.header.run_id += (uint64_t)day * 86400 * SECOND;
    add(rig, entry, 1);
}

static void the_daily_routine_is_of_the_weakest_skills_and_holds_all_day(void **state) {
    GameRig *rig = *state;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        add_on(rig, MONDAY, skill, skill % 3 == 1 ? 1 : 4);
    }
    Routine morning;
    Routine evening;
    skills_make_routine(&rig->session.history, MONDAY + 1, &morning);
    assert_int_equal(morning.count, 9);
    for (int32_t i = 0; i < morning.count; i++) {
        assert_int_equal(catalogue_drill(morning.steps[i].mode)->skill % 3, 1);
        assert_true(i == 0 || morning.steps[i].mode != morning.steps[i - 1].mode);
    }
    add_on(rig, MONDAY + 1, SKILL_DYNAMIC, 6);
    skills_make_routine(&rig->session.history, MONDAY + 1, &evening);
    assert_true(routines_match(&morning, &evening));
    skills_make_routine(&rig->session.history, MONDAY + 2, &evening);
    assert_false(routines_match(&morning, &evening));
}

static void the_benchmark_is_a_harmonic_mean_of_each_skills_latest_week(void **state) {
    GameRig *rig = *state;
    assert_int_equal(date_weekday(MONDAY), 0);
    for (Skill skill = 1; skill < SKILL_COUNT; skill++) {
        add_on(rig, MONDAY, skill, 4);
    }
    add_on(rig, MONDAY + 7, SKILL_STATIC, 4);
    add_on(rig, MONDAY + 8, SKILL_STATIC, 2);
    add_on(rig, MONDAY + 14, SKILL_STATIC, 1);
    const Benchmark benchmark = benchmark_measure(&rig->session.history, MONDAY + 20);
    const BenchmarkWeek *now = &benchmark.weeks[BENCHMARK_WEEKS - 1];
    assert_true(!now[-2].is_complete && now[-2].total == 0.0F);
    assert_near(now[-1].total, 400.0, 0.01);
    assert_near(now->total, 9.0 / (8.0 / 400 + 1.0 / 100), 0.01);

    const Drill *drill = catalogue_drill(STATIC_MODE);
    assert_near(benchmark_rating(drill, (drill->ranks[1].score + drill->ranks[2].score) / 2), 250,
                1);
    assert_near(benchmark_rating(drill, DRILL_MAX_SCORE), 700.0, 0.01);
}

static void the_benchmarks_routine_plays_the_drills_that_it_rates(void **state) {
    const GameRig *rig = *state;
    const Routine routine =
        routine_built_in(&(RoutineSources){.game = rig->session.game}, BENCHMARK_ROUTINE);
    assert_int_equal(routine.count, SKILL_COUNT);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        assert_int_equal(routine.steps[skill].mode, benchmark_mode(skill));
    }
}

typedef struct Browser {
    GamePage page;
    ViewContext context;
    void *view;
    int32_t mode;
    int32_t tab;
    GameRequest request;
} Browser;

static void browse(Ui *ui, void *context) {
    Browser *browser = context;
    browser->request = browser->page(&(GamePageContext){.ui = ui,
                                                        .context = &browser->context,
                                                        .view = browser->view,
                                                        .mode = &browser->mode,
                                                        .tab = &browser->tab,
                                                        .notes = &(ResultNotes){.line_count = 0}});
}

// Opens the page, steps down so often, and accepts. Returns the corners that it drew.
static size_t choose(Browser *browser, int32_t steps_down) {
    Canvas canvas = canvas_create();
    Ui ui = {0};
    canvas_begin(&canvas, viewport_make(1280, 800, 1.0F));
    ui_draw(&ui, &canvas, 1.0F, browse, browser);
    const size_t corners = canvas.triangles.corner_count;
    for (int32_t i = 0; i <= steps_down; i++) {
        ui_handle(&ui, &canvas, ui_input_of(i < steps_down ? UI_INPUT_DOWN : UI_INPUT_ACCEPT),
                  browse, browser);
    }
    canvas_destroy(&canvas);
    return corners;
}

static void the_pages_open_on_again_on_todays_drill_and_above_the_latest_run(void **state) {
    GameRig *rig = *state;
    play(rig, MARKSMAN_NOISY, 2);
    Browser browser = {.page = range_results_page,
                       .context = session_view_context(&rig->session, DEVICE_KEYBOARD),
                       .view = rig->session.view};
    choose(&browser, 0);
    assert_true(browser.request.intent == INTENT_AGAIN);
    browser.page = range_drills_page;
    choose(&browser, 0);
    assert_int_equal(browser.request.intent, INTENT_CHOOSE_MODE);
    assert_int_equal(browser.request.mode, FAMILY_DYNAMIC * DRILL_LEVELS);
    browser.page = range_series_page;
    choose(&browser, 1);
    assert_true(browser.request.page == range_past_run_page);
    assert_int_equal(browser.request.run_id, rig->session.save.run.id);
}

static void the_results_need_no_scrolling_at_125_percent_in_a_wide_window(void **state) {
    GameRig *rig = *state;
    assert_string_not_equal(play(rig, MARKSMAN_OVERSHOOTING, 3).text, "");
    Browser browser = {.page = range_results_page,
                       .context = session_view_context(&rig->session, DEVICE_KEYBOARD)};
    Canvas canvas = canvas_create();
    Ui ui = {0};
    canvas_begin(&canvas, viewport_zoomed(viewport_make(960, 540, 1.0F), 1.25F));
    ui_draw(&ui, &canvas, 1.0F, browse, &browser);
    canvas_destroy(&canvas);
    assert_near(ui.scroll.content_height, ui.scroll.view.height, 0.01);
}

static void history_lists_each_drill_once_with_the_latest_first(void **state) {
    static const RangeHistoryRow ENTRIES[] = {
        {.header.run_id = 11, .drill = "Mine", .mode = "own", .version = 1, .score = 9},
        {.header.run_id = 12, .drill = "Mine", .mode = "kovaaks", .version = 2},
        {.header.run_id = 13, .drill = "Mine, smaller", .mode = "own, smaller", .version = 4},
        {.header.run_id = 14, .drill = "mine", .mode = "own", .version = 3, .score = 5},
    };
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, STATIC_MODE);
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        add(rig, ENTRIES[i], 1);
    }
    Summary *summary = &((RangeView *)rig->session.view)->summary;
    summary_update(summary, &rig->session.history);
    assert_int_equal(summary->series_count, 3);
    assert_memory_equal(summary->series, ((SeriesSummary[]){{3, 3, 2}, {2, 2, 1}, {1, 1, 1}}),
                        3 * sizeof(SeriesSummary));
    add(rig, entry_for(rig, STATIC_MODE, 1), 1);
    summary_update(summary, &rig->session.history);
    assert_true(summary->best_rows[STATIC_MODE] == 4 && summary->best_rows[0] == NO_ROW);
}

static void ten_thousand_runs_take_no_more_drawing_than_four_hundred(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, STATIC_MODE);
    Browser browser = {.page = range_series_page,
                       .context = session_view_context(&rig->session, DEVICE_KEYBOARD),
                       .mode = NO_ROW};
    add(rig, entry_for(rig, STATIC_MODE, 1), 400);
    const size_t few = choose(&browser, 0);
    add(rig, entry_for(rig, STATIC_MODE, 1), 9600);
    assert_between(choose(&browser, 0), few / 2, few + few / 10);
}

static void idle_until(SaveGame *save, int32_t tick) {
    while (save->run.played_ticks < tick) {
        run_apply(&save->run, &(RangeCommand){0});
    }
}

static size_t count_rows(Scratch *scratch) {
    RunHistory history = run_history_create(&RANGE_HISTORY_FORMAT);
    history_file_load(&history, &scratch->folder, &RANGE_RULES, scratch_warnings(scratch));
    const size_t count = history.count;
    run_history_clear(&history);
    return count;
}

static void a_run_that_ended_just_before_a_kill_gets_its_row_and_its_replay(void **state) {
    Scratch *scratch = *state;
    SaveGame save = save_game_create(&RANGE_RULES);
    assert_true(run_begin(&save.run, 7, 7, 0, &(Error){0}));
    idle_until(&save, DRILL_TICKS - 1);
    saver_destroy(saving_start(scratch, &save));
    assert_false(scratch_has(scratch, "stats/range.csv"));

    idle_until(&save, DRILL_TICKS);
    saver_destroy(saving_start(scratch, &save));
    Bytes once = scratch_read(scratch, "stats/range.csv");
    saver_destroy(saving_start(scratch, &save));
    assert_true(scratch_holds(scratch, "stats/range.csv", once.data, once.size));
    assert_int_equal(count_rows(scratch), 1);
    const Path shots = scratch_path(scratch, "stats/range.shots");
    assert_int_equal(file_size(&shots), sizeof(uint64_t) + sizeof(HistoryDetail));
    assert_int_equal(saving_verify(scratch, "replays/range-recent/x0000000000000007.replay"),
                     DRILL_TICKS);
    bytes_free(&once);
    save_game_destroy(&save);
}

static void each_runs_shots_are_found_again_even_after_a_record_was_cut_short(void **state) {
    GameRig *rig = *state;
    void *folder = NULL;
    scratch_set_up(&folder);
    Scratch *scratch = folder;
    HistoryDetail expected[3] = {0};
    scratch_put(scratch, "stats/range.shots", "half");
    for (uint64_t id = 1; id <= COUNT_OF(expected); id++) {
        game_rig_new_mode(rig, id, id == 2 ? SMOOTH_MODE : STATIC_MODE);
        marksman_play(rig, MARKSMAN_NOISY, 60);
        RANGE_HISTORY_FORMAT.fill_detail(&rig->session.save.run, &expected[id - 1]);
        assert_true(expected[id - 1].bytes[0] > 50);
        assert_true(detail_file_add(&scratch->folder, &rig->session.save.run, &(Error){0}));
    }
    HistoryDetail found;
    for (uint64_t id = 1; id <= COUNT_OF(expected); id++) {
        assert_true(detail_file_find(&scratch->folder, &RANGE_RULES, id, &found));
        assert_memory_equal(&found, &expected[id - 1], sizeof found);
    }
    assert_false(detail_file_find(&scratch->folder, &RANGE_RULES, 4, &found));
    scratch_tear_down(&folder);
}

static bool has_replay(const Scratch *scratch, uint64_t run_id) {
    const Path path = replay_series_path(&scratch->folder, &RANGE_RULES, SERIES_HISTORY, run_id);
    return file_exists(&path);
}

static void the_oldest_replay_makes_way_and_a_strangers_file_stays(void **state) {
    Scratch *scratch = *state;
    const Path folder = replay_series_folder(&scratch->folder, &RANGE_RULES, SERIES_HISTORY);
    assert_true(folder_create(&folder, &(Error){0}));
    scratch_write(scratch, "replays/range-recent/x0.replay", "mine", 4);
    for (uint64_t id = 1; id <= HISTORY_REPLAYS_KEPT; id++) {
        const Path path = replay_series_path(&scratch->folder, &RANGE_RULES, SERIES_HISTORY, id);
        assert_true(file_write(&path, "old", 3, &(Error){0}));
    }
    SaveGame save = save_game_create(&RANGE_RULES);
    assert_true(run_begin(&save.run, 999, 7, 0, &(Error){0}));
    idle_until(&save, DRILL_TICKS);
    saver_destroy(saving_start(scratch, &save));
    saver_destroy(saving_start(scratch, &save));
    assert_true(!has_replay(scratch, 1) && has_replay(scratch, 2) && has_replay(scratch, 999));
    assert_true(scratch_has(scratch, "replays/range-recent/x0.replay"));
    save_game_destroy(&save);
}

static bool parse_drill(const Scratch *scratch, const char *name, Arguments *arguments,
                        Error *error) {
    const char *const words[] = {"boardwalk", "--drill", name, "--data-dir", scratch->folder.text};
    return arguments_parse(COUNT_OF(words), words, arguments, (Warnings){0}, error);
}

static void a_drill_is_named_by_its_id_its_name_or_its_file_in_the_folder(void **state) {
    Scratch *scratch = *state;
    const Path folder = path_join(&scratch->folder, "drills");
    Arguments arguments;
    Error error;
    assert_true(folder_create(&folder, &error));
    scratch_write(scratch, "drills/Mine.ini", "", 0);
    assert_true(parse_drill(scratch, "STATIC-2", &arguments, &error) &&
                arguments.shell.start.mode == STATIC_MODE);
    assert_true(parse_drill(scratch, "bottle tops", &arguments, &error) &&
                arguments.shell.start.has_mode);
    assert_int_equal(arguments.shell.start.mode, STATIC_MODE);
    assert_true(parse_drill(scratch, "mine", &arguments, &error) &&
                !arguments.shell.start.has_mode);
    assert_string_equal(arguments.shell.file, path_join(&folder, "Mine.ini").text);
    assert_false(parse_drill(scratch, "yours", &arguments, &error));
    assert_contains(error.message, "no drill called \"yours\"");
    assert_contains(error.message, "Bottle Tops");
}

static void the_drill_with_the_closest_name_wins(void **state) {
    Scratch *scratch = *state;
    const Path folder = path_join(&scratch->folder, "drills");
    Arguments arguments;
    Error error;
    assert_true(folder_create(&folder, &error));
    assert_false(parse_drill(scratch, "Crab+", &arguments, &error));
    const char *const names[] = {"Crab+", "crab", "bottle-tops", "a-b", "a_b", "Краб", "v1.5"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        scratch_write(scratch, phrase("drills/%s.ini", names[i]).text, "", 0);
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(parse_drill(scratch, names[i], &arguments, &error) &&
                    !arguments.shell.start.has_mode);
        assert_string_equal(path_file_name(arguments.shell.file), phrase("%s.ini", names[i]).text);
    }
    assert_true(parse_drill(scratch, "Crab", &arguments, &error) && arguments.shell.start.has_mode);
    assert_false(parse_drill(scratch, "a b", &arguments, &error));
    assert_contains(error.message, "give its exact name");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        range_test(a_bot_that_overshoots_is_told_so_once_several_runs_agree),
        range_test(a_bot_that_undershoots_is_told_so),
        range_test(good_noisy_and_idle_bots_are_told_nothing),
        range_test(a_habit_in_one_direction_or_a_low_aim_is_named),
        range_test(a_changed_drill_starts_a_new_series),
        range_test(todays_drill_is_untried_or_else_the_weakest_lately),
        range_test(the_pages_open_on_again_on_todays_drill_and_above_the_latest_run),
        range_test(the_results_need_no_scrolling_at_125_percent_in_a_wide_window),
        range_test(history_lists_each_drill_once_with_the_latest_first),
        range_test(the_daily_routine_is_of_the_weakest_skills_and_holds_all_day),
        range_test(the_benchmark_is_a_harmonic_mean_of_each_skills_latest_week),
        range_test(the_benchmarks_routine_plays_the_drills_that_it_rates),
        range_test(ten_thousand_runs_take_no_more_drawing_than_four_hundred),
        scratch_test(a_run_that_ended_just_before_a_kill_gets_its_row_and_its_replay),
        range_test(each_runs_shots_are_found_again_even_after_a_record_was_cut_short),
        scratch_test(the_oldest_replay_makes_way_and_a_strangers_file_stays),
        scratch_test(a_drill_is_named_by_its_id_its_name_or_its_file_in_the_folder),
        scratch_test(the_drill_with_the_closest_name_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
