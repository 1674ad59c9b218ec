#include "boardwalk/games/snail.h"

#include "../rules/play.h"
#include "cards.h"
#include "drawing.h"

#include <stdlib.h>

static void unload(void *context) {
    SnailView *view = context;
    art_free(&view->art);
    own_map_free(&view->own);
    snail_sounds_free(&view->sounds);
    space_free(&view->space);
    free(view);
}

static void *load(Quality quality, Progress progress) {
    (void)quality;
    SnailView *view = memory_new(sizeof *view);
    art_load(&view->art);
    progress_report(progress, 0.5F);
    snail_sounds_render(&view->sounds);
    progress_report(progress, 0.95F);
    return view;
}

static bool adopt(void *context, const Source *own, Error *error) {
    SnailView *view = context;
    own_map_free(&view->own);
    return own == NULL || own_map_load(&view->own, *own, error);
}

static void prepare(void *context, const Run *run) {
    SnailView *view = context;
    view->steering = (Steering){0};
    view->flourishes = (Flourishes){.random = {run->seed}};
    view->focused = false;
}

static void steer(void *context, const Actions *actions, float tick_fraction) {
    (void)tick_fraction;
    SnailView *view = context;
    steering_take(&view->steering, actions);
}

static void command(void *context, const Run *run, Step step, void *blank) {
    SnailView *view = context;
    *(SnailCommand *)blank = (SnailCommand){
        .kind = step == STEP_TICK ? SNAIL_TICK : SNAIL_HALT,
        .heading = steering_next(&view->steering, &snail_game_of(run).state->snail),
    };
}

static void react(void *context, const Run *run, Feedback *feedback) {
    SnailView *view = context;
    const SnailGame game = snail_game_of(run);
    const SnailEvents *events = run->events;
    for (const SnailEvent *event = events->list; event < events->list + events->count; event++) {
        snail_sounds_react(&view->sounds, game, event, feedback);
        flourishes_react(&view->flourishes, game, event);
        if (event->kind == SNAIL_EVENT_NEW_LEVEL) {
            prepare(view, run);
        }
    }
}

static bool draw(void *context, const Situation *situation, const Frame *frame) {
    SnailView *view = context;
    const SnailState *state = snail_game_of(situation->run).state;
    // After a lost life, the camera cuts back to the start rather than sweeping there.
    if (situation->settings->view.reduced_motion && state->stage == SNAIL_READY) {
        view->focused = false;
    }
    const bool moving =
        flourishes_advance(&view->flourishes, state->snail.mover.facing, frame->seconds);
    view->seconds += frame->in_play ? frame->seconds : 0.0F;

    const Drawing drawing = drawing_begin(view, situation, frame);
    if (drawing.own_tiles) {
        own_tiles_draw(&drawing);
    } else {
        reef_draw(&drawing);
    }
    creatures_draw(&drawing);
    space_flush(&view->space, &frame->canvas->triangles);
    if (frame->in_play) {
        pointers_draw(&drawing);
        banners_draw(&drawing, situation->watching);
        snail_gauges_draw(&drawing);
    }
    return moving && frame->seconds > 0.0F;
}

static void describe(const void *context, const Situation *situation, Card *card) {
    const SnailView *view = context;
    snail_cards_describe(&view->art, situation, card);
}

static bool is_timed(const Run *run) {
    return snail_game_of(run).state->stage == SNAIL_PLAYING;
}

static vec2s locate_player(const void *context) {
    const SnailView *view = context;
    return view->snail_in_window;
}

static const Control CONTROLS[] = {
    {"Turn", ACTION_FORWARD, 8, {NULL, "Drag", "D-pad or stick", "Flick"}},
    {"Stop", ACTION_FIRE, 1, {[DEVICE_MOUSE] = "Click", [DEVICE_TOUCH] = "Tap"}},
    {"Restart", ACTION_RETRY, 1, {[DEVICE_TOUCH] = "Pause first"}},
    {0},
};

// A world cannot be played, but the reader can say what it is.
static const char *const MAP_EXTENSIONS[] = {".tmx", ".tmj",   ".json", ".fmp",
                                             ".fma", ".world", NULL};

static const char *const STARTER_FILES[] = {"assets/snail/levels/starter.tmx",
                                            "assets/snail/levels/tiles.tsx",
                                            "assets/snail/levels/tiles.png", NULL};

const Game SNAIL_GAME = {
    .rules = &SNAIL_RULES,
    .title = "Snail Run",
    .picture = "assets/snail/booth.png",
    .instructions =
        "Collect every pearl, and keep away from the squids. Turn early: the snail takes the next "
        "opening. A starfish lets you eat the squids, until they stop blinking.\n"
        "Rusty, in the bandana, follows you. Rosie, with the bow, heads you off. Baron, in the top "
        "hat, comes from the far side. Skip, the sailor, loses his nerve up close.",
    .controls = CONTROLS,
    .has_music = true,
    .scheme = SCHEME_FOUR_WAY,
    .own_files = {.noun = "map", .extensions = MAP_EXTENSIONS, .starter = STARTER_FILES},
    .describe_mode = snail_cards_mode,
    .describe_record = snail_cards_record,
    .load = load,
    .adopt = adopt,
    .prepare = prepare,
    .unload = unload,
    .steer = steer,
    .command = command,
    .react = react,
    .draw = draw,
    .describe = describe,
    .is_timed = is_timed,
    .locate_player = locate_player,
};
