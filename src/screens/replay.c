// Watching a replay: a timeline and a bar of buttons, under the game's own picture.

#include "boardwalk/screens/pages.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/platform/browser.h"
#include "boardwalk/ui/widgets.h"

#define BAR_WIDTH 608.0F
#define MARGIN 12.0F
#define HINT_HEIGHT 24.0F
#define CLOCK_WIDTH 128.0F
#define KNOB_RADIUS 9.0F
#define STEP_SECONDS 5.0
#define SKIP_SECONDS 10.0

static Request control(PlaybackControl which) {
    return (Request){.kind = REQUEST_CONTROL_REPLAY, .control = which};
}

static Request seek(double seconds) {
    return (Request){.kind = REQUEST_SEEK_REPLAY, .seconds = seconds};
}

static void draw_timeline(Ui *ui, const Playback *playback, Rect strip, Rect track,
                          float highlight) {
    Canvas *canvas = ui->canvas;
    const double length = playback_length_seconds(playback);
    const double seconds = playback_seconds(playback);
    const float share = length > 0.0 ? (float)(seconds / length) : 1.0F;
    const Phrase state = playback->state == PLAYBACK_PLAYING ? phrase("Replay ×%g", playback->speed)
                                                             : phrase("The end");
    const Phrase clock = phrase("%.16s / %.16s", phrase_minutes((int32_t)seconds).text,
                                phrase_minutes((int32_t)length).text);
    const float y = middle_of(strip).y;
    const vec2s knob = point(track.x + share * track.width, y);
    ui->widget->value = clock;
    text_draw(canvas, state.text, point(strip.x + MARGIN / 2, y),
              text_left(FONT_SMALL, COLOR_BULB));
    panel_progress_bar(canvas, track, share);
    canvas_dot(canvas, knob, KNOB_RADIUS + 7.0F * highlight, color_fade(COLOR_BULB, 0.45F));
    canvas_dot(canvas, knob, KNOB_RADIUS + 2.0F * highlight, COLOR_CANVAS);
    text_draw(canvas, clock.text, point(strip.x + strip.width - MARGIN / 2, y),
              text_right(FONT_SMALL, COLOR_CANVAS));
}

// The keys and buttons that change tabs elsewhere skip, wherever the focus is.
static Request run_timeline(Ui *ui, const Playback *playback, Rect strip) {
    const vec2s middle = middle_of(strip);
    const Rect track = rect_around(middle.x, middle.y, strip.width - 2 * CLOCK_WIDTH, 8.0F);
    const ItemState item =
        ui_item(ui, rect_around(middle.x, middle.y, track.width + 4 * KNOB_RADIUS, strip.height),
                ROLE_SLIDER, "Time");
    const Interaction interaction = item.interaction;
    const int32_t skips =
        (ui->input.kind == UI_INPUT_NEXT_TAB) - (ui->input.kind == UI_INPUT_PREVIOUS_TAB);
    draw_timeline(ui, playback, strip, track, item.highlight);
    if (interaction.by_pointer) {
        return seek(playback_length_seconds(playback) * (interaction.x - track.x) / track.width);
    }
    if (interaction.step != 0 || skips != 0) {
        return seek(playback_seconds(playback) + interaction.step * STEP_SECONDS +
                    skips * SKIP_SECONDS);
    }
    return interaction.chosen ? control(PLAYBACK_TOGGLE_PAUSE) : (Request){0};
}

static void draw_hint(Canvas *canvas, Device device, vec2s centre) {
    static const char *const HINTS[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = "Page Up and Page Down skip 10 seconds",
        [DEVICE_MOUSE] = "Click or drag the timeline to seek",
        [DEVICE_PAD] = "The bumpers skip 10 seconds",
        [DEVICE_TOUCH] = "Tap or drag the timeline to seek",
    };
    text_draw(canvas, HINTS[device], centre, text_shadowed(FONT_SMALL, COLOR_CANVAS));
}

// A replay that the program was started for has no game or pier to go back to.
static bool is_alone(const PageContext *context) {
    return context->sessions->count == 0;
}

static Request go_back(const PageContext *context, UiInputKind input) {
    if (input == UI_INPUT_PAUSE) {
        return control(PLAYBACK_TOGGLE_PAUSE);
    }
    return is_alone(context) ? (Request){.kind = REQUEST_QUIT} : request_close();
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const Viewport viewport = ui->canvas->viewport;
    const Rect bar = {(viewport.width - BAR_WIDTH) / 2, viewport.height - REPLAY_BAR_ROOM,
                      BAR_WIDTH, REPLAY_BAR_ROOM - HINT_HEIGHT};
    const Rect inside = rect_inset(bar, 8.0F);
    const Rect buttons = {inside.x, inside.y + inside.height - WIDGET_ROW_HEIGHT, inside.width,
                          WIDGET_ROW_HEIGHT};
    const bool is_running = playback_is_running(context->playback) && !context->is_interrupted;
    // In the order of PlaybackControl, and then the way out.
    const char *const labels[] = {is_running ? "Pause" : "Play", "Slower", "Faster", "Restart",
                                  is_alone(context) ? "Quit" : "Back"};
    const int32_t count = (int32_t)COUNT_OF(labels);
    const int32_t cells = count + browser_is_host();

    panel_badge(ui->canvas, bar);
    draw_hint(ui->canvas, context->device,
              point(viewport.width / 2, viewport.height - HINT_HEIGHT / 2));
    Request request = run_timeline(ui, context->playback,
                                   (Rect){inside.x, inside.y, inside.width, buttons.y - inside.y});
    for (int32_t i = 0; i < count; i++) {
        if (widget_button(ui, widget_cell(buttons, i, cells), labels[i])) {
            request = i + 1 < count ? control((PlaybackControl)i) : go_back(context, UI_INPUT_BACK);
        }
    }
    if (cells > count && widget_button(ui, widget_cell(buttons, count, cells), "Save")) {
        request = (Request){.kind = REQUEST_DOWNLOAD, .file = *context->replay_file};
    }
    return request;
}

const PageKind REPLAY_PAGE = {.run = run, .back = go_back};
