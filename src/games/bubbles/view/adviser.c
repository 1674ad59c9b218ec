#include "adviser.h"

#include <stdlib.h>

void adviser_begin(Adviser *adviser, const BubblesState *state) {
    Beam *beam = adviser->errand.beam != NULL ? adviser->errand.beam : beam_create();
    *adviser = (Adviser){.errand.beam = beam};
    advice_begin(&adviser->errand.advice, &state->stock, &state->proof);
}

void adviser_free(Adviser *adviser) {
    free(adviser->errand.beam);
}

bool adviser_plan(Adviser *adviser, const BubblesState *state) {
    Errand *errand = &adviser->errand;
    // A game that is resumed knows its par, but the hints need the line behind it.
    if (errand->advice.has_par && !adviser->wants_hint) {
        return false;
    }
    errand->is_for_hint = adviser->wants_hint;
    errand->opening = bubbles_state_opening(state);
    return true;
}

void adviser_think(Adviser *adviser, const atomic_bool *stop) {
    Errand *errand = &adviser->errand;
    if (advice_find_par(&errand->advice, errand->beam, stop) && errand->is_for_hint) {
        errand->hint = advice_find_move(&errand->advice, errand->beam, &errand->opening, stop);
    }
}

bool adviser_is_stale(const Adviser *adviser, const BubblesState *state) {
    const Errand *errand = &adviser->errand;
    const Line opening = bubbles_state_opening(state);
    return errand->is_for_hint && (opening.length != errand->opening.length ||
                                   !line_begins_with(&opening, &errand->opening));
}

void adviser_finish(Adviser *adviser, const BubblesState *state, bool stopped) {
    const Errand *errand = &adviser->errand;
    if (errand->advice.has_par && state->par == BUBBLES_NO_PAR) {
        adviser->news.brings_par = true;
        adviser->news.par = errand->advice.par.score;
    }
    if (!stopped && errand->is_for_hint && adviser->wants_hint &&
        !adviser_is_stale(adviser, state)) {
        adviser->news.cell = errand->hint;
        adviser->wants_hint = false;
    }
}

BubblesCommand adviser_tick(Adviser *adviser) {
    const BubblesCommand tick = adviser->news;
    adviser->news = (BubblesCommand){.kind = BUBBLES_TICK};
    return tick;
}

void adviser_react(Adviser *adviser, const BubblesEvent *event) {
    if (bubbles_event_moves_board(event)) {
        adviser->wants_hint = false;
        adviser->news.cell = NO_CELL;
    }
}
