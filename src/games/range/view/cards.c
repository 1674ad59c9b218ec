#include "view.h"

#include "pages/progress.h"

#include "boardwalk/art/badges.h"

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

static void add_best(Overlay *overlay, const Drill *drill, const RangeHistoryRow *best) {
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

static void add_stats(Overlay *overlay, const Drill *drill, const RangeStats *stats) {
    overlay_add_row(overlay, "Score", phrase_grouped(range_score(stats, drill)), true);
    overlay_add_row(
        overlay, "Accuracy",
        stats->shots > 0 ? phrase("%.1f%%", 100.0 * range_accuracy(stats)) : phrase("–"), false);
    if (stats->kills > 0) {
        overlay_add_row(overlay, "Time per kill", phrase("%.2f s", range_seconds_per_kill(stats)),
                        false);
    }
}

static void add_suggestion(const ViewContext *context, Card *card) {
    const Run *run = context->run;
    card->mode = progress_suggest(context->history, run);
    const char *name =
        card->mode == run->mode ? "This one" : range_content(run)->drills[card->mode].name;
    overlay_add_row(&card->overlay, "Today’s drill", phrase("%s", name), true);
    if (card->mode != run->mode) {
        card_add_choice(card, "Today’s drill", INTENT_CHOOSE_MODE);
    }
}

static void describe_start(const ViewContext *context, Card *card) {
    const Drill *drill = range_drill(context->run);
    const Series series = series_of(context->history, context->run, context->run->mode);
    const RangeHistoryRow *best = series_best(&series, NULL);
    Overlay *overlay = &card->overlay;
    overlay->kicker = kicker_of(drill);
    overlay->title = phrase("%s", drill->name);
    text_format(overlay->body, sizeof overlay->body, "%s", drill->about);
    add_best(overlay, drill, best);
    add_next_rank(overlay, drill, best != NULL ? best->score : 0);
    card->shows_controls = true;
    card_add_choice(card, "Start", INTENT_PLAY);
    if (!run_is_occasion(context->run) && context->ghost == NULL) {
        add_suggestion(context, card);
    }
}

static void describe_pause(const ViewContext *context, Card *card) {
    const Drill *drill = range_drill(context->run);
    const RangeState *state = range_state(context->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = phrase("%s", drill->name);
    text_format(overlay->body, sizeof overlay->body, "This run will count, marked as paused.");
    add_stats(overlay, drill, &state->stats);
    overlay_add_row(overlay, "Time left",
                    phrase("%s s", badge_clock(DRILL_TICKS - state->tick).text), false);
    card->shows_controls = true;
}

void range_cards_describe(const void *view, const ViewContext *context, Card *card) {
    (void)view;
    if (run_stage(context->run) == RUN_LIVE) {
        describe_pause(context, card);
    } else {
        describe_start(context, card);
    }
}

ModeText range_describe_mode(const Run *run, const Scoreboard *board, int32_t mode) {
    (void)board;
    if (mode == RANGE_CUSTOM_MODE) {
        return (ModeText){phrase("Your own drill"), phrase("Play a drill from an INI file."),
                          false};
    }
    const Drill *drill = &range_content(run)->drills[mode];
    return (ModeText){phrase("%s", drill->name), phrase("%s", drill->about), false};
}

Phrase range_describe_record(const Run *run, int32_t mode, const Record *record) {
    Phrase text = phrase("%.0f%%%s", record->stats[RANGE_STAT_ACCURACY] / 10.0,
                         record->assisted ? ", paused" : "");
    const Drill *drill = &range_content(run)->drills[mode];
    if (mode != RANGE_CUSTOM_MODE) {
        text = phrase("%s, %s", drill_rank_name(drill, record->score), text.text);
    }
    return text;
}
