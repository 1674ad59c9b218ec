// The top of the Motion tab: the link's state, the live readings, and calibration.

#include "rows.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/widgets.h"

#define MARGIN 16.0F
#define STATE_HEIGHT 40.0F
#define LINE_HEIGHT 26.0F
#define LABEL_WIDTH 84.0F
#define LEAST_WIDTH_FOR_TWO 460.0F
#define METER_HEIGHT ((AXES + 1) * LINE_HEIGHT)
#define NUMBER_WIDTH 62.0F
#define BAR_HEIGHT 10.0F

enum {
    AXES = 3,
};

typedef struct Meter {
    const char *title;
    const char *labels[AXES];
    float signs[AXES]; // The sensor counts anticlockwise, and a player counts to the right.
    float full_scale;
    int32_t decimals;
} Meter;

static const Meter GYROSCOPE = {TR_NOOP("Gyroscope, °/s"),
                                {TR_NOOP("X pitch"), TR_NOOP("Y yaw"), TR_NOOP("Z roll")},
                                {1.0F, -1.0F, -1.0F},
                                180.0F,
                                1};
static const Meter ACCELEROMETER = {TR_NOOP("Accelerometer, g"),
                                    {TR_NOOP("X right"), TR_NOOP("Y up"), TR_NOOP("Z back")},
                                    {1.0F, 1.0F, 1.0F},
                                    1.5F,
                                    2};

static Phrase state_text(const PageContext *context, bool is_running) {
    const MotionSettings *settings = &context->settings->motion;
    if (!is_running) {
        return settings->source == MOTION_OFF ? tr_phrase("Motion is off")
                                              : tr_phrase("Motion is resting");
    }
    if (context->motion->state == LINK_LIVE && !settings->gyro.aims && !settings->tilt.steers) {
        return tr_phrase("Working. Turn on aiming or steering below");
    }
    return motion_link_describe(context->motion);
}

static void draw_state(Canvas *canvas, Phrase words, Color lamp, Rect strip) {
    const float y = middle_of(strip).y;
    const float left = strip.x + 2.5F * MARGIN;
    const float room = strip.x + strip.width - MARGIN - left;

    canvas_dot(canvas, point(strip.x + 1.5F * MARGIN, y), 7.0F, lamp);
    text_draw_in(canvas, words.text, (Rect){left, strip.y, room, strip.height},
                 text_left(FONT_BODY, COLOR_CANVAS));
}

// It grows from the middle, by a `share` from -1 to 1.
static void draw_bar(Canvas *canvas, Rect trough, float share) {
    const vec2s middle = middle_of(trough);
    const float reach = glm_clamp(share, -1.0F, 1.0F) * trough.width / 2;
    canvas_fill(canvas, trough, 3.0F, COLOR_TROUGH);
    if (fabsf(reach) >= 1.0F) {
        canvas_plate(canvas, rect_around(middle.x + reach / 2, middle.y, fabsf(reach), BAR_HEIGHT),
                     1.0F, COLOR_BULB, COLOR_BRASS);
    }
    canvas_fill(canvas, rect_around(middle.x, middle.y, 2.0F, BAR_HEIGHT + 6.0F), 1.0F, COLOR_MIST);
}

static Phrase number_text(float value, int32_t decimals) {
    const bool rounds_to_zero = fabsf(value) * powf(10.0F, (float)decimals) <= 0.5F;
    return phrase_decimal(rounds_to_zero ? 0.0F : value, decimals);
}

static void draw_meter(Canvas *canvas, const Meter *meter, vec3s values, bool is_live, Rect cell) {
    const float left = cell.x + MARGIN;
    const float right = cell.x + cell.width - MARGIN;
    float y = cell.y + LINE_HEIGHT / 2;
    text_draw_fitted(canvas, tr(meter->title), point(left, y), right - left,
                     text_left(FONT_SMALL, COLOR_BRASS));
    for (size_t axis = 0; axis < AXES; axis++) {
        const float value = meter->signs[axis] * values.raw[axis];
        y += LINE_HEIGHT;
        text_draw_fitted(canvas, tr(meter->labels[axis]), point(left, y), LABEL_WIDTH - 4.0F,
                         text_left(FONT_SMALL, COLOR_MIST));
        draw_bar(canvas,
                 (Rect){left + LABEL_WIDTH, y - BAR_HEIGHT / 2,
                        right - left - LABEL_WIDTH - NUMBER_WIDTH, BAR_HEIGHT},
                 value / meter->full_scale);
        text_draw(canvas, is_live ? number_text(value, meter->decimals).text : "–", point(right, y),
                  text_right(FONT_SMALL, COLOR_CANVAS));
    }
}

static void calibration_row(SettingsRows *rows, bool is_live) {
    Ui *ui = rows->ui;
    static const char *const OUTCOMES[] = {
        [CALIBRATION_NONE] = "",
        [CALIBRATION_MEASURING] = TR_NOOP("Keep it still…"),
        [CALIBRATION_DONE] = TR_NOOP("Done"),
        [CALIBRATION_MOVED] = TR_NOOP("It moved. Try again"),
        [CALIBRATION_NO_SAMPLES] = TR_NOOP("No readings came"),
    };
    if (widget_list_row(ui,
                        (ListRow){.title = tr("Calibrate"),
                                  .value = tr(OUTCOMES[rows->context->motion->calibration.state]),
                                  .mark = is_live ? LIST_OPENS : LIST_LOCKED}) &&
        is_live) {
        rows->request.kind = REQUEST_CALIBRATE;
    }
    ui_hint(ui, is_live ? tr("If the view drifts, choose this and lay the device down for 3 s.")
                        : tr("There is nothing to calibrate until readings arrive."));
}

// It takes the focus, so that keys and pads can scroll back up to it.
static Rect panel_row(Ui *ui, bool is_stacked) {
    const Rect panel =
        ui_strip(ui, STATE_HEIGHT + (is_stacked ? 2.0F : 1.0F) * METER_HEIGHT + MARGIN / 2);
    const float light = ui_item(ui, panel, ROLE_TEXT, tr("Motion readings")).highlight;
    ui_hint(ui, tr("Turn and tilt the device to see its readings."));
    canvas_outline(ui->canvas, rect_inset(panel, 2.0F), 10.0F, 2.0F,
                   color_mix(COLOR_TROUGH, COLOR_BULB, light));
    return panel;
}

void motion_rows(SettingsRows *rows) {
    Ui *ui = rows->ui;
    const PageContext *context = rows->context;
    const MotionSource source = context->motion->source;
    // The link takes up a new source, or an interruption, only in the next frame.
    const bool is_running = source != MOTION_OFF && !context->is_interrupted &&
                            source == context->settings->motion.source;
    const bool is_live = is_running && context->has_motion_reading;
    const MotionSample reading = is_live ? context->motion_reading : (MotionSample){0};
    const Color unlit = is_running ? COLOR_BULB : COLOR_MIST;

    const bool is_stacked = ui->scroll.view.width < LEAST_WIDTH_FOR_TWO;
    Rect panel = panel_row(ui, is_stacked);
    ui->widget->value = state_text(context, is_running);
    draw_state(ui->canvas, ui->widget->value, is_live ? COLOR_SUCCESS : unlit,
               (Rect){panel.x, panel.y + 2.0F, panel.width, STATE_HEIGHT});
    panel.y += STATE_HEIGHT;
    draw_meter(ui->canvas, &GYROSCOPE, reading.spin, is_live,
               widget_cell(panel, 0, is_stacked ? 1 : 2));
    panel.y += is_stacked ? METER_HEIGHT : 0.0F;
    draw_meter(ui->canvas, &ACCELEROMETER, reading.acceleration, is_live,
               is_stacked ? panel : widget_cell(panel, 1, 2));
    calibration_row(rows, is_live);
}
