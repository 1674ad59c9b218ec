// Bubble Breaker's text on the cards and in the menus.

#include "view.h"

static const char *const MODE_NAMES[BUBBLES_MODE_COUNT] = {
    [BUBBLES_STANDARD] = TR_NOOP_IN("bubble mode", "Standard"),
    [BUBBLES_CONTINUOUS] = TR_NOOP_IN("bubble mode", "Continuous"),
    [BUBBLES_SHIFTER] = TR_NOOP_IN("bubble mode", "Shifter"),
    [BUBBLES_MEGASHIFT] = TR_NOOP_IN("bubble mode", "MegaShift"),
};

static const char *const MODE_BLURBS[BUBBLES_MODE_COUNT] = {
    [BUBBLES_STANDARD] = TR_NOOP("Bubbles fall, and columns close to the right."),
    [BUBBLES_CONTINUOUS] = TR_NOOP("Each column that you empty brings another."),
    [BUBBLES_SHIFTER] = TR_NOOP("Bubbles fall, and then roll to the right."),
    [BUBBLES_MEGASHIFT] = TR_NOOP("Bubbles roll right, and new columns come in."),
};

Phrase bubbles_par_text(const BubblesState *state) {
    return state->par != BUBBLES_NO_PAR ? phrase_grouped(state->par) : phrase("…");
}

Phrase bubbles_left_text(int32_t left) {
    return tr_plural("{count} bubble left", "{count} bubbles left", arg_int(left));
}

const char *bubbles_ending_text(const BubblesState *state) {
    return state->board.left == 0 ? tr_in("bubble board", "Cleared!") : tr("No More Pops");
}

Phrase bubbles_ending_detail(const BubblesState *state) {
    return state->board.left == 0 ? tr_format("Bonus +{points}", arg_int(state->stock.bonus))
                                  : bubbles_left_text(state->board.left);
}

static const char *option_label(const Run *run, BubblesOption option) {
    return tr(BUBBLES_OPTIONS[option].labels[run->options.values[option]]);
}

static Phrase kicker(const Run *run) {
    return phrase("%s  ·  %s  ·  %s", tr(MODE_NAMES[run->mode]),
                  option_label(run, BUBBLES_OPTION_SIZE),
                  option_label(run, BUBBLES_OPTION_COLOURS));
}

static void add_records(const ViewContext *context, Overlay *overlay) {
    const Records *records = view_context_records(context);
    if (view_context_best(context) != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, tr("Best"), puzzle_best_text(context), false);
    }
    if (records->games > 1) {
        overlay_add_row(overlay, tr("Games played"), phrase_grouped(records->games), false);
        overlay_add_row(overlay, tr("Average"), phrase_grouped(records_average(records)), false);
    }
}

static void describe_start(const ViewContext *context, Card *card) {
    const BubblesState *state = context->run->state;
    Overlay *overlay = &card->overlay;
    overlay->title = tr_phrase("Bubble Breaker");
    overlay->body = phrase("%s\n%s", tr("Pop bubbles of one colour that touch."),
                           state->stock.is_clearable ? tr("Think big: this board can be cleared.")
                                                     : tr("The bigger the group, the better."));
    if (view_context_records(context)->count == 0) {
        overlay_add_row(overlay, tr("A group of 2"), phrase("+2"), false);
        overlay_add_row(overlay, tr("A group of 10"), phrase("+90"), false);
    }
    overlay_add_row(overlay, tr("Clearing the board"),
                    phrase("+%s", phrase_grouped(state->stock.bonus).text), false);
    add_records(context, overlay);
    card->shows_controls = true;
    card_add_choice(card, tr("Start"), INTENT_PLAY);
}

static void add_score(const ViewContext *context, Overlay *overlay) {
    const BubblesState *state = context->run->state;
    const bool is_best = state->stage == RUN_OVER && view_context_is_new_best(context);
    const char *label = is_best ? tr("Score: a new best!") : tr("Score");
    overlay_add_row(overlay, state->hinted ? tr("Score, with hints") : label,
                    phrase_grouped(state->board.score), true);
    overlay_add_row(overlay, tr("Par"), bubbles_par_text(state), false);
}

static void describe_end(const ViewContext *context, Card *card) {
    const BubblesState *state = context->run->state;
    Overlay *overlay = &card->overlay;
    overlay->title = phrase("%s", bubbles_ending_text(state));
    if (state->board.left == 0) {
        overlay_add_row(overlay, tr("Bonus"),
                        phrase("+%s", phrase_grouped(state->stock.bonus).text), false);
    } else {
        overlay_add_row(overlay, tr("No bonus"), bubbles_left_text(state->board.left), false);
    }
    add_score(context, overlay);
    add_records(context, overlay);
    card_add_choice(card, tr("New game"), INTENT_NEW_GAME);
    card_add_choice(card, tr("Undo"), INTENT_UNDO);
    card_add_choice(card, tr("Try again"), INTENT_RETRY);
}

static void describe_pause(const ViewContext *context, Card *card) {
    const BubblesState *state = context->run->state;
    add_score(context, &card->overlay);
    overlay_add_row(&card->overlay, tr("Bubbles left"), phrase_grouped(state->board.left), false);
    overlay_add_row(&card->overlay, tr("Game"), run_game_id(context->run), false);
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
    return (ModeText){tr_phrase(MODE_NAMES[mode]), tr_phrase(MODE_BLURBS[mode]), false};
}

Phrase bubbles_cards_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    (void)mode;
    const int32_t left = record->stats[BUBBLES_STAT_LEFT];
    Phrase words =
        left == 0 ? phrase("%s", tr_in("bubble board", "Cleared")) : bubbles_left_text(left);
    phrase_add_item(&words, record->assisted ? tr("With hints") : "");
    return words;
}
