#include "boardwalk/ui/overlay.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/widgets.h"

#define WIDTH 560.0F
#define WIDE_WIDTH 824.0F
#define PADDING 32.0F
#define INNER_WIDTH (WIDTH - 2 * PADDING)
#define GAP 8.0F
#define ROWS_WIDTH 336.0F
#define MARGIN 12.0F
#define LONE_BUTTON_WIDTH 240.0F
#define PROGRESS_HEIGHT 16.0F
#define PROMPT_HEIGHT 28.0F
#define NOTE_HEIGHT 20.0F
#define EMBLEM_SECONDS 0.4F

enum {
    SHORTEST_NOTE = 16,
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
    float width; // Of the panel.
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

// Takes the next note, and the one after it if that is of its kind and fits beside it.
static OverlayNote take_line(Canvas *canvas, const OverlayNote **next, const OverlayNote *end,
                             float width) {
    const OverlayNote first = *(*next)++;
    if (*next == end || (*next)->highlighted != first.highlighted) {
        return first;
    }
    OverlayNote both = first;
    text_append(both.text, sizeof both.text, "%s%s", first.highlighted ? "   ·   " : " ",
                (*next)->text);
    const bool fits = text_width(canvas, both.text, FONT_SMALL) <= width;
    *next += fits;
    return fits ? both : first;
}

float overlay_notes_height(Canvas *canvas, const OverlayNote *notes, size_t count, float width) {
    float height = 0.0F;
    for (const OverlayNote *next = notes; next < notes + count;) {
        take_line(canvas, &next, notes + count, width);
        height += NOTE_HEIGHT;
    }
    return height;
}

static Heights measure(Canvas *canvas, const Overlay *overlay, Spacing spacing) {
    const float gap = spacing.gap;
    const float rows = (float)overlay->row_count * spacing.row;
    const bool is_wide = count_rows(overlay, overlay->row_starts) > MOST_BUTTON_ROWS &&
                         overlay_may_widen(canvas->viewport);
    const float width = is_wide ? WIDE_WIDTH : WIDTH;
    // A wide panel keeps only the first break, which is the lowest bit.
    const uint32_t row_starts = overlay->row_starts & (is_wide ? 0U - overlay->row_starts : ~0U);
    Heights heights = {
        .spacing = spacing,
        .width = width,
        .row_starts = row_starts,
        .head = PANEL_AWNING_HEIGHT + 2 * gap,
        .kicker = overlay->kicker.text[0] != '\0' ? text_line_height(FONT_SMALL) : 0.0F,
        .title = overlay->title.text[0] != '\0' ? spacing.title : 0.0F,
        .body = text_wrapped_height(canvas, overlay->body, INNER_WIDTH, FONT_BODY),
        .picture = spaced(overlay->picture.height, gap),
        .rows = spaced(overlay->emblem.image != NULL ? fmaxf(rows, spacing.emblem) : rows, 2 * gap),
        .footnote =
            spaced(text_wrapped_height(canvas, overlay->footnote, INNER_WIDTH, FONT_SMALL), gap),
        .progress = overlay->shows_progress ? PROGRESS_HEIGHT + 2 * gap : 0.0F,
        .notes =
            overlay_notes_height(canvas, overlay->notes, overlay->note_count, width - 2 * PADDING),
        .buttons = (float)count_rows(overlay, row_starts) * spacing.button,
    };
    heights.middle =
        heights.body + heights.picture + heights.rows + heights.footnote + heights.progress;
    heights.whole = heights.head + heights.kicker + heights.title + heights.middle + heights.notes +
                    spaced(heights.buttons, 1.5F * gap) + 1.5F * gap;
    heights.spare = canvas->viewport.height - 2 * MARGIN - heights.whole;
    return heights;
}

// Takes the next strip off the top of `area`.
static Rect take(Rect *area, float height) {
    const Rect strip = {area->x, area->y, area->width, height};
    area->y += height;
    return strip;
}

static int32_t run_buttons(Ui *ui, const Overlay *overlay, const Heights *heights, Rect strip) {
    const float height = heights->spacing.button;
    const int32_t count = (int32_t)overlay->choice_count;
    const float width = count == 1 ? LONE_BUTTON_WIDTH : heights->width - PADDING;
    Rect row = {middle_of(strip).x - width / 2, strip.y, width, height};
    int32_t chosen = OVERLAY_NO_CHOICE;
    int32_t first = 0;
    for (int32_t end = 1; end <= count; end++) {
        if (end == count || starts_row(heights->row_starts, end)) {
            const int32_t pressed =
                widget_button_row(ui, row, overlay->choices + first, end - first);
            chosen = pressed >= 0 ? first + pressed : chosen;
            row.y += height;
            first = end;
        }
    }
    return chosen;
}

void overlay_draw_notes(Canvas *canvas, const OverlayNote *notes, size_t count, Rect area) {
    area.height = NOTE_HEIGHT;
    for (size_t i = 0; i < count; i++) {
        widget_list_add(&canvas->widgets, ROLE_TEXT, area, "Note")->value =
            phrase("%s", notes[i].text);
    }
    for (const OverlayNote *next = notes; next < notes + count;) {
        const OverlayNote line = take_line(canvas, &next, notes + count, area.width);
        const char *shown = line.text;
        Phrase abridged;
        for (size_t length = sizeof(Phrase) - 1;
             length > SHORTEST_NOTE && text_width(canvas, shown, FONT_SMALL) > area.width;
             length--) {
            abridged = phrase_abridged(line.text, length);
            shown = abridged.text;
        }
        text_draw(canvas, shown, middle_of(area),
                  text_centred(FONT_SMALL, line.highlighted ? COLOR_BULB : COLOR_MIST));
        area.y += area.height;
    }
}

static void draw_rows(Ui *ui, const Overlay *overlay, Spacing spacing, Rect strip) {
    Canvas *canvas = ui->canvas;
    const float middle = middle_of(strip).y + spacing.gap / 2;
    float left = strip.x + (strip.width - ROWS_WIDTH) / 2;
    if (overlay->emblem.image != NULL) {
        const float size = spacing.emblem * ease_overshoot(ui_intro_progress(ui, EMBLEM_SECONDS));
        canvas_sprite(canvas, overlay->emblem,
                      rect_around(strip.x + ROOMY.emblem / 2, middle, size, size), COLOR_WHITE);
        left = strip.x + strip.width - ROWS_WIDTH;
    }
    for (size_t i = 0; i < overlay->row_count; i++) {
        const OverlayRow *row = &overlay->rows[i];
        const float y = middle + ((float)i + 0.5F - (float)overlay->row_count / 2) * spacing.row;
        if (i % 2 == 0) {
            canvas_fill(canvas, (Rect){left, y - spacing.row / 2, ROWS_WIDTH, spacing.row}, GAP,
                        color_fade(COLOR_CANVAS, 0.06F));
        }
        text_draw(canvas, row->label, point(left + GAP, y),
                  text_left(FONT_BODY, row->highlighted ? COLOR_BULB : COLOR_MIST));
        text_draw_fitted(canvas, row->value.text, point(left + ROWS_WIDTH - GAP, y),
                         ROWS_WIDTH - 2 * GAP - text_width(canvas, row->label, FONT_BODY),
                         text_right(FONT_BODY, row->highlighted ? COLOR_BULB : COLOR_CANVAS));
    }
}

// Either may be a name from a player's file, so each is held to one line.
static void draw_heading(Canvas *canvas, const Overlay *overlay, Rect kicker, Rect title) {
    const bool fits = text_width(canvas, overlay->title.text, FONT_SIGN) <= title.width;
    text_draw_fitted(canvas, overlay->kicker.text, middle_of(kicker), kicker.width,
                     text_centred(FONT_SMALL, COLOR_SUCCESS));
    text_draw_fitted(canvas, overlay->title.text, middle_of(title), title.width,
                     text_shadowed(fits ? FONT_SIGN : FONT_LARGE, COLOR_BULB));
}

// It scrolls if even tight spacing leaves it too little room.
static void run_middle(Ui *ui, const Overlay *overlay, const Heights *heights, Rect view) {
    ui_scroll_begin(ui, view);
    text_draw_wrapped(ui->canvas, overlay->body, ui_strip(ui, heights->body),
                      text_centred(FONT_BODY, COLOR_CANVAS));
    Rect picture = ui_strip(ui, heights->picture);
    picture.y += heights->spacing.gap;
    picture.height = overlay->picture.height;
    if (overlay->picture.draw != NULL) {
        overlay->picture.draw(overlay->picture.owner, picture);
    }
    draw_rows(ui, overlay, heights->spacing, ui_strip(ui, heights->rows));
    Rect footnote = ui_strip(ui, heights->footnote);
    footnote.y += heights->spacing.gap;
    text_draw_wrapped(ui->canvas, overlay->footnote, footnote,
                      text_centred(FONT_SMALL, COLOR_CANVAS));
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
    // In a short window the spacing tightens first, and then the prompt is dropped.
    Heights heights = measure(canvas, overlay, ROOMY);
    if (heights.spare < PROMPT_HEIGHT) {
        heights = measure(canvas, overlay, TIGHT);
    }
    const float gap = heights.spacing.gap;
    const bool shows_prompt = heights.spare >= PROMPT_HEIGHT;
    const float hidden = fmaxf(-heights.spare, 0.0F);
    const float intro = ease_out(ui_intro_progress(ui, PANEL_INTRO_SECONDS));
    const Rect panel =
        rect_around(viewport.width / 2, viewport.height / 2 - 16.0F * (1.0F - intro), heights.width,
                    heights.whole - hidden + (shows_prompt ? PROMPT_HEIGHT : 0.0F));
    Rect area = {(viewport.width - INNER_WIDTH) / 2, panel.y + heights.head, INNER_WIDTH, 0.0F};

    canvas->opacity = intro;
    ui->default_click_area = viewport_rect(viewport);
    panel_dim_background(canvas);
    panel_dialog(canvas, panel);
    const Rect kicker = take(&area, heights.kicker);
    draw_heading(canvas, overlay, kicker, take(&area, heights.title));
    run_middle(ui, overlay, &heights, take(&area, heights.middle - hidden));
    overlay_draw_notes(canvas, overlay->notes, overlay->note_count,
                       (Rect){panel.x + PADDING, take(&area, heights.notes).y,
                              panel.width - 2 * PADDING, heights.notes});
    take(&area, spaced(heights.buttons, 1.5F * gap) - heights.buttons);
    const int32_t chosen = run_buttons(ui, overlay, &heights, take(&area, heights.buttons));
    take(&area, gap / 2);
    text_draw_wrapped(canvas, shows_prompt ? overlay->prompt.text : "", area,
                      text_centred(FONT_SMALL, COLOR_MIST));
    canvas->opacity = 1.0F;
    return chosen;
}
