#include "advice.h"

#include "boardwalk/base/memory.h"

enum {
    REVIEW_BUDGET = BEAM_MAX_BUDGET / 32,
};

typedef struct Pass {
    Taste taste;
    int32_t kept_percent; // Of the best line so far, from where it searches on.
    int32_t budget;
} Pass;

// Several narrow searches of differing taste score more than one wide one. The later ones mend the
// end of the line, where a board is cleared or not.
static const Pass PASSES[] = {
    {{0, 100, 8, 18, 0}, 0, BEAM_MAX_BUDGET},      {{1, 100, 10, 18, 20}, 0, BEAM_MAX_BUDGET},
    {{2, 100, 8, 20, 20}, 0, BEAM_MAX_BUDGET / 2}, {{0, 90, 2, 24, 0}, 0, BEAM_MAX_BUDGET},
    {{0, 80, 12, 36, 60}, 0, BEAM_MAX_BUDGET},     {{0, 90, 6, 24, 20}, 15, BEAM_MAX_BUDGET},
    {{0, 90, 10, 24, 40}, 30, BEAM_MAX_BUDGET},    {{0, 80, 6, 24, 60}, 50, BEAM_MAX_BUDGET / 2},
    {{0, 80, 6, 24, 60}, 70, BEAM_MAX_BUDGET / 4},
};

void advice_begin(Advice *advice, const Stock *stock, const Line *proof) {
    *advice = (Advice){.stock = *stock, .par = *proof};
}

static bool search_pass(Beam *beam, Quest quest, const Pass *pass, Line *best) {
    const int32_t made = quest.opening->length;
    Line opening = *quest.opening;
    if (best->length > made) {
        opening = *best;
        opening.length = made + (best->length - made) * pass->kept_percent / 100;
    }
    quest.opening = &opening;
    quest.taste = &pass->taste;
    quest.budget = pass->budget;
    return beam_search(beam, quest, best);
}

static bool search_afresh(Beam *beam, Quest quest, Line *best) {
    bool finished = true;
    for (size_t i = 0; finished && i < COUNT_OF(PASSES); i++) {
        finished = search_pass(beam, quest, &PASSES[i], best);
    }
    return finished;
}

// A quick look for something better than a line that is already known.
static bool review(Beam *beam, Quest quest, Line *best) {
    quest.taste = &PASSES[(size_t)quest.opening->length % COUNT_OF(PASSES)].taste;
    quest.budget = REVIEW_BUDGET;
    return beam_search(beam, quest, best);
}

bool advice_find_par(Advice *advice, Beam *beam, const atomic_bool *stop) {
    const Quest quest = {.stock = &advice->stock, .opening = &(Line){0}, .stop = stop};
    Line best = advice->par;
    if (!advice->has_par && search_afresh(beam, quest, &best)) {
        advice->par = best;
        advice->has_par = true;
    }
    return advice->has_par;
}

static void recall(const Line *known, Quest quest, Line *best) {
    if (line_begins_with(known, quest.opening) && line_beats(known, best, quest.stock)) {
        *best = *known;
    }
}

Cell advice_find_move(Advice *advice, Beam *beam, const Line *opening, const atomic_bool *stop) {
    const Quest quest = {.stock = &advice->stock, .opening = opening, .stop = stop};
    Line best = {0};
    recall(&advice->plan, quest, &best);
    recall(&advice->par, quest, &best);
    const bool finished =
        best.length > 0 ? review(beam, quest, &best) : search_afresh(beam, quest, &best);
    if (!finished || best.length <= opening->length) {
        return NO_CELL;
    }
    advice->plan = best;
    return best.moves[opening->length];
}
