#include "view.h"

#include "modes.h"

#include "boardwalk/aiming/badges.h"

#include <ctype.h>

static Phrase kicker_of(const Drill *drill) {
    Phrase kicker = phrase("%s, level %d", FAMILY_NAMES[drill->family], drill->level);
    for (char *letter = kicker.text; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return kicker;
}

static Phrase score_and_rank(const Drill *drill, int32_t score) {
    return drill_ranks_earned(drill, score) > 0
               ? phrase("%s, %s", phrase_grouped(score).text, drill_rank_name(drill, score))
               : phrase_grouped(score);
}

static void add_best(Overlay *overlay, const Drill *drill, const Record *best) {
    if (best != NULL) {
        overlay_add_row(overlay, best->marked ? "Best (paused)" : "Best",
                        score_and_rank(drill, best->score), false);
    }
}

static void add_next_rank(Overlay *overlay, const Drill *drill, int32_t score) {
    const int32_t earned = drill_ranks_earned(drill, score);
    if (earned < drill->rank_count) {
        overlay_add_row(overlay, "Next rank", score_and_rank(drill, drill->ranks[earned].score),
                        false);
    }
}

static void add_figures(Overlay *overlay, const Drill *drill, const RangeTally *tally) {
    overlay_add_row(overlay, "Score", phrase_grouped(tally_score(tally, drill)), true);
    overlay_add_row(overlay, "Accuracy", phrase("%.1f%%", 100.0 * tally_accuracy(tally)), false);
    if (tally->kills > 0) {
        overlay_add_row(overlay, "Time per kill", phrase("%.2f s", tally_seconds_per_kill(tally)),
                        false);
    }
}

static void describe_start(const Situation *situation, Card *card) {
    const Drill *drill = range_drill(situation->run);
    const Record *best = range_best(situation);
    Overlay *overlay = &card->overlay;
    overlay->kicker = kicker_of(drill);
    overlay->title = phrase("%s", drill->name);
    text_format(overlay->body, sizeof overlay->body, "%s", drill->about);
    add_best(overlay, drill, best);
    add_next_rank(overlay, drill, best != NULL ? best->score : 0);
    card->shows_controls = true;
    card_offer(card, "Start", INTENT_PLAY);
}

static void describe_pause(const Situation *situation, Card *card) {
    const Drill *drill = range_drill(situation->run);
    const RangeState *state = range_state(situation->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = phrase("%s", drill->name);
    text_format(overlay->body, sizeof overlay->body, "This run will count, marked as paused.");
    add_figures(overlay, drill, &state->tally);
    overlay_add_row(overlay, "Time left",
                    phrase("%s s", badge_clock(DRILL_TICKS - state->tick).text), false);
    card->shows_controls = true;
}

static void describe_end(const Situation *situation, Card *card) {
    const Drill *drill = range_drill(situation->run);
    const RangeTally *tally = &range_state(situation->run)->tally;
    const int32_t score = tally_score(tally, drill);
    const Record *best = range_best(situation);
    const bool is_best = best != NULL && best->run_id == situation->run->id && score > 0;
    Overlay *overlay = &card->overlay;
    overlay->kicker = phrase("%s", drill->name);
    overlay->title = phrase(
        "%s", drill_ranks_earned(drill, score) > 0 ? drill_rank_name(drill, score) : "Time!");
    text_format(overlay->body, sizeof overlay->body, "%s%s%s", is_best ? "Your best yet." : "",
                is_best && tally->paused ? " " : "", tally->paused ? "This run was paused." : "");
    add_figures(overlay, drill, tally);
    add_best(overlay, drill, is_best ? NULL : best);
    add_next_rank(overlay, drill, score);
    card_offer(card, "Again", INTENT_NEW_GAME);
}

void range_cards_describe(const Situation *situation, Card *card) {
    switch (run_stage(situation->run)) {
    case RUN_AT_BREAK:
        describe_start(situation, card);
        break;
    case RUN_LIVE:
        describe_pause(situation, card);
        break;
    case RUN_OVER:
        describe_end(situation, card);
        break;
    }
}
