// Picture Slide's text on the cards and in the menus.

#include "../rules/play.h"
#include "view.h"

static void add_best(const ViewContext *context, Overlay *overlay) {
    const Record *best = view_context_best(context);
    if (best != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, tr("Best"),
                        tr_plural("{count} move", "{count} moves", arg_int(best->score)), false);
    }
}

static void add_stats(const ViewContext *context, Overlay *overlay) {
    const SlideState *state = context->run->state;
    const char *label = view_context_is_new_best(context) ? tr("Moves: a new best!") : tr("Moves");
    overlay_add_row(overlay, state->assisted ? tr("Moves, assisted") : label,
                    phrase_grouped(state->moves), true);
    if (state->par > 0) {
        overlay_add_row(overlay, tr("Par, the fewest possible"), phrase_grouped(state->par), false);
    }
    overlay_add_row(overlay, tr("Time"), phrase_minutes(state->sliding_ticks / TICKS_PER_SECOND),
                    false);
    add_best(context, overlay);
}

static void describe_start(const ViewContext *context, Card *card) {
    const Run *run = context->run;
    const SlideState *state = run->state;
    Overlay *overlay = &card->overlay;
    overlay->title = tr_phrase("Picture Slide");
    overlay->body =
        tr_phrase("Scatter the picture, then slide its tiles home in as few moves as you can.");
    overlay_add_row(overlay, tr("Picture"),
                    phrase("%s", run_is_custom(run) ? tr_in("picture", "Your own")
                                                    : slide_picture_title(state->picture)),
                    false);
    overlay_add_row(overlay, tr("Tiles"), phrase("%d", board_cell_count(&state->board) - 1), false);
    add_best(context, overlay);
    card->shows_controls = true;
    card_add_choice(card, tr("Start"), INTENT_PLAY);
}

static void describe_end(const ViewContext *context, Card *card) {
    const SlideState *state = context->run->state;
    card->overlay.title =
        state->moves == state->par ? tr_phrase("Solved at Par!") : tr_phrase("Solved!");
    add_stats(context, &card->overlay);
    card_add_choice(card, tr("New game"), INTENT_NEW_GAME);
    card_add_choice(card, tr("Try again"), INTENT_RETRY);
}

void slide_cards_describe(const void *opaque, const ViewContext *context, Card *card) {
    const SlideView *view = opaque;
    const SlideState *state = context->run->state;
    card->overlay.kicker =
        phrase("%d × %d   ·   %s", state->board.side, state->board.side,
               tr_format("GAME {id}", arg_text(run_game_id(context->run).text)).text);
    card->overlay.emblem = image_cell(&view->picture->all_levels, 1, 1, 0);
    if (state->stage == SLIDE_NOT_STARTED) {
        describe_start(context, card);
    } else if (state->stage == SLIDE_OVER) {
        describe_end(context, card);
    } else {
        add_stats(context, &card->overlay);
        card->shows_controls = true;
    }
    // A race is on one square, which its ghost played too.
    if (run_is_custom(context->run) && context->ghost == NULL) {
        card_add_choice(card, tr("Crop"), INTENT_CROP);
    }
}

ModeText slide_cards_mode(const Run *run, const Scoreboard *board, int32_t mode) {
    (void)run;
    (void)board;
    if (mode == SLIDE_CUSTOM) {
        return (ModeText){tr_phrase("Your Own Picture"),
                          tr_phrase("Any photo, as JPEG, PNG, WebP, BMP or GIF."), false};
    }
    return (ModeText){tr_phrase("Postcards"), tr_phrase("Three views of the seaside."), false};
}

Phrase slide_cards_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    (void)mode;
    Phrase words = phrase_minutes(record->stats[SLIDE_STAT_SECONDS]);
    phrase_add_item(&words, slide_par_text(record->stats[SLIDE_STAT_PAR]).text);
    phrase_add_item(&words, record->assisted ? tr("With hints") : "");
    return words;
}

Phrase slide_par_text(int32_t par) {
    // Translators: as in golf, the result to aim for. Here it is the fewest moves possible.
    return par > 0 ? tr_format("Par {par}", arg_int(par)) : (Phrase){0};
}
