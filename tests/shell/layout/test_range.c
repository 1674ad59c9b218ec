// Every screen of the Aim Range, and the shared pages that only it has, in each language and size.
#include "headless/driver.h"
#include "headless/layout.h"
#include "shell/state.h"

#include "games/range/view/progress/skills.h"
#include "games/range/view/words.h"

#include "boardwalk/games/range.h"

#define OWN_WORDS "Quick Tile Frenzy Valorant Overwatch Short Promenade"
#define ALL_ASSISTS \
    "[assists]\ntarget_size = 200\naim_assist = 10\nauto_fire = on\nno_time_limit = on\n"

enum {
    SECONDS_PER_DAY = 86400,
};

static void enter(const Scratch *scratch, const char *id, ShellOptions options) {
    options.game = &RANGE_GAME;
    options.start.has_mode = id != NULL;
    options.start.mode = id != NULL ? catalogue_find(id) : 0;
    layout_allow(OWN_WORDS);
    start(scratch, options);
}

static void finish(void) {
    quit();
    layout_assert_sound();
}

static Run *present_run(void) {
    return &headless.shell->session->save.run;
}

static RangeState *present_state(void) {
    return present_run()->state;
}

static void check_page(const char *button, const char *screen) {
    choose(button);
    layout_check(screen);
}

static void check_and_leave(const char *button, const char *screen) {
    check_page(button, screen);
    press(KEY_ESCAPE);
}

// Its hints show one at a time.
static void check_each_hint(const char *screen) {
    Phrase hint = {0};
    layout_check(screen);
    for (int32_t presses = shell_page(headless.shell)->ui.item_count; presses > 0; presses--) {
        press(KEY_TAB);
        if (strcmp(hint.text, headless.widgets.hint.text) != 0) {
            layout_check(screen);
        }
        hint = headless.widgets.hint;
    }
}

// It is given its title and its advice as it opens.
static void check_entry(const char *button) {
    focus(button);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        language_set(language);
        press(KEY_ENTER);
        layout_check_in(language, button);
        press(KEY_ESCAPE);
        language_set(LANGUAGE_ENGLISH);
    }
    press(KEY_TAB);
}

// The drill in play takes the words of a built-in one, until the check is done.
static void check_as(int32_t mode) {
    const Drill in_play = present_state()->drill;
    const Drill *other = catalogue_drill(mode);
    Drill *drill = &present_state()->drill;
    memcpy(drill->name, other->name, sizeof drill->name);
    memcpy(drill->about, other->about, sizeof drill->about);
    drill->skill = other->skill;
    layout_check(RANGE_MODE_IDS[mode]);
    *drill = in_play;
}

static void begin_play(void) {
    choose("Start");
    run_for(3 * SECOND);
}

// Without drawing, but for the last half second, in which the session sees it end.
static void skip_to_the_end(void) {
    const RangeCommand command = {.assists = present_state()->assists};
    while (range_ticks_left(present_state()) > TICKS_PER_SECOND / 2) {
        run_apply(present_run(), &command);
    }
    sit_out();
}

// Earlier runs of a drill, one a week up to the present. All overshoot.
static void add_history(int32_t mode, int32_t runs) {
    RunHistory *history = &headless.shell->session->history;
    const Drill *drill = catalogue_drill(mode);
    for (int32_t i = 0; i < runs; i++) {
        const int32_t rank = (mode + i) % drill->rank_count;
        RangeHistoryRow row = {
            .header = {present_run()->id -
                           (uint64_t)((runs - i) * DAYS_PER_WEEK * SECONDS_PER_DAY + mode) * SECOND,
                       "2026-09-30 18:30:59"},
            .version = catalogue_hash(mode) + (i == 0),
            .score = drill->ranks[rank].score,
            .paused = i % 2 == 0,
            .assists = i % 3 == 1 ? ASSIST_SPEED | ASSIST_LARGER_TARGETS : 0,
            .accuracy_thousandths = 1000,
            .flicks[FLICK_RIGHT] = {20, 20, 0},
        };
        text_format(row.mode, sizeof row.mode, "%s", RANGE_MODE_IDS[mode]);
        text_format(row.drill, sizeof row.drill, "%s", drill->name);
        text_format(row.rank, sizeof row.rank, "%s", drill->ranks[rank].name);
        run_history_append(history, &row);
    }
    run_history_sort(history);
}

static void the_first_visit_and_a_pasted_crosshair_fit(void **state) {
    static const char *const CODES[] = {"0;P;c;5;o;1;d;1;0l;4;1b;1",
                                        "CSGO-Cn37R-YE7vo-pLCAL-aURmZ-z6zkG",
                                        "CSvbPubOq37zTGqtsPTP5QTrp5CB4xFXiKRLfzJsm49ZRe"};
    enter(*state, NULL, (ShellOptions){0});
    check_each_hint("first visit");
    choose("Your game");
    layout_check("first visit, with a game");
    choose("Crosshair and colours for the drills");
    for (size_t i = 0; i < COUNT_OF(CODES); i++) {
        CrosshairSettings *crosshair = &headless.shell->preferences.settings.practice.crosshair;
        text_format(crosshair->code.text, sizeof crosshair->code.text, "%s", CODES[i]);
        layout_allow(CODES[i]);
        layout_check("pasted crosshair");
        assert_false(shows("Line length"));
    }
    finish();
}

static void every_drills_name_and_line_fit_on_its_card_and_in_the_list(void **state) {
    enter(*state, "static-1", (ShellOptions){0});
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        check_as(mode);
    }
    choose("Drills");
    check_and_leave("Benchmark", "empty benchmark");
    check_and_leave("History", "empty history");
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode += 2) {
        add_history(mode, 2);
    }
    for (int32_t tab = 0; tab < 4; tab++) {
        check_each_hint("drills");
        press(KEY_PAGE_DOWN);
    }
    finish();
}

static void a_run_its_results_and_the_history_fit(void **state) {
    enter(*state, "static-2", (ShellOptions){0});
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        add_history(benchmark_mode(skill), 6);
    }
    layout_check("start, with a best");
    begin_play();
    present_state()->stats = (RangeStats){.shots = 200,
                                          .hits = 190,
                                          .kills = 190,
                                          .last_kill_tick = 99,
                                          .pace_count = present_state()->stats.pace_count,
                                          .flicks[FLICK_RIGHT] = {20, .over.count = 20}};
    layout_check("play");
    press(KEY_ESCAPE);
    layout_check("pause");
    choose("Continue");
    run_for(3 * SECOND);
    skip_to_the_end();
    layout_check("results, with advice");
    check_and_leave("Records", "records");
    check_page("History", "a drill's history");
    press(KEY_DOWN);
    press(KEY_DOWN);
    press(KEY_ENTER);
    layout_check("past run, without its shots");
    press(KEY_ESCAPE);
    check_and_leave("Bottle Tops", "history");
    press(KEY_ESCAPE);
    choose("Drills");
    check_page("Benchmark", "benchmark");
    finish();
}

static void each_kind_of_drill_fits_in_play_and_in_its_results(void **state) {
    static const char *const IDS[] = {"reaction-1", "footwork-1", "recoil-2", "duel-1"};
    scratch_put(*state, "settings.ini", ALL_ASSISTS);
    for (size_t i = 0; i < COUNT_OF(IDS); i++) {
        enter(*state, IDS[i], (ShellOptions){0});
        headless.shell->preferences.settings.access.shows_captions = true;
        tap("Start");
        layout_check("countdown");
        run_for(5 * SECOND);
        layout_check(IDS[i]);
        skip_to_the_end();
        layout_check(IDS[i]);
        quit_for_now(*state);
    }
    layout_assert_sound();
}

static void a_daily_challenge_a_replay_and_a_race_fit(void **state) {
    enter(*state, NULL, (ShellOptions){.start.daily = date_to_day((Date){2026, 9, 30})});
    layout_check("daily start");
    begin_play();
    skip_to_the_end();
    layout_check("daily results");
    choose("Watch");
    run_for(SECOND);
    layout_check("replay");
    press(KEY_ESCAPE);
    run_for(SECOND);
    choose("Race");
    run_for(SECOND);
    layout_check("race start");
    begin_play();
    layout_check("race");
    skip_to_the_end();
    layout_check("race results");
    finish();
}

// The sensitivity at that level does best. With no slope, all do alike.
static void check_finding(int32_t best_level, int32_t slope) {
    Finder *finder = &present_state()->finder;
    finder->sensitivity = 220000;
    for (int32_t i = 0; i < FINDER_TRIALS; i++) {
        const int32_t off = finder->trials[i].level - best_level;
        const int32_t kills = 40 - slope * off * off + i % 2;
        finder->trials[i] = (Trial){finder->trials[i].level, 1, 900, kills, kills};
    }
    layout_check("finding");
}

static void the_finder_and_each_of_its_findings_fit(void **state) {
    scratch_put(*state, "settings.ini", ALL_ASSISTS);
    enter(*state, "finder", (ShellOptions){0});
    layout_check("finder start");
    begin_play();
    layout_check("finder");
    while (present_run()->played_ticks < 70 * TICKS_PER_SECOND) {
        run_apply(present_run(), &(RangeCommand){0});
    }
    press(KEY_ESCAPE);
    check_and_leave("Restart", "restart question");
    choose("Continue");
    run_for(3 * SECOND);
    skip_to_the_end();
    layout_check("too few hits");
    check_finding(0, 0);
    for (int32_t level = 0; level < FINDER_LEVELS; level++) {
        check_finding(level, 2);
    }
    finish();
}

static void the_variants_and_the_editor_fit(void **state) {
    enter(*state, "strafe-1", (ShellOptions){0});
    for (int32_t step = 0; step < VARIANT_STEPS; step++) {
        click("Smaller");
        click("Slower");
    }
    choose("More");
    choose("Adaptive");
    check_entry("Length");
    choose("Length");
    type("5");
    check_each_hint("variants");
    check_page("Play", "a variant's start");
    begin_play();
    layout_check("adaptive play");
    sit_out();
    layout_check("a variant's results");
    choose("History");
    check_and_leave("0 · Unranked", "past run");
    press(KEY_ESCAPE);
    choose("More");
    choose("Copy and change");
    check_each_hint("editor");
    focus("Count");
    press(KEY_RIGHT);
    press(KEY_RIGHT);
    layout_check("editor, with a fault");
    finish();
}

static void the_editors_rows_for_balls_and_guns_fit(void **state) {
    enter(*state, "static-1", (ShellOptions){0});
    choose("More");
    choose("Copy and change");
    focus("Kind");
    press(KEY_LEFT);
    layout_allow(OWN_WORDS " Big Buoys");
    check_each_hint("editor");
    finish();
}

static void the_routines_pages_fit(void **state) {
    enter(*state, "static-1", (ShellOptions){0});
    choose("Routines");
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        // The list is written as it opens.
        press(KEY_ESCAPE);
        language_set(language);
        press(KEY_ENTER);
        layout_check_in(language, "routines");
        language_set(LANGUAGE_ENGLISH);
    }
    press(KEY_ESCAPE);
    press(KEY_ENTER);
    check_and_leave("Daily", "daily routine");
    check_page("Warm-Up", "routine");
    layout_allow(OWN_WORDS " Warm");
    check_page("Copy and change", "own routine");
    check_entry("Name");
    choose("Add a drill");
    layout_check("picker");
    choose("Big Buoys");
    choose("Big Buoys");
    check_each_hint("step");
    finish();
}

static void a_routine_fits_in_play_and_in_its_summary(void **state) {
    Scratch *scratch = *state;
    scratch_put(scratch, "routines/mine.ini",
                "name = Short\ndrill = gulls\ndrill = recoil-1\ndrill = ferry, 5 s, larger\n");
    scratch_put(scratch, "settings.ini", ALL_ASSISTS);
    enter(scratch, NULL, (ShellOptions){.start.routine = "short"});
    add_history(catalogue_find("dynamic-2"), 3);
    layout_check("a routine's start");
    begin_play();
    skip_to_the_end();
    layout_check("results in a routine");
    choose("Drills");
    focus("Tabs");
    check_and_leave("Find sensitivity", "replace question");
    press(KEY_ESCAPE);
    choose("Next drill");
    run_for(SECOND / 2);
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        check_as(mode);
    }
    run_for(3 * SECOND);
    skip_to_the_end();
    choose("Next drill");
    sit_out();
    check_each_hint("routine summary");
    finish();
}

static void an_import_and_the_players_drills_fit(void **state) {
    Scratch *scratch = *state;
    const char *name = "Tile Frenzy - Challenge - 2026.01.02-10.00.00 Stats.csv";
    const Path file = scratch_path(scratch, name);
    scratch_put(
        scratch, name,
        "Score:,91.5\nSens Scale:,Valorant\nHoriz Sens:,0.31\nFOV:,103\nFOVScale:,Overwatch");
    scratch_put(scratch, "drills/a.ini",
                "[drill]\nname = Quick\nfamily = static\n[targets]\nradius = 1\n"
                "count = 1\nspacing = 5\n[field]\nwidth = 30\nheight = 10\n");
    layout_allow(OWN_WORDS);
    start(scratch, (ShellOptions){0});
    send((Event){.kind = EVENT_FILE_DROPPED, .path = file.text});
    run_for(20 * SECOND);
    layout_check("import's offer");
    choose("Use these");
    choose("Drills");
    check_page("History", "imported history");
    check_page("Tile Frenzy", "imported scenario");
    check_and_leave("91.50", "imported run");
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    check_and_leave("Take turns", "party");
    check_page("Your own drills", "own drills");
    check_page("Quick", "own drill's start");
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_visit_and_a_pasted_crosshair_fit),
        scratch_test(every_drills_name_and_line_fit_on_its_card_and_in_the_list),
        scratch_test(a_run_its_results_and_the_history_fit),
        scratch_test(each_kind_of_drill_fits_in_play_and_in_its_results),
        scratch_test(a_daily_challenge_a_replay_and_a_race_fit),
        scratch_test(the_finder_and_each_of_its_findings_fit),
        scratch_test(the_variants_and_the_editor_fit),
        scratch_test(the_editors_rows_for_balls_and_guns_fit),
        scratch_test(the_routines_pages_fit),
        scratch_test(a_routine_fits_in_play_and_in_its_summary),
        scratch_test(an_import_and_the_players_drills_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
