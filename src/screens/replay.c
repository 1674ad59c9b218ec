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

enum {
    BUTTON_LEAVE = 4,
    BUTTON_SAVE,
};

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
    const Phrase state =
        playback->state == PLAYBACK_PLAYING
            ? tr_format("Replay ×{speed}", arg_text(phrase_significant(playback->speed, 3).text))
            : tr_phrase("The end");
    const Phrase clock = phrase("%s / %s", phrase_minutes((int32_t)seconds).text,
                                phrase_minutes((int32_t)length).text);
    const float y = middle_of(strip).y;
    const vec2s knob = point(track.x + share * track.width, y);
    ui->widget->value = clock;
    text_draw_fitted(canvas, state.text, point(strip.x + MARGIN / 2, y),
                     track.x - strip.x - 2 * MARGIN, text_left(FONT_SMALL, COLOR_BULB));
    panel_progress_bar(canvas, track, share);
    canvas_dot(canvas, knob, KNOB_RADIUS + 7.0F * highlight, color_fade(COLOR_BULB, 0.45F));
    canvas_dot(canvas, knob, KNOB_RADIUS + 2.0F * highlight, COLOR_CANVAS);
    text_draw_fitted(canvas, clock.text, point(strip.x + strip.width - MARGIN / 2, y),
                     track.x - strip.x - 2 * MARGIN,
                     (TextStyle){FONT_SMALL, COLOR_CANVAS, ALIGN_RIGHT, .role = TEXT_UNSPOKEN});
}

// The keys and buttons that change tabs elsewhere skip, wherever the focus is.
static Request run_timeline(Ui *ui, const Playback *playback, Rect strip) {
    const vec2s middle = middle_of(strip);
    const Rect track = rect_around(middle.x, middle.y,
                                   strip.width - 2 * fminf(CLOCK_WIDTH, 0.32F * strip.width), 8.0F);
    const ItemState item =
        ui_item(ui, rect_around(middle.x, middle.y, track.width + 4 * KNOB_RADIUS, strip.height),
                ROLE_SLIDER, tr("Time"));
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
        [DEVICE_KEYBOARD] = TR_NOOP("Page Up and Page Down skip 10 seconds"),
        [DEVICE_MOUSE] = TR_NOOP("Click or drag the timeline to seek"),
        [DEVICE_PAD] = TR_NOOP("The bumpers skip 10 seconds"),
        [DEVICE_TOUCH] = TR_NOOP("Tap or drag the timeline to seek"),
    };
    text_draw_fitted(canvas, tr(HINTS[device]), centre, canvas->viewport.width - MARGIN,
                     text_shadowed(FONT_SMALL, COLOR_CANVAS));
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
    const float width = fminf(BAR_WIDTH, viewport.width - MARGIN / 2);
    const Rect bar = {(viewport.width - width) / 2, viewport.height - REPLAY_BAR_ROOM, width,
                      REPLAY_BAR_ROOM - HINT_HEIGHT};
    const Rect inside = rect_inset(bar, 8.0F);
    const Rect buttons = {inside.x, inside.y + inside.height - WIDGET_ROW_HEIGHT, inside.width,
                          WIDGET_ROW_HEIGHT};
    const bool is_running = playback_is_running(context->playback) && !context->is_interrupted;
    // In the order of PlaybackControl, then the way out, and in a browser the download.
    const char *const labels[] = {is_running ? tr_in("replay", "Pause") : tr_in("replay", "Play"),
                                  tr("Slower"),
                                  tr("Faster"),
                                  tr("Restart"),
                                  is_alone(context) ? tr("Quit") : tr("Back"),
                                  tr("Save")};
    const char *const signs[] = {is_running ? "II" : "»", "−", "+", "|«", "←", "↓"};
    const int32_t count = (int32_t)COUNT_OF(labels) - !browser_is_host();
    const bool has_room = widget_buttons_in_row(ui->canvas, labels, count, buttons.width) == count;

    canvas_begin_layer(ui->canvas);
    panel_badge(ui->canvas, bar);
    draw_hint(ui->canvas, context->device,
              point(viewport.width / 2, viewport.height - HINT_HEIGHT / 2));
    const Request request = run_timeline(
        ui, context->playback, (Rect){inside.x, inside.y, inside.width, buttons.y - inside.y});
    const int32_t first_widget = ui->canvas->widgets.count;
    const int32_t pressed = widget_button_row(ui, buttons, has_room ? labels : signs, count);
    for (int32_t i = 0; i < count; i++) {
        ui->canvas->widgets.widgets[first_widget + i].label = phrase("%s", labels[i]);
    }
    if (pressed == BUTTON_SAVE) {
        return (Request){.kind = REQUEST_DOWNLOAD, .file = *context->replay_file};
    }
    if (pressed == BUTTON_LEAVE) {
        return go_back(context, UI_INPUT_BACK);
    }
    return pressed >= 0 ? control((PlaybackControl)pressed) : request;
}

const PageKind REPLAY_PAGE = {.run = run, .back = go_back};
