#include "view.h"

#include "review/progress.h"

#include "boardwalk/hud/badges.h"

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

static void add_best(Overlay *overlay, const Drill *drill, const RangeEntry *best) {
    if (best != NULL) {
        overlay_add_row(overlay, best->paused ? "Best (paused)" : "Best",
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
    overlay_add_row(
        overlay, "Accuracy",
        tally->shots > 0 ? phrase("%.1f%%", 100.0 * tally_accuracy(tally)) : phrase("–"), false);
    if (tally->kills > 0) {
        overlay_add_row(overlay, "Time per kill", phrase("%.2f s", tally_seconds_per_kill(tally)),
                        false);
    }
}

static void add_suggestion(const Situation *situation, Card *card) {
    const Run *run = situation->run;
    card->mode = progress_suggest(situation->journal, run);
    const char *name =
        card->mode == run->mode ? "This one" : range_content(run)->drills[card->mode].name;
    overlay_add_row(&card->overlay, "Today’s drill", phrase("%s", name), true);
    if (card->mode != run->mode) {
        card_offer(card, "Today’s drill", INTENT_CHOOSE_MODE);
    }
}

static void describe_start(const Situation *situation, Card *card) {
    const Drill *drill = range_drill(situation->run);
    const Series series = series_of(situation->journal, situation->run, situation->run->mode);
    const RangeEntry *best = series_best(&series, NULL);
    Overlay *overlay = &card->overlay;
    overlay->kicker = kicker_of(drill);
    overlay->title = phrase("%s", drill->name);
    text_format(overlay->body, sizeof overlay->body, "%s", drill->about);
    add_best(overlay, drill, best);
    add_next_rank(overlay, drill, best != NULL ? best->score : 0);
    card->shows_controls = true;
    card_offer(card, "Start", INTENT_PLAY);
    add_suggestion(situation, card);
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

void range_cards_describe(const Situation *situation, Card *card) {
    if (run_stage(situation->run) == RUN_LIVE) {
        describe_pause(situation, card);
    } else {
        describe_start(situation, card);
    }
}
