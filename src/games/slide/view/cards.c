#include "cards.h"

#include "../rules/play.h"

static bool is_new_best(const Situation *situation) {
    const SlideState *state = situation->run->state;
    const Record *best = situation_best(situation);
    return best != NULL && slide_is_solved(state) && best->run_id == situation->run->id &&
           best->score == state->moves;
}

static void add_best(const Situation *situation, Overlay *overlay) {
    const Record *best = situation_best(situation);
    if (best != NULL && !is_new_best(situation)) {
        overlay_add_row(overlay, "Best", phrase("%s moves", phrase_grouped(best->score).text),
                        false);
    }
}

static void add_figures(const Situation *situation, Overlay *overlay) {
    const SlideState *state = situation->run->state;
    const char *label = is_new_best(situation) ? "Moves: a new best!" : "Moves";
    overlay_add_row(overlay, state->assisted ? "Moves, assisted" : label,
                    phrase_grouped(state->moves), true);
    if (state->par > 0) {
        overlay_add_row(overlay, "Par, the fewest possible", phrase("%d", state->par), false);
    }
    overlay_add_row(overlay, "Time", phrase_minutes(state->sliding_ticks / TICKS_PER_SECOND),
                    false);
    add_best(situation, overlay);
}

static void describe_start(const Situation *situation, Card *card) {
    const Run *run = situation->run;
    const SlideState *state = run->state;
    Overlay *overlay = &card->overlay;
    overlay->title = phrase("Picture Slide");
    text_format(overlay->body, sizeof overlay->body,
                "Scatter the picture, then slide its tiles home in as few moves as you can.");
    overlay_add_row(
        overlay, "Picture",
        phrase("%s", run_is_own(run) ? "Your own" : slide_picture_title(state->picture)), false);
    overlay_add_row(overlay, "Tiles", phrase("%d", board_cell_count(&state->board) - 1), false);
    add_best(situation, overlay);
    card->shows_controls = true;
    card_offer(card, "Start", INTENT_PLAY);
}

static void describe_end(const Situation *situation, Card *card) {
    const SlideState *state = situation->run->state;
    card->overlay.title = phrase("%s", state->moves == state->par ? "Solved at Par!" : "Solved!");
    add_figures(situation, &card->overlay);
    card_offer(card, "New game", INTENT_NEW_GAME);
    card_offer(card, "Try again", INTENT_RETRY);
}

void slide_cards_describe(const Image *picture, const Situation *situation, Card *card) {
    const SlideState *state = situation->run->state;
    card->overlay.kicker = phrase("%d × %d   ·   GAME %s", state->board.side, state->board.side,
                                  run_game_id(situation->run).text);
    card->overlay.emblem = image_cell(picture, 1, 1, 0);
    if (state->stage == SLIDE_UNOPENED) {
        describe_start(situation, card);
    } else if (state->stage == SLIDE_OVER) {
        describe_end(situation, card);
    } else {
        add_figures(situation, &card->overlay);
        card->shows_controls = true;
    }
}

ModeText slide_cards_mode(const Run *run, const Scoreboard *board, int32_t mode) {
    static const ModeText TEXTS[] = {
        [SLIDE_POSTCARDS] = {{"Postcards"}, {"Three views of the seaside."}, false},
        [SLIDE_OWN] = {{"Your Own Picture"}, {"Any photo, as JPEG, PNG, BMP or GIF."}, false},
    };
    (void)run;
    (void)board;
    return TEXTS[mode];
}

Phrase slide_cards_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    (void)mode;
    const int32_t par = record->figures[SLIDE_FIGURE_PAR];
    Phrase words = phrase_minutes(record->figures[SLIDE_FIGURE_SECONDS]);
    if (par > 0) {
        text_append(words.text, sizeof words.text, ", par %d", par);
    }
    return phrase("%s%s", words.text, record->marked ? ", assisted" : "");
}
