#include "boardwalk/games/range.h"

#include "pages/pages.h"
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
}

static void prepare(void *opaque, const Run *run) {
    RangeView *view = opaque;
    const Aim aim = range_state(run)->aim;
    view->controls = aim_controls_at(aim);
    view->confetti = (Confetti){.random = {run->seed}};
    view->previous_aim = aim;
    view->latest_aim = aim;
}

static void steer(void *opaque, const Actions *actions, float tick_fraction) {
    RangeView *view = opaque;
    aim_controls_steer(&view->controls, actions, tick_fraction);
}

static void command(void *opaque, const Run *run, Step step, void *blank) {
    (void)run;
    AimControls *controls = &((RangeView *)opaque)->controls;
    RangeCommand *given = blank;
    given->halts = step != STEP_TICK;
    if (!given->halts) {
        aim_controls_tick(controls);
        given->fire_held = controls->held.fire_held;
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
    range_sounds_react(sounds, &view->contact_ticks, run, feedback);
    for (int32_t i = 0; i < events->kill_count; i++) {
        confetti_throw(&view->confetti, range_world_position(events->kills[i]), CONFETTI_PER_KILL,
                       CONFETTI_SPEED, CONFETTI_SECONDS);
    }
    view->previous_aim = view->latest_aim;
    view->latest_aim = range_state(run)->aim;
}

static bool draw(void *opaque, const ViewContext *context, const Frame *frame) {
    RangeView *view = opaque;
    const Color wall = color_of_rgb(context->settings->practice.wall_color);
    if (memcmp(&wall, &view->room.wall, sizeof wall) != 0) {
        range_room_build(&view->room, wall);
    }
    const bool moving = confetti_advance(&view->confetti, frame->seconds);
    range_scene_draw(view, context, frame);
    // The pause card shows the same stats.
    if (frame->in_play) {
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
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        if (strcmp(key->mode, RANGE_MODE_IDS[mode]) == 0) {
            return medal_for(drill_ranks_earned(&range_content(run)->drills[mode], record->score),
                             (const int32_t[]){1, 3, 4});
        }
    }
    return MEDAL_NONE;
}

static void count_winnings(const Scoreboard *board, Winnings *winnings) {
    (void)board;
    winnings_add(winnings, "captains", winnings_count(winnings, "gold"));
}

static const Control CONTROLS[] = {
    {"Aim", ACTION_LOOK_UP, 4, {NULL, "Mouse", "Right stick", "Drag anywhere"}},
    {"Fire", ACTION_FIRE, 1, {[DEVICE_TOUCH] = "Tap or hold FIRE"}},
    {"Restart", ACTION_RETRY, 1, {[DEVICE_TOUCH] = "Pause first"}},
    {0},
};

static const char *const DRILL_EXTENSIONS[] = {".ini", NULL};
static const char *const STARTER_FILES[] = {"assets/range/starter.ini", NULL};

static const GameInfo INFO = {
    .title = "Aim Range",
    .picture = "assets/range/booth.png",
    .instructions =
        "Each drill lasts sixty seconds, and a shot lands at once where the crosshair points.\n"
        "In a clicking drill, click each target: misses cost you. In a tracking drill, hold fire "
        "and stay on the target. In a switching drill, hold fire and wear down one after another.",
    .controls = CONTROLS,
    .custom_files = {.noun = "drill",
                     .extensions = DRILL_EXTENSIONS,
                     .starter = STARTER_FILES,
                     .takes_names = true},
    .pages = {.results = range_results_page,
              .modes = range_drills_page,
              .history = range_history_page},
    .modes_label = "Drills",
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
