#include "tour_cards.h"

#include "../../../rules/levels/goal.h"
#include "../../../rules/play.h"
#include "../../map/catalogue.h"
#include "../icons.h"
#include "ceremony.h"
#include "news.h"
#include "pictures.h"

#include "boardwalk/ui/widgets.h"

// By then a card's emblem has grown to its size.
#define EMBLEM_SECONDS 0.3F

static Phrase seconds_of(int32_t ticks) {
    return tr_format("{seconds} s", arg_decimal(seconds_in(ticks), 1));
}

static Phrase level_kicker(Gallery gallery) {
    if (gallery.state->mode == MODE_ENDLESS) {
        return tr_format("ENDLESS, ROUND {round}", arg_int(gallery.state->round.number));
    }
    const int32_t number = gallery.state->level + 1;
    return gallery.state->mode == MODE_SINGLE
               ? tr_format("LEVEL {number}", arg_int(number))
               : tr_format("LEVEL {number} OF {total}", arg_int(number),
                           arg_int(gallery.content->level_count));
}

static void describe_level_start(Gallery gallery, const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const Stage *level = gallery_stage(gallery);
    const int32_t bonus_ticks = gallery_stats(gallery)->bonus_ticks;
    overlay->kicker = level_kicker(gallery);
    overlay->title = phrase("%s", shown_stage_name(level->name));
    overlay->body = phrase("%s", shown_hint(level->hint));
    overlay_add_row(overlay, tr("Time limit"), tr_format("{seconds} s", arg_int(level->seconds)),
                    false);
    if (bonus_ticks > 0) {
        overlay_add_row(overlay, tr("Bonus time"), phrase("+%s", seconds_of(bonus_ticks).text),
                        true);
    }
    overlay_add_row(
        overlay, tr("Points for gold"),
        phrase_grouped(scoring_points_for_medal(gallery, gallery.state->level, MEDAL_GOLD)), false);
    const bool under_way = gallery.state->mode == MODE_CLASSIC && gallery.state->level > 0;
    const Record *best = view_context_best(context);
    if (!under_way && best != NULL) {
        overlay_add_row(overlay, tr("High score"), phrase_grouped(best->score), false);
    }
    card->shows_controls = true;
    card_add_choice(card, tr("Start"), INTENT_PLAY);
    if (under_way) {
        card_add_choice(card, tr("Restart"), INTENT_ASK_RESTART);
    }
}

// The picture takes no room: it is only the confetti, which bursts from the emblem below it.
static void celebrate_prize(const GamePageContext *page, Rect area) {
    const GalleryView *view = page->view;
    const Gallery gallery = gallery_of(page->context->run);
    const Medal prize =
        gallery.state->mode == MODE_ENDLESS
            ? scoring_endless_medal(&gallery.content->endless, gallery.state->round.number)
            : scoring_medal(gallery, view->latest.level);
    ceremony_celebrate(page, prize, EMBLEM_SECONDS, point(area.x + 64.0F, area.y + 64.0F));
}

static void add_level_results(const GalleryView *view, Gallery gallery, Card *card) {
    static const char *const TITLES[MEDAL_COUNT] = {TR_NOOP("No prize"), TR_NOOP("Bronze Prize!"),
                                                    TR_NOOP("Silver Prize!"),
                                                    TR_NOOP("Gold Prize!")};
    Overlay *overlay = &card->overlay;
    const int32_t level = view->latest.level;
    const LevelStats *stats = &gallery.state->level_stats[level];
    const Medal prize = scoring_medal(gallery, level);
    const int32_t points = scoring_level_points(gallery, level);
    overlay->kicker = tr_format("LEVEL {number} COMPLETE", arg_int(level + 1));
    overlay->title = tr_phrase(TITLES[prize]);
    overlay->emblem = icon_of_medal(view, prize);
    card->illustrate = celebrate_prize;
    overlay_add_row(overlay, tr("Bullseyes"), widget_place_text(stats->bulls, stats->hits), false);
    overlay_add_row(overlay, tr("Best streak"), phrase_grouped(stats->best_streak), false);
    overlay_add_row(overlay, tr("Points from hits"), phrase_grouped(stats->points), false);
    overlay_add_row(overlay, tr("Accuracy"),
                    phrase("%s   +%s",
                           phrase_percent(phrase_grouped(level_accuracy_percent(stats))).text,
                           phrase_grouped(points - stats->points).text),
                    false);
    overlay_add_row(overlay, tr("Level score"), phrase_grouped(points), true);
    overlay->body = prize == MEDAL_GOLD ? tr_phrase("The best on the shelf.")
                                        : news_of_shortfall(gallery, level);
}

static void describe_tour_results(const GalleryView *view, Gallery gallery, Card *card) {
    Overlay *overlay = &card->overlay;
    add_level_results(view, gallery, card);
    if (gallery.state->phase != LEVEL_WON) {
        overlay->footnote = tr_format(
            "You carry {seconds} s over to the next level.",
            arg_decimal(seconds_in(gallery.state->level_stats[view->latest.level].ticks_left), 1));
    }
    card_add_choice(card, gallery.state->phase == LEVEL_WON ? tr("Final score") : tr("Next level"),
                    INTENT_NEXT_LEVEL);
}

static void describe_single_results(const GalleryView *view, Gallery gallery,
                                    const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const Record *best = view_context_best(context);
    add_level_results(view, gallery, card);
    if (view_context_is_new_best(context)) {
        overlay->footnote = tr_phrase("A new high score for this level!");
    } else if (best != NULL) {
        overlay->footnote = tr_format("The high score is {score}.", arg_int(best->score));
    }
    card_add_choice(card, tr("Play again"), INTENT_NEW_GAME);
}

static Phrase score_with_retries(const Record *record) {
    const Phrase score = phrase_grouped(record->score);
    return record->assisted ? phrase("%s (%s)", score.text, modes_retries(record).text) : score;
}

static const char *score_label(const ViewContext *context) {
    return view_context_is_new_best(context) ? tr("New high score!") : tr("Score");
}

static void add_record_rows(Overlay *overlay, const Record *record, const char *label) {
    overlay_add_row(overlay, tr("Levels completed"),
                    phrase_grouped(record->stats[GALLERY_STAT_PROGRESS]), false);
    overlay_add_row(overlay, tr("Hits"), phrase_grouped(record->stats[GALLERY_STAT_HITS]), false);
    overlay_add_row(overlay, tr("Shots"), phrase_grouped(record->stats[GALLERY_STAT_SHOTS]), false);
    overlay_add_row(overlay, label, score_with_retries(record), true);
}

static void add_high_score(Overlay *overlay, const ViewContext *context) {
    const Record *best = view_context_best(context);
    if (best != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, tr("High score"), score_with_retries(best), false);
    }
}

static void add_result(Overlay *overlay, const ViewContext *context) {
    const Run *run = context->run;
    Record result = {0};
    run->rules->result(run->content, run->state, &result);
    add_record_rows(overlay, &result, score_label(context));
    add_high_score(overlay, context);
}

static void describe_endless_start(Gallery gallery, const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const Endless *endless = &gallery.content->endless;
    overlay->kicker = tr_phrase("SHOOTING GALLERY");
    overlay->title = phrase("%s", shown_stage_name(endless->stage.name));
    overlay->body = phrase("%s", shown_hint(endless->stage.hint));
    overlay_add_row(overlay, tr("You start with"),
                    tr_format("{seconds} s", arg_int(endless->stage.seconds)), false);
    overlay_add_row(overlay, tr("For gold"),
                    tr_format("Round {round}", arg_int(endless->gold_round)), false);
    add_high_score(overlay, context);
    card->shows_controls = true;
    card_add_choice(card, tr("Start"), INTENT_PLAY);
}

static Phrase describe_endless_prize(const Endless *endless, Medal prize) {
    switch (prize) {
    case MEDAL_NONE:
        return tr_format("Round {round} wins Bronze.", arg_int(ENDLESS_BRONZE_ROUND));
    case MEDAL_BRONZE:
        return tr_format("That wins Bronze. Round {round} wins Silver.",
                         arg_int(endless->silver_round));
    case MEDAL_SILVER:
        return tr_format("That wins Silver. Round {round} wins Gold.",
                         arg_int(endless->gold_round));
    default:
        return tr_phrase("That wins Gold, the best on the shelf.");
    }
}

static void describe_endless_end(const GalleryView *view, Gallery gallery,
                                 const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const LevelStats *stats = gallery_stats(gallery);
    const Medal prize =
        scoring_endless_medal(&gallery.content->endless, gallery.state->round.number);
    overlay->kicker = tr_phrase("TIME’S UP");
    overlay->title = tr_format("You Reached Round {round}", arg_int(gallery.state->round.number));
    if (prize != MEDAL_NONE) {
        overlay->emblem = icon_of_medal(view, prize);
        card->illustrate = celebrate_prize;
    }
    overlay->body = describe_endless_prize(&gallery.content->endless, prize);
    overlay_add_row(overlay, tr("Hits"), widget_place_text(stats->hits, stats->shots), false);
    overlay_add_row(overlay, tr("Best streak"), phrase_grouped(stats->best_streak), false);
    // Translators: hits that bounced off a wall first.
    overlay_add_row(overlay, tr("Bank shots"), phrase_grouped(gallery.state->bank_shots), false);
    overlay_add_row(overlay, score_label(context), phrase_grouped(stats->points), true);
    add_high_score(overlay, context);
    card_add_choice(card, tr("Play again"), INTENT_NEW_GAME);
}

static void describe_time_up(Gallery gallery, const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const int32_t standing = goal_targets_left(gallery);
    overlay->kicker = level_kicker(gallery);
    overlay->title = tr_phrase("Time’s Up");
    overlay->body = tr_plural("{count} target was still standing.",
                              "{count} targets were still standing.", arg_int(standing));
    if (gallery.state->mode == MODE_SINGLE) {
        card_add_choice(card, tr("Try again"), INTENT_NEW_GAME);
        return;
    }
    add_result(overlay, context);
    overlay->footnote = tr_phrase("A retry plays this level again, and is marked in the record.");
    card_add_choice(card, tr("Retry"), INTENT_RETRY);
    card_add_choice(card, tr("New game"), INTENT_ASK_RESTART);
}

// From the best down, without the kinds that were not won.
static void list_prizes(Overlay *overlay, const int32_t counts[MEDAL_COUNT]) {
    for (Medal prize = MEDAL_GOLD; prize > MEDAL_NONE; prize--) {
        if (counts[prize] > 0) {
            phrase_add_item(&overlay->body,
                            phrase("%s ×%d", medal_name(prize), counts[prize]).text);
        }
    }
}

static void describe_win(Gallery gallery, const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    int32_t counts[MEDAL_COUNT] = {0};
    const int32_t levels = gallery.content->level_count;
    for (int32_t level = 0; level < levels; level++) {
        counts[scoring_medal(gallery, level)]++;
    }
    overlay->kicker = tr_phrase("ALL LEVELS COMPLETE");
    overlay->title = tr_phrase("You Win!");
    list_prizes(overlay, counts);
    shelf_add(card, gallery);
    add_result(overlay, context);
}

static void describe_finished(const GalleryView *view, Gallery gallery, const ViewContext *context,
                              Card *card) {
    if (view->saw_the_end || view_context_best(context) == NULL) {
        describe_win(gallery, context, card);
    } else {
        card->overlay.kicker = tr_phrase("SHOOTING GALLERY");
        card->overlay.title = tr_phrase("High Score");
        add_record_rows(&card->overlay, view_context_best(context), tr("Score"));
    }
    card_add_choice(card, tr("New game"), INTENT_NEW_GAME);
}

static void describe_pause(Gallery gallery, Card *card) {
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(gallery);
    overlay->body = phrase("%s", shown_hint(gallery_stage(gallery)->hint));
    card->shows_controls = true;
}

void tour_describe(const GalleryView *view, const ViewContext *context, Card *card) {
    const Gallery gallery = gallery_of(context->run);
    const bool endless = gallery.state->mode == MODE_ENDLESS;
    if (endless && gallery.state->phase == LEVEL_READY) {
        describe_endless_start(gallery, context, card);
    } else if (endless && run_stage(context->run) == RUN_OVER) {
        describe_endless_end(view, gallery, context, card);
    } else if (gallery.state->mode == MODE_SINGLE && gallery.state->phase == LEVEL_WON) {
        describe_single_results(view, gallery, context, card);
    } else if (view->showing_results) {
        describe_tour_results(view, gallery, card);
    } else if (gallery.state->phase == LEVEL_READY) {
        describe_level_start(gallery, context, card);
    } else if (gallery.state->phase == LEVEL_LOST) {
        describe_time_up(gallery, context, card);
    } else if (gallery.state->phase == LEVEL_WON) {
        describe_finished(view, gallery, context, card);
    } else {
        describe_pause(gallery, card);
    }
}
