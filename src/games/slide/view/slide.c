#include "boardwalk/games/slide.h"

#include "../rules/play.h"
#include "cards.h"
#include "drawing.h"

#include <stdlib.h>

static void unload(void *context) {
    SlideView *view = context;
    backdrop_free(view->backdrop);
    image_free(&view->bevel.all_levels);
    pictures_free(&view->pictures);
    slide_sounds_free(&view->sounds);
    par_free_tables(&view->par);
    free(view);
}

static void *load(Quality quality, Progress progress) {
    (void)quality;
    SlideView *view = memory_new(sizeof *view);
    view->backdrop = backdrop_load();
    view->bevel.all_levels = image_load("assets/slide/bevel.png");
    progress_report(progress, 0.7F);
    slide_sounds_render(&view->sounds);
    return view;
}

static bool adopt(void *context, const Source *own, Error *error) {
    SlideView *view = context;
    return pictures_adopt(&view->pictures, own, error);
}

static void prepare(void *context, const Run *run) {
    SlideView *view = context;
    const SlideState *state = run->state;
    view->picture = pictures_choose(&view->pictures, state->picture);
    view->likeness = likeness_measure(&view->picture->all_levels, state->board.side);
    view->controls = (SlideControls){0};
    view->motion = motion_of(state);
    view->par.ready = 0;
}

static void command(void *context, const Run *run, Step step, void *blank) {
    SlideView *view = context;
    SlideCommand *next = blank;
    if (step == STEP_TICK && view->par.ready != 0) {
        *next = (SlideCommand){.is_tick = true, .verb = SLIDE_SET_PAR, .par = view->par.ready};
        view->par.ready = 0;
        return;
    }
    *next = slide_controls_command(&view->controls, run->state, step);
    if (step == STEP_HALT) {
        view->motion = motion_of(run->state);
    }
}

static void react(void *context, const Run *run, Feedback *feedback) {
    SlideView *view = context;
    const SlideEvent *event = run->events;
    slide_controls_react(&view->controls, run->state, event);
    motion_react(&view->motion, run->state, event);
    slide_sounds_react(&view->sounds, run->state, event, feedback);
    feedback->worth_saving |= event->kind != SLIDE_EVENT_NONE && event->kind != SLIDE_EVENT_BLOCKED;
}

static bool draw(void *view, const Situation *situation, const Frame *frame) {
    return slide_draw(view, situation, frame);
}

static void describe(const void *context, const Situation *situation, Card *card) {
    const SlideView *view = context;
    slide_cards_describe(&view->picture->all_levels, situation, card);
}

static ToolState tool_state(const void *context, const Run *run, Action action) {
    const SlideView *view = context;
    return slide_controls_tool(&view->controls, run->state, action);
}

static Reply handle(void *context, const Situation *situation, Viewport viewport, Gesture gesture) {
    SlideView *view = context;
    const SlideState *state = situation->run->state;
    const Reply reply = slide_controls_handle(
        &view->controls, state, slide_grid_in(viewport, state), situation->device, gesture);
    motion_hold(&view->motion, &state->board, &view->controls.drag);
    return reply;
}

static bool plan(void *context, const Run *run) {
    SlideView *view = context;
    return par_plan(&view->par, run->state);
}

static void think(void *context, const atomic_bool *stop) {
    SlideView *view = context;
    par_think(&view->par, stop);
}

static bool is_stale(const void *context, const Run *run) {
    const SlideView *view = context;
    return par_is_stale(&view->par, run->state);
}

static void finish(void *context, const Run *run, bool stopped) {
    (void)stopped;
    SlideView *view = context;
    par_finish(&view->par, run->state);
}

static const Tool TOOLS[] = {
    {ACTION_UNDO, "Undo"},
    {ACTION_REDO, "Redo"},
    {ACTION_HINT, "Hint"},
    {ACTION_SHOW, "Show me"},
    {ACTION_PEEK, "Peek"},
    {ACTION_NEW_GAME, "New game"},
    {0},
};

static const Tabletop TABLETOP = {
    .tools = TOOLS,
    .shows_clock = true,
    .tool_state = tool_state,
    .handle = handle,
    .thinker = {plan, think, is_stale, finish},
};

static const Control CONTROLS[] = {
    {"Slide", ACTION_FORWARD, 0, {"Arrows", "Click", "D-pad or stick", "Tap or drag"}},
    {"Restart", ACTION_RETRY, 1, {[DEVICE_TOUCH] = "Tap New game"}},
    {0},
};

// Those after GIF cannot be read. They are listed so that whoever drops one is told what to do.
static const char *const EXTENSIONS[] = {".png",  ".jpg",  ".jpeg", ".bmp",  ".gif",
                                         ".heic", ".heif", ".webp", ".avif", ".tif",
                                         ".tiff", ".jxl",  NULL};

const Game SLIDE_GAME = {
    .rules = &SLIDE_RULES,
    .title = "Picture Slide",
    .picture = "assets/slide/booth.png",
    .instructions =
        "Slide the tiles into the gap until the picture is whole again, in as few moves as you "
        "can. Any tile in line with the gap pushes those before it.\n"
        "Finish the top row first, then the next, and do the last two together from the left. Drop "
        "a photo on the window to play with it.",
    .controls = CONTROLS,
    .scheme = SCHEME_TABLETOP,
    .tabletop = &TABLETOP,
    .own_files = {.noun = "picture", .extensions = EXTENSIONS, .reduce = pictures_reduce},
    .restart_label = "New game",
    .modes_label = "Size and mode",
    .skips_start_card = true,
    .describe_mode = slide_cards_mode,
    .describe_record = slide_cards_record,
    .load = load,
    .adopt = adopt,
    .prepare = prepare,
    .unload = unload,
    .command = command,
    .react = react,
    .draw = draw,
    .describe = describe,
};
