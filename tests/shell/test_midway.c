// Finding and choosing things in the gallery: the map, the modes, the records and the ending.

#include "headless/driver.h"

#include "games/gallery/rules/play.h"
#include "games/gallery/rules/progress.h"
#include "games/gallery/view/map/catalogue.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/games/gallery.h"
#include "boardwalk/games/registry.h"
#include "boardwalk/save/save_game.h"

#include <string.h>

static const char TILED_MAP[] =
    "{\"orientation\": \"orthogonal\", \"width\": 5, \"height\": 4, \"tilewidth\": 1,"
    "\"tileheight\": 1, \"tilesets\": [], \"layers\": [{\"type\": \"tilelayer\", \"name\": "
    "\"walls\","
    "\"width\": 5, \"height\": 4, \"data\": [0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0]},"
    "{\"type\": \"objectgroup\", \"name\": \"targets\", \"objects\": [{\"name\": \"start\", \"x\": "
    "0, \"y\": 0},"
    "{\"name\": \"squid\", \"x\": 4, \"y\": 3}, {\"name\": \"pearl\", \"x\": 2, \"y\": 2}]}]}";

typedef struct Saved {
    int32_t mode;
    int32_t stage;
    Difficulty difficulty;
    int32_t ticks;
    uint64_t file;
    bool has_feats; // In any table.
} Saved;

static Saved saved_in(Scratch *scratch, const Rules *rules) {
    SaveGame save = save_game_create(rules);
    save_game_load(&save, &scratch->folder, SAVE_READ_ONLY, scratch_warnings(scratch));
    const int32_t *values = save.run.options.values;
    Saved found = {.mode = save.run.mode,
                   .stage = values[GALLERY_OPTION_STAGE],
                   .difficulty = (Difficulty)values[GALLERY_OPTION_DIFFICULTY],
                   .ticks = save.run.played_ticks,
                   .file = save.run.custom.hash};
    for (size_t i = 0; i < save.board.count; i++) {
        found.has_feats |= save.board.tables[i].records.feats != 0;
    }
    save_game_destroy(&save);
    return found;
}

static Saved saved(Scratch *scratch) {
    return saved_in(scratch, &GALLERY_RULES);
}

static const char *name_of(int32_t stage) {
    return catalogue_stage(stage)->name;
}

// The first `won` stages have silver and a record at normal difficulty, and the first its secret.
static void start_with_medals(Scratch *scratch, int32_t won) {
    SaveGame save = save_game_create(&GALLERY_RULES);
    for (int32_t i = 0; i < won; i++) {
        Records *records =
            scoreboard_table(&save.board, table_key(&GALLERY_RULES, MODE_MIDWAY,
                                                    midway_options(i, DIFFICULTY_NORMAL), 0));
        records->feats = feat_of_medal(0, MEDAL_SILVER) | (i == 0 ? FEAT_SECRET : 0);
        records_submit(
            records, RANK_HIGHEST,
            &(Record){.run_id = (uint64_t)i + 1, .score = 100 + i, .stats = {MEDAL_SILVER}});
    }
    assert_true(save_game_store_records(&save, &scratch->folder, &(Error){0}));
    save_game_destroy(&save);
    start(scratch, (ShellOptions){.game = &GALLERY_GAME, .start = {.has_seed = true, .seed = 1}});
}

static void assert_still(void) {
    const int32_t frames = headless.frames_presented;
    run_for(2 * SECOND);
    assert_int_equal(headless.frames_presented, frames);
}

static void play_and_pause(void) {
    choose("Start");
    run_for(3 * SECOND);
    press(KEY_ESCAPE);
}

static void the_map_opens_on_the_next_stage_and_shows_what_is_won_and_open(void **state) {
    start_with_medals(*state, 9);
    choose("Midway");
    assert_true(widget(name_of(9))->focused);
    assert_string_equal(widget(name_of(0))->value.text, "Silver medal · Secret found!");
    assert_string_equal(widget("Medals")->value.text, "9 / 48");
    assert_false(widget(name_of(12))->disabled);
    assert_string_equal(widget(name_of(13))->value.text, "Win a medal on 1 more stage to open it.");
    assert_true(widget(MIX_NAME)->disabled && widget("The Ending")->disabled);
    choose(name_of(13));
    assert_true(widget("Closed")->disabled);

    press(KEY_PAGE_DOWN);
    assert_string_equal(widget(name_of(0))->value.text, "No medal · Secret found!");
    assert_true(widget(name_of(13))->focused);
    assert_still();
    quit();
}

static void assert_started(Scratch *scratch, int32_t stage, Difficulty difficulty) {
    assert_true(shows("Start"));
    assert_int_equal(saved(scratch).stage, stage);
    assert_int_equal(saved(scratch).difficulty, difficulty);
}

static void the_keys_choose_a_stage_and_a_difficulty_which_is_remembered(void **state) {
    start_with_medals(*state, 2);
    choose("Midway");
    for (int32_t i = 0; i < 4; i++) {
        press(KEY_LEFT);
    }
    assert_true(widget(name_of(0))->focused);
    press(KEY_RIGHT);
    press(KEY_UP);
    focus("Difficulty");
    press(KEY_RIGHT);
    press(KEY_DOWN);
    press(KEY_ENTER);
    assert_started(*state, 1, DIFFICULTY_HARD);
    quit_for_now(*state);

    start(*state, (ShellOptions){.game = &GALLERY_GAME});
    choose("Midway");
    assert_string_equal(widget("Difficulty")->value.text, "Hard");
    quit();
}

static void a_difficulty_that_is_chosen_on_the_map_is_offered_for_the_stage_in_hand(void **state) {
    start_with_medals(*state, 0);
    choose("Midway");
    press(KEY_PAGE_UP);
    press(KEY_ESCAPE);
    choose("Play on Easy");
    assert_true(headless.is_playing);
    quit();
    assert_int_equal(saved(*state).difficulty, DIFFICULTY_EASY);
}

static void a_pad_chooses_a_venue_a_stage_and_a_difficulty(void **state) {
    start_with_medals(*state, 9);
    choose("Midway");
    push_button(PAD_LEFT_SHOULDER);
    push_button(PAD_DOWN);
    push_button(PAD_DOWN);
    for (int32_t i = 0; i < VENUE_COUNT; i++) {
        push_button(PAD_RIGHT);
    }
    assert_true(widget("Go to the end")->focused);
    for (int32_t i = 0; i <= VENUE_COUNT; i++) {
        push_button(PAD_LEFT);
    }
    push_button(PAD_A);
    assert_true(widget(name_of(0))->focused);
    push_button(PAD_RIGHT);
    push_button(PAD_A);
    assert_started(*state, 1, DIFFICULTY_EASY);
    quit();
}

static void the_mouse_starts_a_stage_with_one_click(void **state) {
    start_with_medals(*state, 9);
    click("Midway");
    click("Hard");
    send((Event){.kind = EVENT_WHEEL, .value = 1.0F});
    assert_true(widget(name_of(16))->selected);
    click("Go to The Hall");
    run_for(SECOND);
    click(name_of(5));
    assert_started(*state, 5, DIFFICULTY_HARD);
    quit();
}

static void a_finger_sees_a_stage_before_it_starts_it(void **state) {
    start_with_medals(*state, 9);
    tap("Midway");
    tap("Easy");
    swipe(widget(name_of(9))->rect, 200.0F);
    tap(name_of(3));
    assert_true(widget(name_of(3))->selected);
    tap("Play");
    assert_started(*state, 3, DIFFICULTY_EASY);
    quit();
}

static void the_map_fits_every_window_at_every_size_of_interface(void **state) {
    static const int32_t SIZES[][2] = {{640, 480}, {2560, 1080}, {720, 1280}, {1280, 800}};
    static const char ENLARGED[] = "[display]\ninterface_scale = 125\n";
    for (size_t enlarged = 0; enlarged < 2; enlarged++) {
        scratch_write(*state, "settings.ini", ENLARGED, enlarged * (sizeof ENLARGED - 1));
        start_with_medals(*state, 0);
        choose("Midway");
        for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
            headless.viewport = viewport_make(SIZES[size][0], SIZES[size][1], 1.0F);
            send((Event){.kind = EVENT_RESIZED});
            if (viewport_is_compact(headless.canvas->viewport)) {
                continue;
            }
            const Rect window = viewport_rect(headless.canvas->viewport);
            const Rect first = widget(name_of(0))->rect;
            const Rect last = widget(name_of(STAGES_PER_VENUE - 1))->rect;
            const Rect miniature = widget("Go to the end")->rect;
            assert_true(first.x >= 0.0F && last.x + last.width <= window.width);
            assert_true(first.y >= widget("Back")->rect.y + widget("Back")->rect.height);
            assert_true(first.y + first.height <= widget("Play")->rect.y);
            assert_true(miniature.y + miniature.height <= window.height &&
                        miniature.width >= 48.0F);
        }
        assert_int_equal(headless.canvas->viewport.zoom > 1.0F, enlarged);
        quit_for_now(*state);
    }
}

static void a_compact_window_lists_the_stages_and_tells_the_ending(void **state) {
    static const char ENLARGED[] = "[display]\ninterface_scale = 200\n";
    scratch_write(*state, "settings.ini", ENLARGED, sizeof ENLARGED - 1);
    start_with_medals(*state, 2);
    choose("Midway");
    assert_true(widget(name_of(2))->focused && !widget(name_of(2))->offscreen);
    assert_true(widget(name_of(6))->disabled);
    choose("Difficulty");
    choose(name_of(1));
    assert_started(*state, 1, DIFFICULTY_HARD);
    quit_for_now(*state);

    start_with_medals(*state, MIDWAY_STAGES);
    choose("Midway");
    choose("The Ending");
    choose(MIX_NAME);
    assert_int_equal(saved(*state).mode, MODE_MIX);
    quit();
}

static void one_switch_chooses_a_stage_on_the_map(void **state) {
    static const char SCANS[] = "[accessibility]\none_switch = any\n";
    scratch_write(*state, "settings.ini", SCANS, sizeof SCANS - 1);
    start_with_medals(*state, 2);
    const char *const steps[] = {"Midway", name_of(1)};
    for (size_t step = 0; step < COUNT_OF(steps); step++) {
        for (int32_t waits = 0; !widget(steps[step])->focused; waits++) {
            assert_true(waits < 1000);
            run_for(SECOND / 4);
        }
        press(KEY_SPACE);
    }
    assert_started(*state, 1, DIFFICULTY_NORMAL);
    quit();
}

static void a_tour_in_progress_asks_before_it_is_left_and_a_stage_does_not(void **state) {
    start_with_medals(*state, 0);
    play_and_pause();
    choose("Modes");
    assert_true(widget(MIX_NAME)->disabled && widget("2. By the Numbers")->disabled);
    choose("Classic Tour");
    play_and_pause();
    const int32_t ticks = saved(*state).ticks;
    choose("Try the Midway");
    choose(name_of(1));
    choose("Keep mine");
    assert_true(saved(*state).mode == MODE_CLASSIC && saved(*state).ticks == ticks && ticks > 0);
    press(KEY_ENTER);
    choose("New game");
    assert_started(*state, 1, DIFFICULTY_NORMAL);
    quit();
}

static void a_player_of_the_first_release_resumes_the_tour_and_is_shown_the_midway(void **state) {
    scratch_fill(*state, FIXTURES "/format-1");
    start(*state, (ShellOptions){.game = &GALLERY_GAME});
    assert_true(widget("Continue")->focused);
    choose("Modes");
    assert_true(widget("Classic Tour")->focused);
    assert_false(widget("2. By the Numbers")->disabled);
    press(KEY_ESCAPE);
    choose("Try the Midway");
    assert_true(widget(name_of(0))->focused);
    assert_string_equal(widget("Difficulty")->value.text, "Normal");
    quit();
}

static void the_ending_can_be_watched_or_skipped_and_leads_to_the_mix(void **state) {
    start_with_medals(*state, MIDWAY_STAGES);
    choose("Midway");
    choose("The Ending");
    run_for(15 * SECOND);
    send((Event){.kind = EVENT_FOCUS_LOST});
    assert_still();
    send((Event){.kind = EVENT_FOCUS_GAINED});
    assert_true(shows("Skip"));
    run_for(7 * SECOND);
    assert_still();
    assert_string_equal(widget("Silver")->value.text, "48");
    assert_string_equal(widget("Secrets")->value.text, "1");
    choose("Back");
    choose("The Ending");
    choose("Skip");
    choose(MIX_NAME);
    assert_int_equal(saved(*state).mode, MODE_MIX);
    quit();
}

static void with_reduced_motion_the_ending_is_one_still_picture(void **state) {
    start_with_medals(*state, MIDWAY_STAGES);
    choose("Settings");
    choose("Reduced motion");
    press(KEY_ESCAPE);
    choose("Midway");
    choose("The Ending");
    assert_true(shows("Secrets") && shows(MIX_NAME));
    assert_still();
    quit();
}

static void the_pier_counts_the_medals_and_the_records_list_the_stages(void **state) {
    start_with_medals(*state, 3);
    choose("Back to the pier");
    assert_non_null(strstr(widget("Shooting Gallery")->value.text, "3 of 48 medals"));
    click("Records");
    assert_false(shows(name_of(3)));
    choose(name_of(2));
    assert_true(shows("102") && !shows("101"));
    press(KEY_ESCAPE);
    choose("Difficulty");
    assert_false(shows(name_of(2)));
    // Every mode has a table, or a list of them.
    for (int32_t mode = MODE_MIX; mode <= MODE_CUSTOM; mode++) {
        choose("Mode");
        assert_int_equal(shows("Difficulty"), mode < MODE_CLASSIC || mode == MODE_CUSTOM);
    }
    quit();
}

static void hold(Key key) {
    send((Event){.kind = EVENT_KEY, .code = key, .down = true});
    headless_push((Event){.kind = EVENT_KEY, .code = key});
}

static void a_stages_record_leads_to_its_replay(void **state) {
    static const Key SWEEP[] = {KEY_LEFT, KEY_RIGHT, KEY_RIGHT, KEY_LEFT,
                                KEY_UP,   KEY_DOWN,  KEY_DOWN,  KEY_UP};
    start_with_medals(*state, 0);
    choose("Start");
    headless_push((Event){.kind = EVENT_KEY, .code = KEY_SPACE, .down = true});
    for (size_t turn = 0; !shows("Back to the pier"); turn++) {
        assert_true(turn < 300);
        hold(SWEEP[turn % COUNT_OF(SWEEP)]);
    }
    send((Event){.kind = EVENT_KEY, .code = KEY_SPACE});
    run_for(2 * SECOND);
    choose("Back to the pier");
    click("Records");
    choose(name_of(0));
    const Widget record = headless.widgets.widgets[headless.widgets.count - 1];
    assert_int_equal(record.role, ROLE_LIST_ROW);
    choose(record.label.text);
    assert_true(shows("Faster"));
    quit();
}

static void drop(const Scratch *scratch, const char *name, const char *text) {
    const Path path = path_join(&scratch->folder, name);
    scratch_write(scratch, name, text, strlen(text));
    send((Event){.kind = EVENT_FILE_DROPPED, .path = path.text});
}

static Phrase stage_with(int32_t targets) {
    return phrase("{\"name\": \"Mine\", \"medals\": [1, 2, 3], \"targets\": [{\"count\": %d}]}",
                  targets);
}

static void a_dropped_stage_is_played_and_read_again_and_a_bad_one_loses_nothing(void **state) {
    Scratch *scratch = *state;
    start_with_medals(scratch, 0);
    play_and_pause();
    drop(scratch, "mine.json", stage_with(1).text);
    play_and_pause();
    const Saved first = saved(scratch);
    assert_true(first.mode == MODE_CUSTOM && first.ticks > 0);

    drop(scratch, "bad.json", stage_with(-1).text);
    assert_true(saved(scratch).file == first.file && saved(scratch).ticks == first.ticks);
    const Widget *alert = &headless.widgets.widgets[headless.widgets.count - 1];
    assert_int_equal(alert->role, ROLE_ALERT);

    const Phrase changed = stage_with(2);
    scratch_write(scratch, "mine.json", changed.text, strlen(changed.text));
    choose("Restart");
    press(KEY_ESCAPE);
    assert_true(saved(scratch).mode == MODE_CUSTOM && saved(scratch).file != first.file);
    quit();
}

static void a_secret_is_kept_when_a_dropped_file_replaces_its_stage(void **state) {
    start_with_medals(*state, 0);
    drop(*state, "secret.json",
         "{\"name\": \"A\", \"medals\": [1, 2, 3], \"targets\": [{}], "
         "\"triggers\": [{\"secret\": true}]}");
    play_and_pause();
    drop(*state, "mine.json", stage_with(1).text);
    quit();
    assert_true(saved(*state).has_feats);
}

static ShellOptions on_hard(void) {
    ShellOptions options = {.game = &GALLERY_GAME};
    options.start.has_option[GALLERY_OPTION_DIFFICULTY] = true;
    options.start.options.values[GALLERY_OPTION_DIFFICULTY] = DIFFICULTY_HARD;
    return options;
}

static void a_difficulty_on_the_command_line_is_for_the_midway(void **state) {
    scratch_fill(*state, FIXTURES "/format-1");
    ShellOptions with_tour = on_hard();
    with_tour.start.has_mode = true;
    with_tour.start.mode = MODE_CLASSIC;
    start(*state, with_tour);
    assert_true(shows("Continue"));
    quit_for_now(*state);

    start(*state, on_hard());
    choose("New game");
    assert_started(*state, 0, DIFFICULTY_HARD);
    quit();
}

static void a_tiled_map_in_json_goes_to_snail_run_and_is_listed_there(void **state) {
    Scratch *scratch = *state;
    const Rules *snail = registry_find_rules("snail");
    const Path maps = path_join(&scratch->folder, "maps");
    assert_true(folder_create(&maps, &(Error){0}));
    start_with_medals(scratch, 0);
    drop(scratch, "maps/tiled.json", TILED_MAP);
    assert_int_equal(saved_in(scratch, snail).mode, snail->custom_mode);
    assert_int_equal(saved(scratch).mode, MODE_MIDWAY);
    choose("Modes");
    press(KEY_ENTER);
    assert_true(shows("tiled.json"));
    quit();
}

static void the_starter_stage_is_the_manuals_example(void **state) {
    const Asset *example = asset_find("docs/stage-example.json");
    start_with_medals(*state, 0);
    choose("Modes");
    choose("Difficulty");
    choose("Your Stages");
    choose("The starter stage");
    assert_true(scratch_holds(*state, "stages/stage-example.json", example->data, example->size));
    assert_int_equal(saved(*state).mode, MODE_CUSTOM);
    assert_int_equal(saved(*state).difficulty, DIFFICULTY_HARD);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_map_opens_on_the_next_stage_and_shows_what_is_won_and_open),
        scratch_test(the_keys_choose_a_stage_and_a_difficulty_which_is_remembered),
        scratch_test(a_difficulty_that_is_chosen_on_the_map_is_offered_for_the_stage_in_hand),
        scratch_test(a_pad_chooses_a_venue_a_stage_and_a_difficulty),
        scratch_test(the_mouse_starts_a_stage_with_one_click),
        scratch_test(a_finger_sees_a_stage_before_it_starts_it),
        scratch_test(the_map_fits_every_window_at_every_size_of_interface),
        scratch_test(a_compact_window_lists_the_stages_and_tells_the_ending),
        scratch_test(one_switch_chooses_a_stage_on_the_map),
        scratch_test(a_tour_in_progress_asks_before_it_is_left_and_a_stage_does_not),
        scratch_test(a_player_of_the_first_release_resumes_the_tour_and_is_shown_the_midway),
        scratch_test(the_ending_can_be_watched_or_skipped_and_leads_to_the_mix),
        scratch_test(with_reduced_motion_the_ending_is_one_still_picture),
        scratch_test(the_pier_counts_the_medals_and_the_records_list_the_stages),
        scratch_test(a_stages_record_leads_to_its_replay),
        scratch_test(a_dropped_stage_is_played_and_read_again_and_a_bad_one_loses_nothing),
        scratch_test(a_secret_is_kept_when_a_dropped_file_replaces_its_stage),
        scratch_test(a_difficulty_on_the_command_line_is_for_the_midway),
        scratch_test(a_tiled_map_in_json_goes_to_snail_run_and_is_listed_there),
        scratch_test(the_starter_stage_is_the_manuals_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
