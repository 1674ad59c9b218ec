#include "news.h"

#include "../../../rules/gun/gun.h"
#include "../../../rules/levels/goal.h"
#include "../../../rules/play.h"
#include "../../../rules/progress.h"
#include "../../map/catalogue.h"

static NewsLine *add_line(News *news, const char *id, bool is_good) {
    NewsLine *line = &news->lines[news->count++];
    *line = (NewsLine){.id = id, .is_good = is_good};
    return line;
}

static void add_sentence(NewsLine *line, const char *sentence) {
    char *text = line->text.text;
    text_append(text, sizeof line->text.text, "%s%s", text[0] != '\0' ? "  " : "", sentence);
}

Phrase news_of_shortfall(Gallery gallery, int32_t level) {
    static const char *const TO_NEXT[MEDAL_GOLD] = {TR_NOOP("{points} more for Bronze."),
                                                    TR_NOOP("{points} more for Silver."),
                                                    TR_NOOP("{points} more for Gold.")};
    const Medal medal = scoring_medal(gallery, level);
    return tr_format(TO_NEXT[medal], arg_int(scoring_points_for_medal(gallery, level, medal + 1) -
                                             scoring_level_points(gallery, level)));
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
    const bool has_time = gallery_stats(ended)->ticks_left > 0 || gallery_is_in_overtime(ended);
    if (goal_is_out_of_lives(ended)) {
        return tr("Out of lives.");
    }
    const bool is_done = stage->goal == GOAL_SCORE ? !has_time
                                                   : goal_targets_left(ended) == 0 ||
                                                         gallery_stats(ended)->time_points > 0;
    if (is_done) {
        return "";
    }
    if (!has_time) {
        return tr("Time ran out.");
    }
    return gun_is_empty(ended) ? tr("Out of shots.") : "";
}

static void add_standing(News *news, const ViewContext *context, const GalleryState *ended) {
    const Gallery gallery = gallery_of(context->run);
    const int32_t level = ended->level;
    const Medal medal = scoring_medal(gallery, level);
    const Record *best = gallery.state->mode == MODE_MIX ? NULL : view_context_best(context);
    const bool is_own = best != NULL && view_context_is_new_best(context);
    const bool is_new_best = is_own && view_context_records(context)->count > 1;
    NewsLine *line = add_line(news, "standing", is_new_best);
    add_sentence(line, describe_stop(gallery_with(gallery.content, ended)));
    if (is_new_best) {
        add_sentence(line, tr("A new best!"));
    } else if (best != NULL && !is_own) {
        add_sentence(line, tr_format("Your best is {score}.", arg_int(best->score)).text);
    }
    add_sentence(line, medal == MEDAL_GOLD ? tr("Nothing beats Gold.")
                                           : news_of_shortfall(gallery, level).text);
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
        add_line(news, "secret", true)->text =
            run->mode == MODE_MIX
                ? tr_phrase("You found the secret! Find it on the map to keep it.")
                : tr_phrase("You found the secret!");
    } else if (clue[0] != '\0' && !is_known && run->mode != MODE_MIX) {
        add_line(news, "secret", false)->text =
            tr_format("Secret: {clue}", arg_text(shown_clue(clue)));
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
        add_line(news, "opened", true)->text =
            tr_format("Now open: {stage}", arg_message(MIX_NAME));
    } else if (opened >= 0) {
        const TextArg name = arg_text(modes_name_stage(opened));
        const TextArg venue = arg_text(catalogue_venue_name(catalogue_stage(opened)->venue));
        add_line(news, "opened", true)->text =
            opened % STAGES_PER_VENUE == 0 ? tr_format("Now open: {stage} ({venue})", name, venue)
                                           : tr_format("Now open: {stage}", name);
    }
}

static void add_lives(News *news, Gallery gallery, int32_t level) {
    const bool is_safe = scoring_medal(gallery, level) != MEDAL_NONE;
    const int32_t left = gallery.content->tuning.mix_lives - gallery.state->levels_lost;
    NewsLine *line = add_line(news, "lives", is_safe);
    add_sentence(line, is_safe ? "" : tr("That costs a life."));
    add_sentence(line, tr_plural("{count} life left, and {score} points in all.",
                                 "{count} lives left, and {score} points in all.", arg_int(left),
                                 arg_int(scoring_total(gallery).points))
                           .text);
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
