#include "boardwalk/games/gallery.h"

#include "../rules/levels/level.h"
#include "../rules/play.h"
#include "../rules/progress.h"
#include "commands.h"
#include "draw_context.h"
#include "map/pages.h"
#include "party_view.h"
#include "ui/cards/midway_cards.h"
#include "ui/cards/party_cards.h"
#include "ui/cards/tour_cards.h"

#include <string.h>

static void unload(void *opaque) {
    GalleryView *view = opaque;
    venue_free(&view->venue);
    map_view_free(&view->map);
    mesh_free(&view->furniture);
    props_free(&view->props);
    image_free(&view->icons);
    image_free(&view->ball);
    looks_free(&view->looks);
    gun_model_free(&view->gun);
}

static void dress(void *opaque, const Outfit *outfit) {
    GalleryView *view = opaque;
    const char *ball = outfit->ids[PRIZE_BALL];
    view->outfit = *outfit;
    if (ball[0] != '\0') {
        view->ball = image_load(prize_asset(ball, ".png").text);
        view->trail_rgb = prize_color(ball, "trail");
    }
}

static void load_props(void *opaque, Quality quality) {
    GalleryView *view = opaque;
    view->quality = quality;
    props_load(&view->props, (int32_t)quality);
    view->icons = image_load("assets/gallery/icons.png");
}

static void build_scenery(GalleryView *view, Gallery gallery) {
    const Stage *stage = gallery_stage(gallery);
    const char *id = VENUE_IDS[stage->venue];
    Error error;
    if (strcmp(view->venue.id.text, id) != 0 &&
        !venue_load(&view->venue, id, view->quality, &error)) {
        fatal("%s", error.message);
    }
    furniture_build(&view->venue, stage, &view->furniture);
    looks_prepare(&view->looks, stage, view->quality);
    gun_model_load(&view->gun, stage->gun_id, view->outfit.ids[PRIZE_GUN], view->quality);
}

static void prepare(void *opaque, const Run *run) {
    GalleryView *view = opaque;
    const Gallery gallery = gallery_of(run);
    map_view_free(&view->map);
    build_scenery(view, gallery);
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        view->controls[i] = aim_controls_at(gallery.state->shooters[i].aim);
    }
    view->effects = (Effects){.confetti.random = {run->seed}};
    view->fixed_view = party_view_tightest(gallery);
    view->hud = hud_at(gallery);
    view->previous = *gallery.state;
    view->latest = *gallery.state;
    view->saw_the_end = view->showing_results && gallery.state->phase == LEVEL_WON;
    view->showing_results = false;
}

static void inherit(void *opaque, const void *replaced, const Run *run) {
    GalleryView *view = opaque;
    const GalleryView *former = replaced;
    memcpy(view->controls, former->controls, sizeof view->controls);
    view->hud = former->hud;
    view->previous = former->previous;
    view->latest = former->latest;
    view->showing_results = former->showing_results;
    view->saw_the_end = former->saw_the_end;
    build_scenery(view, gallery_with(run->content, &view->latest));
}

static void steer(void *opaque, const Actions *actions, float tick_fraction) {
    GalleryView *view = opaque;
    if (!mode_is_party((int32_t)view->latest.mode)) {
        aim_controls_steer(&view->controls[0], actions, tick_fraction);
        return;
    }
    for (int32_t i = 0; i < view->latest.shooter_count; i++) {
        pointer_steer(&view->controls[i], &view->fixed_view, &actions[i], tick_fraction);
    }
}

static void command(void *opaque, const Run *run, Step step, void *blank) {
    GalleryView *view = opaque;
    const Gallery gallery = gallery_of(run);
    const Camera *fixed_view = gallery_is_party(gallery) ? &view->fixed_view : NULL;
    for (int32_t i = 0; i < gallery.state->shooter_count; i++) {
        gallery_next_command(&view->controls[i], gallery_for(gallery, i), fixed_view, step, blank);
    }
}

// With what the shooter's score and the clock have really gained.
static GalleryEvent as_scored(const Run *run, GalleryEvent event) {
    event.ticks_gained = gallery_is_in_overtime(gallery_of(run)) ? 0 : event.ticks_gained;
    if (run->mode == MODE_VERSUS) {
        event.points = event.kind == GALLERY_EVENT_ESCAPE
                           ? 0
                           : party_points(&run->party, event.shooter, event.points);
    }
    return event;
}

static void react(void *opaque, const Run *run, const Sound *sounds, Feedback *feedback) {
    GalleryView *view = opaque;
    const GalleryEvents *events = run->events;
    const Gallery shown = gallery_with(run->content, &view->latest);
    for (int32_t i = 0; i < events->count; i++) {
        view->showing_results |= events->list[i].kind == GALLERY_EVENT_LEVEL_COMPLETE;
    }
    view->saw_the_end = run_stage(run) != RUN_LIVE;
    view->previous = view->latest;
    if (!view->showing_results) {
        view->latest = *gallery_of(run).state;
        effects_follow(&view->effects, gallery_with(run->content, &view->previous), shown);
    }
    for (int32_t i = 0; i < events->count; i++) {
        const GalleryEvent event = as_scored(run, events->list[i]);
        const Gallery seen = gallery_for(shown, event.shooter);
        gallery_sounds_react(sounds, &view->looks, seen, &event, feedback);
        effects_react(&view->effects, &view->looks, seen, &event);
        hud_react(&view->hud, seen, &event);
    }
}

static Phrase tune(const Run *run) {
    return phrase("assets/gallery/venues/%s/tune.json",
                  VENUE_IDS[gallery_stage(gallery_of(run))->venue]);
}

static bool draw(void *opaque, const ViewContext *context, const Frame *frame) {
    GalleryView *view = opaque;
    bool moving = effects_advance(&view->effects, frame->seconds);
    const DrawContext drawing = draw_context_begin(view, context, frame);
    view->fixed_view = frame->scene->camera;
    venue_update(&view->venue, frame->scene->camera.eye,
                 drawing.motion_scale * draw_seconds_since(&drawing, 0));
    gallery_scene_draw(&drawing);
    moving |= hud_advance(&view->hud, drawing.gallery, frame->seconds);
    gallery_hud_draw(&view->hud, &drawing, context, frame);
    return moving;
}

static void describe(const void *view, const ViewContext *context, Card *card) {
    if (gallery_is_party(gallery_of(context->run))) {
        party_describe(view, context, card);
    } else if (gallery_is_midway(gallery_of(context->run))) {
        midway_describe(view, context, card);
    } else {
        tour_describe(view, context, card);
        // A player of the first release comes back to a tour, and has never seen the Midway.
        if (progress_of_midway(context->board).medal_count == 0) {
            card_add_choice(card, tr("Try the Midway"), INTENT_MAP);
        }
    }
}

static bool is_timed(const Run *run) {
    const Gallery gallery = gallery_of(run);
    return gallery.state->phase != LEVEL_READY || gallery_is_party(gallery) ||
           (!gallery_is_midway(gallery) && level_clock_is_running(gallery));
}

static AssistSet assists(const Run *run) {
    (void)run;
    return ASSIST_ALL;
}

static bool is_brief(const Run *run) {
    return gallery_of(run).state->mode == MODE_MIDWAY;
}

static bool walks(const Run *run) {
    return gallery_stage(gallery_of(run))->walks;
}

static bool can_retry(const Run *run) {
    const GalleryState *state = gallery_of(run).state;
    return run->mode == MODE_CLASSIC && (run_stage(run) == RUN_LIVE || state->phase == LEVEL_LOST);
}

static const Control CONTROLS[] = {
    {TR_NOOP("Aim"),
     ACTION_LOOK_UP,
     4,
     {NULL, TR_NOOP("Mouse"), TR_NOOP("Right stick"), TR_NOOP("Drag anywhere")}},
    {TR_NOOP("Fire"), ACTION_FIRE, 1, {[DEVICE_TOUCH] = TR_NOOP("Tap FIRE")}},
    {TR_NOOP("Walk"),
     ACTION_FORWARD,
     4,
     {[DEVICE_PAD] = TR_NOOP("Left stick"), [DEVICE_TOUCH] = TR_NOOP("Drag in WALK")}},
    {TR_NOOP("Restart"), ACTION_RETRY, 1, {[DEVICE_TOUCH] = TR_NOOP("Pause first")}},
    {0},
};

static const GameInfo INFO = {
    .title = TR_NOOP("Shooting Gallery"),
    .short_title = TR_NOOP_IN("game", "Gallery"),
    .picture = "assets/gallery/booth.png",
    .instructions = TR_NOOP(
        "The Midway is 48 short stages in six venues. Each says in one line what to hit, and has "
        "three medals and a secret. A medal opens another stage.\n"
        "A ball goes where the crosshair points, but takes time to get there, so aim ahead of "
        "whatever moves.\n"
        "Quick hits score more, and hits in a row multiply your points. Accuracy earns a bonus, as "
        "do the time, shots and lives that you have left. Misses heat the gun until it stops.\n"
        "Restart plays a stage again at once. Under Modes are a party for up to four, the Classic "
        "Tour, Endless, and more."),
    .controls = CONTROLS,
    .custom_files =
        {.noun = "stage",
         .words =
             {
                 .one = TR_NOOP("Stage"),
                 .title = TR_NOOP("Your Stages"),
                 .choose = TR_NOOP("Choose a stage"),
                 .others = TR_NOOP("Other stages"),
                 .starter = TR_NOOP("The starter stage"),
                 .in_folder =
                     TR_NOOP("Drop a stage on this window, or put it in this folder:\n{folder}"),
                 .in_browser = TR_NOOP("Pick a stage, or drop one on this page. It is kept in this "
                                       "browser, and sent nowhere."),
             },
         .extensions = (const char *const[]){".json", NULL},
         .starter = (const char *const[]){"docs/stage-example.json", NULL},
         .takes_names = true},
    .pages = {.modes = modes_page, .map = map_page, .ending = ending_page},
    .map_label = TR_NOOP("Midway"),
    .describe_mode = modes_describe,
    .describe_record = modes_describe_record,
    .name_stage = modes_name_stage,
    .describe_progress = modes_describe_progress,
    .medal_of = modes_medal_of,
    .count_winnings = modes_count_winnings,
};

static const PlayStyle STYLE = {
    .steer = steer,
    .command = command,
    .is_timed = is_timed,
    .assists = assists,
    .is_brief = is_brief,
    .walks = walks,
    .can_retry = can_retry,
};

static const GameView VIEW = {
    .size = sizeof(GalleryView),
    .sounds = &GALLERY_SOUNDS,
    .dress = dress,
    .load_steps = {load_props},
    .prepare = prepare,
    .inherit = inherit,
    .unload = unload,
    .react = react,
    .tune = tune,
    .draw = draw,
    .describe = describe,
};

const Game GALLERY_GAME = {&GALLERY_RULES, &INFO, &STYLE, &VIEW};
