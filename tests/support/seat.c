#include "seat.h"

#include "testing.h"

#include "games/gallery/rules/levels/rounds.h"

#include "boardwalk/games/gallery.h"
#include "boardwalk/settings/settings_file.h"

#include <stdlib.h>

#define DEGREES_PER_RADIAN 57.29577951308232

int seat_set_up(void **state) {
    Seat *seat = memory_new(sizeof *seat);
    seat->settings = settings_defaults();
    seat->settings.mouse =
        (MouseSettings){MOUSE_SCALE_CUSTOM, 1.0, 800.0, SEAT_DEGREES_PER_COUNT, false};
    seat->input = input_create(&seat->settings);
    seat->session = session_create(&GALLERY_GAME, &seat->settings, QUALITY_LOW);
    input_resize(seat->input, viewport_make(1280, 720, 1.0F));
    input_set_playing(seat->input, true);
    *state = seat;
    return 0;
}

int seat_tear_down(void **state) {
    Seat *seat = *state;
    session_destroy(&seat->session);
    input_destroy(seat->input);
    free(seat);
    return 0;
}

void seat_prepare(Seat *seat) {
    input_drop(seat->input);
    session_prepare(&seat->session);
}

static void begin(Seat *seat, uint64_t seed, int32_t mode) {
    Error error = {0};
    run_begin(&seat->session.save.run, seed, seed, mode, &error);
    assert_string_equal(error.message, "");
}

void seat_skip_to(Run *run, int32_t level) {
    run->mode = MODE_SINGLE + level;
    run_rewind(run);
    run->mode = MODE_CLASSIC;
    ((GalleryState *)run->state)->mode = MODE_CLASSIC;
}

void seat_new_game(Seat *seat, uint64_t seed, int32_t level) {
    begin(seat, seed, MODE_CLASSIC);
    seat_skip_to(&seat->session.save.run, level);
    seat_prepare(seat);
}

void seat_new_mode(Seat *seat, uint64_t seed, int32_t mode) {
    begin(seat, seed, mode);
    seat_prepare(seat);
}

void seat_open_round(Seat *seat, uint64_t seed, int32_t round) {
    begin(seat, seed, MODE_ENDLESS);
    while (seat_gallery(seat).state->round.number < round) {
        rounds_spawn_next(&seat_gallery(seat).content->endless, seat->session.save.run.state);
    }
    seat_prepare(seat);
    while (!rounds_is_open(seat_gallery(seat))) {
        seat_play(seat, TICK_SECONDS);
    }
}

bool seat_frame(Seat *seat, Nanoseconds elapsed) {
    const Actions actions = input_take_actions(seat->input);
    seat->feedback = (Feedback){0};
    return session_advance(&seat->session, &actions, elapsed, &seat->feedback);
}

bool seat_play(Seat *seat, double seconds) {
    return seat_frame(seat, (Nanoseconds)(seconds * (double)SECOND));
}

void seat_send(Seat *seat, Event event) {
    input_handle(seat->input, &event);
}

void seat_click(Seat *seat) {
    seat_send(seat, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    seat_send(seat, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT});
}

Turn seat_turn_to(const Seat *seat, vec3s point) {
    const GalleryState *state = seat_gallery(seat).state;
    const vec3s offset = glms_vec3_sub(point, state->eye);
    return (Turn){
        atan2f(offset.x, -offset.z) * DEGREES_PER_RADIAN - angle_degrees(state->aim.yaw),
        atan2f(offset.y, hypotf(offset.x, offset.z)) * DEGREES_PER_RADIAN -
            angle_degrees(state->aim.pitch),
    };
}

void seat_move_mouse(Seat *seat, Turn turn) {
    seat_send(seat, (Event){
                        .kind = EVENT_MOUSE_MOTION,
                        .counts_x = (int32_t)lround(turn.yaw / SEAT_DEGREES_PER_COUNT),
                        .counts_y = (int32_t)lround(-turn.pitch / SEAT_DEGREES_PER_COUNT),
                    });
}

Gallery seat_gallery(const Seat *seat) {
    return gallery_of(&seat->session.save.run);
}

Card seat_card(const Seat *seat) {
    const ViewContext context = session_view_context(&seat->session, DEVICE_KEYBOARD);
    Card card = {0};
    seat->session.game->view->describe(seat->session.view, &context, &card);
    return card;
}
