#include "boardwalk/session/challenge_link.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/sim/game_setup.h"

#include <inttypes.h>

static void add(Phrase *query, const char *name, const char *value) {
    text_append(query->text, sizeof query->text, "&%s=%s", name, value);
}

// A stage implies its mode.
static void add_setup(Phrase *query, const Game *game, const Run *run) {
    const GameOption *options = game->rules->options;
    const CustomFiles *files = &game->info->custom_files;
    if (game_options_stage(options, run->mode) == NO_OPTION) {
        add(query, files->takes_names ? files->noun : "mode", game->rules->mode_ids[run->mode]);
    }
    for (int32_t i = 0; i < game_options_count(options); i++) {
        if (game_option_applies(&options[i], run->mode)) {
            add(query, options[i].id, options[i].values[run->options.values[i]]);
        }
    }
    add(query, "seed", phrase("%" PRIu64, run->seed).text);
}

Phrase challenge_link_query(const GameSession *session) {
    const Run *run = &session->save.run;
    if (run->party.count > 0 || run_is_custom(run) || !variant_is_usual(run->options.variant)) {
        return (Phrase){0};
    }
    Phrase query = phrase("game=%s", run->rules->id);
    if (run->daily != NO_DAY) {
        add(&query, "daily", date_to_iso(run->daily).text);
    } else if (run->rules->has_game_ids) {
        add(&query, "game-id", run_game_id(run).text);
    } else {
        add_setup(&query, session->game, run);
    }
    return query;
}
