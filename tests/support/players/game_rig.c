#include "game_rig.h"

#include "../testing.h"

#include "games/gallery/rules/levels/rounds.h"

#include "boardwalk/games/gallery.h"
#include "boardwalk/settings/settings_file.h"

#include <stdlib.h>

#define DEGREES_PER_RADIAN 57.29577951308232

int game_rig_set_up(void **state) {
    GameRig *rig = memory_new(sizeof *rig);
    rig->settings = settings_defaults();
    rig->settings.mouse =
        (MouseSettings){MOUSE_SCALE_CUSTOM, 1.0, 800.0, GAME_RIG_DEGREES_PER_COUNT, false};
    rig->input = input_create(&rig->settings);
    rig->session = session_create(&GALLERY_GAME, &rig->settings, QUALITY_LOW);
    input_resize(rig->input, viewport_make(1280, 720, 1.0F));
    input_set_playing(rig->input, true);
    *state = rig;
    return 0;
}

int game_rig_tear_down(void **state) {
    GameRig *rig = *state;
    session_destroy(&rig->session);
    input_destroy(rig->input);
    free(rig);
    return 0;
}

void game_rig_prepare(GameRig *rig) {
    input_drop(rig->input);
    session_prepare(&rig->session);
}

static void begin(GameRig *rig, uint64_t seed, int32_t mode) {
    Error error = {0};
    run_begin(&rig->session.save.run, seed, seed, mode, &error);
    assert_string_equal(error.message, "");
    game_rig_seat_party(&rig->session.save.run);
}

void game_rig_seat_party(Run *run) {
    if (rules_is_party_mode(run->rules, run->mode)) {
        run->party = (Party){.count = gallery_of(run).state->shooter_count,
                             .style = run->mode == MODE_COOP ? PARTY_COOP : PARTY_VERSUS};
    }
}

void game_rig_skip_to(Run *run, int32_t level) {
    run->mode = MODE_SINGLE + level;
    run_rewind(run);
    run->mode = MODE_CLASSIC;
    ((GalleryState *)run->state)->mode = MODE_CLASSIC;
}

void game_rig_new_game(GameRig *rig, uint64_t seed, int32_t level) {
    begin(rig, seed, MODE_CLASSIC);
    game_rig_skip_to(&rig->session.save.run, level);
    game_rig_prepare(rig);
}

void game_rig_new_mode(GameRig *rig, uint64_t seed, int32_t mode) {
    begin(rig, seed, mode);
    game_rig_prepare(rig);
}

void game_rig_open_round(GameRig *rig, uint64_t seed, int32_t round) {
    begin(rig, seed, MODE_ENDLESS);
    while (game_rig_gallery(rig).state->round.number < round) {
        rounds_spawn_next(
            (World){rig->session.save.run.content, rig->session.save.run.state, NULL, 0});
    }
    game_rig_prepare(rig);
    while (!rounds_is_open(game_rig_gallery(rig))) {
        game_rig_play(rig, TICK_SECONDS);
    }
}

bool game_rig_frame(GameRig *rig, Nanoseconds elapsed) {
    const Actions actions = input_take_actions(rig->input);
    rig->feedback = (Feedback){0};
    return session_advance(&rig->session, &actions, elapsed, &rig->feedback);
}

bool game_rig_play(GameRig *rig, double seconds) {
    return game_rig_frame(rig, (Nanoseconds)(seconds * (double)SECOND));
}

void game_rig_send(GameRig *rig, Event event) {
    input_handle(rig->input, &event);
}

void game_rig_click(GameRig *rig) {
    game_rig_send(rig, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    game_rig_send(rig, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT});
}

Turn game_rig_turn_to(const GameRig *rig, vec3s point) {
    const GalleryState *state = game_rig_gallery(rig).state;
    const vec3s offset = glms_vec3_sub(point, state->eye);
    return (Turn){
        atan2f(offset.x, -offset.z) * DEGREES_PER_RADIAN -
            angle_degrees(state->shooters[0].aim.yaw),
        atan2f(offset.y, hypotf(offset.x, offset.z)) * DEGREES_PER_RADIAN -
            angle_degrees(state->shooters[0].aim.pitch),
    };
}

void game_rig_move_mouse(GameRig *rig, Turn turn) {
    game_rig_send(rig, (Event){
                           .kind = EVENT_MOUSE_MOTION,
                           .counts_x = (int32_t)lround(turn.yaw / GAME_RIG_DEGREES_PER_COUNT),
                           .counts_y = (int32_t)lround(-turn.pitch / GAME_RIG_DEGREES_PER_COUNT),
                       });
}

Gallery game_rig_gallery(const GameRig *rig) {
    return gallery_of(&rig->session.save.run);
}

Card game_rig_card(const GameRig *rig) {
    const ViewContext context = session_view_context(&rig->session, DEVICE_KEYBOARD);
    Card card = {0};
    rig->session.game->view->describe(rig->session.view, &context, &card);
    return card;
}
