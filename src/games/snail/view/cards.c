#include "view.h"

#include "../rules/play.h"

// A run keeps its maps' names and hints in English, which serve as their ids.
static Phrase level_name(const Run *run) {
    const SnailGame game = snail_game_of(run);
    const SnailMap *map = snail_map(game);
    if (game.state->mode == SNAIL_CUSTOM) {
        return tr_phrase("Your Own Map");
    }
    return phrase("%s", map != NULL ? tr_in("reef", map->name) : tr("Uncharted Reef"));
}

static Phrase level_kicker(SnailGame game) {
    const int32_t number = game.state->level + 1;
    if (game.state->mode == SNAIL_TOUR && number <= game.content->map_count) {
        return tr_format("LEVEL {level} OF {last}", arg_int(number),
                         arg_int(game.content->map_count));
    }
    return game.state->mode == SNAIL_CUSTOM ? tr_format("LEVEL {level}", arg_int(number))
                                            : tr_format("ENDLESS, LEVEL {level}", arg_int(number));
}

static void add_hint(const Run *run, Overlay *overlay) {
    const SnailMap *map = snail_map(snail_game_of(run));
    const char *hint = tr("Collect every pearl, and mind the squids.");
    if (run->custom.name[0] != '\0') {
        text_format(overlay->body.text, sizeof overlay->body.text, "%s\n", run->custom.name);
    }
    text_append(overlay->body.text, sizeof overlay->body.text, "%s",
                map != NULL && map->hint[0] != '\0' ? tr_in("reef", map->hint) : hint);
}

static void add_high_score(const ViewContext *context, Overlay *overlay) {
    const Record *best = view_context_best(context);
    if (best != NULL && !view_context_is_new_best(context)) {
        overlay_add_row(overlay, tr("High score"), phrase_grouped(best->score), false);
    }
}

static void describe_start(const ViewContext *context, Card *card) {
    const SnailGame game = snail_game_of(context->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(game);
    overlay->title = level_name(context->run);
    add_hint(context->run, overlay);
    overlay_add_row(overlay, tr("Pearls"), phrase_grouped(game.state->pearls_left), false);
    overlay_add_row(overlay, tr("Squids"), phrase("%d", snail_maze(game).layout->squid_count),
                    false);
    overlay_add_row(overlay, tr("Lives"), phrase("%d", game.state->lives), false);
    add_high_score(context, overlay);
    card->shows_controls = true;
    card_add_choice(card, tr("Start"), INTENT_PLAY);
}

// One card closes a level and opens the next, so that one press leads on.
static void describe_break(const Run *run, Card *card) {
    const SnailState *state = snail_game_of(run).state;
    const SnailLevelStats *stats = &state->previous_stats;
    Overlay *overlay = &card->overlay;
    overlay->kicker = tr_format("LEVEL {level} COMPLETE", arg_int(state->level));
    overlay->title = state->mode == SNAIL_CUSTOM
                         ? tr_phrase("Again, and Faster")
                         : tr_format("Next: {name}", arg_text(level_name(run).text));
    add_hint(run, overlay);
    overlay_add_row(overlay, tr("Time"), phrase_minutes(stats->ticks / TICKS_PER_SECOND), false);
    overlay_add_row(overlay, tr("Squids eaten"), phrase_grouped(stats->squids_eaten), false);
    overlay_add_row(overlay, stats->lives_lost == 0 ? tr("Bonus, with no life lost") : tr("Bonus"),
                    phrase("+%s", phrase_grouped(stats->bonus).text), false);
    overlay_add_row(overlay, tr("Score"), phrase_grouped(state->score), true);
    card_add_choice(card, tr("Next level"), INTENT_PLAY);
    card_add_choice(card, tr("Restart"), INTENT_ASK_RESTART);
}

static void describe_end(const ViewContext *context, Card *card) {
    const SnailGame game = snail_game_of(context->run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(game);
    overlay->title = tr_phrase("Game Over");
    overlay_add_row(overlay, tr("Pearls collected"), phrase_grouped(game.state->pearls_eaten),
                    false);
    overlay_add_row(overlay, tr("Squids eaten"), phrase_grouped(game.state->squids_eaten), false);
    overlay_add_row(overlay,
                    view_context_is_new_best(context) ? tr("New high score!") : tr("Score"),
                    phrase_grouped(game.state->score), true);
    add_high_score(context, overlay);
    card_add_choice(card, tr("Play again"), INTENT_NEW_GAME);
}

static void describe_pause(const Run *run, Card *card) {
    const SnailGame game = snail_game_of(run);
    Overlay *overlay = &card->overlay;
    overlay->kicker = level_kicker(game);
    overlay_add_row(overlay, tr("Pearls left"), phrase_grouped(game.state->pearls_left), false);
    overlay_add_row(overlay, tr("Lives"), phrase("%d", game.state->lives), false);
    overlay_add_row(overlay, tr("Score"), phrase_grouped(game.state->score), true);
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
        card->overlay.body = tr_phrase("That was your last life.");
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
    static const char *const NAMES[] = {
        [SNAIL_TOUR] = TR_NOOP("Reef Tour"),
        [SNAIL_ENDLESS] = TR_NOOP("Endless"),
        [SNAIL_CUSTOM] = TR_NOOP("Your Own Map"),
    };
    static const char *const BLURBS[] = {
        [SNAIL_TOUR] = TR_NOOP("Eight mazes under the pier, and then open sea."),
        [SNAIL_ENDLESS] = TR_NOOP("A new maze each level, and ever faster squids."),
        [SNAIL_CUSTOM] = TR_NOOP("Play a maze made in Tiled or Mappy."),
    };
    (void)run;
    (void)board;
    return (ModeText){tr_phrase(NAMES[mode]), tr_phrase(BLURBS[mode]), false};
}

Phrase snail_cards_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    (void)mode;
    return tr_format("Level {level}", arg_int(record->stats[SNAIL_STAT_LEVEL]));
}
