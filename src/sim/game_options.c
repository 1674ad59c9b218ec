#include "boardwalk/sim/game_options.h"

int32_t game_options_count(const GameOption *list) {
    int32_t count = 0;
    while (list != NULL && list[count].id != NULL) {
        count++;
    }
    return count;
}

int32_t game_options_stage(const GameOption *list, int32_t mode) {
    for (int32_t i = 0; i < game_options_count(list); i++) {
        if (list[i].labels == NULL && game_option_applies(&list[i], mode)) {
            return i;
        }
    }
    return NO_OPTION;
}

GameOptions game_options_default(const GameOption *list) {
    GameOptions options = {0};
    for (int32_t i = 0; i < game_options_count(list); i++) {
        options.values[i] = list[i].default_value;
    }
    return options;
}

void game_options_sync(Archive *archive, const GameOption *list, GameOptions *options) {
    for (int32_t i = 0; i < game_options_count(list); i++) {
        if (ARCHIVE_SINCE(archive, list[i].since, options->values[i], list[i].default_value)) {
            options->values[i] = (int32_t)archive_choice(
                archive, list[i].id, (uint32_t)options->values[i], list[i].values);
        }
    }
}
