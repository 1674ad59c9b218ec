#include "archiving.h"
#include "players/range_bots.h"
#include "saving.h"
#include "testing.h"

#include "games/range/rules/yaw_pitch.h"
#include "games/range/view/view.h"
#include "games/range/view/words.h"

#include "boardwalk/stats/history_file.h"

#include <string.h>

#define TICK (SECOND / TICKS_PER_SECOND + 1)
#define EVERY_ASSIST ((Assists){50.0, 200.0, 10.0, true, true})

static Run *run_of(GameRig *rig) {
    return &rig->session.save.run;
}

static const RangeState *state_of(GameRig *rig) {
    return range_state(run_of(rig));
}

static void begin(GameRig *rig, const char *id, Assists assists) {
    rig->settings.assists = assists;
    game_rig_new_mode(rig, rig->session.history.count + 1, catalogue_find(id));
    game_rig_frame(rig, 2 * TICK);
}

// So many degrees above the middle of the first ball or head.
static void aim_above(GameRig *rig, float degrees) {
    const YawPitch place = yaw_pitch_seen(&state_of(rig)->targets[0], 1.0F);
    const YawPitch aim = yaw_pitch_of_aim(state_of(rig)->aim);
    game_rig_move_mouse(rig, (Turn){place.yaw - aim.yaw, place.pitch + degrees - aim.pitch});
}

// Of one shot, or one tick of held fire, so far past the edge of the target's usual size.
static int32_t hits_past_edge(GameRig *rig, const char *id, Assists assists, float degrees) {
    begin(rig, id, assists);
    aim_above(rig, drill_radius(&state_of(rig)->drill) + degrees);
    game_rig_click(rig);
    game_rig_frame(rig, TICK);
    assert_int_equal(state_of(rig)->stats.shots, 1);
    return state_of(rig)->stats.hits;
}

static const char *const KINDS[] = {"wide-1", "heads-1", "smooth-1", "headline-1", "recoil-1"};

static void a_larger_target_is_hit_out_to_its_new_edge(void **state) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const float radius = drill_radius(catalogue_drill(catalogue_find(KINDS[i])));
        const Assists larger = {.target_percent = 150.0};
        assert_int_equal(hits_past_edge(*state, KINDS[i], (Assists){0}, 0.4F * radius), 0);
        assert_int_equal(hits_past_edge(*state, KINDS[i], larger, 0.4F * radius), 1);
        assert_int_equal(hits_past_edge(*state, KINDS[i], larger, 0.6F * radius), 0);
        assert_near(range_radius(state_of(*state)), 1.5F * radius, 1e-5);
        assert_int_equal(run_of(*state)->assists, ASSIST_LARGER_TARGETS);
    }
}

static void aim_assist_takes_a_miss_of_up_to_its_angle(void **state) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(hits_past_edge(*state, KINDS[i], (Assists){.aim_degrees = 3.0}, 2.9F), 1);
        assert_int_equal(hits_past_edge(*state, KINDS[i], (Assists){.aim_degrees = 3.0}, 3.1F), 0);
    }
}

static void aim_assist_finds_the_head_but_no_figure_behind_a_hut(void **state) {
    GameRig *rig = *state;
    begin(rig, "heads-1", (Assists){.aim_degrees = 5.0});
    aim_above(rig, -3.0F * range_radius(state_of(rig)));
    game_rig_click(rig);
    game_rig_frame(rig, TICK);
    assert_int_equal(state_of(rig)->stats.head_hits, 1);

    begin(rig, "clearing-1", (Assists){.aim_degrees = 10.0});
    game_rig_play(rig, 1.0);
    assert_true(range_target_is_up(&state_of(rig)->targets[0]));
    game_rig_move_mouse(rig, (Turn){-20.0, 0.0});
    for (int32_t step = 0; step < 40; step++) {
        game_rig_move_mouse(rig, (Turn){1.0, 0.0});
        game_rig_click(rig);
        game_rig_frame(rig, TICK);
    }
    assert_true(state_of(rig)->stats.shots == 40 && state_of(rig)->stats.hits == 0);
}

static void automatic_fire_shoots_only_on_a_target(void **state) {
    GameRig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        begin(rig, KINDS[i], (Assists){0});
        aim_above(rig, 30.0F);
        rig->settings.assists.fires_by_itself = true;
        game_rig_play(rig, 1.0);
        assert_int_equal(state_of(rig)->stats.shots, 0);
        aim_above(rig, 0.0F);
        game_rig_play(rig, 0.5);
        assert_true(state_of(rig)->stats.hits > 0);
        assert_int_equal(state_of(rig)->stats.shots, state_of(rig)->stats.hits);
    }
}

static void automatic_clicks_come_four_a_second_at_most(void **state) {
    GameRig *rig = *state;
    begin(rig, "micro-1", (Assists){.aim_degrees = 10.0, .fires_by_itself = true});
    for (int32_t tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        aim_above(rig, 0.0F);
        game_rig_frame(rig, TICK);
    }
    assert_between(state_of(rig)->stats.kills, 40, 41);
}

static void a_slower_game_takes_longer_over_the_same_ticks(void **state) {
    GameRig *rig = *state;
    begin(rig, "static-1", (Assists){.speed_percent = 50.0});
    game_rig_play(rig, 2.0);
    assert_between(state_of(rig)->tick, TICKS_PER_SECOND, TICKS_PER_SECOND + 2);
    assert_int_equal(run_of(rig)->assists, ASSIST_SPEED);
}

static void with_no_time_limit_targets_stay_and_other_drills_are_not_marked(void **state) {
    static const char *const IDS[] = {"reaction-1", "peek-1"};
    GameRig *rig = *state;
    for (size_t i = 0; i < 2 * COUNT_OF(IDS); i++) {
        begin(rig, IDS[i / 2], (Assists){.has_no_time_limit = i % 2 == 0});
        game_rig_play(rig, 10.0);
        assert_int_equal(state_of(rig)->stats.escapes == 0, i % 2 == 0);
    }
    begin(rig, "static-1", (Assists){.has_no_time_limit = true});
    assert_int_equal(run_of(rig)->assists, 0);
}

static void the_finder_takes_only_automatic_fire(void **state) {
    GameRig *rig = *state;
    begin(rig, "finder", EVERY_ASSIST);
    assert_int_equal(state_of(rig)->tick, 2);
    assert_int_equal(run_of(rig)->assists, ASSIST_AUTO_FIRE);
    assert_int_equal(range_assists_encode(state_of(rig)->assists),
                     range_assists_encode((RangeAssists){.fires_by_itself = true}));
}

static void a_run_whose_assists_change_resumes_replays_and_earns_a_marked_rank(void **state) {
    GameRig *rig = *state;
    Run *run = run_of(rig);
    begin(rig, "strafe-1", EVERY_ASSIST);
    game_rig_play(rig, 3.0);
    session_halt(&rig->session, &(Actions){0});
    const uint64_t hash = archiving_state_hash(run);
    archiving_copy(run, run);
    assert_true(archiving_state_hash(run) == hash && state_of(rig)->assists.aim_tenths == 100);
    game_rig_prepare(rig);
    rig->settings.assists = (Assists){.aim_degrees = 1.5};
    const int32_t score = marksman_play(rig, MARKSMAN_NOISY, 60);
    const Records *records = saving_table(&rig->session.save, run->mode);
    const AssistSet used = ASSIST_ALL & ~ASSIST_NO_TIME_LIMIT;
    assert_true(records->entries[0].score == score && records->medal != MEDAL_NONE);
    assert_int_equal(records->entries[0].assists, used);
    assert_int_equal(range_history_row(&rig->session.history, 0)->assists, used);

    saving_expect_to_replay(run);
}

static void a_command_has_room_for_every_click_and_assist(void **state) {
    (void)state;
    RangeCommand command = {.halts = true,
                            .click_count = RANGE_MAX_CLICKS,
                            .assists = {MOST_EXTRA_SIZE_PERCENT, MOST_AIM_TENTHS, true, true}};
    RangeCommand unpacked = {0};
    Packer packer = {0};
    RANGE_RULES.sync_command(&packer, &command);
    packer = (Packer){.words = packer.words, .unpacking = true};
    RANGE_RULES.sync_command(&packer, &unpacked);
    assert_true(!packer.failed && unpacked.halts);
    assert_int_equal(range_assists_encode(unpacked.assists), RANGE_ASSIST_CODES - 1);
}

static void a_run_with_aim_assist_is_no_ground_for_advice(void **state) {
    GameRig *rig = *state;
    for (int32_t run = 0; run < 4; run++) {
        begin(rig, "static-2", (Assists){.aim_degrees = run == 3 ? 0.5 : 0.0});
        marksman_play(rig, MARKSMAN_OVERSHOOTING, 60);
        const Series series = series_of_run(&rig->session.history, run_of(rig));
        assert_int_equal(advice_for(&series).text[0] != '\0', run == 2);
    }
}

static RunHistory load_history(Scratch *scratch) {
    RunHistory history = run_history_create(&RANGE_HISTORY_FORMAT);
    history_file_load(&history, &scratch->folder, &RANGE_RULES, scratch_warnings(scratch));
    assert_string_equal(scratch->warnings, "");
    return history;
}

static void store_row(const Scratch *scratch, RangeHistoryRow row) {
    RunHistory rows = run_history_create(&RANGE_HISTORY_FORMAT);
    run_history_append(&rows, &row);
    assert_true(history_file_store(&rows, &scratch->folder, &RANGE_RULES, &(Error){0}));
}

static void the_released_history_gains_its_column_with_the_first_assisted_run(void **state) {
    Scratch *scratch = *state;
    Path released;
    Bytes text = {0};
    assert_true(
        path_from_text(FIXTURES "/format-1-played/stats/range.csv", &released, &(Error){0}));
    assert_int_equal(file_read(&released, HISTORY_SIZE_LIMIT, &text, &(Error){0}), FILE_READ);
    scratch_put(scratch, "stats/range.csv", (const char *)text.data);
    RunHistory before = load_history(scratch);
    RangeHistoryRow row = *range_history_row(&before, before.count - 1);
    row.header.run_id++;
    store_row(scratch, row);
    Bytes longer = scratch_read(scratch, "stats/range.csv");
    assert_memory_equal(longer.data, text.data, text.size);

    row.header.run_id++;
    row.assists = ASSIST_SPEED | ASSIST_AUTO_FIRE;
    store_row(scratch, row);
    RunHistory after = load_history(scratch);
    assert_int_equal(after.count, before.count + 2);
    assert_memory_equal(after.entries, before.entries, before.count * sizeof row);
    assert_int_equal(range_history_row(&after, after.count - 1)->assists, row.assists);
    run_history_clear(&before);
    run_history_clear(&after);
    bytes_free(&longer);
    bytes_free(&text);
}

static void nothing_lights_up_more_than_three_times_a_second(void **state) {
    (void)state;
    RangeState played = {.drill = *catalogue_drill(catalogue_find("static-1"))};
    Lights lights = {0};
    int32_t contacts = 0;
    int32_t arrivals = 0;
    for (played.tick = 1; played.tick <= 10 * TICKS_PER_SECOND; played.tick++) {
        const bool was_on = lights.contact.is_on;
        played.targets[0].born_tick = played.tick;
        lights_update(&lights, &played, &(RangeEvents){.ticked = true, .touching = !was_on});
        contacts += lights.contact.is_on && !was_on;
        arrivals += lights_brightening(&lights, &played, &played.targets[0]) > 0.0F;
    }
    assert_int_equal(contacts, 30);
    assert_int_equal(arrivals, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        range_test(a_larger_target_is_hit_out_to_its_new_edge),
        range_test(aim_assist_takes_a_miss_of_up_to_its_angle),
        range_test(aim_assist_finds_the_head_but_no_figure_behind_a_hut),
        range_test(automatic_fire_shoots_only_on_a_target),
        range_test(automatic_clicks_come_four_a_second_at_most),
        range_test(a_slower_game_takes_longer_over_the_same_ticks),
        range_test(with_no_time_limit_targets_stay_and_other_drills_are_not_marked),
        range_test(the_finder_takes_only_automatic_fire),
        range_test(a_run_whose_assists_change_resumes_replays_and_earns_a_marked_rank),
        cmocka_unit_test(a_command_has_room_for_every_click_and_assist),
        range_test(a_run_with_aim_assist_is_no_ground_for_advice),
        scratch_test(the_released_history_gains_its_column_with_the_first_assisted_run),
        cmocka_unit_test(nothing_lights_up_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
