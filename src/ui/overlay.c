#include "boardwalk/ui/overlay.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/widgets.h"

#define WIDTH 560.0F
#define WIDE_WIDTH 820.0F
#define PADDING 32.0F
#define INNER_WIDTH (WIDTH - 2 * PADDING)
#define GAP 8.0F
#define ROWS_WIDTH 336.0F
#define MARGIN 12.0F
#define COMPACT_MARGIN 2.0F
#define LONE_BUTTON_WIDTH 240.0F
#define PROGRESS_HEIGHT 16.0F
#define EMBLEM_SECONDS 0.4F
// With less room than this for its middle, the whole overlay scrolls.
#define LEAST_MIDDLE 96.0F

enum {
    MOST_BUTTON_ROWS = 2, // If the window has the width for it.
};

typedef struct Spacing {
    float gap;
    float title;
    float row;
    float emblem;
    float button;
} Spacing;

static const Spacing ROOMY = {GAP, 64.0F, 28.0F, 136.0F, WIDGET_BUTTON_HEIGHT};
static const Spacing TIGHT = {GAP / 2, 56.0F, 24.0F, 96.0F, WIDGET_ROW_HEIGHT};

// The heights of the panel's parts, from the top. Those of the middle include the gap above them.
typedef struct Heights {
    Spacing spacing;
    float width;         // Of the panel.
    float inner_width;   // Of its text.
    float buttons_width; // And of its notes.
    uint32_t row_starts;
    float head;
    float kicker;
    float title;
    float body;
    float picture;
    float rows;
    float footnote;
    float progress;
    float notes;
    float buttons;
    float prompt;
    float middle; // From the body to the progress bar.
    float whole;  // Without the prompt.
    float spare;  // What is then left of the window.
} Heights;

void overlay_add_row(Overlay *overlay, const char *label, Phrase value, bool highlighted) {
    if (overlay->row_count < OVERLAY_MAX_ROWS) {
        overlay->rows[overlay->row_count++] = (OverlayRow){label, value, highlighted};
    }
}

static float spaced(float height, float gap) {
    return height > 0.0F ? height + gap : 0.0F;
}

static bool starts_row(uint32_t row_starts, int32_t choice) {
    return choice == 0 || (row_starts >> choice & 1U) != 0;
}

bool overlay_may_widen(Viewport viewport) {
    return viewport.width >= WIDE_WIDTH + 2 * MARGIN;
}

static int32_t count_rows(const Overlay *overlay, uint32_t row_starts) {
    int32_t rows = 0;
    for (size_t i = 0; i < overlay->choice_count; i++) {
        rows += starts_row(row_starts, (int32_t)i);
    }
    return rows;
}

// With a further start wherever a row's labels need more than that width.
static uint32_t wrap_rows(Canvas *canvas, const Overlay *overlay, uint32_t row_starts,
                          float width) {
    const int32_t count = (int32_t)overlay->choice_count;
    for (int32_t first = 0; first < count;) {
        int32_t end = first + 1;
        while (end < count && !starts_row(row_starts, end)) {
            end++;
        }
        first += widget_buttons_in_row(canvas, overlay->choices + first, end - first, width);
        row_starts |= 1U << first;
    }
    return row_starts;
}

static Heights measure_widths(Canvas *canvas, const Overlay *overlay) {
    const Viewport viewport = canvas->viewport;
    const bool is_compact = viewport_is_compact(viewport);
    const uint32_t usual_starts = wrap_rows(canvas, overlay, overlay->row_starts, WIDTH - PADDING);
    const bool is_wide =
        count_rows(overlay, usual_starts) > MOST_BUTTON_ROWS && overlay_may_widen(viewport);
    Heights heights = {
        .width = fminf(is_wide ? WIDE_WIDTH : WIDTH, viewport.width - 2 * COMPACT_MARGIN)};
    heights.buttons_width = heights.width - PADDING;
    heights.inner_width = is_compact ? fminf(heights.buttons_width, INNER_WIDTH) : INNER_WIDTH;
    // A wide panel keeps only the first break, which is the lowest bit.
    heights.row_starts =
        wrap_rows(canvas, overlay, overlay->row_starts & (is_wide ? 0U - overlay->row_starts : ~0U),
                  heights.buttons_width);
    return heights;
}

static float picture_zoom(const OverlayPicture *picture, const Heights *heights) {
    return picture->measure != NULL ? 1.0F : heights->inner_width / INNER_WIDTH;
}

// Before its zoom.
static float picture_height(const OverlayPicture *picture, float width) {
    return picture->measure != NULL ? picture->measure(picture->owner, width) : picture->height;
}

// In a narrow window, the emblem stands above the rows.
static bool is_emblem_beside(const Heights *heights) {
    return heights->inner_width >= ROWS_WIDTH + TIGHT.emblem;
}

static float rows_height(const Overlay *overlay, const Heights *heights) {
    const float rows = (float)overlay->row_count * heights->spacing.row;
    const float emblem = overlay->emblem.image != NULL ? heights->spacing.emblem : 0.0F;
    return spaced(is_emblem_beside(heights) ? fmaxf(rows, emblem) : rows + emblem,
                  2 * heights->spacing.gap);
}

static Heights measure(Canvas *canvas, const Overlay *overlay, Spacing spacing) {
    const bool is_compact = viewport_is_compact(canvas->viewport);
    const float gap = spacing.gap;
    Heights heights = measure_widths(canvas, overlay);
    const float width = heights.inner_width;
    heights.spacing = spacing;
    heights.head = (is_compact ? 0.0F : PANEL_AWNING_HEIGHT) + 2 * gap;
    heights.kicker = text_wrapped_height(canvas, overlay->kicker.text, width, FONT_SMALL);
    heights.title = overlay->title.text[0] != '\0' ? spacing.title : 0.0F;
    heights.body = text_wrapped_height(canvas, overlay->body.text, width, FONT_BODY);
    heights.picture = spaced(
        picture_height(&overlay->picture, width) * picture_zoom(&overlay->picture, &heights), gap);
    heights.rows = rows_height(overlay, &heights);
    heights.footnote =
        spaced(text_wrapped_height(canvas, overlay->footnote.text, width, FONT_SMALL), gap);
    heights.progress = overlay->shows_progress ? PROGRESS_HEIGHT + 2 * gap : 0.0F;
    heights.notes =
        overlay_notes_height(canvas, overlay->notes, overlay->note_count, heights.buttons_width);
    heights.buttons = (float)count_rows(overlay, heights.row_starts) * spacing.button;
    // Its room is the same whichever button it speaks of.
    heights.prompt = (width < INNER_WIDTH ? 1.6F : 1.0F) * text_line_height(FONT_SMALL) + GAP / 2;
    heights.middle =
        heights.body + heights.picture + heights.rows + heights.footnote + heights.progress;
    heights.whole = heights.head + heights.kicker + heights.title + heights.middle + heights.notes +
                    spaced(heights.buttons, 1.5F * gap) + 1.5F * gap;
    heights.spare =
        canvas->viewport.height - 2 * (is_compact ? COMPACT_MARGIN : MARGIN) - heights.whole;
    return heights;
}

// Takes the next strip off the top of `area`, or off the column if that is scrolling.
static Rect take(Ui *ui, Rect *area, float height) {
    const Rect strip = {area->x, ui->scroll.open ? ui_strip(ui, height).y : area->y, area->width,
                        height};
    area->y += height;
    return strip;
}

static Rect widened(Rect strip, float width) {
    return rect_around(middle_of(strip).x, middle_of(strip).y, width, strip.height);
}

static int32_t row_end(const Overlay *overlay, const Heights *heights, int32_t first) {
    int32_t end = first + 1;
    while (end < (int32_t)overlay->choice_count && !starts_row(heights->row_starts, end)) {
        end++;
    }
    return end;
}

// The rows of the choices from `first` up to `last`, which start rows, from the top of `area`.
static int32_t run_buttons(Ui *ui, const Overlay *overlay, const Heights *heights, Rect *area,
                           int32_t first, int32_t last) {
    const float width = overlay->choice_count == 1 ? LONE_BUTTON_WIDTH : heights->buttons_width;
    int32_t chosen = OVERLAY_NO_CHOICE;
    while (first < last) {
        const int32_t end = row_end(overlay, heights, first);
        const Rect row = widened(take(ui, area, heights->spacing.button), width);
        const int32_t pressed = widget_button_row(ui, row, overlay->choices + first, end - first);
        chosen = pressed >= 0 ? first + pressed : chosen;
        first = end;
    }
    return chosen;
}

// Returns what is left of the strip.
static Rect draw_emblem(Ui *ui, Sprite emblem, const Heights *heights, Rect strip) {
    const float side = heights->spacing.emblem;
    const float size = side * ease_overshoot(ui_intro_progress(ui, EMBLEM_SECONDS));
    const bool is_beside = is_emblem_beside(heights);
    const float taken = fminf(ROOMY.emblem + GAP, strip.width - ROWS_WIDTH);
    const vec2s middle = is_beside ? point(strip.x + taken / 2, middle_of(strip).y)
                                   : point(middle_of(strip).x, strip.y + side / 2);
    canvas_sprite(ui->canvas, emblem, rect_around(middle.x, middle.y, size, size), COLOR_WHITE);
    return is_beside ? (Rect){strip.x + taken, strip.y, strip.width - taken, strip.height}
                     : (Rect){strip.x, strip.y + side, strip.width, strip.height - side};
}

static void draw_rows(Ui *ui, const Overlay *overlay, const Heights *heights, Rect strip) {
    Canvas *canvas = ui->canvas;
    const float height = heights->spacing.row;
    strip.y += heights->spacing.gap / 2;
    strip =
        overlay->emblem.image != NULL ? draw_emblem(ui, overlay->emblem, heights, strip) : strip;
    float width = ROWS_WIDTH;
    for (const OverlayRow *row = overlay->rows; row < overlay->rows + overlay->row_count; row++) {
        width = fmaxf(width, text_width(canvas, row->label, FONT_BODY) +
                                 text_width(canvas, row->value.text, FONT_BODY) + 4 * GAP);
    }
    for (size_t i = 0; i < overlay->row_count; i++) {
        const OverlayRow *row = &overlay->rows[i];
        const float y =
            middle_of(strip).y + ((float)i + 0.5F - (float)overlay->row_count / 2) * height;
        const Rect band = rect_around(middle_of(strip).x, y, fminf(width, strip.width), height);
        if (i % 2 == 0) {
            canvas_fill(canvas, band, GAP, color_fade(COLOR_CANVAS, 0.06F));
        }
        text_draw_pair(canvas, widened(band, band.width - 2 * GAP), row->label,
                       text_left(FONT_BODY, row->highlighted ? COLOR_BULB : COLOR_MIST),
                       row->value.text, row->highlighted ? COLOR_BULB : COLOR_CANVAS);
    }
}

static void draw_picture(Canvas *canvas, const OverlayPicture *picture, const Heights *heights,
                         Rect strip) {
    const float factor = picture_zoom(picture, heights);
    const CanvasZoom zoom = canvas_begin_zoom(canvas, factor);
    picture->draw(picture->owner,
                  (Rect){strip.x / factor, (strip.y + heights->spacing.gap) / factor,
                         strip.width / factor, picture_height(picture, strip.width)});
    canvas_end_zoom(canvas, zoom);
}

static void draw_middle(Ui *ui, const Overlay *overlay, const Heights *heights, Rect area) {
    Canvas *canvas = ui->canvas;
    text_draw_wrapped(canvas, overlay->body.text, take(ui, &area, heights->body),
                      text_centred(FONT_BODY, COLOR_CANVAS));
    const Rect picture = take(ui, &area, heights->picture);
    if (overlay->picture.draw != NULL) {
        draw_picture(canvas, &overlay->picture, heights, picture);
    }
    draw_rows(ui, overlay, heights, take(ui, &area, heights->rows));
    Rect footnote = take(ui, &area, heights->footnote);
    footnote.y += heights->spacing.gap;
    text_draw_wrapped(canvas, overlay->footnote.text, footnote,
                      text_centred(FONT_SMALL, COLOR_CANVAS));
    const vec2s bar = middle_of(take(ui, &area, heights->progress));
    if (overlay->shows_progress) {
        panel_progress_bar(canvas, rect_around(bar.x, bar.y, area.width, PROGRESS_HEIGHT),
                           overlay->progress);
    }
}

// `hidden` is how much of it the window has no room for. If the middle can give that up, it
// scrolls.
static void draw_heading(Ui *ui, const Overlay *overlay, const Heights *heights, Rect *area) {
    text_draw_in(ui->canvas, overlay->kicker.text, take(ui, area, heights->kicker),
                 text_centred(FONT_SMALL, COLOR_SUCCESS));
    text_draw_in(ui->canvas, overlay->title.text, take(ui, area, heights->title),
                 text_shadowed(FONT_SIGN, COLOR_BULB));
}

static void draw_notes(Ui *ui, const Overlay *overlay, const Heights *heights, Rect *area) {
    overlay_draw_notes(ui->canvas, overlay->notes, overlay->note_count,
                       widened(take(ui, area, heights->notes), heights->buttons_width));
    take(ui, area, heights->buttons > 0.0F ? 1.5F * heights->spacing.gap : 0.0F);
}

// The middle scrolls, by as much as is `hidden` for want of room.
static int32_t run_in_place(Ui *ui, const Overlay *overlay, const Heights *heights, Rect *area,
                            float hidden) {
    draw_heading(ui, overlay, heights, area);
    const Rect view = take(ui, area, heights->middle - hidden);
    ui_scroll_begin(ui, view);
    draw_middle(ui, overlay, heights, view);
    ui_scroll_end(ui);
    draw_notes(ui, overlay, heights, area);
    return run_buttons(ui, overlay, heights, area, 0, (int32_t)overlay->choice_count);
}

// All scrolls but the first row of buttons, which stays at the foot so that the way on is in view.
static int32_t run_scrolling(Ui *ui, const Overlay *overlay, const Heights *heights, Rect area,
                             float hidden) {
    const int32_t count = (int32_t)overlay->choice_count;
    const int32_t pinned = count > 0 ? row_end(overlay, heights, 0) : 0;
    area.height = heights->whole - hidden - heights->head - 1.5F * heights->spacing.gap -
                  (count > 0 ? heights->spacing.button : 0.0F);
    const int32_t first = run_buttons(
        ui, overlay, heights, &(Rect){area.x, area.y + area.height, area.width, 0.0F}, 0, pinned);
    ui_scroll_begin(ui, widened(area, heights->buttons_width));
    draw_heading(ui, overlay, heights, &area);
    draw_middle(ui, overlay, heights, area);
    draw_notes(ui, overlay, heights, &area);
    const int32_t other = run_buttons(ui, overlay, heights, &area, pinned, count);
    ui_scroll_end(ui);
    return first != OVERLAY_NO_CHOICE ? first : other;
}

int32_t overlay_run(Ui *ui, const Overlay *overlay) {
    Canvas *canvas = ui->canvas;
    const Viewport viewport = canvas->viewport;
    // In a short window the spacing tightens first, and then the prompt is dropped.
    Heights heights = measure(canvas, overlay, ROOMY);
    if (heights.spare < heights.prompt) {
        heights = measure(canvas, overlay, TIGHT);
    }
    const float prompt = heights.spare >= heights.prompt ? heights.prompt : 0.0F;
    const float hidden = fmaxf(-heights.spare, 0.0F);
    const float intro = ease_out(ui_intro_progress(ui, PANEL_INTRO_SECONDS));
    const Rect panel = rect_around(viewport.width / 2, viewport.height / 2 - 16.0F * (1.0F - intro),
                                   heights.width, heights.whole - hidden + prompt);
    Rect area = {(viewport.width - heights.inner_width) / 2, panel.y + heights.head,
                 heights.inner_width, 0.0F};

    canvas->opacity = intro;
    ui->default_click_area = viewport_rect(viewport);
    panel_dim_background(canvas);
    panel_dialog(canvas, panel);
    const bool scrolls =
        hidden > 0.0F && (viewport_is_compact(viewport) || heights.middle - hidden < LEAST_MIDDLE);
    const int32_t chosen = scrolls ? run_scrolling(ui, overlay, &heights, area, hidden)
                                   : run_in_place(ui, overlay, &heights, &area, hidden);
    canvas->widgets.hint = overlay->prompt;
    text_draw_in(canvas, prompt > 0.0F ? overlay->prompt.text : "",
                 widened(take(ui, &area, prompt + heights.spacing.gap), heights.buttons_width),
                 (TextStyle){FONT_SMALL, COLOR_MIST, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
    canvas->opacity = 1.0F;
    return chosen;
}
