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
        {tr("SCORE"), phrase_grouped((int32_t)effects->shown_score),
         .highlight = effects->score_highlight},
        {tr("PAR"), bubbles_par_text(state), has_made_par ? 1.0F : 0.0F, has_made_par},
        {tr("BUBBLES"), .value = phrase_grouped(state->board.left)},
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
    const Phrase detail = bubbles_ending_detail(state);
    canvas->opacity =
        ease_out((float)(state->ending_ticks - BANNER_DELAY_TICKS) / (float)BANNER_FADE_TICKS);
    panel_banner(canvas, centre, fminf(BANNER_WIDTH, drawing->layout.frame.board.width),
                 bubbles_ending_text(state), detail.text);
    canvas->opacity = 1.0F;
}

const char *bubbles_advice(const ViewContext *context) {
    static const char *const TO_CHOOSE[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = TR_NOOP("Press Enter on two or more of a colour that touch"),
        [DEVICE_MOUSE] = TR_NOOP("Click two or more of a colour that touch"),
        [DEVICE_PAD] = TR_NOOP("Press A on two or more of a colour that touch"),
        [DEVICE_TOUCH] = TR_NOOP("Tap two or more of a colour that touch"),
    };
    static const char *const TO_POP[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = TR_NOOP("Press Enter on it again to pop it"),
        [DEVICE_MOUSE] = TR_NOOP("Click it again to pop it"),
        [DEVICE_PAD] = TR_NOOP("Press A on it again to pop it"),
        [DEVICE_TOUCH] = TR_NOOP("Tap it again to pop it"),
    };
    const BubblesState *state = context->run->state;
    if (puzzle_is_scanned(context)) {
        return puzzle_scanning_advice();
    }
    return tr((state->chosen != NO_CELL ? TO_POP : TO_CHOOSE)[context->device]);
}

// NULL after the first few moves, but for a hint or a refusal.
static const char *caption(const BubblesDrawing *drawing) {
    if (drawing->state->chosen_by_hint) {
        return tr("Hint: pop the group that is lit");
    }
    if (drawing->view->was_refused) {
        return tr("That bubble touches none of its colour");
    }
    return drawing->state->undo.count < TUTORIAL_MOVES ? bubbles_advice(drawing->context) : NULL;
}

void bubbles_draw_caption(const BubblesDrawing *drawing) {
    const char *text = caption(drawing);
    if (drawing->state->ending_ticks > 0) {
        draw_ending(drawing);
    } else if (text != NULL && !drawing->context->watching) {
        puzzle_draw_caption(drawing->canvas, drawing->layout.frame.board, text);
    }
}
