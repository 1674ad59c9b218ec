#include "boardwalk/games/snail.h"
#include "boardwalk/art/ghost.h"
#include "boardwalk/audio/tune.h"
#include "boardwalk/base/integer.h"

#include "../rules/play.h"
#include "drawing.h"

static void unload(void *opaque) {
    SnailView *view = opaque;
    art_free(&view->art);
    custom_map_free(&view->custom);
    sprite_batch_free(&view->batch);
}

static void dress(void *view, const Outfit *outfit) {
    const char *shell = outfit->ids[PRIZE_SHELL];
    if (shell[0] != '\0') {
        ((SnailView *)view)->art.shell = image_load(prize_asset(shell, ".png").text);
    }
}

static void load_art(void *view, Quality quality) {
    (void)quality;
    art_load(&((SnailView *)view)->art);
}

static bool load_custom(void *opaque, const Source *custom, Error *error) {
    SnailView *view = opaque;
    custom_map_free(&view->custom);
    return custom == NULL || custom_map_load(&view->custom, *custom, error);
}

static void prepare(void *opaque, const Run *run) {
    SnailView *view = opaque;
    view->steering = (Steering){0};
    view->effects = (SnailEffects){.random = {run->seed}};
    view->focused = false;
}

static void steer(void *opaque, const Actions *actions, float tick_fraction) {
    (void)tick_fraction;
    SnailView *view = opaque;
    steering_take(&view->steering, actions);
}

static void command(void *opaque, const Run *run, Step step, void *blank) {
    SnailView *view = opaque;
    *(SnailCommand *)blank = (SnailCommand){
        .kind = step == STEP_TICK ? SNAIL_TICK : SNAIL_HALT,
        .heading = steering_next(&view->steering, &snail_game_of(run).state->snail),
    };
}

static void react(void *opaque, const Run *run, const Sound *sounds, Feedback *feedback) {
    SnailView *view = opaque;
    const SnailGame game = snail_game_of(run);
    const SnailEvents *events = run->events;
    for (const SnailEvent *event = events->list; event < events->list + events->count; event++) {
        snail_sounds_react(sounds, game, event, feedback);
        snail_effects_react(&view->effects, game, event);
        if (event->kind == SNAIL_EVENT_NEW_LEVEL) {
            prepare(view, run);
        }
    }
}

static Phrase tune(const Run *run) {
    (void)run;
    return phrase(DEFAULT_TUNE);
}

static bool draw(void *opaque, const ViewContext *context, const Frame *frame) {
    SnailView *view = opaque;
    const SnailState *state = snail_game_of(context->run).state;
    // After a lost life, the camera cuts back to the start rather than sweeping there.
    if (context->settings->view.reduced_motion && state->stage == SNAIL_READY) {
        view->focused = false;
    }
    const bool moving =
        snail_effects_advance(&view->effects, state->snail.mover.facing, frame->seconds);
    view->seconds += frame->in_play ? frame->seconds : 0.0F;

    const Drawing drawing = drawing_begin(view, context, frame);
    if (drawing.custom_tiles) {
        custom_tiles_draw(&drawing);
    } else {
        reef_draw(&drawing);
    }
    creatures_draw(&drawing);
    sprite_batch_flush(&view->batch, &frame->canvas->triangles);
    if (frame->in_play) {
        edge_arrows_draw(&drawing);
        banners_draw(&drawing);
        snail_hud_draw(&drawing);
    }
    if (frame->in_play && context->ghost != NULL) {
        const vec2s size = GHOST_LEAD_SIZE;
        ghost_draw_lead(frame->canvas, (Rect){BADGE_MARGIN, HUD_BOTTOM + 8.0F, size.x, size.y},
                        drawing.ghost.lead, drawing.colour_blind);
    }
    return moving && frame->seconds > 0.0F;
}

static bool is_timed(const Run *run) {
    return snail_game_of(run).state->stage == SNAIL_PLAYING;
}

// Nothing is aimed, and no clock runs out.
static AssistSet assists(const Run *run) {
    (void)run;
    return ASSIST_SPEED;
}

static vec2s locate_player(const void *opaque) {
    const SnailView *view = opaque;
    return view->snail_in_window;
}

static Medal medal_of(const Run *run, const TableKey *key, const Record *record) {
    (void)run;
    (void)key;
    return medal_for(record->score, (const int32_t[]){3000, 10000, 25000});
}

static void count_winnings(const Scoreboard *board, Winnings *winnings) {
    winnings_add(winnings, "reefs", int_min(board->furthest, SNAIL_MAX_MAPS));
}

static const Control CONTROLS[] = {
    {TR_NOOP_IN("control", "Turn"),
     ACTION_FORWARD,
     8,
     {NULL, TR_NOOP("Drag"), TR_NOOP("D-pad or stick"),
      TR_NOOP_IN("a swipe on a touch screen", "Flick")}},
    {TR_NOOP_IN("control", "Stop"),
     ACTION_FIRE,
     1,
     {[DEVICE_MOUSE] = TR_NOOP("Click"), [DEVICE_TOUCH] = TR_NOOP("Tap")}},
    {TR_NOOP("Restart"), ACTION_RETRY, 1, {[DEVICE_TOUCH] = TR_NOOP("Pause first")}},
    {0},
};

// A world cannot be played, but the reader can say what it is.
static const char *const MAP_EXTENSIONS[] = {".tmx", ".tmj",   ".json", ".fmp",
                                             ".fma", ".world", NULL};

static const char *const PART_EXTENSIONS[] = {".tsx", ".tsj",  ".tx",  ".tj",  ".png",
                                              ".jpg", ".jpeg", ".bmp", ".gif", NULL};

static const char *const STARTER_FILES[] = {"assets/snail/levels/starter.tmx",
                                            "assets/snail/levels/tiles.tsx",
                                            "assets/snail/levels/tiles.png", NULL};

static const GameInfo INFO = {
    .title = TR_NOOP("Snail Run"),
    .short_title = TR_NOOP_IN("game", "Snail"),
    .picture = "assets/snail/booth.png",
    // Translators: Rusty, Rosie, Baron and Skip are the squids' names, which may be adapted.
    .instructions = TR_NOOP(
        "Collect every pearl, and keep away from the squids. Turn early: the snail takes the next "
        "opening. A starfish lets you eat the squids, until they stop blinking.\n"
        "Rusty, in the bandana, follows you. Rosie, with the bow, heads you off. Baron, in the top "
        "hat, comes from the far side. Skip, the sailor, loses his nerve up close.\n"
        "Medals are won at 3,000, 10,000 and 25,000 points."),
    .controls = CONTROLS,
    .custom_files = {.noun = "map",
                     .words =
                         {
                             .one = TR_NOOP("Map"),
                             .title = TR_NOOP("Your Maps"),
                             .choose = TR_NOOP("Choose a map"),
                             .others = TR_NOOP("Other maps"),
                             .starter = TR_NOOP("The starter map"),
                             .in_folder = TR_NOOP(
                                 "Drop a map on this window, or put it in this folder:\n{folder}"),
                             .in_browser = TR_NOOP("Pick a map, or drop one on this page. It is "
                                                   "kept in this browser, and sent nowhere."),
                             .only_a_part = TR_NOOP("{file} is only part of a map. {advice}"),
                         },
                     .extensions = MAP_EXTENSIONS,
                     .starter = STARTER_FILES,
                     .signature = "\"tilewidth\"",
                     .parts = PART_EXTENSIONS,
                     .advice =
                         TR_NOOP("Choose a map together with its tilesets and their images.")},
    .describe_mode = snail_cards_mode,
    .describe_record = snail_cards_record,
    .medal_of = medal_of,
    .count_winnings = count_winnings,
};

static const PlayStyle STYLE = {
    .scheme = SCHEME_FOUR_WAY,
    .steer = steer,
    .command = command,
    .is_timed = is_timed,
    .assists = assists,
};

static const GameView VIEW = {
    .size = sizeof(SnailView),
    .sounds = &SNAIL_SOUNDS,
    .dress = dress,
    .load_steps = {load_art},
    .load_custom = load_custom,
    .prepare = prepare,
    .unload = unload,
    .react = react,
    .tune = tune,
    .draw = draw,
    .describe = snail_cards_describe,
    .locate_player = locate_player,
};

const Game SNAIL_GAME = {&SNAIL_RULES, &INFO, &STYLE, &VIEW};
