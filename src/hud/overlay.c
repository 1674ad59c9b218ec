#include "boardwalk/hud/overlay.h"

#include "boardwalk/hud/panels.h"
#include "boardwalk/hud/type.h"
#include "boardwalk/hud/widgets.h"
#include "boardwalk/scene/ease.h"

#include <assert.h>

#define WIDTH 560.0F
#define PADDING 32.0F
#define INNER_WIDTH (WIDTH - 2 * PADDING)
#define GAP 8.0F
#define ROW_HEIGHT 28.0F
#define ROWS_WIDTH 336.0F
#define EMBLEM_SIZE 136.0F
#define MARGIN 12.0F
#define LONE_BUTTON_WIDTH 240.0F
#define PROGRESS_HEIGHT 16.0F
#define PROMPT_HEIGHT 28.0F
#define EMBLEM_SECONDS 0.4F

// The heights of the panel's parts, from the top. Those of the middle include the gap above them.
typedef struct Heights {
    float kicker;
    float title;
    float body;
    float rows;
    float footnote;
    float progress;
    float buttons;
} Heights;

void overlay_add_row(Overlay *overlay, const char *label, Phrase value, bool stressed) {
    assert(overlay->row_count < OVERLAY_MAX_ROWS);
    overlay->rows[overlay->row_count++] = (OverlayRow){label, value, stressed};
}

static float spaced(float height, float gap) {
    return height > 0.0F ? height + gap : 0.0F;
}

static float line_for(const char *text, Font font) {
    return text[0] != '\0' ? type_line_height(font) : 0.0F;
}

static Heights measure(Canvas *canvas, const Overlay *overlay) {
    const float rows = (float)overlay->row_count * ROW_HEIGHT;
    const int32_t button_rows = (overlay->choice_count > 0) + (overlay->second_row > 0);
    return (Heights){
        .kicker = line_for(overlay->kicker.text, FONT_SMALL),
        .title = line_for(overlay->title.text, FONT_SIGN),
        .body = type_wrapped_height(canvas, overlay->body, INNER_WIDTH, FONT_BODY),
        .rows = spaced(overlay->emblem.image != NULL ? fmaxf(rows, EMBLEM_SIZE) : rows, 2 * GAP),
        .footnote =
            spaced(type_wrapped_height(canvas, overlay->footnote, INNER_WIDTH, FONT_SMALL), GAP),
        .progress = overlay->shows_progress ? PROGRESS_HEIGHT + 2 * GAP : 0.0F,
        .buttons = (float)button_rows * WIDGET_BUTTON_HEIGHT,
    };
}

// Takes the next strip off the top of `room`.
static Rect take(Rect *room, float height) {
    const Rect strip = {room->x, room->y, room->width, height};
    room->y += height;
    return strip;
}

static int32_t run_buttons(Ui *ui, const Overlay *overlay, Rect strip) {
    int32_t chosen = OVERLAY_NO_CHOICE;
    const int32_t count = (int32_t)overlay->choice_count;
    const int32_t upper = overlay->second_row > 0 ? (int32_t)overlay->second_row : count;
    const float width = count == 1 ? LONE_BUTTON_WIDTH : WIDTH - PADDING;
    for (int32_t i = 0; i < count; i++) {
        const Rect row = {middle_of(strip).x - width / 2,
                          strip.y + (i < upper ? 0.0F : WIDGET_BUTTON_HEIGHT), width,
                          WIDGET_BUTTON_HEIGHT};
        const Rect cell =
            i < upper ? widget_cell(row, i, upper) : widget_cell(row, i - upper, count - upper);
        chosen = widget_button(ui, cell, overlay->choices[i]) ? i : chosen;
    }
    return chosen;
}

static void draw_rows(Ui *ui, const Overlay *overlay, Rect strip) {
    Canvas *canvas = ui->canvas;
    const float middle = middle_of(strip).y + GAP / 2;
    float left = strip.x + (strip.width - ROWS_WIDTH) / 2;
    if (overlay->emblem.image != NULL) {
        const float size = EMBLEM_SIZE * ease_overshoot(ui_arrival(ui, EMBLEM_SECONDS));
        canvas_sprite(canvas, overlay->emblem,
                      rect_around(strip.x + EMBLEM_SIZE / 2, middle, size, size), COLOR_WHITE);
        left = strip.x + strip.width - ROWS_WIDTH;
    }
    for (size_t i = 0; i < overlay->row_count; i++) {
        const OverlayRow *row = &overlay->rows[i];
        const float y = middle + ((float)i + 0.5F - (float)overlay->row_count / 2) * ROW_HEIGHT;
        if (i % 2 == 0) {
            const Color band = color_fade(COLOR_CANVAS, 0.06F);
            canvas_plate(canvas, (Rect){left, y - ROW_HEIGHT / 2, ROWS_WIDTH, ROW_HEIGHT}, GAP,
                         band, band);
        }
        type_draw(canvas, row->label, point(left + GAP, y),
                  (TypeStyle){.font = FONT_BODY, .color = row->stressed ? COLOR_BULB : COLOR_MIST});
        type_draw_fitted(canvas, row->value.text, point(left + ROWS_WIDTH - GAP, y),
                         ROWS_WIDTH - 2 * GAP - type_width(canvas, row->label, FONT_BODY),
                         (TypeStyle){.font = FONT_BODY,
                                     .color = row->stressed ? COLOR_BULB : COLOR_CANVAS,
                                     .align = ALIGN_RIGHT});
    }
}

static void draw_centred(Canvas *canvas, const char *text, Rect strip, Font font, Color color) {
    type_draw_wrapped(canvas, text, strip,
                      (TypeStyle){.font = font, .color = color, .align = ALIGN_CENTRE});
}

// Either may be a name from a player's file, so each is held to one line.
static void draw_heading(Canvas *canvas, const Overlay *overlay, Rect kicker, Rect title) {
    const bool fits = type_width(canvas, overlay->title.text, FONT_SIGN) <= title.width;
    type_draw_fitted(
        canvas, overlay->kicker.text, middle_of(kicker), kicker.width,
        (TypeStyle){.font = FONT_SMALL, .color = COLOR_SUCCESS, .align = ALIGN_CENTRE});
    type_draw_fitted(canvas, overlay->title.text, middle_of(title), title.width,
                     (TypeStyle){.font = fits ? FONT_SIGN : FONT_LARGE,
                                 .color = COLOR_BULB,
                                 .align = ALIGN_CENTRE,
                                 .shadowed = true});
}

// It scrolls if an enlarged interface leaves it too little room.
static void run_middle(Ui *ui, const Overlay *overlay, const Heights *heights, Rect view) {
    ui_scroll_begin(ui, view);
    draw_centred(ui->canvas, overlay->body, ui_strip(ui, heights->body), FONT_BODY, COLOR_CANVAS);
    draw_rows(ui, overlay, ui_strip(ui, heights->rows));
    Rect footnote = ui_strip(ui, heights->footnote);
    footnote.y += GAP;
    draw_centred(ui->canvas, overlay->footnote, footnote, FONT_SMALL, COLOR_CANVAS);
    const vec2s bar = middle_of(ui_strip(ui, heights->progress));
    if (overlay->shows_progress) {
        panel_progress_bar(ui->canvas, rect_around(bar.x, bar.y, INNER_WIDTH, PROGRESS_HEIGHT),
                           overlay->progress);
    }
    ui_scroll_end(ui);
}

int32_t overlay_run(Ui *ui, const Overlay *overlay) {
    Canvas *canvas = ui->canvas;
    const Viewport viewport = canvas->viewport;
    const Heights heights = measure(canvas, overlay);
    const float head = PANEL_AWNING_HEIGHT + 2 * GAP;
    const float frame =
        head + heights.kicker + heights.title + spaced(heights.buttons, 1.5F * GAP) + 1.5F * GAP;
    const float wanted = heights.body + heights.rows + heights.footnote + heights.progress;
    const float spare = viewport.height - 2 * MARGIN - frame - wanted;
    // The prompt gives way before anything has to scroll.
    const bool shows_prompt = spare >= PROMPT_HEIGHT;
    const float fixed = frame + (shows_prompt ? PROMPT_HEIGHT : 0.0F);
    const float middle = wanted + fminf(spare, 0.0F);
    const float arrived = ease_out(ui_arrival(ui, PANEL_ARRIVAL_SECONDS));
    const Rect panel = rect_around(
        viewport.width / 2, viewport.height / 2 - 16.0F * (1.0F - arrived), WIDTH, fixed + middle);
    Rect room = {panel.x + PADDING, panel.y + head, INNER_WIDTH, 0.0F};

    canvas->opacity = arrived;
    ui->first_item_also = panel;
    panel_shade(canvas);
    panel_booth(canvas, panel);
    const Rect kicker = take(&room, heights.kicker);
    draw_heading(canvas, overlay, kicker, take(&room, heights.title));
    run_middle(ui, overlay, &heights, take(&room, middle));
    take(&room, spaced(heights.buttons, 1.5F * GAP) - heights.buttons);
    const int32_t chosen = run_buttons(ui, overlay, take(&room, heights.buttons));
    take(&room, GAP / 2);
    draw_centred(canvas, shows_prompt ? overlay->prompt.text : "", room, FONT_SMALL, COLOR_MIST);
    canvas->opacity = 1.0F;
    return chosen;
}
