#include "view.h"

#include "../rules/play.h"

static Phrase level_name(const Run *run) {
    const SnailGame game = snail_game_of(run);
    const SnailMap *map = snail_map(game);
    if (game.state->mode == SNAIL_CUSTOM) {
        return phrase("Your Own Map");
    }
    return phrase("%s", map != NULL ? map->name : "Uncharted Reef");
}

static Phrase level_kicker(SnailGame game) {
    const int32_t number = game.state->level + 1;
    if (game.state->mode == SNAIL_TOUR && number <= game.content->map_count) {
        return phrase("LEVEL %d OF %d", number, game.content->map_count);
    }
    return phrase("%sLEVEL %d", game.state->mode == SNAIL_CUSTOM ? "" : "ENDLESS, ", number);
}

static void add_hint(const Run *run, Overlay *overlay) {
    const SnailMap *map = snail_map(snail_game_of(run));
    const char *hint = "Collect every pearl, and mind the squids.";
    if (run->custom.name[0] != '\0') {
        text_format(overlay->body.text, sizeof overlay->body.text, "%s\n", run->custom.name);
    }
    text_append(overlay->body.text, sizeof overlay->body.text, "%s",
                map != NULL && map->hint[0] != '\0' ? map->hint : hint);
}

static void add_high_score(const ViewContext *context, Overlay *overlay) {
    const Record *best = view_context_best(context);
    if (best != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, "High score", phrase_grouped(best->score), false);
    }
}

static void describe_start(const ViewContext *context, Card *card) {
    const SnailGame game = snail_game_of(context->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(game);
    overlay->title = level_name(context->run);
    add_hint(context->run, overlay);
    overlay_add_row(overlay, "Pearls", phrase_grouped(game.state->pearls_left), false);
    overlay_add_row(overlay, "Squids", phrase("%d", snail_maze(game).layout->squid_count), false);
    overlay_add_row(overlay, "Lives", phrase("%d", game.state->lives), false);
    add_high_score(context, overlay);
    card->shows_controls = true;
    card_add_choice(card, "Start", INTENT_PLAY);
}

// One card closes a level and opens the next, so that one press leads on.
static void describe_break(const Run *run, Card *card) {
    const SnailState *state = snail_game_of(run).state;
    const SnailLevelStats *stats = &state->previous_stats;
    Overlay *overlay = &card->overlay;
    overlay->kicker = phrase("LEVEL %d COMPLETE", state->level);
    overlay->title = state->mode == SNAIL_CUSTOM ? phrase("Again, and Faster")
                                                 : phrase("Next: %s", level_name(run).text);
    add_hint(run, overlay);
    overlay_add_row(overlay, "Time", phrase_minutes(stats->ticks / TICKS_PER_SECOND), false);
    overlay_add_row(overlay, "Squids eaten", phrase("%d", stats->squids_eaten), false);
    overlay_add_row(overlay, stats->lives_lost == 0 ? "Bonus, with no life lost" : "Bonus",
                    phrase("+%s", phrase_grouped(stats->bonus).text), false);
    overlay_add_row(overlay, "Score", phrase_grouped(state->score), true);
    card_add_choice(card, "Next level", INTENT_PLAY);
    card_add_choice(card, "Restart", INTENT_ASK_RESTART);
}

static void describe_end(const ViewContext *context, Card *card) {
    const SnailGame game = snail_game_of(context->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(game);
    overlay->title = phrase("Game Over");
    overlay_add_row(overlay, "Pearls collected", phrase_grouped(game.state->pearls_eaten), false);
    overlay_add_row(overlay, "Squids eaten", phrase_grouped(game.state->squids_eaten), false);
    overlay_add_row(overlay, view_context_is_new_best(context) ? "New high score!" : "Score",
                    phrase_grouped(game.state->score), true);
    add_high_score(context, overlay);
    card_add_choice(card, "Play again", INTENT_NEW_GAME);
}

static void describe_pause(const Run *run, Card *card) {
    const SnailGame game = snail_game_of(run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(game);
    overlay_add_row(overlay, "Pearls left", phrase_grouped(game.state->pearls_left), false);
    overlay_add_row(overlay, "Lives", phrase("%d", game.state->lives), false);
    overlay_add_row(overlay, "Score", phrase_grouped(game.state->score), true);
    card->shows_controls = true;
}

void snail_cards_describe(const void *opaque, const ViewContext *context, Card *card) {
    const SnailView *view = opaque;
    const SnailState *state = snail_game_of(context->run).state;
    SpriteId emblem = SPRITE_CRAWL;
    if (state->stage == SNAIL_OVER) {
        emblem = SPRITE_DAZED;
        describe_end(context, card);
    } else if (state->lives == 0) {
        emblem = SPRITE_DAZED;
        describe_pause(context->run, card);
        text_format(card->overlay.body.text, sizeof card->overlay.body.text,
                    "That was your last life.");
        card->is_ending = true;
        card->shows_controls = false;
    } else if (state->stage != SNAIL_AT_BREAK) {
        describe_pause(context->run, card);
    } else if (state->level == 0) {
        describe_start(context, card);
    } else {
        emblem = SPRITE_GLAD;
        describe_break(context->run, card);
    }
    card->overlay.emblem = art_sprite(&view->art, emblem, 0);
}

ModeText snail_cards_mode(const Run *run, const Scoreboard *board, int32_t mode) {
    static const ModeText TEXTS[] = {
        [SNAIL_TOUR] = {{"Reef Tour"}, {"Eight mazes under the pier, and then open sea."}, false},
        [SNAIL_ENDLESS] = {{"Endless"}, {"A new maze each level, and ever faster squids."}, false},
        [SNAIL_CUSTOM] = {{"Your Own Map"}, {"Play a maze made in Tiled or Mappy."}, false},
    };
    (void)run;
    (void)board;
    return TEXTS[mode];
}

Phrase snail_cards_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    (void)mode;
    return phrase("Level %d", record->stats[SNAIL_STAT_LEVEL]);
}
