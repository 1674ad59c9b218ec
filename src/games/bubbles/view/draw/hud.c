// The gauges, the caption and the final banner.

#include "../view.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/scene/ease.h"

#define BANNER_WIDTH 336.0F

enum {
    TUTORIAL_MOVES = 3,
    BANNER_DELAY_TICKS = TICKS_PER_SECOND / 3,
    BANNER_FADE_TICKS = TICKS_PER_SECOND / 6,
};

void bubbles_draw_gauges(const BubblesDrawing *drawing) {
    const BubblesState *state = drawing->state;
    const BubbleEffects *effects = &drawing->view->effects;
    const bool has_made_par = state->par != BUBBLES_NO_PAR && state->board.score >= state->par;
    const Gauge gauges[PUZZLE_GAUGE_COUNT] = {
        {"SCORE", phrase_grouped((int32_t)effects->shown_score), effects->score_highlight},
        {"PAR", bubbles_par_text(state), has_made_par ? 1.0F : 0.0F},
        {"BUBBLES", phrase_grouped(state->board.left), 0.0F},
        puzzle_best_gauge(drawing->context),
    };
    puzzle_draw_gauges(drawing->canvas, &drawing->layout.frame, gauges,
                       run_game_id(drawing->context->run));
}

static void draw_ending(const BubblesDrawing *drawing) {
    Canvas *canvas = drawing->canvas;
    const BubblesState *state = drawing->state;
    const Rect field = drawing->layout.field;
    const vec2s centre = point(middle_of(field).x, field.y + 0.3F * field.height);
    const Phrase detail = state->board.left == 0
                              ? phrase("Bonus +%s", phrase_grouped(state->stock.bonus).text)
                              : bubbles_left_text(state->board.left);
    canvas->opacity =
        ease_out((float)(state->ending_ticks - BANNER_DELAY_TICKS) / (float)BANNER_FADE_TICKS);
    panel_banner(canvas, centre, BANNER_WIDTH, bubbles_ending_text(state), detail.text);
    canvas->opacity = 1.0F;
}

// Empty after the first few moves, but for a hint or a refusal.
static Phrase caption(const BubblesDrawing *drawing) {
    static const char *const PRESSES[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = "Press Enter on",
        [DEVICE_MOUSE] = "Click",
        [DEVICE_PAD] = "Press A on",
        [DEVICE_TOUCH] = "Tap",
    };
    const BubblesState *state = drawing->state;
    const char *press = PRESSES[drawing->context->device];
    if (state->chosen_by_hint) {
        return phrase("Hint: pop the group that is lit");
    }
    if (drawing->view->was_refused) {
        return phrase("That bubble touches none of its colour");
    }
    if (state->undo.count >= TUTORIAL_MOVES) {
        return (Phrase){0};
    }
    return state->chosen != NO_CELL ? phrase("%s it again to pop it", press)
                                    : phrase("%s two or more of a colour that touch", press);
}

void bubbles_draw_caption(const BubblesDrawing *drawing) {
    const Phrase text = caption(drawing);
    if (drawing->state->ending_ticks > 0) {
        draw_ending(drawing);
    } else if (text.text[0] != '\0' && !drawing->context->watching) {
        puzzle_draw_caption(drawing->canvas, drawing->layout.frame.board, text.text);
    }
}
