#include "boardwalk/games/range.h"

#include "../rules/yaw_pitch.h"
#include "pages/pages.h"
#include "progress/skills.h"
#include "view.h"

#include "boardwalk/games/play_style.h"

#include <string.h>

#define CONFETTI_SECONDS 0.35F
#define CONFETTI_SPEED 2.6F

enum {
    BALL_SEGMENTS = 20,
    CONFETTI_PER_KILL = 8,
};

static void unload(void *opaque) {
    RangeView *view = opaque;
    mesh_free(&view->room.mesh);
    mesh_free(&view->ball);
    figure_meshes_free(&view->figures);
    image_free(&view->grain);
}

// The room is built when it is first drawn, since its colour is a setting.
static void load_art(void *opaque, Quality quality) {
    RangeView *view = opaque;
    view->grain = image_load("assets/wood-grain.png");
    view->grain.tiles = true;
    view->room.mesh.extra_cuts = (int32_t)quality;
    view->ball.extra_cuts = (int32_t)quality;
    mesh_sphere(pen_painted(pen_for(&view->ball), paint_gloss(COLOR_WHITE)), 1.0F, BALL_SEGMENTS);
    figure_meshes_build(&view->figures, (int32_t)quality);
}

static void prepare(void *opaque, const Run *run) {
    RangeView *view = opaque;
    const Aim aim = range_state(run)->aim;
    view->controls = aim_controls_at(aim);
    view->confetti = (Confetti){.random = {run->seed}};
    view->previous_aim = aim;
    view->latest_aim = aim;
    view->turn_factor = finder_factor(&range_state(run)->finder, range_state(run)->tick);
    view->lights = (Lights){0};
    memset(view->impacts, 0, sizeof view->impacts);
}

static void scale_turn(Turn *turn, double factor) {
    *turn = (Turn){turn->yaw * factor, turn->pitch * factor};
}

static void scale_look(Look *look, double factor) {
    scale_turn(&look->exact, factor);
    scale_turn(&look->dragged, factor);
}

static void steer(void *opaque, const Actions *actions, float tick_fraction) {
    RangeView *view = opaque;
    Actions scaled = *actions;
    scale_look(&scaled.look, view->turn_factor);
    scale_turn(&scaled.stick_rate, view->turn_factor);
    scale_turn(&scaled.key_rate, view->turn_factor);
    for (int32_t i = 0; i < scaled.click_count; i++) {
        scale_look(&scaled.clicks[i], view->turn_factor);
    }
    aim_controls_steer(&view->controls, &scaled, tick_fraction);
}

static bool walks(const Run *run) {
    return drill_walks(range_drill(run));
}

// A drill's clock is its length, so the only time limit is the life of a target. The finder
// measures the bare hand, and keeps only what a player may need in order to fire at all.
AssistSet range_assists_of(const Run *run) {
    if (range_state(run)->finder.is_on) {
        return ASSIST_AUTO_FIRE;
    }
    return range_drill(run)->life_seconds > 0.0F ? ASSIST_ALL : ASSIST_ALL & ~ASSIST_NO_TIME_LIMIT;
}

static void take_held(RangeCommand *command, const Run *run, const Actions *held) {
    command->fire_held = held->fire_held;
    command->assists = range_assists_from(&held->assists, range_assists_of(run));
    if (walks(run)) {
        command->move_right = (int32_t)lroundf(held->move_right * (float)FULL_MOVE);
        command->move_forward = (int32_t)lroundf(held->move_forward * (float)FULL_MOVE);
    }
    if (range_state(run)->finder.is_on) {
        command->sensitivity = (int32_t)round(
            fmin(held->mouse_degrees_per_count * FINDER_STEPS_PER_DEGREE, INT32_MAX));
    }
}

static void command(void *opaque, const Run *run, Step step, void *blank) {
    AimControls *controls = &((RangeView *)opaque)->controls;
    RangeCommand *given = blank;
    given->halts = step != STEP_TICK;
    if (!given->halts) {
        aim_controls_tick(controls);
        take_held(given, run, &controls->held);
    }
    given->aim = aim_controls_aim(controls);
    while (given->click_count < RANGE_MAX_CLICKS &&
           aim_controls_take_click(controls, &given->clicks[given->click_count])) {
        given->click_count++;
    }
    if (given->halts) {
        *controls = aim_controls_at(given->aim);
    }
}

static void react(void *opaque, const Run *run, const Sound *sounds, Feedback *feedback) {
    RangeView *view = opaque;
    const RangeEvents *events = run->events;
    const RangeState *state = range_state(run);
    range_sounds_react(sounds, &view->contact_ticks, run, feedback);
    lights_update(&view->lights, state, events);
    for (int32_t i = 0; i < events->kill_count; i++) {
        confetti_throw(&view->confetti,
                       range_world_position(&state->drill, GLMS_VEC3_ZERO, events->kills[i]),
                       CONFETTI_PER_KILL, CONFETTI_SPEED, CONFETTI_SECONDS);
    }
    if (events->has_stray) {
        view->impacts[view->impact_count++ % MAX_IMPACTS] =
            (Impact){range_world_position(&state->drill, state->walker.position,
                                          yaw_pitch_of_aim(events->stray)),
                     state->tick + IMPACT_TICKS, events->misses == 0};
    }
    view->turn_factor = finder_factor(&state->finder, state->tick);
    view->previous_aim = view->latest_aim;
    view->latest_aim = range_state(run)->aim;
}

// Until play begins or goes on, the targets have the size that its first tick will give them.
static RangeState state_to_show(const ViewContext *context) {
    const Run *run = context->run;
    RangeState state = *range_state(run);
    if (!context->watching && !((const RangeEvents *)run->events)->ticked) {
        state.assists = range_assists_from(&context->settings->assists, range_assists_of(run));
    }
    return state;
}

static bool draw(void *opaque, const ViewContext *context, const Frame *frame) {
    RangeView *view = opaque;
    range_room_update(&view->room, range_drill(context->run),
                      color_of_rgb(context->settings->practice.wall_color));
    const bool moving = confetti_advance(&view->confetti, frame->seconds);
    const RangeState state = state_to_show(context);
    range_scene_draw(view, context, &state, frame);
    // The pause card shows the same stats.
    if (frame->in_play) {
        range_guides_draw(view, context, &state, frame);
        range_hud_draw(context, frame);
    }
    return moving;
}

static bool is_timed(const Run *run) {
    (void)run;
    return true;
}

// The first rank is worth bronze, the third silver and the fourth gold.
static Medal medal_of(const Run *run, const TableKey *key, const Record *record) {
    (void)run;
    const int32_t mode = catalogue_find(key->mode);
    return mode >= 0 && mode < BUILT_IN_DRILLS
               ? medal_for(drill_ranks_earned(catalogue_drill(mode), record->score),
                           (const int32_t[]){1, 3, 4})
               : MEDAL_NONE;
}

static bool summarise(const Source *source, FileSummary *summary, Error *error) {
    Drill drill;
    if (!drill_load(&drill, source, error)) {
        return false;
    }
    *summary = (FileSummary){phrase("%s", drill.name), drill_hash(&drill), drill.seconds};
    return true;
}

static const char *name_of(int32_t mode) {
    return catalogue_drill(mode)->name;
}

static int32_t seconds_of(int32_t mode) {
    return catalogue_drill(mode)->seconds;
}

static void count_winnings(const Scoreboard *board, Winnings *winnings) {
    (void)board;
    winnings_add(winnings, "captains", winnings_count(winnings, "gold"));
}

static const Control CONTROLS[] = {
    {TR_NOOP("Aim"),
     ACTION_LOOK_UP,
     4,
     {NULL, TR_NOOP("Mouse"), TR_NOOP_IN("gamepad", "Right stick"), TR_NOOP("Drag anywhere")}},
    {TR_NOOP("Walk"),
     ACTION_FORWARD,
     4,
     {[DEVICE_PAD] = TR_NOOP_IN("gamepad", "Left stick"),
      [DEVICE_TOUCH] = TR_NOOP("Drag in WALK")}},
    {TR_NOOP("Fire"), ACTION_FIRE, 1, {[DEVICE_TOUCH] = TR_NOOP("Tap or hold FIRE")}},
    {TR_NOOP("Restart"), ACTION_RETRY, 1, {[DEVICE_TOUCH] = TR_NOOP("Pause first")}},
    {0},
};

static const char *const DRILL_EXTENSIONS[] = {".ini", NULL};
static const char *const STARTER_FILES[] = {"assets/range/starter.ini", NULL};

static const char *const ROUTINE_IDS[] = {"warm-up", "15-minutes", "30-minutes", BENCHMARK_ROUTINE,
                                          NULL};
static const RoutineInfo ROUTINES = {ROUTINE_IDS, skills_make_routine, BUILT_IN_DRILLS, name_of,
                                     seconds_of};

static const GameInfo INFO = {
    .title = TR_NOOP("Aim Range"),
    .short_title = TR_NOOP_IN("game", "Range"),
    .picture = "assets/range/booth.png",
    .instructions = TR_NOOP(
        "A drill lasts a minute, and a shot lands at once. Where you can walk, stop before you "
        "shoot.\n"
        "In a clicking drill, click each target: misses cost you. In a tracking drill, hold fire "
        "and stay on the target. In a switching drill, hold fire and wear down one after another."),
    .controls = CONTROLS,
    .custom_files =
        {.noun = "drill",
         .words =
             {
                 .one = TR_NOOP("Drill"),
                 .title = TR_NOOP("Your Drills"),
                 .choose = TR_NOOP("Choose a drill"),
                 .others = TR_NOOP("Other drills"),
                 .starter = TR_NOOP("The starter drill"),
                 .in_folder =
                     TR_NOOP("Drop a drill on this window, or put it in this folder:\n{folder}"),
                 .in_browser = TR_NOOP("Pick a drill, or drop one on this page. It is kept in this "
                                       "browser, and sent nowhere."),
             },
         .extensions = DRILL_EXTENSIONS,
         .starter = STARTER_FILES,
         .summarise = summarise,
         .editor = &RANGE_EDITOR,
         .takes_names = true},
    .routines = &ROUTINES,
    .matches_other_games = true,
    .pages = {.results = range_results_page,
              .modes = range_drills_page,
              .history = range_history_page},
    .modes_label = TR_NOOP("Drills"),
    .describe_mode = range_describe_mode,
    .describe_record = range_describe_record,
    .medal_of = medal_of,
    .count_winnings = count_winnings,
};

static const PlayStyle STYLE = {
    .restarts_at_once = true,
    .steer = steer,
    .command = command,
    .is_timed = is_timed,
    .assists = range_assists_of,
    .walks = walks,
};

static const GameView VIEW = {
    .size = sizeof(RangeView),
    .sounds = &RANGE_SOUNDS,
    .load_steps = {load_art},
    .prepare = prepare,
    .unload = unload,
    .react = react,
    .draw = draw,
    .describe = range_cards_describe,
};

const Game RANGE_GAME = {&RANGE_RULES, &INFO, &STYLE, &VIEW};
