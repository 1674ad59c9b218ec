#include "tour_cards.h"

#include "../../../rules/levels/goal.h"
#include "../../../rules/play.h"
#include "../icons.h"
#include "ceremony.h"
#include "pictures.h"

// By then a card's emblem has grown to its size.
#define EMBLEM_SECONDS 0.3F

static Phrase seconds_of(int32_t ticks) {
    return phrase("%.1f s", seconds_in(ticks));
}

static Phrase level_kicker(Gallery gallery) {
    if (gallery.state->mode == MODE_ENDLESS) {
        return phrase("ENDLESS, ROUND %d", gallery.state->round.number);
    }
    const int32_t number = gallery.state->level + 1;
    return gallery.state->mode == MODE_SINGLE
               ? phrase("LEVEL %d", number)
               : phrase("LEVEL %d OF %d", number, gallery.content->level_count);
}

static void describe_level_start(Gallery gallery, const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const Stage *level = gallery_stage(gallery);
    const int32_t bonus_ticks = gallery_stats(gallery)->bonus_ticks;
    overlay->kicker = level_kicker(gallery);
    overlay->title = phrase("%s", level->name);
    text_format(overlay->body.text, sizeof overlay->body.text, "%s", level->hint);
    overlay_add_row(overlay, "Time limit", phrase("%d s", level->seconds), false);
    if (bonus_ticks > 0) {
        overlay_add_row(overlay, "Bonus time", phrase("+%s", seconds_of(bonus_ticks).text), true);
    }
    overlay_add_row(
        overlay, "Points for gold",
        phrase_grouped(scoring_points_for_medal(gallery, gallery.state->level, MEDAL_GOLD)), false);
    const bool under_way = gallery.state->mode == MODE_CLASSIC && gallery.state->level > 0;
    const Record *best = view_context_best(context);
    if (!under_way && best != NULL) {
        overlay_add_row(overlay, "High score", phrase_grouped(best->score), false);
    }
    card->shows_controls = true;
    card_add_choice(card, "Start", INTENT_PLAY);
    if (under_way) {
        card_add_choice(card, "Restart", INTENT_ASK_RESTART);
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
    Overlay *overlay = &card->overlay;
    const int32_t level = view->latest.level;
    const LevelStats *stats = &gallery.state->level_stats[level];
    const Medal prize = scoring_medal(gallery, level);
    const int32_t points = scoring_level_points(gallery, level);
    overlay->kicker = phrase("LEVEL %d COMPLETE", level + 1);
    overlay->title = phrase("%s Prize!", medal_name(prize));
    overlay->emblem = icon_of_medal(view, prize);
    card->illustrate = celebrate_prize;
    overlay_add_row(overlay, "Bullseyes", phrase("%d of %d", stats->bulls, stats->hits), false);
    overlay_add_row(overlay, "Best streak", phrase("%d", stats->best_streak), false);
    overlay_add_row(overlay, "Points from hits", phrase_grouped(stats->points), false);
    overlay_add_row(overlay, "Accuracy",
                    phrase("%d%%   +%d", level_accuracy_percent(stats), points - stats->points),
                    false);
    overlay_add_row(overlay, "Level score", phrase_grouped(points), true);
    if (prize == MEDAL_GOLD) {
        text_format(overlay->body.text, sizeof overlay->body.text, "The best on the shelf.");
    } else {
        const int32_t missing = scoring_points_for_medal(gallery, level, prize + 1) - points;
        text_format(overlay->body.text, sizeof overlay->body.text, "%s more for %s.",
                    phrase_grouped(missing).text, medal_name(prize + 1));
    }
}

static void describe_tour_results(const GalleryView *view, Gallery gallery, Card *card) {
    Overlay *overlay = &card->overlay;
    add_level_results(view, gallery, card);
    if (gallery.state->phase != LEVEL_WON) {
        text_format(overlay->footnote.text, sizeof overlay->footnote.text,
                    "You carry %s over to the next level.",
                    seconds_of(gallery.state->level_stats[view->latest.level].ticks_left).text);
    }
    card_add_choice(card, gallery.state->phase == LEVEL_WON ? "Final score" : "Next level",
                    INTENT_NEXT_LEVEL);
}

static void describe_single_results(const GalleryView *view, Gallery gallery,
                                    const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const Record *best = view_context_best(context);
    add_level_results(view, gallery, card);
    if (view_context_is_new_best(context)) {
        text_format(overlay->footnote.text, sizeof overlay->footnote.text,
                    "A new high score for this level!");
    } else if (best != NULL) {
        text_format(overlay->footnote.text, sizeof overlay->footnote.text, "The high score is %s.",
                    phrase_grouped(best->score).text);
    }
    card_add_choice(card, "Play again", INTENT_NEW_GAME);
}

static Phrase score_with_retries(const Record *record) {
    const Phrase score = phrase_grouped(record->score);
    return record->assisted ? phrase("%s (%s)", score.text, modes_retries(record).text) : score;
}

static const char *score_label(const ViewContext *context) {
    return view_context_is_new_best(context) ? "New high score!" : "Score";
}

static void add_record_rows(Overlay *overlay, const Record *record, const char *label) {
    overlay_add_row(overlay, "Levels completed", phrase("%d", record->stats[GALLERY_STAT_PROGRESS]),
                    false);
    overlay_add_row(overlay, "Hits", phrase_grouped(record->stats[GALLERY_STAT_HITS]), false);
    overlay_add_row(overlay, "Shots", phrase_grouped(record->stats[GALLERY_STAT_SHOTS]), false);
    overlay_add_row(overlay, label, score_with_retries(record), true);
}

static void add_high_score(Overlay *overlay, const ViewContext *context) {
    const Record *best = view_context_best(context);
    if (best != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, "High score", score_with_retries(best), false);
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
    overlay->kicker = phrase("SHOOTING GALLERY");
    overlay->title = phrase("%s", endless->stage.name);
    text_format(overlay->body.text, sizeof overlay->body.text, "%s", endless->stage.hint);
    overlay_add_row(overlay, "You start with", phrase("%d s", endless->stage.seconds), false);
    overlay_add_row(overlay, "For gold", phrase("Round %d", endless->gold_round), false);
    add_high_score(overlay, context);
    card->shows_controls = true;
    card_add_choice(card, "Start", INTENT_PLAY);
}

static void describe_endless_end(const GalleryView *view, Gallery gallery,
                                 const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const Endless *endless = &gallery.content->endless;
    const LevelStats *stats = gallery_stats(gallery);
    const Medal prize =
        scoring_endless_medal(&gallery.content->endless, gallery.state->round.number);
    overlay->kicker = phrase("TIME’S UP");
    overlay->title = phrase("You Reached Round %d", gallery.state->round.number);
    if (prize != MEDAL_NONE) {
        overlay->emblem = icon_of_medal(view, prize);
        card->illustrate = celebrate_prize;
    }
    if (prize == MEDAL_NONE) {
        text_format(overlay->body.text, sizeof overlay->body.text, "Round %d wins Bronze.",
                    ENDLESS_BRONZE_ROUND);
    } else if (prize == MEDAL_GOLD) {
        text_format(overlay->body.text, sizeof overlay->body.text,
                    "That wins Gold, the best on the shelf.");
    } else {
        text_format(overlay->body.text, sizeof overlay->body.text,
                    "That wins %s. Round %d wins %s.", medal_name(prize),
                    prize == MEDAL_BRONZE ? endless->silver_round : endless->gold_round,
                    medal_name(prize + 1));
    }
    overlay_add_row(overlay, "Hits", phrase("%d of %d", stats->hits, stats->shots), false);
    overlay_add_row(overlay, "Best streak", phrase("%d", stats->best_streak), false);
    overlay_add_row(overlay, "Bank shots", phrase("%d", gallery.state->bank_shots), false);
    overlay_add_row(overlay, score_label(context), phrase_grouped(stats->points), true);
    add_high_score(overlay, context);
    card_add_choice(card, "Play again", INTENT_NEW_GAME);
}

static void describe_time_up(Gallery gallery, const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    const int32_t standing = goal_targets_left(gallery);
    overlay->kicker = level_kicker(gallery);
    overlay->title = phrase("Time’s Up");
    text_format(overlay->body.text, sizeof overlay->body.text, "%s still standing.",
                phrase_counted(standing, "target was", "targets were").text);
    if (gallery.state->mode == MODE_SINGLE) {
        card_add_choice(card, "Try again", INTENT_NEW_GAME);
        return;
    }
    add_result(overlay, context);
    text_format(overlay->footnote.text, sizeof overlay->footnote.text,
                "A retry plays this level again, and is marked in the record.");
    card_add_choice(card, "Retry", INTENT_RETRY);
    card_add_choice(card, "New game", INTENT_ASK_RESTART);
}

// From the best down, without the kinds that were not won.
static void list_prizes(Overlay *overlay, const int32_t counts[MEDAL_COUNT], int32_t total) {
    text_format(overlay->body.text, sizeof overlay->body.text, "You take home");
    int32_t listed = 0;
    for (int32_t prize = MEDAL_GOLD; prize >= MEDAL_BRONZE; prize--) {
        if (counts[prize] > 0) {
            const char *joint = listed + counts[prize] == total ? " and" : ",";
            text_append(overlay->body.text, sizeof overlay->body.text, "%s %d %s",
                        listed > 0 ? joint : "", counts[prize], medal_name((Medal)prize));
            listed += counts[prize];
        }
    }
    text_append(overlay->body.text, sizeof overlay->body.text, ".");
}

static void describe_win(Gallery gallery, const ViewContext *context, Card *card) {
    Overlay *overlay = &card->overlay;
    int32_t counts[MEDAL_COUNT] = {0};
    const int32_t levels = gallery.content->level_count;
    for (int32_t level = 0; level < levels; level++) {
        counts[scoring_medal(gallery, level)]++;
    }
    overlay->kicker = phrase("ALL %d LEVELS COMPLETE", levels);
    overlay->title = phrase("You Win!");
    list_prizes(overlay, counts, levels);
    shelf_add(card, gallery);
    add_result(overlay, context);
}

static void describe_finished(const GalleryView *view, Gallery gallery, const ViewContext *context,
                              Card *card) {
    if (view->saw_the_end || view_context_best(context) == NULL) {
        describe_win(gallery, context, card);
    } else {
        card->overlay.kicker = phrase("SHOOTING GALLERY");
        card->overlay.title = phrase("High Score");
        add_record_rows(&card->overlay, view_context_best(context), "Score");
    }
    card_add_choice(card, "New game", INTENT_NEW_GAME);
}

static void describe_pause(Gallery gallery, Card *card) {
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(gallery);
    text_format(overlay->body.text, sizeof overlay->body.text, "%s", gallery_stage(gallery)->hint);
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
