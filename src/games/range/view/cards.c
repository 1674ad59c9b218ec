#include "view.h"

#include "pages/pages.h"
#include "progress/skills.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/base/integer.h"

#include <ctype.h>

static Phrase kicker_of(const Run *run) {
    const Drill *drill = range_drill(run);
    const Routine *routine = &run->routine;
    const Variant variant = range_state(run)->variant;
    Phrase kicker = variant_is_usual(variant)
                        ? phrase("%s, level %d", SKILL_NAMES[drill->skill], drill->level)
                        : variant_title(SKILL_NAMES[drill->skill], variant);
    if (routine->count > 0) {
        kicker = variant_title(
            phrase("%s, %d of %d", routine->name, routine->current + 1, routine->count).text,
            variant);
    } else if (range_state(run)->finder.is_on) {
        kicker = phrase("%d blind trials", FINDER_TRIALS);
    }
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
                        score_and_rank(drill, history_row_points(best)), false);
    }
}

static void add_next_rank(Overlay *overlay, const Series *series, int32_t score) {
    const Drill *drill = series->drill;
    const int32_t earned = drill_ranks_earned(drill, score);
    if (earned < drill->rank_count) {
        overlay_add_row(overlay, series->origin == ORIGIN_BUILT_IN ? "Next bot rank" : "Next rank",
                        score_and_rank(drill, drill->ranks[earned].score), false);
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

bool range_is_free_practice(const ViewContext *context) {
    const Run *run = context->run;
    return !run_is_occasion(run) && context->ghost == NULL && run->routine.count == 0 &&
           !range_state(run)->finder.is_on;
}

VariantChoice range_variant_choice(const Run *run, size_t index) {
    static const char *const LABELS[VARIANT_CHOICES] = {"Smaller", "Larger", "Slower", "Faster"};
    GameStart start = {.options = run->options};
    Variant *variant = &start.options.variant;
    int32_t *steps = index < 2 ? &variant->size_steps : &variant->speed_steps;
    *steps = int_clamp(*steps + (index % 2 == 0 ? -1 : 1), -VARIANT_STEPS, VARIANT_STEPS);
    return (VariantChoice){LABELS[index], start};
}

static void add_practice(const ViewContext *context, Card *card) {
    const Run *run = context->run;
    card->mode = skills_suggest(context->history);
    const bool is_today = card->mode == run->mode && variant_is_usual(run->options.variant);
    overlay_add_row(&card->overlay, "Today’s drill",
                    phrase("%s", is_today ? "This one" : catalogue_drill(card->mode)->name), true);
    if (!is_today) {
        card_add_choice(card, "Today’s drill", INTENT_CHOOSE_MODE);
    }
    card_add_choice(card, "Routines", INTENT_ROUTINES);
    card_add_choice(card, "Drills", INTENT_MODES);
    overlay_break_row(&card->overlay);
    for (size_t i = 0; i < VARIANT_CHOICES; i++) {
        const VariantChoice variant = range_variant_choice(run, i);
        card->starts[card->overlay.choice_count] = variant.start;
        card_add_choice(card, variant.label, INTENT_VARY);
    }
    card_add_choice(card, "More", INTENT_VARIANTS);
}

static void describe_start(const ViewContext *context, Card *card) {
    const Drill *drill = range_drill(context->run);
    const Series series = series_of_run(context->history, context->run);
    const RangeHistoryRow *best = series_best(&series, 0);
    Overlay *overlay = &card->overlay;
    overlay->kicker = kicker_of(context->run);
    overlay->title = phrase("%s", drill->name);
    text_format(overlay->body.text, sizeof overlay->body.text, "%s", drill->about);
    add_best(overlay, drill, range_state(context->run)->finder.is_on ? NULL : best);
    add_next_rank(overlay, &series, best != NULL ? history_row_points(best) : 0);
    card->shows_controls = true;
    card_add_choice(card, "Start", INTENT_PLAY);
    if (range_is_free_practice(context)) {
        add_practice(context, card);
    }
}

static void describe_pause(const ViewContext *context, Card *card) {
    const Drill *drill = range_drill(context->run);
    const RangeState *state = range_state(context->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = variant_title(drill->name, state->variant);
    text_format(overlay->body.text, sizeof overlay->body.text,
                "This run will count, marked as paused.");
    add_stats(overlay, drill, &state->stats);
    overlay_add_row(overlay, "Time left", phrase("%s s", badge_clock(range_ticks_left(state)).text),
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
        return (ModeText){phrase("Your own drill"), phrase("Play a drill from an INI file."),
                          false};
    }
    const Drill *drill = catalogue_drill(mode);
    return (ModeText){phrase("%s", drill->name), phrase("%s", drill->about), false};
}

Phrase range_describe_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    Phrase text = phrase("%.0f%%%s", record->stats[RANGE_STAT_ACCURACY] / 10.0,
                         record->assisted ? ", paused" : "");
    if (mode != RANGE_CUSTOM_MODE) {
        text = phrase("%s against bots, %.16s",
                      drill_rank_name(catalogue_drill(mode), record->score), text.text);
    }
    return text;
}
