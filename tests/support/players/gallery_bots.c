#include "gallery_bots.h"

#include "games/gallery/rules/balls/colliders.h"
#include "games/gallery/rules/effects/effects.h"
#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/targets/pose.h"
#include "games/gallery/view/bots/bot.h"
#include "games/gallery/view/bots/choice.h"

#define RIG_FRAME_SECONDS (1.0 / 60.0)
#define NOVICE_REACTION_SECONDS 0.4
#define NOVICE_ERROR_DEGREES 3.0F

static double arrival_tick(Gallery gallery, vec3s place) {
    const float seconds =
        glms_vec3_distance(place, gallery.state->eye) / gallery_stage(gallery)->gun.launch_speed;
    return gallery.state->tick + (double)seconds * (double)TICKS_PER_SECOND;
}

vec3s bot_lead(Gallery gallery, int32_t target) {
    return choice_shot(gallery, (Choice){.target = target}, gallery.state->tick, 1.0F).mark;
}

bool bot_has_clear_line(Gallery gallery, int32_t target) {
    const Shot shot = choice_shot(gallery, (Choice){.target = target}, gallery.state->tick, 1.0F);
    return target_rise(gallery, target, shot.arrival_tick) == 1.0F &&
           line_is_clear(gallery, shot, 0.0F);
}

// The expert needs no view, so the session then follows its game, for the view's sake.
void bot_ace(GameRig *rig) {
    GameSession *session = &rig->session;
    Run *run = &session->save.run;
    Run played = run_create(run->rules);
    run_copy(&played, run);
    bot_play(&played, BOT_EXPERT, DEVICE_MOUSE);
    while (!run_has_caught_up(run, &played) && run_follow(run, &played)) {
        rig->feedback = (Feedback){0};
        session->game->view->react(session->view, run, session->sounds, &rig->feedback);
    }
    run_destroy(&played);
    session_submit_result(session);
}

void bot_sweeper(GameRig *rig) {
    game_rig_send(rig, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    do {
        const float seconds = (float)game_rig_gallery(rig).state->tick * TICK_SECONDS;
        const vec3s place =
            vector(3.2F * sinf(2.1F * seconds), 2.4F + 1.5F * sinf(0.77F * seconds), -2.5F);
        game_rig_move_mouse(rig, game_rig_turn_to(rig, place));
    } while (game_rig_play(rig, RIG_FRAME_SECONDS));
}

double bot_normal(Random *random) {
    const float size = sqrtf(-2.0F * logf(random_between(random, 1e-6F, 1.0F)));
    return (double)size * cosf(random_between(random, 0.0F, 2.0F * GLM_PIf));
}

static void push_axis(GameRig *rig, PadAxis axis, double value) {
    game_rig_send(rig, (Event){.kind = EVENT_PAD_AXIS, .code = axis, .value = (float)value});
}

// Eases the stick off on the way in, and stops within half a degree of where it means to.
static bool steer_with_stick(GameRig *rig, vec3s place, Turn error) {
    bool goes_on = true;
    bool arrived = false;
    while (goes_on && !arrived) {
        const Turn exact = game_rig_turn_to(rig, place);
        const Turn turn = {exact.yaw + error.yaw, exact.pitch + error.pitch};
        const double distance = hypot(turn.yaw, turn.pitch);
        arrived = distance < 0.5;
        const double tilt = arrived ? 0.0 : fmin(0.4 + distance / 30.0, 1.0) / distance;
        push_axis(rig, AXIS_RIGHT_X, turn.yaw * tilt);
        push_axis(rig, AXIS_RIGHT_Y, -turn.pitch * tilt);
        goes_on = game_rig_play(rig, RIG_FRAME_SECONDS);
    }
    return goes_on;
}

// A novice leaves the gold one alone. With nothing to shoot at, -1.
static int32_t nearest_wanted(const GameRig *rig) {
    const Gallery gallery = game_rig_gallery(rig);
    Colliders colliders;
    colliders_at(gallery, gallery.state->tick, &colliders);
    int32_t nearest = -1;
    double least = INFINITY;
    for (int32_t i = 0; i < colliders.target_count; i++) {
        const int32_t target = colliders.targets[i].target;
        const Turn turn = game_rig_turn_to(rig, colliders.targets[i].disc.centre);
        if (!set_has_shield(gallery_set_of(gallery, target)) && target_is_wanted(gallery, target) &&
            hypot(turn.yaw, turn.pitch) < least) {
            least = hypot(turn.yaw, turn.pitch);
            nearest = target;
        }
    }
    return nearest;
}

void bot_novice(GameRig *rig) {
    Random random = {rig->session.save.run.seed + (uint64_t)rig->session.save.run.played_ticks};
    bool goes_on = true;
    while (goes_on && game_rig_play(rig, NOVICE_REACTION_SECONDS)) {
        const Gallery gallery = game_rig_gallery(rig);
        const int32_t target = nearest_wanted(rig);
        if (target < 0) {
            continue;
        }
        const vec3s place = bot_lead(gallery, target);
        const double yaw_error = NOVICE_ERROR_DEGREES * bot_normal(&random);
        goes_on = steer_with_stick(rig, place,
                                   (Turn){yaw_error, NOVICE_ERROR_DEGREES * bot_normal(&random)});
        push_axis(rig, AXIS_RIGHT_TRIGGER, 1.0);
        push_axis(rig, AXIS_RIGHT_TRIGGER, 0.0);
        // It watches the ball arrive before it does anything else.
        goes_on =
            goes_on && game_rig_play(rig, (arrival_tick(gallery, place) - gallery.state->tick) /
                                              (double)TICKS_PER_SECOND);
    }
}

int32_t bot_play_tour(GameRig *rig, uint64_t seed, void (*bot)(GameRig *rig)) {
    game_rig_new_game(rig, seed, 0);
    bot(rig);
    while (game_rig_gallery(rig).state->phase == LEVEL_READY) {
        game_rig_prepare(rig);
        bot(rig);
    }
    return scoring_total(game_rig_gallery(rig)).points;
}

GalleryCommand bot_random_command(Random *random, const GalleryState *state) {
    GalleryCommand command = {.guns[0].aim = state->shooters[0].aim};
    if (state->phase == LEVEL_LOST) {
        command.kind = COMMAND_RETRY;
    } else if (random_below(random, 200) == 0) {
        command.kind = COMMAND_HALT;
    }
    if (random_below(random, 10) == 0) {
        const float reach = random_below(random, 4) == 0 ? 4.0F : 1.0F;
        command.guns[0].aim.yaw = angle_from_degrees(reach * random_between(random, -35.0F, 35.0F));
        command.guns[0].aim.pitch =
            angle_from_degrees(reach * random_between(random, -15.0F, 22.0F));
    }
    command.move_right = (int8_t)(random_below(random, 255) - 127);
    command.move_forward = (int8_t)(state->tick / 400 % 2 == 0 ? 100 : -100);
    command.guns[0].fire_held = state->tick / 300 % 3 != 2;
    command.guns[0].clicked = random_below(random, 90) == 0;
    command.guns[0].click = (Click){command.guns[0].aim, (uint8_t)random_below(random, 256)};
    return command;
}
