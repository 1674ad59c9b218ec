#include "boardwalk/hud/overlay.h"

#include "boardwalk/hud/panels.h"
#include "boardwalk/hud/type.h"
#include "boardwalk/scene/ease.h"

#include <assert.h>

#define WIDTH 560.0F
#define PADDING 32.0F
#define INNER_WIDTH (WIDTH - 2 * PADDING)
#define GAP 8.0F
#define ROW_HEIGHT 28.0F
#define ROWS_WIDTH 336.0F
#define EMBLEM_SIZE 136.0F
#define BUTTON_HEIGHT 56.0F
#define LONE_BUTTON_WIDTH 240.0F
#define PROGRESS_HEIGHT 16.0F
#define PROMPT_HEIGHT 40.0F

#define ARRIVAL_SECONDS 0.16F
#define EMBLEM_SECONDS 0.4F
#define LIGHT_SECONDS 0.1F

typedef struct Layout {
    Rect panel;
    Rect kicker;
    Rect title;
    Rect body;
    Rect rows;
    Rect footnote;
    Rect progress;
    Rect buttons;
    Rect prompt;
} Layout;

void overlay_add_row(Overlay *overlay, const char *label, Phrase value, bool stressed) {
    assert(overlay->row_count < OVERLAY_MAX_ROWS);
    overlay->rows[overlay->row_count++] = (OverlayRow){label, value, stressed};
}

// Takes the next strip off the bottom of the growing panel.
static Rect stack(Rect *panel, float height, float gap_above) {
    const float gap = height > 0.0F ? gap_above : 0.0F;
    const Rect strip = {panel->x + PADDING, panel->y + panel->height + gap, INNER_WIDTH, height};
    panel->height += gap + height;
    return strip;
}

static Layout lay_out_from(Canvas *canvas, const Overlay *overlay, float top) {
    const float rows_height = (float)overlay->row_count * ROW_HEIGHT;
    Layout layout = {
        .panel = {(canvas->viewport.width - WIDTH) / 2, top, WIDTH, PANEL_AWNING_HEIGHT + 2 * GAP}};
    Rect *panel = &layout.panel;
    layout.kicker = stack(
        panel, type_wrapped_height(canvas, overlay->kicker.text, INNER_WIDTH, FONT_SMALL), 0.0F);
    layout.title = stack(
        panel, type_wrapped_height(canvas, overlay->title.text, INNER_WIDTH, FONT_SIGN), 0.0F);
    layout.body =
        stack(panel, type_wrapped_height(canvas, overlay->body, INNER_WIDTH, FONT_BODY), GAP / 2);
    layout.rows =
        stack(panel, overlay->emblem.image != NULL ? fmaxf(rows_height, EMBLEM_SIZE) : rows_height,
              2 * GAP);
    layout.footnote = stack(
        panel, type_wrapped_height(canvas, overlay->footnote, INNER_WIDTH, FONT_SMALL), 2 * GAP);
    layout.progress = stack(panel, overlay->shows_progress ? PROGRESS_HEIGHT : 0.0F, 2 * GAP);
    layout.buttons = stack(panel, overlay->choice_count > 0 ? BUTTON_HEIGHT : 0.0F, 2 * GAP);
    layout.prompt = stack(panel, PROMPT_HEIGHT, 0.0F);
    panel->height += GAP / 2;
    return layout;
}

static Layout lay_out(Canvas *canvas, const Overlay *overlay, float drop) {
    const float height = lay_out_from(canvas, overlay, 0.0F).panel.height;
    return lay_out_from(canvas, overlay, (canvas->viewport.height - height) / 2 + drop);
}

static Rect button_rect(const Overlay *overlay, Rect strip, size_t index) {
    if (overlay->choice_count == 1) {
        return rect_around(strip.x + strip.width / 2, strip.y + strip.height / 2, LONE_BUTTON_WIDTH,
                           strip.height);
    }
    const float pitch = (strip.width + GAP) / (float)overlay->choice_count;
    return (Rect){strip.x + (float)index * pitch, strip.y, pitch - GAP, strip.height};
}

static int32_t button_at(const Overlay *overlay, const Layout *layout, Gesture gesture) {
    for (size_t i = 0; i < overlay->choice_count; i++) {
        if (rect_contains(rect_inset(button_rect(overlay, layout->buttons, i), -GAP / 2), gesture.x,
                          gesture.y)) {
            return (int32_t)i;
        }
    }
    return OVERLAY_NO_CHOICE;
}

static int32_t handle_pointer(OverlayState *state, const Overlay *overlay, Canvas *canvas,
                              Gesture gesture) {
    const Layout layout = lay_out(canvas, overlay, 0.0F);
    const int32_t button = button_at(overlay, &layout, gesture);
    const bool on_board =
        button == OVERLAY_NO_CHOICE && rect_contains(layout.panel, gesture.x, gesture.y);
    const int32_t choice = on_board ? 0 : button;
    if (gesture.kind == GESTURE_POINTER_UP) {
        const bool made = state->pressing && choice == (int32_t)state->focus;
        state->pressing = false;
        return made ? choice : OVERLAY_NO_CHOICE;
    }
    if (gesture.kind == GESTURE_POINTER_DOWN) {
        state->pressing = choice != OVERLAY_NO_CHOICE;
        state->focus = state->pressing ? (size_t)choice : state->focus;
    } else if (!state->pressing && choice != OVERLAY_NO_CHOICE) {
        state->focus = (size_t)choice;
    }
    return OVERLAY_NO_CHOICE;
}

int32_t overlay_handle(OverlayState *state, const Overlay *overlay, Canvas *canvas,
                       Gesture gesture) {
    const size_t count = overlay->choice_count;
    if (count == 0) {
        return OVERLAY_NO_CHOICE;
    }
    switch (gesture.kind) {
    case GESTURE_UP:
    case GESTURE_LEFT:
    case GESTURE_PREVIOUS:
        state->focus = (state->focus + count - 1) % count;
        return OVERLAY_NO_CHOICE;
    case GESTURE_DOWN:
    case GESTURE_RIGHT:
    case GESTURE_NEXT:
        state->focus = (state->focus + 1) % count;
        return OVERLAY_NO_CHOICE;
    case GESTURE_ACCEPT:
        return (int32_t)state->focus;
    case GESTURE_POINTER_DOWN:
    case GESTURE_POINTER_MOVE:
    case GESTURE_POINTER_UP:
        return handle_pointer(state, overlay, canvas, gesture);
    default:
        return OVERLAY_NO_CHOICE;
    }
}

bool overlay_animate(OverlayState *state, float seconds) {
    state->age_seconds += seconds;
    bool moving = state->age_seconds < EMBLEM_SECONDS;
    for (size_t i = 0; i < OVERLAY_MAX_CHOICES; i++) {
        const float goal = i == state->focus ? 1.0F : 0.0F;
        const float step = seconds / LIGHT_SECONDS;
        state->lights[i] = glm_clamp(goal, state->lights[i] - step, state->lights[i] + step);
        moving = moving || state->lights[i] != goal;
    }
    return moving;
}

static void draw_rows(Canvas *canvas, const Overlay *overlay, Rect strip, float age_seconds) {
    const float middle = strip.y + strip.height / 2;
    float left = strip.x + (strip.width - ROWS_WIDTH) / 2;
    if (overlay->emblem.image != NULL) {
        const float size = EMBLEM_SIZE * ease_overshoot(age_seconds / EMBLEM_SECONDS);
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
        type_draw(canvas, row->value.text, point(left + ROWS_WIDTH - GAP, y),
                  (TypeStyle){.font = FONT_BODY,
                              .color = row->stressed ? COLOR_BULB : COLOR_CANVAS,
                              .align = ALIGN_RIGHT});
    }
}

static void draw_centred(Canvas *canvas, const char *text, Rect strip, Font font, Color color) {
    type_draw_wrapped(
        canvas, text, strip,
        (TypeStyle){
            .font = font, .color = color, .align = ALIGN_CENTRE, .shadowed = font == FONT_SIGN});
}

void overlay_draw(Canvas *canvas, const Overlay *overlay, const OverlayState *state) {
    const float arrived = ease_out(state->age_seconds / ARRIVAL_SECONDS);
    const Layout layout = lay_out(canvas, overlay, -16.0F * (1.0F - arrived));
    canvas->opacity = arrived;
    canvas_backdrop(canvas, color_fade(COLOR_NIGHT, 0.25F), color_fade(COLOR_NIGHT, 0.45F));
    panel_booth(canvas, layout.panel);
    draw_centred(canvas, overlay->kicker.text, layout.kicker, FONT_SMALL, COLOR_SUCCESS);
    draw_centred(canvas, overlay->title.text, layout.title, FONT_SIGN, COLOR_BULB);
    draw_centred(canvas, overlay->body, layout.body, FONT_BODY, COLOR_CANVAS);
    draw_rows(canvas, overlay, layout.rows, state->age_seconds);
    draw_centred(canvas, overlay->footnote, layout.footnote, FONT_SMALL, COLOR_CANVAS);
    if (overlay->shows_progress) {
        panel_progress_bar(canvas, layout.progress, overlay->progress);
    }
    for (size_t i = 0; i < overlay->choice_count; i++) {
        const bool pressed = state->pressing && i == state->focus;
        panel_button(canvas, button_rect(overlay, layout.buttons, i), overlay->choices[i],
                     state->lights[i], pressed);
    }
    draw_centred(canvas, overlay->prompt.text, rect_inset(layout.prompt, GAP), FONT_SMALL,
                 COLOR_MIST);
    canvas->opacity = 1.0F;
}
