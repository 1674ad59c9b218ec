#include "boardwalk/session/rewards.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/games/registry.h"

#include <string.h>

Medal rewards_medal_of_record(const Game *game, const Run *run, const TableKey *key,
                              const Record *record) {
    const Rules *rules = game->rules;
    const bool is_custom =
        rules->custom_mode != 0 && strcmp(key->mode, rules->mode_ids[rules->custom_mode]) == 0;
    return is_custom ? MEDAL_NONE : game->info->medal_of(run, key, record);
}

Medal rewards_medal_of_table(const Game *game, const Run *run, const TableKey *key,
                             const Records *records) {
    Medal best = records->medal;
    for (int32_t place = 0; place < records->count; place++) {
        best =
            medal_better(best, rewards_medal_of_record(game, run, key, &records->entries[place]));
    }
    return best;
}

static bool is_of_a_stage(const Rules *rules, const TableKey *key) {
    for (int32_t mode = 0; rules->mode_ids[mode] != NULL; mode++) {
        if (strcmp(key->mode, rules->mode_ids[mode]) == 0) {
            return game_options_stage(rules->options, mode) != NO_OPTION;
        }
    }
    return false;
}

static Winnings winnings_of_game(const Game *game, const SaveGame *save) {
    const Scoreboard *board = &save->board;
    Winnings winnings = {0};
    for (size_t i = 0; i < board->count; i++) {
        const RecordTable *table = &board->tables[i];
        if (!is_of_a_stage(game->rules, &table->key)) {
            winnings_add_medal(
                &winnings, rewards_medal_of_table(game, &save->run, &table->key, &table->records));
        }
    }
    game->info->count_winnings(board, &winnings);
    winnings_add(&winnings, "games", winnings_count(&winnings, "bronze") > 0);
    for (size_t i = 0; i < board->dailies.count; i++) {
        winnings_add(&winnings, "dailies", board->dailies.tries[i].has_result);
    }
    return winnings;
}

Winnings rewards_winnings(const SaveGame *const *saves) {
    Winnings all = {0};
    for (size_t i = 0; GAMES[i] != NULL; i++) {
        const Winnings won = winnings_of_game(GAMES[i], saves[i]);
        for (int32_t kind = 0; kind < won.count; kind++) {
            winnings_add(&all, won.list[kind].name, won.list[kind].count);
        }
    }
    winnings_add(&all, "streak", rewards_streak(saves, NO_DAY).longest);
    return all;
}

Streak rewards_streak(const SaveGame *const *saves, Day today) {
    const DailyLog *logs[MAX_GAMES];
    size_t count = 0;
    for (; GAMES[count] != NULL; count++) {
        logs[count] = &saves[count]->board.dailies;
    }
    return daily_streak(logs, count, today);
}
