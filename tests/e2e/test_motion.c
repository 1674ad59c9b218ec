#include "dsu_packets.h"
#include "harness/widgets.h"

#include <arpa/inet.h>
#include <math.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    RATE_HZ = 100,
    STEP_US = 10000,
};

// On the loopback interface, at a port that the system picks.
typedef struct Server {
    int socket;
    struct sockaddr_in client;
    DsuReport report;
    Phrase option;
} Server;

static Server server_open(void) {
    Server server = {.socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    assert_int_equal(bind(server.socket, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(server.socket, (struct sockaddr *)&address, &size), 0);
    server.option = phrase("--motion 127.0.0.1:%d", ntohs(address.sin_port));
    return server;
}

// Whether anything has come since the last call.
static bool server_was_asked(Server *server) {
    uint8_t bytes[DSU_DATA_SIZE];
    socklen_t size = sizeof server->client;
    bool asked = false;
    while (recvfrom(server->socket, bytes, sizeof bytes, 0, (struct sockaddr *)&server->client,
                    &size) > 0) {
        asked = true;
    }
    return asked;
}

static void server_stream(Server *server, float yaw, int32_t count) {
    server->report.yaw = yaw;
    for (int32_t i = 0; i < count; i++) {
        server->report.counter++;
        server->report.time_us += STEP_US;
        sendto(server->socket, dsu_data(server->report).bytes, DSU_DATA_SIZE, 0,
               (struct sockaddr *)&server->client, sizeof server->client);
        sleep_seconds(1.0 / RATE_HZ);
    }
}

static double yaw_after_a_second_of_turning(App *app, Server *server) {
    await(server_was_asked(server));
    server_stream(server, 0.0F, 1);
    server_stream(server, 90.0F, RATE_HZ);
    app_await_frames(app);
    return pause_playing(app).yaw_degrees;
}

static void ninety_degrees_a_second_for_a_second_turn_the_view_by_ninety(void **state) {
    App *app = *state;
    Server server = server_open();
    app->options = server.option.text;
    write_data_file(app, "settings.ini", "[game]\ncountdown = 0\n");
    app_launch(app);
    assert_false(server_was_asked(&server));
    xdotool("key Return");
    app_expect_phase(app, "playing");
    server.report.downward = -1.0F;
    assert_near(yaw_after_a_second_of_turning(app, &server), 90.0, 0.01);

    // The server goes on through the pause, and then restarts without an accelerometer.
    server_was_asked(&server);
    server_stream(&server, 90.0F, RATE_HZ + RATE_HZ / 5);
    assert_false(server_was_asked(&server));
    server.report = (DsuReport){0};
    xdotool("key Return");
    app_expect_phase(app, "playing");
    assert_near(fabs(yaw_after_a_second_of_turning(app, &server)), 180.0, 0.01);
    close(server.socket);
}

static void tilting_steers_the_snail(void **state) {
    App *app = *state;
    Server server = server_open();
    app->game_id = "snail";
    app->options = server.option.text;
    app_open(app, "snail --size 640x480", "waiting");
    xdotool("key Return");
    app_expect_phase(app, "playing");
    await(app_status(app).in_progress && server_was_asked(&server));
    const double start = app_status(app).x;

    server.report.downward = -1.0F;
    server_stream(&server, 0.0F, 1);
    server.report.leftward = -0.5F;
    server_stream(&server, 0.0F, RATE_HZ / 2);
    await(app_status(app).x < start);
    close(server.socket);
}

static void the_motion_tab_calibrates_and_rests_and_the_option_is_not_stored(void **state) {
    App *app = *state;
    Server server = server_open();
    app->options = server.option.text;
    app_launch(app);
    choose_widget(app, "Settings");
    app_expect_phase(app, "menu");
    open_tab(app, "Motion");
    focus_widget(app, "Calibrate");
    await(server_was_asked(&server));
    server_stream(&server, -1.5F, RATE_HZ / 5);
    xdotool("key Return");
    await((server_stream(&server, -1.5F, RATE_HZ / 5), settings_have("drift_y = 1.5")));
    assert_true(settings_have("source = off") && settings_have("aiming = off"));

    lose_focus(app);
    app_expect_rest(app);
    server_was_asked(&server);
    sleep_seconds(0.5);
    assert_false(server_was_asked(&server));
    close(server.socket);
}

static double yaw_after_spinning_the_pad(App *app) {
    app_await_frames(app);
    app_send(app, "spin 30");
    app_await_frames(app);
    return pause_playing(app).yaw_degrees;
}

static void a_pads_gyroscope_is_on_only_in_play_and_again_after_a_replug(void **state) {
    App *app = *state;
    write_data_file(app, "settings.ini",
                    "[game]\ncountdown = 0\n[motion]\nsource = sensors\n[gyro]\naiming = on\n");
    start_with_a_late_pad(app);
    assert_near(yaw_after_spinning_the_pad(app), 30.0, 0.01);
    assert_false(app_read(app).has_gyroscope_on);

    app_send(app, "unplug");
    app_send(app, "plug");
    push_button(app, "a");
    app_expect_phase(app, "playing");
    assert_near(yaw_after_spinning_the_pad(app), 60.0, 0.01);
}

// The first seat's crosshair is the one that `status` gives.
static double start_a_party_with_the_keyboard_second(App *app, const char *first) {
    await_widget_value(app, "Seat 1", first);
    xdotool("key space");
    click_widget(app, "Start");
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
    point_on_widget(app, "Modes");
    xdotool("key Return");
    app_expect_phase(app, "playing");
    app_await_frames(app);
    return app_status(app).yaw_degrees;
}

static void press_the_phone(Server *server) {
    server->report.is_pressed = true;
    server_stream(server, 0.0F, 5);
    server->report.is_pressed = false;
    server_stream(server, 0.0F, 20);
}

static void a_phone_joins_a_party_as_a_light_gun(void **state) {
    App *app = *state;
    Server server = server_open();
    write_data_file(app, "settings.ini", "[game]\ncountdown = 0\n");
    app_open(app, phrase("--players 2 --seed 122 --size 640x480 %.40s", server.option.text).text,
             "menu");
    await(server_was_asked(&server));
    press_the_phone(&server);
    const double yaw = start_a_party_with_the_keyboard_second(app, "Phone 1");
    // Play opens another socket.
    server_was_asked(&server);
    await(server_was_asked(&server));
    server_stream(&server, 0.0F, 1);
    server_stream(&server, 20.0F, RATE_HZ / 2);
    press_the_phone(&server);
    app_await_frames(app);
    const Status status = pause_playing(app);
    assert_near(status.yaw_degrees, yaw + 10.0, 1.0);
    assert_true(status.players[0].shots == 1 && status.players[1].shots == 0);
    close(server.socket);
}

static void a_pad_s_gyroscope_is_a_light_gun_in_a_party(void **state) {
    App *app = *state;
    write_data_file(app, "settings.ini", "[game]\ncountdown = 0\n[gyro]\naiming = on\n");
    app_open(app, "--players 2 --seed 122 --size 640x480", "menu");
    app_send(app, "plug");
    push_button(app, "a");
    const double yaw = start_a_party_with_the_keyboard_second(app, "Gamepad, gyro");
    assert_true(app_read(app).has_gyroscope_on);
    app_send(app, "spin 10");
    app_await_frames(app);
    assert_near(pause_playing(app).yaw_degrees, yaw + 10.0, 1.0);
    assert_false(app_read(app).has_gyroscope_on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(ninety_degrees_a_second_for_a_second_turn_the_view_by_ninety),
        e2e_test(tilting_steers_the_snail),
        e2e_test(the_motion_tab_calibrates_and_rests_and_the_option_is_not_stored),
        e2e_test(a_pads_gyroscope_is_on_only_in_play_and_again_after_a_replug),
        e2e_test(a_phone_joins_a_party_as_a_light_gun),
        e2e_test(a_pad_s_gyroscope_is_a_light_gun_in_a_party),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
