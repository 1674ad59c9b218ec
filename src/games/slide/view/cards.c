// Picture Slide's text on the cards and in the menus.

#include "../rules/play.h"
#include "view.h"

static void add_best(const ViewContext *context, Overlay *overlay) {
    const Record *best = view_context_best(context);
    if (best != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, "Best", phrase("%s moves", phrase_grouped(best->score).text),
                        false);
    }
}

static void add_stats(const ViewContext *context, Overlay *overlay) {
    const SlideState *state = context->run->state;
    const char *label = view_context_is_new_best(context) ? "Moves: a new best!" : "Moves";
    overlay_add_row(overlay, state->assisted ? "Moves, assisted" : label,
                    phrase_grouped(state->moves), true);
    if (state->par > 0) {
        overlay_add_row(overlay, "Par, the fewest possible", phrase("%d", state->par), false);
    }
    overlay_add_row(overlay, "Time", phrase_minutes(state->sliding_ticks / TICKS_PER_SECOND),
                    false);
    add_best(context, overlay);
}

static void describe_start(const ViewContext *context, Card *card) {
    const Run *run = context->run;
    const SlideState *state = run->state;
    Overlay *overlay = &card->overlay;
    overlay->title = phrase("Picture Slide");
    text_format(overlay->body.text, sizeof overlay->body.text,
                "Scatter the picture, then slide its tiles home in as few moves as you can.");
    overlay_add_row(
        overlay, "Picture",
        phrase("%s", run_is_custom(run) ? "Your own" : slide_picture_title(state->picture)), false);
    overlay_add_row(overlay, "Tiles", phrase("%d", board_cell_count(&state->board) - 1), false);
    add_best(context, overlay);
    card->shows_controls = true;
    card_add_choice(card, "Start", INTENT_PLAY);
}

static void describe_end(const ViewContext *context, Card *card) {
    const SlideState *state = context->run->state;
    card->overlay.title = phrase("%s", state->moves == state->par ? "Solved at Par!" : "Solved!");
    add_stats(context, &card->overlay);
    card_add_choice(card, "New game", INTENT_NEW_GAME);
    card_add_choice(card, "Try again", INTENT_RETRY);
}

void slide_cards_describe(const void *opaque, const ViewContext *context, Card *card) {
    const SlideView *view = opaque;
    const SlideState *state = context->run->state;
    card->overlay.kicker = phrase("%d × %d   ·   GAME %s", state->board.side, state->board.side,
                                  run_game_id(context->run).text);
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
        card_add_choice(card, "Crop", INTENT_CROP);
    }
}

ModeText slide_cards_mode(const Run *run, const Scoreboard *board, int32_t mode) {
    static const ModeText TEXTS[] = {
        [SLIDE_POSTCARDS] = {{"Postcards"}, {"Three views of the seaside."}, false},
        [SLIDE_CUSTOM] = {{"Your Own Picture"},
                          {"Any photo, as JPEG, PNG, WebP, BMP or GIF."},
                          false},
    };
    (void)run;
    (void)board;
    return TEXTS[mode];
}

Phrase slide_cards_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    (void)mode;
    const int32_t par = record->stats[SLIDE_STAT_PAR];
    Phrase words = phrase_minutes(record->stats[SLIDE_STAT_SECONDS]);
    if (par > 0) {
        text_append(words.text, sizeof words.text, ", par %d", par);
    }
    return phrase("%s%s", words.text, record->assisted ? ", assisted" : "");
}
