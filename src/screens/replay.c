// Watching a replay: a bar of buttons under the game's own picture.

#include "../shell/shell.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/type.h"
#include "boardwalk/ui/widgets.h"

#define BAR_WIDTH 608.0F
#define BAR_HEIGHT 96.0F
#define MARGIN 12.0F
#define CLOCK_WIDTH 136.0F
// A longer wait was a pause or a stall, and skips nothing.
#define LONGEST_STEP (100 * MILLISECOND)

enum {
    SLOWEST = -2,
    FASTEST = 3,
};

typedef enum Button {
    BUTTON_PAUSE,
    BUTTON_SLOWER,
    BUTTON_FASTER,
    BUTTON_RESTART,
    BUTTON_BACK,
    BUTTON_COUNT,
} Button;

bool replay_page_is_rolling(const Shell *shell) {
    const Viewing *viewing = &shell->viewing;
    return menus_show(shell, &REPLAY_PAGE) && shell->lifecycle.interruptions == 0 &&
           !viewing->paused && viewing->playback.state == PLAYBACK_PLAYING;
}

double replay_page_speed(const Shell *shell) {
    return ldexp(1.0, shell->viewing.doublings);
}

float replay_page_bar_room(void) {
    return BAR_HEIGHT + MARGIN;
}

void replay_page_advance(Shell *shell, Nanoseconds elapsed) {
    Playback *playback = &shell->viewing.playback;
    const bool rolling = replay_page_is_rolling(shell);
    audio_output_keep_open(&shell->audio, rolling);
    if (!rolling) {
        return;
    }
    Feedback feedback = {0};
    const double step = (double)(elapsed < LONGEST_STEP ? elapsed : LONGEST_STEP);
    if (playback_advance(playback, (Nanoseconds)(step * replay_page_speed(shell)), &feedback) ==
        PLAYBACK_DIVERGED) {
        warn(notices_warnings(&shell->notices),
             "%s: the game no longer matches the recording, after %.0f s.", shell->load.file.text,
             playback_seconds(playback));
    }
    audio_output_play(&shell->audio, &feedback);
    shell->needs_paint = true;
}

static void draw_timeline(const Shell *shell, Canvas *canvas, Rect strip) {
    const Playback *playback = &shell->viewing.playback;
    const double length = playback_length_seconds(playback);
    const double seconds = playback_seconds(playback);
    const Phrase state = playback->state == PLAYBACK_PLAYING
                             ? phrase("Replay ×%g", replay_page_speed(shell))
                             : phrase("The end");
    const float y = middle_of(strip).y;
    type_draw(canvas, state.text, point(strip.x + MARGIN / 2, y),
              (TypeStyle){.font = FONT_SMALL, .color = COLOR_BULB});
    panel_progress_bar(canvas,
                       rect_around(middle_of(strip).x, y, strip.width - 2 * CLOCK_WIDTH, 8.0F),
                       length > 0.0 ? (float)(seconds / length) : 1.0F);
    const Phrase clock = phrase("%.16s / %.16s", phrase_minutes((int32_t)seconds).text,
                                phrase_minutes((int32_t)length).text);
    type_draw(canvas, clock.text, point(strip.x + strip.width - MARGIN / 2, y),
              (TypeStyle){.font = FONT_SMALL, .color = COLOR_CANVAS, .align = ALIGN_RIGHT});
}

static void act_on(Shell *shell, Button button) {
    Viewing *viewing = &shell->viewing;
    if (button == BUTTON_RESTART ||
        (button == BUTTON_PAUSE && viewing->playback.state != PLAYBACK_PLAYING)) {
        playback_restart(&viewing->playback);
        viewing->paused = false;
    } else if (button == BUTTON_PAUSE) {
        viewing->paused = !viewing->paused;
    } else if (button == BUTTON_SLOWER) {
        viewing->doublings -= viewing->doublings > SLOWEST;
    } else if (button == BUTTON_FASTER) {
        viewing->doublings += viewing->doublings < FASTEST;
    } else if (button == BUTTON_BACK) {
        menus_close(shell);
    }
}

static void run(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const Viewport viewport = ui->canvas->viewport;
    const Rect bar = {(viewport.width - BAR_WIDTH) / 2, viewport.height - replay_page_bar_room(),
                      BAR_WIDTH, BAR_HEIGHT};
    const Rect inside = rect_inset(bar, 8.0F);
    const Rect buttons = {inside.x, inside.y + inside.height - WIDGET_ROW_HEIGHT, inside.width,
                          WIDGET_ROW_HEIGHT};
    const char *const labels[BUTTON_COUNT] = {replay_page_is_rolling(shell) ? "Pause" : "Play",
                                              "Slower", "Faster", "Restart",
                                              shell->options.verb == VERB_REPLAY ? "Quit" : "Back"};

    panel_badge(ui->canvas, bar);
    draw_timeline(shell, ui->canvas,
                  (Rect){inside.x, inside.y, inside.width, buttons.y - inside.y});
    Button chosen = ui->input.kind == UI_INPUT_PAUSE ? BUTTON_PAUSE : BUTTON_COUNT;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        chosen =
            widget_button(ui, widget_cell(buttons, (int32_t)button, BUTTON_COUNT), labels[button])
                ? button
                : chosen;
    }
    act_on(shell, chosen);
}

static void leave(Shell *shell) {
    audio_output_cut(&shell->audio);
    audio_output_keep_open(&shell->audio, false);
    renderer_forget(shell->display.renderer);
    playback_close(&shell->viewing.playback);
    shell->viewing = (Viewing){0};
}

const PageKind REPLAY_PAGE = {.run = run, .leave = leave};
