#include "bots.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/session/playback.h"

typedef struct Show {
    Scratch *scratch;
    Seat *seat;
    Playback playback;
} Show;

// What a viewer would have noticed.
typedef struct Viewing {
    PlaybackState state;
    double seconds;
    size_t cues;
} Viewing;

static int set_up(void **state) {
    void *scratch = NULL;
    void *seat = NULL;
    const int failures = scratch_set_up(&scratch) | seat_set_up(&seat);
    Show *show = test_malloc(sizeof *show);
    *show = (Show){.scratch = scratch, .seat = seat};
    *state = show;
    return failures;
}

static int tear_down(void **state) {
    Show *show = *state;
    playback_close(&show->playback);
    seat_tear_down(&(void *){show->seat});
    scratch_tear_down(&(void *){show->scratch});
    test_free(show);
    return 0;
}

// One level, part of the next, a retry, and a second more.
static void play_a_little(Seat *seat) {
    seat_new_game(seat, 5, 0);
    bot_ace(seat);
    seat_prepare(seat);
    seat_play(seat, 1.0);
    session_halt(&seat->session, &(Actions){0});
    session_retry(&seat->session);
    seat_prepare(seat);
    seat_click(seat);
    seat_play(seat, 1.0);
}

static void open_replay(Show *show) {
    const Path path = saving_write_replay(show->scratch, &show->seat->session.save.run);
    Error error;
    assert_true(playback_open(&show->playback, &path, &show->seat->settings, QUALITY_LOW, &error));
    session_prepare(&show->playback.session);
}

static Viewing watch(Playback *playback, int32_t frames_per_second) {
    Viewing viewing = {0};
    while (viewing.state == PLAYBACK_PLAYING) {
        Feedback feedback = {0};
        viewing.state = playback_advance(playback, SECOND / frames_per_second, &feedback);
        viewing.seconds += 1.0 / frames_per_second;
        viewing.cues += feedback.cue_count;
        assert_true(session_tick_fraction(&playback->session) < 1.0F);
    }
    return viewing;
}

static void a_replay_plays_alike_at_any_frame_rate_with_one_hold_between_levels(void **state) {
    Show *show = *state;
    Playback *playback = &show->playback;
    play_a_little(show->seat);
    open_replay(show);
    const double length =
        (double)show->seat->session.save.run.played_ticks / (double)TICKS_PER_SECOND;
    assert_near(playback_length_seconds(playback), length, 0.0);

    const Viewing first = watch(playback, 60);
    assert_true(first.cues > 0);
    const int32_t rates[] = {30, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        playback_restart(playback);
        assert_near(playback_seconds(playback), 0.0, 0.0);
        const Viewing again = watch(playback, rates[i]);
        assert_int_equal(again.state, PLAYBACK_ENDED);
        assert_int_equal(again.cues, first.cues);
        assert_near(again.seconds, length + 1.5, 0.15);
    }
    assert_int_equal(playback_advance(playback, SECOND, &(Feedback){0}), PLAYBACK_ENDED);
    assert_near(playback_seconds(playback), length, 0.0);
    assert_true(scoreboard_is_empty(&playback->session.save.board));
}

static void a_replay_stops_where_it_differs(void **state) {
    Show *show = *state;
    play_a_little(show->seat);
    show->seat->session.save.run.seed++;
    open_replay(show);
    assert_int_equal(watch(&show->playback, 60).state, PLAYBACK_DIVERGED);
    assert_near(playback_seconds(&show->playback), 1.0, 0.0);
}

static void a_missing_replay_is_named_and_leaves_nothing_to_close(void **state) {
    Show *show = *state;
    const Path path = path_join(&show->scratch->folder, LATEST_REPLAY);
    Error error;
    assert_false(playback_open(&show->playback, &path, &show->seat->settings, QUALITY_LOW, &error));
    assert_contains(error.message, path.text);
}

#define show_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        show_test(a_replay_plays_alike_at_any_frame_rate_with_one_hold_between_levels),
        show_test(a_replay_stops_where_it_differs),
        show_test(a_missing_replay_is_named_and_leaves_nothing_to_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
