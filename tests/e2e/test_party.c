#include "harness/widgets.h"

#include "boardwalk/platform/clock.h"

#include <signal.h>
#include <string.h>

enum {
    SEATS = 3,
    MOUSE_SEAT = 2,
};

// The second pad joins first, so that seats and pads are not in the same order.
static void choose_pad_of(App *app, int seat) {
    app_send(app, seat == 0 ? "select 1" : "select 0");
}

static void hold_fire(App *app, int seat, bool is_held) {
    if (seat == MOUSE_SEAT) {
        xdotool("%s 1", is_held ? "mousedown" : "mouseup");
    } else {
        choose_pad_of(app, seat);
        app_send(app, is_held ? "axis righttrigger 1" : "axis righttrigger 0");
    }
}

static void plug_both(App *app) {
    for (int seat = 1; seat >= 0; seat--) {
        choose_pad_of(app, seat);
        app_send(app, "plug");
    }
}

// On this seed, balloons rise through every crosshair.
static void gather(App *app) {
    write_data_file(app, "settings.ini", "[game]\ncountdown = 0\n");
    app_open(app, "gallery --players 3 --seed 122 --size 640x480", "menu");
    plug_both(app);
    for (int seat = 0; seat < MOUSE_SEAT; seat++) {
        hold_fire(app, seat, true);
        hold_fire(app, seat, false);
        await_widget_value(app, phrase("Seat %d", seat + 1).text, "Gamepad");
    }
    click_widget(app, "Seat 3");
    click_widget(app, "Start");
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
}

static void play_on(App *app) {
    point_on_widget(app, "Modes");
    xdotool("key Return");
    app_expect_phase(app, "playing");
}

static void expect_only(App *app, int seat, bool must_score) {
    const Status before = app_status(app);
    hold_fire(app, seat, true);
    await(must_score ? app_status(app).players[seat].score > before.players[seat].score
                     : app_status(app).players[seat].shots > before.players[seat].shots);
    hold_fire(app, seat, false);
    // Until its last ball has landed, and that has been saved.
    const double seconds = app_status(app).played_seconds;
    await(app_status(app).played_seconds > seconds + 1.0);
    const Status after = app_status(app);
    for (int other = 0; other < SEATS; other++) {
        assert_int_equal(after.players[other].shots > before.players[other].shots, other == seat);
        assert_true(other == seat || after.players[other].score == before.players[other].score);
    }
}

static void two_pads_and_a_mouse_keep_their_players_through_unplugging_and_a_kill(void **state) {
    App *app = *state;
    gather(app);
    play_on(app);
    xdotool("mousemove --window %ld 380 240", app->window);
    for (int seat = 0; seat < SEATS; seat++) {
        expect_only(app, seat, true);
    }

    choose_pad_of(app, 0);
    app_send(app, "unplug");
    app_expect_pause(app);
    app_send(app, "plug");
    play_on(app);
    // The stick alone claims no seat, so this shows that the pad has been given back.
    const double yaw = app_status(app).yaw_degrees;
    app_send(app, "axis rightx 0.4");
    await(app_status(app).yaw_degrees > yaw);
    app_send(app, "axis rightx 0");
    expect_only(app, 0, false);

    const Status killed = app_status(app);
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);
    app_open(app, "--size 640x480", "waiting");
    plug_both(app);
    play_on(app);
    expect_only(app, 0, false);
    expect_only(app, 1, false);
    app_close(app);

    const Status status = app_status(app);
    assert_string_equal(status.players[MOUSE_SEAT].name.text, "Starfish");
    assert_near(status.players[MOUSE_SEAT].score, killed.players[MOUSE_SEAT].score, 0.0);
    const RunResult verified = process_run(
        "./boardwalk replay '%s/replays/gallery-latest.replay' --verify", app->data_folder);
    assert_int_equal(verified.exit_status, 0);
    assert_contains(verified.out.text, "verified: gallery, versus");
}

static Text daily_in(App *app, const char *environment, const char *date) {
    app->environment = environment;
    app->game_id = "bubbles";
    app_open(app, phrase("bubbles --size 640x480 --daily %s", date).text, "waiting");
    app_close(app);
    const Text printed = app_status(app).printed;
    assert_int_equal(process_run("rm -r '%s'", app->data_folder).exit_status, 0);
    return printed;
}

// At any hour, one of these two zones has another date than UTC has.
static void the_daily_challenge_is_the_same_in_any_time_zone(void **state) {
    static const char *const ZONES[] = {WITH_PRELOAD "TZ=EAST-14", WITH_PRELOAD "TZ=WEST12"};
    const Text fixed = daily_in(*state, ZONES[0], "2027-01-01");
    assert_contains(fixed.text, "\"daily\":\t\"2027-01-01\"");
    assert_string_equal(daily_in(*state, ZONES[1], "2027-01-01").text, fixed.text);
    for (size_t i = 0; i < COUNT_OF(ZONES); i++) {
        const Phrase before = date_to_iso(clock_today());
        const Text today = daily_in(*state, ZONES[i], "");
        assert_true(strstr(today.text, before.text) != NULL ||
                    strstr(today.text, date_to_iso(clock_today()).text) != NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(two_pads_and_a_mouse_keep_their_players_through_unplugging_and_a_kill),
        e2e_test(the_daily_challenge_is_the_same_in_any_time_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
