#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/session/playback.h"

typedef struct Fixture {
    Scratch *scratch;
    GameRig *rig;
    Playback *playback;
} Fixture;

// What a viewer would have noticed.
typedef struct Observed {
    PlaybackState state;
    double seconds;
    size_t cues;
} Observed;

static int set_up(void **state) {
    void *scratch = NULL;
    void *rig = NULL;
    const int failures = scratch_set_up(&scratch) | game_rig_set_up(&rig);
    Fixture *fixture = test_malloc(sizeof *fixture);
    *fixture = (Fixture){.scratch = scratch, .rig = rig};
    *state = fixture;
    return failures;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    playback_close(fixture->playback);
    game_rig_tear_down(&(void *){fixture->rig});
    scratch_tear_down(&(void *){fixture->scratch});
    test_free(fixture);
    return 0;
}

// One level, part of the next, a retry, and a second more.
static void play_a_little(GameRig *rig) {
    game_rig_new_game(rig, 5, 0);
    bot_ace(rig);
    game_rig_prepare(rig);
    game_rig_play(rig, 1.0);
    session_halt(&rig->session, &(Actions){0});
    session_retry(&rig->session);
    game_rig_prepare(rig);
    game_rig_click(rig);
    game_rig_play(rig, 1.0);
}

static void open_replay(Fixture *fixture) {
    const Path path = saving_write_replay(fixture->scratch, &fixture->rig->session.save.run);
    Error error;
    fixture->playback = playback_open(&path, &fixture->rig->settings, QUALITY_LOW, &error);
    assert_non_null(fixture->playback);
    session_prepare(&fixture->playback->session);
}

static Observed watch(Playback *playback, int32_t frames_per_second) {
    Observed observed = {0};
    while (observed.state == PLAYBACK_PLAYING) {
        Feedback feedback = {0};
        observed.state = playback_advance(playback, SECOND / frames_per_second, &feedback);
        observed.seconds += 1.0 / frames_per_second;
        observed.cues += feedback.cue_count;
        assert_true(session_tick_fraction(&playback->session) < 1.0F);
    }
    return observed;
}

static void a_replay_plays_alike_at_any_frame_rate_with_one_hold_between_levels(void **state) {
    Fixture *fixture = *state;
    play_a_little(fixture->rig);
    open_replay(fixture);
    Playback *playback = fixture->playback;
    const double length =
        (double)fixture->rig->session.save.run.played_ticks / (double)TICKS_PER_SECOND;
    assert_near(playback_length_seconds(playback), length, 0.0);

    const Observed first = watch(playback, 60);
    assert_true(first.cues > 0);
    const int32_t rates[] = {30, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        playback_control(playback, PLAYBACK_RESTART);
        assert_near(playback_seconds(playback), 0.0, 0.0);
        const Observed again = watch(playback, rates[i]);
        assert_int_equal(again.state, PLAYBACK_ENDED);
        assert_int_equal(again.cues, first.cues);
        assert_near(again.seconds, length + 1.5, 0.15);
    }
    assert_int_equal(playback_advance(playback, SECOND, &(Feedback){0}), PLAYBACK_ENDED);
    assert_near(playback_seconds(playback), length, 0.0);
    assert_true(scoreboard_is_empty(&playback->session.save.board));
}

static void a_replay_stops_where_it_differs(void **state) {
    Fixture *fixture = *state;
    play_a_little(fixture->rig);
    fixture->rig->session.save.run.seed++;
    open_replay(fixture);
    assert_int_equal(watch(fixture->playback, 60).state, PLAYBACK_DIVERGED);
    assert_near(playback_seconds(fixture->playback), 1.0, 0.0);
}

static void a_missing_replay_is_named_and_leaves_nothing_to_close(void **state) {
    Fixture *fixture = *state;
    const Path path = path_join(&fixture->scratch->folder, LATEST_REPLAY);
    Error error;
    assert_null(playback_open(&path, &fixture->rig->settings, QUALITY_LOW, &error));
    assert_contains(error.message, path.text);
}

#define playback_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        playback_test(a_replay_plays_alike_at_any_frame_rate_with_one_hold_between_levels),
        playback_test(a_replay_stops_where_it_differs),
        playback_test(a_missing_replay_is_named_and_leaves_nothing_to_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
