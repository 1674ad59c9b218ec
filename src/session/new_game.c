#include "boardwalk/session/new_game.h"

#include <string.h>

NewGameRequest new_game_like(const Run *run) {
    return (NewGameRequest){.setup = {.mode = run->mode, .options = run->options}};
}

bool new_game_matches(const NewGameRequest *new_game, const Run *run) {
    return new_game->setup.mode == run->mode &&
           memcmp(&new_game->setup.options, &run->options, sizeof(GameOptions)) == 0 &&
           (!new_game->has_seed || new_game->setup.seed == run->seed);
}

bool new_game_set_id(NewGameRequest *new_game, const Rules *rules, const char *id, Error *error) {
    const int32_t mode = new_game->setup.mode;
    if (!game_setup_from_id(rules, id, &new_game->setup, error)) {
        return false;
    }
    if (mode == rules->custom_mode && new_game->setup.mode == 0) {
        new_game->setup.mode = mode;
    }
    new_game->has_seed = true;
    return true;
}
