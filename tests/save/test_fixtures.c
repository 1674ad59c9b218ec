// What each released format wrote must open whole for ever. tests/fixtures/record.c made this one.

#include "players/gallery_bots.h"
#include "players/puzzle_player.h"
#include "players/snail_bot.h"
#include "saving.h"
#include "testing.h"

#include "screens/record_tables.h"

#include "boardwalk/games/registry.h"
#include "games/snail/rules/play.h"

#include "boardwalk/settings/settings_file.h"

// Loading may change files, so it is given copies.
static void copy_from(const Scratch *fixtures, const Scratch *scratch, const char *name) {
    Bytes bytes = scratch_read(fixtures, name);
    scratch_write(scratch, name, bytes.data, bytes.size);
    bytes_free(&bytes);
}

static const Scratch FORMAT_1 = {.folder = {FIXTURES "/format-1"}};

static void open_save(Scratch *scratch, SaveGame *save) {
    const Path saves = path_join(&scratch->folder, "saves");
    Error error;
    assert_true(folder_create(&saves, &error));
    copy_from(&FORMAT_1, scratch, phrase("saves/%s.json.gz", save->run.rules->id).text);
    copy_from(&FORMAT_1, scratch, phrase("saves/%s.log", save->run.rules->id).text);
    assert_int_equal(
        save_game_load(save, &scratch->folder, SAVE_READ_WRITE, scratch_warnings(scratch)),
        SAVE_LOADED);
    assert_string_equal(scratch->warnings, "");
}

static void expect_its_replay_to_go_on(Scratch *scratch, const Run *run) {
    saving_write_replay(scratch, run);
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), run->played_ticks);
}

static void the_save_of_format_1_opens_whole_and_its_replay_goes_on(void **state) {
    Scratch *scratch = *state;
    SaveGame save = save_game_create(registry_find_rules("gallery"));
    open_save(scratch, &save);

    const GalleryState *saved = save.run.state;
    assert_true(save.run.seed == 3 && saved->level == 1 && saved->phase == LEVEL_PLAYING);
    assert_int_equal(saved->balls[0].status, BALL_FLYING);
    const Record *best = &saving_table(&save, MODE_CLASSIC)->entries[0];
    assert_true(best->run_id == 1 && best->assisted && best->stats[GALLERY_STAT_PROGRESS] == 6);

    saving_play(&save, &(Random){1}, 3 * TICKS_PER_SECOND);
    expect_its_replay_to_go_on(scratch, &save.run);
    save_game_destroy(&save);
}

static void the_replays_of_format_1_verify(void **state) {
    (void)state;
    const char *const long_games[] = {"classic-1", "endless-2", "endless-4"};
    for (size_t i = 0; i < COUNT_OF(long_games); i++) {
        const Phrase name = phrase("replays/gallery-%s.replay", long_games[i]);
        assert_true(saving_verify(&FORMAT_1, name.text) > 30 * TICKS_PER_SECOND);
    }
    assert_true(saving_verify(&FORMAT_1, LATEST_REPLAY) > 0);
}

static void snail_runs_save_of_format_1_opens_whole_and_its_replay_goes_on(void **state) {
    Scratch *scratch = *state;
    SaveGame save = save_game_create(&SNAIL_RULES);
    open_save(scratch, &save);

    const SnailState *saved = save.run.state;
    assert_true(save.run.seed == 2 && saved->mode == SNAIL_ENDLESS && saved->fright_ticks > 0);
    const Record *best = &saving_table(&save, SNAIL_TOUR)->entries[0];
    assert_true(best->run_id == 1 && best->stats[SNAIL_STAT_LEVEL] > 1);

    snail_bot_play(&save.run, SNAIL_BOT_HUMAN, 3 * TICKS_PER_SECOND);
    expect_its_replay_to_go_on(scratch, &save.run);
    save_game_destroy(&save);
}

static void snail_runs_replays_of_format_1_verify(void **state) {
    (void)state;
    assert_true(saving_verify(&FORMAT_1, "replays/snail-tour-1.replay") > 120 * TICKS_PER_SECOND);
    assert_true(saving_verify(&FORMAT_1, "replays/snail-latest.replay") > 0);
}

static void the_puzzles_of_format_1_keep_their_records_and_their_redo(void **state) {
    const char *const ids[] = {"bubbles", "slide"};
    const Settings settings = settings_defaults();
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        GameSession session = session_create(registry_find(ids[i]), &settings, QUALITY_LOW);
        const Run *run = &session.save.run;
        open_save(*state, &session.save);
        session_prepare(&session);
        const Records *records = featured_records(&session.save);
        assert_true(run->seed == 2 && records->games == 1 && records->entries[0].assisted);
        const Phrase replay = phrase("replays/%s-%s-1.replay", ids[i], run->rules->mode_ids[0]);
        assert_true(saving_verify(&FORMAT_1, replay.text) > TICKS_PER_SECOND);

        assert_int_equal(session_tool_state(&session, ACTION_REDO), TOOL_READY);
        puzzle_player_press(&session, (UiInput){.kind = UI_INPUT_TOOL, .code = ACTION_REDO});
        assert_int_equal(session_tool_state(&session, ACTION_REDO), TOOL_DISABLED);
        expect_its_replay_to_go_on(*state, run);
        session_destroy(&session);
    }
}

static void the_range_of_format_1_keeps_its_history_and_its_run(void **state) {
    const Settings settings = settings_defaults();
    GameSession session = session_create(registry_find("range"), &settings, QUALITY_LOW);
    const Run *run = &session.save.run;
    open_save(*state, &session.save);
    session_load_history(&session, &FORMAT_1.folder, scratch_warnings(*state));
    assert_int_equal(session.history.count, 2);
    assert_int_equal(saving_verify(&FORMAT_1, "replays/range-dynamic-1-1.replay"),
                     60 * TICKS_PER_SECOND);

    assert_true(run->seed == 4 && run->played_ticks == 30 * TICKS_PER_SECOND);
    session_prepare(&session);
    session_advance(&session, &(Actions){.fire_held = true}, SECOND, &(Feedback){0});
    expect_its_replay_to_go_on(*state, run);
    session_destroy(&session);
}

static void the_settings_of_format_1_load_without_a_warning(void **state) {
    Scratch *scratch = *state;
    copy_from(&FORMAT_1, scratch, "settings.ini");
    settings_load(&scratch->folder, scratch_warnings(scratch));
    assert_string_equal(scratch->warnings, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_save_of_format_1_opens_whole_and_its_replay_goes_on),
        cmocka_unit_test(the_replays_of_format_1_verify),
        scratch_test(snail_runs_save_of_format_1_opens_whole_and_its_replay_goes_on),
        cmocka_unit_test(snail_runs_replays_of_format_1_verify),
        scratch_test(the_puzzles_of_format_1_keep_their_records_and_their_redo),
        scratch_test(the_range_of_format_1_keeps_its_history_and_its_run),
        scratch_test(the_settings_of_format_1_load_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
