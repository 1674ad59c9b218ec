#include "party_cards.h"

#include "../../map/catalogue.h"
#include "pictures.h"

#include "boardwalk/art/party.h"

static int32_t gain_of(const Run *run, int32_t level, int32_t seat) {
    const LevelStats *stats = &gallery_of(run).state->level_stats[level];
    return party_points(&run->party, seat, stats->shares[seat].score);
}

// Of the stage that is on screen. Co-op's goal goes above the table.
static void illustrate(const GamePageContext *page, Rect area) {
    const Run *run = page->context->run;
    const GalleryView *view = page->view;
    const int32_t level = view->latest.level;
    int32_t gains[MAX_PLAYERS] = {0};
    for (int32_t seat = 0; seat < run->party.count; seat++) {
        gains[seat] = gain_of(run, level, seat);
    }
    if (run->mode == MODE_COOP) {
        ladder_draw(page, (Rect){area.x, area.y, area.width, LADDER_HEIGHT}, level,
                    scoring_level_points(gallery_of(run), level));
        area.y += LADDER_HEIGHT + 8.0F;
    }
    party_draw_table(page->ui->canvas, run, view->showing_results ? gains : NULL, area);
}

static float measure(const GamePageContext *page, float width) {
    const Run *run = page->context->run;
    (void)width;
    return (float)run->party.count * PARTY_TABLE_ROW +
           (run->mode == MODE_COOP ? LADDER_HEIGHT + 8.0F : 0.0F);
}

static void add_table(Card *card) {
    card->illustrate = illustrate;
    card->measure = measure;
}

static Phrase stage_verdict(const Run *run, int32_t level) {
    if (run->mode == MODE_COOP) {
        const Medal medal = scoring_medal(gallery_of(run), level);
        return medal != MEDAL_NONE ? tr_format("{medal} Together!", arg_text(medal_name(medal)))
                                   : tr_phrase("No Medal");
    }
    int32_t best = 0;
    bool is_tied = false;
    for (int32_t seat = 1; seat < run->party.count; seat++) {
        const int32_t lead = gain_of(run, level, seat) - gain_of(run, level, best);
        is_tied = lead == 0 || (lead < 0 && is_tied);
        best = lead > 0 ? seat : best;
    }
    const Phrase winner = party_seat_name(&run->party.seats[best]);
    // Translators: a stage has ended in a tie, or this player has won it.
    return is_tied ? tr_phrase("Stage Drawn") : tr_format("{name} Takes It", arg_text(winner.text));
}

void party_describe(const GalleryView *view, const ViewContext *context, Card *card) {
    const Run *run = context->run;
    const Gallery gallery = gallery_of(run);
    const int32_t level = view->latest.level;
    const Stage *stage = &gallery.content->levels[level];
    Overlay *overlay = &card->overlay;
    overlay->kicker =
        phrase("%s   ·   %s", modes_describe(run, context->board, run->mode).name.text,
               tr_format("Stage {number} of {total}", arg_int(level + 1),
                         arg_int(gallery.content->level_count))
                   .text);
    if (view->showing_results) {
        overlay->title = stage_verdict(run, level);
        add_table(card);
        card_add_choice(card, run_stage(run) == RUN_OVER ? tr("The podium") : tr("Next stage"),
                        INTENT_NEXT_LEVEL);
        return;
    }
    overlay->body = phrase("%s", shown_hint(stage->hint));
    if (run_stage(run) == RUN_LIVE) {
        add_table(card);
    } else if (run_stage(run) == RUN_AT_BREAK) {
        overlay->title = phrase("%s", shown_stage_name(stage->name));
        poster_add(card, run->mode == MODE_COOP);
        card_add_choice(card, tr("Start"), INTENT_PLAY);
    }
}
