#include "midway_cards.h"

#include "../../../rules/progress.h"
#include "../../map/catalogue.h"
#include "news.h"
#include "pictures.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/canvas/text.h"

#define GAP 4.0F

static Phrase kicker_of(const Run *run, int32_t level) {
    const Gallery gallery = gallery_of(run);
    const char *venue = catalogue_venue_name(gallery.content->levels[level].venue);
    Phrase place = tr_phrase("Your own stage");
    if (run->mode == MODE_MIX) {
        place = tr_format("Lucky Dip, {number} of {total}", arg_int(level + 1),
                          arg_int(gallery.content->level_count));
    } else if (run->mode == MODE_MIDWAY) {
        place = tr_format("Stage {number}", arg_int(run->options.values[GALLERY_OPTION_STAGE] + 1));
    }
    return phrase("%s   ·   %s   ·   %s", venue, place.text,
                  catalogue_difficulty_name(gallery.state->difficulty));
}

static bool teaches_aiming(const Stage *stage) {
    for (int32_t i = 0; i < stage->trigger_count; i++) {
        if (stage->triggers[i].teach == LESSON_AIM) {
            return true;
        }
    }
    return false;
}

// If the player has chosen another difficulty since the stage was loaded, it is played at that.
static void add_play(const GalleryView *view, const Run *run, Card *card, const char *label,
                     Intent intent) {
    static const char *const LABELS[DIFFICULTY_COUNT] = {
        TR_NOOP("Play on Easy"), TR_NOOP("Play on Normal"), TR_NOOP("Play on Hard")};
    const Difficulty chosen = map_view_difficulty(&view->map, run);
    if (run->mode != MODE_MIDWAY || chosen == gallery_of(run).state->difficulty) {
        card_add_choice(card, label, intent);
        return;
    }
    const GameOptions options = midway_options(run->options.values[GALLERY_OPTION_STAGE], chosen);
    card_add_start(card, tr(LABELS[chosen]), (GameStart){MODE_MIDWAY, options, true});
}

// A new player is spared the numbers, and learns the rest by playing.
static void describe_start(const GalleryView *view, const ViewContext *context, Card *card) {
    const Gallery gallery = gallery_of(context->run);
    const Stage *stage = gallery_stage(gallery);
    const bool is_first_lesson = context->run->mode == MODE_MIDWAY && teaches_aiming(stage) &&
                                 view_context_best(context) == NULL;
    card->overlay.title = phrase("%s", shown_stage_name(stage->name));
    card->overlay.body = phrase("%s", shown_hint(stage->hint));
    poster_add(card, !is_first_lesson);
    add_play(view, context->run, card, tr("Start"), INTENT_PLAY);
    if (gallery.state->mode == MODE_MIX && gallery.state->level > 0) {
        card_add_choice(card, tr("Restart"), INTENT_ASK_RESTART);
    }
}

static Phrase describe_standing(Gallery gallery) {
    const LevelStats *stats = gallery_stats(gallery);
    const Phrase time =
        gallery_is_in_overtime(gallery)
            ? tr_phrase("In overtime")
            : tr_format("{seconds} s left", arg_text(badge_clock(stats->ticks_left).text));
    return phrase("%s   ·   %s   ·   %s",
                  tr_plural("{count} point", "{count} points", arg_int(stats->points)).text,
                  tr_format("+{points} for accuracy",
                            arg_int(scoring_accuracy_points(gallery, gallery.state->level)))
                      .text,
                  time.text);
}

static float measure_pause(const GamePageContext *page, float width) {
    const Phrase standing = describe_standing(gallery_of(page->context->run));
    return text_wrapped_height(page->ui->canvas, standing.text, width, FONT_BODY) + GAP +
           LADDER_HEIGHT;
}

static void illustrate_pause(const GamePageContext *page, Rect area) {
    const Gallery gallery = gallery_of(page->context->run);
    const int32_t level = gallery.state->level;
    const Phrase standing = describe_standing(gallery);
    text_draw_wrapped(page->ui->canvas, standing.text, area, text_centred(FONT_BODY, COLOR_BULB));
    widget_list_add(&page->ui->canvas->widgets, ROLE_TEXT, area, "standing")->value = standing;
    ladder_draw(page,
                (Rect){area.x, area.y + area.height - LADDER_HEIGHT, area.width, LADDER_HEIGHT},
                level, scoring_level_points(gallery, level));
}

static void describe_pause(Gallery gallery, Card *card) {
    const Stage *stage = gallery_stage(gallery);
    card->overlay.kicker = phrase("%s   ·   %s", shown_stage_name(stage->name),
                                  catalogue_difficulty_name(gallery.state->difficulty));
    card->overlay.body = phrase("%s", shown_hint(stage->hint));
    card->illustrate = illustrate_pause;
    card->measure = measure_pause;
    card->shows_controls = true;
}

static void add_way_on(const GalleryView *view, const ViewContext *context, Card *card) {
    const Run *run = context->run;
    const int32_t stage = run->options.values[GALLERY_OPTION_STAGE];
    if (run->mode != MODE_MIDWAY || run->daily != NO_DAY) {
        return;
    }
    if (stage == MIDWAY_STAGES - 1 && news_is_first_medal(context)) {
        card_add_choice(card, tr("The ending"), INTENT_ENDING);
        return;
    }
    const MidwayProgress progress = progress_of_midway(context->board);
    const int32_t next = progress_next_stage(&progress, stage);
    if (next != stage) {
        const GameOptions options = midway_options(next, map_view_difficulty(&view->map, run));
        card_add_start(card, tr("Next stage"), (GameStart){MODE_MIDWAY, options, false});
    }
}

static void describe_result(const GalleryView *view, const ViewContext *context, Card *card) {
    const Gallery gallery = gallery_of(context->run);
    const bool is_won = gallery.state->phase == LEVEL_WON;
    card->overlay.title =
        phrase("%s", shown_stage_name(gallery.content->levels[view->latest.level].name));
    tally_add(card);
    if (gallery.state->mode == MODE_MIX) {
        card_add_choice(card,
                        run_stage(context->run) == RUN_OVER ? tr("Final score") : tr("Next stage"),
                        INTENT_NEXT_LEVEL);
    } else if (is_won) {
        add_way_on(view, context, card);
        add_play(view, context->run, card, tr("Retry"), INTENT_AGAIN);
    } else {
        add_play(view, context->run, card, tr("Retry"), INTENT_AGAIN);
        add_way_on(view, context, card);
    }
}

static void describe_mix_end(const ViewContext *context, Card *card) {
    const Gallery gallery = gallery_of(context->run);
    const GalleryState *state = gallery.state;
    const Record *best = view_context_best(context);
    const bool is_best = view_context_is_new_best(context);
    Overlay *overlay = &card->overlay;
    overlay->title = phrase("%s", state->phase == LEVEL_WON ? tr("You Win!") : tr("Out of Lives"));
    shelf_add(card, gallery);
    overlay_add_row(overlay, tr("Medals won"), phrase("%d", state->level + 1 - state->levels_lost),
                    false);
    overlay_add_row(overlay, tr("Lives left"),
                    phrase("%d", gallery.content->tuning.mix_lives - state->levels_lost), false);
    overlay_add_row(overlay, is_best ? tr("New high score!") : tr("Score"),
                    phrase_grouped(scoring_total(gallery).points), true);
    if (best != NULL && !is_best) {
        overlay_add_row(overlay, tr("High score"), phrase_grouped(best->score), false);
    }
    card_add_choice(card, tr("Play again"), INTENT_NEW_GAME);
}

void midway_describe(const GalleryView *view, const ViewContext *context, Card *card) {
    const Gallery gallery = gallery_of(context->run);
    const bool is_over = run_stage(context->run) == RUN_OVER;
    card->overlay.kicker = kicker_of(context->run, view->latest.level);
    if (view->showing_results || (is_over && gallery.state->mode != MODE_MIX)) {
        describe_result(view, context, card);
    } else if (is_over) {
        describe_mix_end(context, card);
    } else if (gallery.state->phase == LEVEL_READY) {
        describe_start(view, context, card);
    } else {
        describe_pause(gallery, card);
    }
}
