#include "draw.h"

#include "menus.h"
#include "phase.h"
#include "play/party.h"
#include "play/puzzle_scanner.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/art/panels.h"
#include "boardwalk/art/party.h"
#include "boardwalk/ui/toolbar.h"

// An animation that starts from rest takes this first step, not the whole time spent asleep.
#define FIRST_STEP_SECONDS (1.0F / 60.0F)

#define BELOW_THE_GAUGES 88.0F

static float seconds_to_animate(const Shell *shell) {
    // While interrupted there is one frame, and it shows everything at rest.
    if (shell_is_interrupted(shell)) {
        return SECONDS_TO_SETTLE;
    }
    return shell->frame.animating
               ? (float)(shell->frame.now - shell->frame.drawn_at) / (float)SECOND
               : FIRST_STEP_SECONDS;
}

static bool draw_game(Shell *shell, const GameSession *session, float seconds, bool in_play) {
    const float toolbar_room = session_is_puzzle(session) ? TOOLBAR_HEIGHT : 0.0F;
    Canvas *canvas = &shell->display.canvas;
    const float factor = viewport_play_factor(canvas->viewport);
    const CanvasZoom zoom = canvas_begin_zoom(canvas, factor);
    const Frame frame = {
        .scene = &shell->display.scene,
        .canvas = canvas,
        .seconds = seconds * (float)session->speed,
        .in_play = in_play,
        // A page would overlap the gauges.
        .shows_gauges = in_play || (shell->lifecycle.phase == PHASE_WAITING &&
                                    run_stage(&session->save.run) == RUN_LIVE),
        .covered_below = session->is_replay ? REPLAY_BAR_ROOM / factor : toolbar_room,
    };
    const bool moving = session_draw(session, input_last_device(shell->input), frame);
    if (in_play && party_takes_turns(&session->save.run.party)) {
        party_draw_turn(frame.canvas, &session->save.run,
                        point(BADGE_MARGIN,
                              frame.canvas->viewport.height - frame.covered_below - BADGE_MARGIN));
    }
    if (in_play && shell->preferences.settings.access.shows_captions) {
        captions_draw(&shell->captions, canvas,
                      canvas->viewport.height - frame.covered_below - BADGE_MARGIN,
                      shell->frame.now);
    }
    canvas_end_zoom(canvas, zoom);
    return moving && seconds > 0.0F;
}

// The game, the replay or the pier. Returns whether it is moving.
static bool draw_background(Shell *shell, float seconds) {
    if (shell->lifecycle.phase == PHASE_LOADING) {
        canvas_backdrop(&shell->display.canvas, COLOR_DUSK_HIGH, COLOR_DUSK_LOW);
        return false;
    }
    const Playback *playback = shell->playback;
    if (playback != NULL) {
        const bool is_running = playback_is_running(playback) && !shell_is_interrupted(shell);
        draw_game(shell, &playback->session, is_running ? seconds * (float)playback->speed : 0.0F,
                  true);
        return is_running;
    }
    if (shell->session == NULL) {
        return menus_draw_pier(shell, seconds);
    }
    const bool is_paused =
        shell->lifecycle.phase != PHASE_PLAYING && run_stage(&shell->session->save.run) == RUN_LIVE;
    return draw_game(shell, shell->session, is_paused ? 0.0F : seconds,
                     lifecycle_is_running(shell->lifecycle));
}

static void draw_play_controls(Shell *shell) {
    Canvas *canvas = &shell->display.canvas;
    const Device device = input_last_device(shell->input);
    const GameSession *session = shell->session;
    const bool first_person = session->game->style->scheme == SCHEME_FIRST_PERSON;
    const TouchControls controls = input_touch_controls(shell->input);
    const bool is_together = shell_plays_together(shell);
    if (device == DEVICE_TOUCH && first_person && !is_together) {
        panel_touch_controls(canvas, &controls);
    }
    if (is_together ? party_uses_touch(shell)
                    : device == DEVICE_TOUCH || (device == DEVICE_MOUSE && !first_person)) {
        panel_pause_button(canvas, controls.pause);
    }
    if (shell->lifecycle.phase == PHASE_COUNTDOWN) {
        const vec2s gaze = session->game->view->locate_player != NULL
                               ? session->game->view->locate_player(session->view)
                               : point(canvas->viewport.width / 2, canvas->viewport.height / 2);
        panel_countdown(canvas, (float)shell->play.countdown_left / (float)COUNTDOWN_BEAT, gaze);
    }
}

// Returns whether another frame should follow.
static bool draw_everything(Shell *shell, float seconds) {
    Canvas *canvas = &shell->display.canvas;
    const bool is_real_time = shell_plays_in_real_time(shell);
    bool moving = draw_background(shell, seconds) || is_real_time;
    if (is_real_time) {
        draw_play_controls(shell);
    } else if (shell_plays_puzzle(shell)) {
        puzzle_toolbar_draw(&shell->play.toolbar, shell->session, input_last_device(shell->input),
                            canvas);
        puzzle_scanner_draw(shell, canvas);
    } else {
        const bool reduced_motion = shell->preferences.settings.view.reduced_motion;
        moving |= menus_draw(shell, reduced_motion ? SECONDS_TO_SETTLE : seconds);
    }
    // In a puzzle the notices cover the gauges, since below those they would hide the board.
    notices_draw(&shell->notices, canvas, is_real_time ? BELOW_THE_GAUGES : 0.0F, shell->frame.now);
    if (shell->frame.shows_graph) {
        canvas_begin_layer(canvas);
        frame_graph_draw(&shell->frame.graph, canvas);
    }
    return moving && !shell_is_interrupted(shell);
}

void shell_warm_up(Shell *shell, const GameSession *session) {
    display_begin(&shell->display);
    draw_game(shell, session, 0.0F, true);
    // If the driver has no memory for it, the next frame finds that out too.
    display_draw(&shell->display);
    renderer_finish();
}

// A load must keep the quality that it began with, so during one this does nothing.
static void lower_quality(Shell *shell) {
    Error error;
    shell->frame.animating = false;
    shell->frame.needs_redraw = shell->lifecycle.phase != PHASE_LOADING;
    if (shell->frame.needs_redraw && !graphics_step_down(&shell->graphics, &error)) {
        phase_fail(shell, &error);
    }
}

void shell_draw(Shell *shell) {
    Display *display = &shell->display;
    const float seconds = seconds_to_animate(shell);
    const bool takes_screenshot = shell->frame.wants_screenshot && shell->screenshot.job == NULL;
    if (takes_screenshot) {
        // The message about one screenshot must not appear in the next.
        shell->notices.news_ends = 0;
    }

    if (shell->frame.animating && !shell_is_interrupted(shell)) {
        frame_graph_add(&shell->frame.graph, 1000.0F * seconds);
    }

    display_begin(display);
    if (display->viewport.too_small) {
        panel_compact_pause(&display->canvas);
        shell->frame.animating = false;
    } else {
        shell->frame.animating = draw_everything(shell, seconds);
    }
    if (!display_draw(display)) {
        lower_quality(shell);
        return;
    }
    if (takes_screenshot) {
        screenshot_start(&shell->screenshot, renderer_read_picture(display->viewport),
                         &shell->sessions.data_folder);
        shell->frame.wants_screenshot = false;
    }
    window_present(display->window);
    // A driver would queue up frames behind vsync, and each one is a frame of lag.
    if (lifecycle_is_running(shell->lifecycle)) {
        renderer_finish();
    }
    shell->frame.drawn_at = shell->frame.now;
    shell->frame.needs_redraw = false;
}
