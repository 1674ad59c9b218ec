#include "shell.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/ui/toolbar.h"

// An animation that starts from rest takes this first step, not the whole time spent asleep.
#define FIRST_STEP_SECONDS (1.0F / 60.0F)
#define LONG_ENOUGH_TO_SETTLE 10.0F
#define BELOW_THE_GAUGES 88.0F

static float seconds_to_animate(const Shell *shell) {
    // While interrupted there is one frame, and it shows everything at rest.
    if (shell->lifecycle.interruptions != 0) {
        return LONG_ENOUGH_TO_SETTLE;
    }
    return shell->animating ? (float)(shell->now - shell->painted_at) / (float)SECOND
                            : FIRST_STEP_SECONDS;
}

static bool paint_booth(Shell *shell, const GameSession *session, float seconds, bool in_play) {
    ViewContext context = session_view_context(session, input_last_device(shell->input));
    context.watching = session == &shell->viewing.playback.session;
    const float toolbar_room = session->game->style->puzzle != NULL ? TOOLBAR_ROOM : 0.0F;
    const Frame frame = {
        .scene = &shell->display.scene,
        .canvas = &shell->display.canvas,
        .seconds = seconds,
        .tick_fraction = session_tick_fraction(session),
        .in_play = in_play,
        // A page would cut across them.
        .shows_gauges = in_play || (shell->lifecycle.phase == PHASE_WAITING &&
                                    run_stage(context.run) == RUN_LIVE),
        .covered_below = context.watching ? replay_page_bar_room() : toolbar_room,
    };
    return session->game->view->draw(session->view, &context, &frame) && seconds > 0.0F;
}

// Whatever stands behind the screen. Returns whether it is moving.
static bool paint_setting(Shell *shell, float seconds) {
    if (shell->lifecycle.phase == PHASE_LOADING) {
        canvas_backdrop(&shell->display.canvas, COLOR_DUSK_HIGH, COLOR_DUSK_LOW);
        return false;
    }
    if (menus_show(shell, &REPLAY_PAGE)) {
        const bool rolling = replay_page_is_rolling(shell);
        paint_booth(shell, &shell->viewing.playback.session,
                    rolling ? seconds * (float)replay_page_speed(shell) : 0.0F, true);
        return rolling;
    }
    if (shell->stall == NULL) {
        return pier_page_draw(shell, seconds);
    }
    const GameSession *session = &shell->stall->session;
    const bool is_paused =
        shell->lifecycle.phase != PHASE_PLAYING && run_stage(&session->save.run) == RUN_LIVE;
    return paint_booth(shell, session, is_paused ? 0.0F : seconds,
                       lifecycle_is_running(shell->lifecycle));
}

static void paint_play_aids(Shell *shell) {
    Canvas *canvas = &shell->display.canvas;
    const Device device = input_last_device(shell->input);
    const GameSession *session = &shell->stall->session;
    const bool first_person = session->game->style->scheme == SCHEME_FIRST_PERSON;
    const TouchControls controls = input_touch_controls(shell->input);
    if (device == DEVICE_TOUCH && first_person) {
        panel_touch_controls(canvas, &controls);
    }
    if (device == DEVICE_TOUCH || (device == DEVICE_MOUSE && !first_person)) {
        panel_pause_button(canvas, controls.pause);
    }
    if (shell->lifecycle.phase == PHASE_COUNTDOWN) {
        const vec2s gaze = session->game->view->locate_player != NULL
                               ? session->game->view->locate_player(session->view)
                               : point(canvas->viewport.width / 2, canvas->viewport.height / 2);
        panel_countdown(canvas, (float)shell->countdown_left / (float)COUNTDOWN_BEAT, gaze);
    }
}

// Returns whether another frame should follow.
static bool paint_screen(Shell *shell, float seconds) {
    Canvas *canvas = &shell->display.canvas;
    const bool running = lifecycle_is_running(shell->lifecycle);
    bool moving = paint_setting(shell, seconds);
    if (table_is_in_play(shell)) {
        table_draw(shell);
    } else if (running) {
        paint_play_aids(shell);
        moving = true;
    } else {
        const float eased = shell->settings.view.reduced_motion ? LONG_ENOUGH_TO_SETTLE : seconds;
        moving |= ui_draw(shell_ui(shell), canvas, eased, shell_run_screen, shell);
    }
    // Below its gauges, a puzzle has its board.
    const bool under_gauges = running && !table_is_in_play(shell);
    notices_draw(&shell->notices, canvas, under_gauges ? BELOW_THE_GAUGES : 0.0F, shell->now);
    if (shell->shows_frame_graph) {
        frame_graph_draw(&shell->frame_graph, canvas);
    }
    return moving && shell->lifecycle.interruptions == 0;
}

void paint_warm_up(Shell *shell, const GameSession *session) {
    display_begin(&shell->display);
    paint_booth(shell, session, 0.0F, true);
    // If there is no room for it, the next frame finds that too.
    display_draw(&shell->display);
    renderer_finish();
}

// The loader reads the quality, so this waits for the frame that follows a load.
static void ask_for_less(Shell *shell) {
    shell->animating = false;
    shell->needs_paint = shell->lifecycle.phase != PHASE_LOADING;
    if (shell->needs_paint && !preferences_step_down(shell, &shell->failure)) {
        shell->failed = true;
        shell_notify(shell, LIFECYCLE_QUIT);
    }
}

void paint_frame(Shell *shell) {
    Display *display = &shell->display;
    const float seconds = seconds_to_animate(shell);
    const bool takes_screenshot = shell->wants_screenshot && shell->screenshot.job == NULL;
    if (takes_screenshot) {
        // The news of one screenshot does not belong in the next.
        shell->notices.news_ends = 0;
    }

    if (shell->animating && shell->lifecycle.interruptions == 0) {
        frame_graph_add(&shell->frame_graph, 1000.0F * seconds);
    }

    display_begin(display);
    if (display->viewport.too_small) {
        panel_compact_pause(&display->canvas);
        shell->animating = false;
    } else {
        shell->animating = paint_screen(shell, seconds);
    }
    if (!display_draw(display)) {
        ask_for_less(shell);
        return;
    }
    if (takes_screenshot) {
        screenshot_start(&shell->screenshot, renderer_read_picture(display->viewport),
                         &shell->data_folder);
        shell->wants_screenshot = false;
    }
    window_present(display->window);
    // A driver would queue up frames behind vsync, and each one is a frame of lag.
    if (lifecycle_is_running(shell->lifecycle)) {
        renderer_finish();
    }
    shell->painted_at = shell->now;
    shell->needs_paint = false;
}
