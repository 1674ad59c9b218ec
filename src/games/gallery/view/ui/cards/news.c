#include "news.h"

#include "../../../rules/gun/gun.h"
#include "../../../rules/levels/goal.h"
#include "../../../rules/play.h"
#include "../../../rules/progress.h"
#include "../../map/catalogue.h"

static NewsLine *add_line(News *news, const char *label, bool is_good) {
    NewsLine *line = &news->lines[news->count++];
    *line = (NewsLine){.label = label, .is_good = is_good};
    return line;
}

static int32_t stage_of(const Run *run) {
    return run->options.values[GALLERY_OPTION_STAGE];
}

bool news_is_first_medal(const ViewContext *context) {
    const Run *run = context->run;
    return run->mode == MODE_MIDWAY &&
           progress_is_first_medal(context->board, stage_of(run), run->id);
}

// Empty if it was played to its end.
static const char *describe_stop(Gallery ended) {
    const Stage *stage = gallery_stage(ended);
    const bool has_time = gallery_stats(ended)->ticks_left > 0;
    if (goal_is_out_of_lives(ended)) {
        return "Out of lives.  ";
    }
    const bool is_done = stage->goal == GOAL_SCORE ? !has_time
                                                   : goal_targets_left(ended) == 0 ||
                                                         gallery_stats(ended)->time_points > 0;
    if (is_done) {
        return "";
    }
    if (!has_time) {
        return "Time ran out.  ";
    }
    return gun_is_empty(ended) ? "Out of shots.  " : "";
}

static void add_standing(News *news, const ViewContext *context, const GalleryState *ended) {
    const Gallery gallery = gallery_of(context->run);
    const int32_t level = ended->level;
    const Medal medal = scoring_medal(gallery, level);
    const Record *best = gallery.state->mode == MODE_MIX ? NULL : view_context_best(context);
    const bool is_own = best != NULL && view_context_is_new_best(context);
    const bool is_new_best = is_own && view_context_records(context)->count > 1;
    NewsLine *line = add_line(news, "Standing", is_new_best);
    text_format(line->text, sizeof line->text, "%s",
                describe_stop(gallery_with(gallery.content, ended)));
    if (is_new_best) {
        text_append(line->text, sizeof line->text, "A new best!  ");
    } else if (best != NULL && !is_own) {
        text_append(line->text, sizeof line->text, "Your best is %s.  ",
                    phrase_grouped(best->score).text);
    }
    if (medal == MEDAL_GOLD) {
        text_append(line->text, sizeof line->text, "Nothing beats Gold.");
        return;
    }
    const int32_t missing =
        scoring_points_for_medal(gallery, level, medal + 1) - scoring_level_points(gallery, level);
    text_append(line->text, sizeof line->text, "%s more for %s.", phrase_grouped(missing).text,
                medal_name(medal + 1));
}

// The clue is left out once the secret has been found, and in the mix, which keeps no secrets.
static void add_secret(News *news, const ViewContext *context, int32_t level) {
    const Run *run = context->run;
    const Gallery gallery = gallery_of(run);
    const char *clue = gallery.content->levels[level].secret;
    const bool is_known =
        run->mode == MODE_MIDWAY
            ? progress_of_midway(context->board).stages[stage_of(run)].found_secret
            : (view_context_records(context)->feats & FEAT_SECRET) != 0;
    if (gallery.state->level_stats[level].found_secret) {
        NewsLine *line = add_line(news, "Secret", true);
        text_format(line->text, sizeof line->text, "You found the secret!%s",
                    run->mode == MODE_MIX ? " Find it on the map to keep it." : "");
    } else if (clue[0] != '\0' && !is_known && run->mode != MODE_MIX) {
        NewsLine *line = add_line(news, "Secret", false);
        text_format(line->text, sizeof line->text, "Secret: %s", clue);
    }
}

static void add_opening(News *news, const ViewContext *context) {
    if (!news_is_first_medal(context)) {
        return;
    }
    const MidwayProgress progress = progress_of_midway(context->board);
    const int32_t stage = stage_of(context->run);
    const int32_t opened = progress_opened_by(&progress, stage);
    if (stage == MIDWAY_STAGES - 1) {
        NewsLine *line = add_line(news, "Opened", true);
        text_format(line->text, sizeof line->text, "Now open: " MIX_NAME);
    } else if (opened >= 0) {
        const CatalogueEntry *summary = catalogue_stage(opened);
        NewsLine *line = add_line(news, "Opened", true);
        text_format(line->text, sizeof line->text, "Now open: %s", summary->name);
        if (opened % STAGES_PER_VENUE == 0) {
            text_append(line->text, sizeof line->text, " (%s)",
                        catalogue_venue_name(summary->venue));
        }
    }
}

static void add_lives(News *news, Gallery gallery, int32_t level) {
    const bool is_safe = scoring_medal(gallery, level) != MEDAL_NONE;
    const int32_t left = gallery.content->tuning.mix_lives - gallery.state->levels_lost;
    NewsLine *line = add_line(news, "Lives", is_safe);
    text_format(line->text, sizeof line->text, "%s%s left, and %s points in all.",
                is_safe ? "" : "That costs a life. ", phrase_counted(left, "life", "lives").text,
                phrase_grouped(scoring_total(gallery).points).text);
}

News news_of(const ViewContext *context, const GalleryState *ended) {
    const int32_t level = ended->level;
    News news = {0};
    add_standing(&news, context, ended);
    add_secret(&news, context, level);
    if (context->run->mode == MODE_MIX) {
        add_lives(&news, gallery_of(context->run), level);
    } else {
        add_opening(&news, context);
    }
    return news;
}
