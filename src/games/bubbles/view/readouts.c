// The figures and the words round the board.

#include "cards.h"
#include "view.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/scene/ease.h"

#define BANNER_WIDTH 336.0F

enum {
    COACHED_MOVES = 3,
    BANNER_DELAY_TICKS = TICKS_PER_SECOND / 3,
    BANNER_FADE_TICKS = TICKS_PER_SECOND / 6,
};

void showing_draw_gauges(const Showing *showing) {
    const BubblesState *state = showing->state;
    const Fizz *fizz = &showing->view->fizz;
    const bool has_made_par = state->par != BUBBLES_NO_PAR && state->board.score >= state->par;
    const Gauge gauges[BUBBLES_GAUGE_COUNT] = {
        [BUBBLES_GAUGE_SCORE] = {"SCORE", phrase_grouped((int32_t)fizz->shown_score),
                                 fizz->score_stress},
        [BUBBLES_GAUGE_PAR] = {"PAR", bubbles_cards_par(state), has_made_par ? 1.0F : 0.0F},
        [BUBBLES_GAUGE_LEFT] = {"BUBBLES", phrase_grouped(state->board.left), 0.0F},
        [BUBBLES_GAUGE_BEST] = {"BEST", bubbles_cards_best(showing->context), 0.0F},
    };
    for (size_t i = 0; i < BUBBLES_GAUGE_COUNT; i++) {
        puzzle_draw_gauge(showing->canvas, showing->lattice.layout.gauges[i], &gauges[i]);
    }
}

static void draw_ending(const Showing *showing) {
    Canvas *canvas = showing->canvas;
    const BubblesState *state = showing->state;
    const Rect field = showing->lattice.field;
    const vec2s centre = point(middle_of(field).x, field.y + 0.3F * field.height);
    const Phrase detail = state->board.left == 0
                              ? phrase("Bonus +%s", phrase_grouped(state->stock.bonus).text)
                              : bubbles_cards_leftovers(state->board.left);
    canvas->opacity =
        ease_out((float)(state->ending_ticks - BANNER_DELAY_TICKS) / (float)BANNER_FADE_TICKS);
    panel_banner(canvas, centre, BANNER_WIDTH, bubbles_cards_ending(state), detail.text);
    canvas->opacity = 1.0F;
}

// Empty once the player has got going.
static Phrase coach(const Showing *showing) {
    static const char *const PRESSES[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = "Press Enter on",
        [DEVICE_MOUSE] = "Click",
        [DEVICE_PAD] = "Press A on",
        [DEVICE_TOUCH] = "Tap",
    };
    const BubblesState *state = showing->state;
    const char *press = PRESSES[showing->context->device];
    if (state->chosen_by_hint) {
        return phrase("Hint: pop the group that is lit");
    }
    if (showing->view->was_refused) {
        return phrase("That bubble touches none of its colour");
    }
    if (state->undo.count >= COACHED_MOVES) {
        return (Phrase){0};
    }
    return state->chosen != NO_CELL ? phrase("%s it again to pop it", press)
                                    : phrase("%s two or more of a colour that touch", press);
}

void showing_draw_advice(const Showing *showing) {
    const Phrase advice = coach(showing);
    if (showing->state->ending_ticks > 0) {
        draw_ending(showing);
    } else if (advice.text[0] != '\0' && !showing->context->watching) {
        puzzle_draw_caption(showing->canvas, showing->lattice.layout.board, advice.text);
    }
}
