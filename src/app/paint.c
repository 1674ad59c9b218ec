#include "shell.h"

#include "boardwalk/hud/panels.h"

// An animation that starts from rest takes this first step, not the whole time spent asleep.
#define FIRST_STEP_SECONDS (1.0F / 60.0F)
#define LONG_ENOUGH_TO_SETTLE 10.0F

static float seconds_to_animate(const Shell *shell) {
    // While interrupted there is one frame, and it shows everything at rest.
    if (shell->lifecycle.interruptions != 0) {
        return LONG_ENOUGH_TO_SETTLE;
    }
    return shell->animating ? (float)(shell->now - shell->painted_at) / (float)SECOND
                            : FIRST_STEP_SECONDS;
}

static bool paint_game(Shell *shell, float seconds) {
    Booth *booth = &shell->booth;
    const Situation situation = booth_situation(booth, input_last_device(shell->input));
    const bool is_paused =
        shell->lifecycle.phase != PHASE_PLAYING && run_stage(situation.run) == RUN_LIVE;
    const Frame frame = {
        .scene = &shell->display.scene,
        .canvas = &shell->display.canvas,
        .seconds = is_paused ? 0.0F : seconds,
        .tick_fraction = booth_tick_fraction(booth),
        .in_play = lifecycle_is_running(shell->lifecycle),
    };
    return booth->game->draw(booth->view, &situation, &frame) && !is_paused;
}

static void paint_play_aids(Shell *shell) {
    Canvas *canvas = &shell->display.canvas;
    if (input_last_device(shell->input) == DEVICE_TOUCH) {
        const TouchControls controls = input_touch_controls(shell->input);
        panel_touch_controls(canvas, &controls);
    }
    if (shell->lifecycle.phase == PHASE_COUNTDOWN) {
        panel_countdown(canvas, (float)shell->countdown_left / (float)COUNTDOWN_BEAT);
    }
}

// Returns whether another frame should follow.
static bool paint_screen(Shell *shell, float seconds) {
    Canvas *canvas = &shell->display.canvas;
    bool moving = false;
    if (shell->lifecycle.phase == PHASE_LOADING) {
        canvas_backdrop(canvas, COLOR_DUSK_HIGH, COLOR_DUSK_LOW);
    } else {
        moving = paint_game(shell, seconds);
    }
    if (lifecycle_is_running(shell->lifecycle)) {
        paint_play_aids(shell);
        moving = true;
    } else {
        const Card card = screens_card(shell);
        moving |= overlay_animate(&shell->overlay, seconds);
        overlay_draw(canvas, &card.overlay, &shell->overlay);
    }
    notices_draw(&shell->notices, canvas);
    return moving && shell->lifecycle.interruptions == 0;
}

void paint_warm_up(Shell *shell) {
    Display *display = &shell->display;
    const Situation situation = booth_situation(&shell->booth, DEVICE_KEYBOARD);
    const Frame frame = {.scene = &display->scene, .canvas = &display->canvas, .in_play = true};
    display_begin(display);
    shell->booth.game->draw(shell->booth.view, &situation, &frame);
    renderer_draw(display->renderer, display->viewport, &display->scene,
                  &display->canvas.triangles);
    renderer_finish();
}

void paint_frame(Shell *shell) {
    const float seconds = seconds_to_animate(shell);
    display_begin(&shell->display);
    if (shell->display.viewport.too_small) {
        panel_compact_pause(&shell->display.canvas);
        shell->animating = false;
    } else {
        shell->animating = paint_screen(shell, seconds);
    }
    display_present(&shell->display);
    shell->painted_at = shell->now;
    shell->needs_paint = false;
}
