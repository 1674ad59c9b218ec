// Bubble Breaker's text on the cards and in the menus.

#include "view.h"

static const ModeText MODES[BUBBLES_MODE_COUNT] = {
    [BUBBLES_STANDARD] = {{"Standard"}, {"Bubbles fall, and columns close to the right."}, false},
    [BUBBLES_CONTINUOUS] = {{"Continuous"}, {"Each column that you empty brings another."}, false},
    [BUBBLES_SHIFTER] = {{"Shifter"}, {"Bubbles fall, and then roll to the right."}, false},
    [BUBBLES_MEGASHIFT] = {{"MegaShift"}, {"Bubbles roll right, and new columns come in."}, false},
};

Phrase bubbles_par_text(const BubblesState *state) {
    return state->par != BUBBLES_NO_PAR ? phrase_grouped(state->par) : phrase("…");
}

Phrase bubbles_left_text(int32_t left) {
    return phrase_counted(left, "bubble left", "bubbles left");
}

const char *bubbles_ending_text(const BubblesState *state) {
    return state->board.left == 0 ? "Cleared!" : "No More Pops";
}

static const char *option_label(const Run *run, BubblesOption option) {
    return BUBBLES_OPTIONS[option].labels[run->options.values[option]];
}

static Phrase kicker(const Run *run) {
    return phrase("%s  ·  %s  ·  %s", MODES[run->mode].name.text,
                  option_label(run, BUBBLES_OPTION_SIZE),
                  option_label(run, BUBBLES_OPTION_COLOURS));
}

static void add_records(const ViewContext *context, Overlay *overlay) {
    const Records *records = view_context_records(context);
    if (view_context_best(context) != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, "Best", puzzle_best_text(context), false);
    }
    if (records->games > 1) {
        overlay_add_row(overlay, "Games played", phrase_grouped(records->games), false);
        overlay_add_row(overlay, "Average", phrase_grouped(records_average(records)), false);
    }
}

static void describe_start(const ViewContext *context, Card *card) {
    const BubblesState *state = context->run->state;
    Overlay *overlay = &card->overlay;
    overlay->title = phrase("Bubble Breaker");
    text_format(overlay->body.text, sizeof overlay->body.text,
                "Pop bubbles of one colour that touch.\n%s",
                state->stock.is_clearable ? "Think big: this board can be cleared."
                                          : "The bigger the group, the better.");
    if (view_context_records(context)->count == 0) {
        overlay_add_row(overlay, "A group of 2", phrase("+2"), false);
        overlay_add_row(overlay, "A group of 10", phrase("+90"), false);
    }
    overlay_add_row(overlay, "Clearing the board",
                    phrase("+%s", phrase_grouped(state->stock.bonus).text), false);
    add_records(context, overlay);
    card->shows_controls = true;
    card_add_choice(card, "Start", INTENT_PLAY);
}

static void add_score(const ViewContext *context, Overlay *overlay) {
    const BubblesState *state = context->run->state;
    const bool is_best = state->stage == RUN_OVER && view_context_is_new_best(context);
    const char *label = is_best ? "Score: a new best!" : "Score";
    overlay_add_row(overlay, state->hinted ? "Score, with hints" : label,
                    phrase_grouped(state->board.score), true);
    overlay_add_row(overlay, "Par", bubbles_par_text(state), false);
}

static void describe_end(const ViewContext *context, Card *card) {
    const BubblesState *state = context->run->state;
    Overlay *overlay = &card->overlay;
    overlay->title = phrase("%s", bubbles_ending_text(state));
    if (state->board.left == 0) {
        overlay_add_row(overlay, "Bonus", phrase("+%s", phrase_grouped(state->stock.bonus).text),
                        false);
    } else {
        overlay_add_row(overlay, "No bonus", bubbles_left_text(state->board.left), false);
    }
    add_score(context, overlay);
    add_records(context, overlay);
    card_add_choice(card, "New game", INTENT_NEW_GAME);
    card_add_choice(card, "Undo", INTENT_UNDO);
    card_add_choice(card, "Try again", INTENT_RETRY);
}

static void describe_pause(const ViewContext *context, Card *card) {
    const BubblesState *state = context->run->state;
    add_score(context, &card->overlay);
    overlay_add_row(&card->overlay, "Bubbles left", phrase_grouped(state->board.left), false);
    overlay_add_row(&card->overlay, "Game", run_game_id(context->run), false);
    card->shows_controls = true;
}

void bubbles_cards_describe(const void *opaque, const ViewContext *context, Card *card) {
    const Image *atlas = &((const BubblesView *)opaque)->atlas.all_levels;
    const BubblesState *state = context->run->state;
    card->overlay.kicker = kicker(context->run);
    card->overlay.emblem = atlas_sprite(atlas, state->board.left == 0 ? ATLAS_TROPHY : ATLAS_HEAP);
    switch (state->stage) {
    case RUN_AT_BREAK:
        describe_start(context, card);
        break;
    case RUN_LIVE:
        describe_pause(context, card);
        break;
    case RUN_OVER:
        describe_end(context, card);
        break;
    }
}

ModeText bubbles_cards_mode(const Run *run, const Scoreboard *board, int32_t mode) {
    (void)run;
    (void)board;
    return MODES[mode];
}

Phrase bubbles_cards_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    (void)mode;
    const int32_t left = record->stats[BUBBLES_STAT_LEFT];
    const Phrase ending = left == 0 ? phrase("Cleared") : phrase("%d left", left);
    return phrase("%s%s", ending.text, record->assisted ? ", with hints" : "");
}
