#include "view.h"

#include "pages/pages.h"
#include "progress/skills.h"
#include "words.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/base/integer.h"

static Phrase kicker_of(const Run *run) {
    const Drill *drill = range_drill(run);
    const Routine *routine = &run->routine;
    const Variant variant = range_state(run)->variant;
    if (routine->count > 0) {
        const Phrase step =
            tr_format("{routine}, {place} of {total}", arg_text(tr_in("routine", routine->name)),
                      arg_int(routine->current + 1), arg_int(routine->count));
        return variant_shown_title(step.text, variant);
    }
    if (range_state(run)->finder.is_on) {
        return tr_plural("{count} blind trial", "{count} blind trials", arg_int(FINDER_TRIALS));
    }
    return variant_is_usual(variant)
               ? tr_format("{skill}, level {level}", arg_message(SKILL_NAMES[drill->skill]),
                           arg_int(drill->level))
               : variant_shown_title(tr(SKILL_NAMES[drill->skill]), variant);
}

static Phrase score_and_rank(const Drill *drill, int32_t score) {
    return drill_ranks_earned(drill, score) > 0
               ? phrase("%s · %s", phrase_grouped(score).text, words_rank_for(drill, score))
               : phrase_grouped(score);
}

static void add_best(Overlay *overlay, const Drill *drill, const RangeHistoryRow *best) {
    if (best != NULL) {
        overlay_add_row(overlay, words_best_label(best),
                        score_and_rank(drill, history_row_points(best)), false);
    }
}

static void add_next_rank(Overlay *overlay, const Series *series, int32_t score) {
    const Drill *drill = series->drill;
    const int32_t earned = drill_ranks_earned(drill, score);
    if (earned < drill->rank_count) {
        overlay_add_row(overlay,
                        series->origin == ORIGIN_BUILT_IN ? tr("Next bot rank") : tr("Next rank"),
                        score_and_rank(drill, drill->ranks[earned].score), false);
    }
}

static void add_stats(Overlay *overlay, const Drill *drill, const RangeStats *stats) {
    overlay_add_row(overlay, tr("Score"), phrase_grouped(range_score(stats, drill)), true);
    overlay_add_row(overlay, tr("Accuracy"),
                    stats->shots > 0 ? words_percent(range_accuracy(stats), 1) : phrase(NO_NUMBER),
                    false);
    if (stats->kills > 0) {
        overlay_add_row(overlay, tr("Time per kill"),
                        words_seconds(range_seconds_per_kill(stats), 2), false);
    }
}

bool range_is_free_practice(const ViewContext *context) {
    const Run *run = context->run;
    return !run_is_occasion(run) && context->ghost == NULL && run->routine.count == 0 &&
           !range_state(run)->finder.is_on;
}

VariantChoice range_variant_choice(const Run *run, size_t index) {
    // Translators: buttons that make the targets so.
    static const char *const LABELS[VARIANT_CHOICES] = {TR_NOOP("Smaller"), TR_NOOP("Larger"),
                                                        TR_NOOP("Slower"), TR_NOOP("Faster")};
    GameStart start = {.options = run->options};
    Variant *variant = &start.options.variant;
    int32_t *steps = index < 2 ? &variant->size_steps : &variant->speed_steps;
    *steps = int_clamp(*steps + (index % 2 == 0 ? -1 : 1), -VARIANT_STEPS, VARIANT_STEPS);
    return (VariantChoice){tr(LABELS[index]), start};
}

static void add_practice(const ViewContext *context, Card *card) {
    const Run *run = context->run;
    card->mode = skills_suggest(context->history);
    const bool is_today = card->mode == run->mode && variant_is_usual(run->options.variant);
    overlay_add_row(&card->overlay, tr("Today’s drill"),
                    phrase("%s", is_today ? tr("This one") : words_drill(card->mode)), true);
    if (!is_today) {
        card_add_choice(card, tr("Today’s drill"), INTENT_CHOOSE_MODE);
    }
    card_add_choice(card, tr("Routines"), INTENT_ROUTINES);
    card_add_choice(card, tr("Drills"), INTENT_MODES);
    overlay_break_row(&card->overlay);
    for (size_t i = 0; i < VARIANT_CHOICES; i++) {
        const VariantChoice variant = range_variant_choice(run, i);
        card->starts[card->overlay.choice_count] = variant.start;
        card_add_choice(card, variant.label, INTENT_VARY);
    }
    card_add_choice(card, tr("More"), INTENT_VARIANTS);
}

static Phrase describe_drill(const ViewContext *context) {
    const char *about = words_about(range_drill(context->run));
    return range_state(context->run)->finder.is_on &&
                   assists_in_use(&context->settings->assists) != 0
               ? phrase("%s\n%s", about, tr("Of the assists, only automatic fire works here."))
               : phrase("%s", about);
}

static void describe_start(const ViewContext *context, Card *card) {
    const Drill *drill = range_drill(context->run);
    const Series series = series_of_run(context->history, context->run);
    const RangeHistoryRow *best = series_best(&series, 0);
    Overlay *overlay = &card->overlay;
    overlay->kicker = kicker_of(context->run);
    overlay->title = phrase("%s", words_drill_of_run(context->run));
    overlay->body = describe_drill(context);
    add_best(overlay, drill, range_state(context->run)->finder.is_on ? NULL : best);
    add_next_rank(overlay, &series, best != NULL ? history_row_points(best) : 0);
    card->shows_controls = true;
    card_add_choice(card, tr("Start"), INTENT_PLAY);
    if (range_is_free_practice(context)) {
        add_practice(context, card);
    }
}

static void describe_pause(const ViewContext *context, Card *card) {
    const Drill *drill = range_drill(context->run);
    const RangeState *state = range_state(context->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = variant_shown_title(words_drill_of_run(context->run), state->variant);
    overlay->body = tr_phrase("This run will count, marked as paused.");
    add_stats(overlay, drill, &state->stats);
    overlay_add_row(overlay, tr("Time left"),
                    tr_format("{seconds} s", arg_text(badge_clock(range_ticks_left(state)).text)),
                    false);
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
    (void)run;
    if (mode == RANGE_CUSTOM_MODE) {
        return (ModeText){tr_phrase("Your own drill"), tr_phrase("Play a drill from an INI file."),
                          false};
    }
    return (ModeText){phrase("%s", words_drill(mode)),
                      phrase("%s", words_about(catalogue_drill(mode))), false};
}

Phrase range_describe_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    Phrase text = mode != RANGE_CUSTOM_MODE
                      ? words_against_bots(words_rank_for(catalogue_drill(mode), record->score))
                      : (Phrase){0};
    phrase_add_item(&text, words_percent(record->stats[RANGE_STAT_ACCURACY] / 1000.0, 0).text);
    phrase_add_item(&text, record->assisted ? words_paused() : "");
    return text;
}
