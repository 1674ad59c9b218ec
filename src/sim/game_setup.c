#include "boardwalk/sim/game_setup.h"

#include <inttypes.h>
#include <string.h>

Phrase game_setup_to_id(const Rules *rules, GameSetup setup) {
    Phrase id = phrase("%d", setup.mode == rules->custom_mode ? 1 : setup.mode + 1);
    for (int32_t i = 0; i < game_options_count(rules->options); i++) {
        if (rules->options[i].kind != OPTION_COSMETIC) {
            text_append(id.text, sizeof id.text, "%d", setup.options.values[i] + 1);
        }
    }
    text_append(id.text, sizeof id.text, "-%" PRIu64, setup.seed);
    return id;
}

// With the hyphen, these are the dashes that a chat program may put in its place.
static const char *const SEPARATORS = "-–— \t\r\n";

static bool take_digit(const char **at, const char *const *names, int32_t *value) {
    *value = **at - '1';
    const bool valid = *value >= 0 && *value < text_list_count(names);
    *at += valid;
    return valid;
}

bool game_setup_from_id(const Rules *rules, const char *id, GameSetup *setup, Error *error) {
    const Phrase trimmed = phrase_trimmed(id, SEPARATORS);
    const char *at = trimmed.text;
    GameSetup read = *setup;
    bool valid =
        take_digit(&at, rules->mode_ids, &read.mode) && !rules_is_custom_mode(rules, read.mode);
    for (int32_t i = 0; valid && i < game_options_count(rules->options); i++) {
        valid = rules->options[i].kind == OPTION_COSMETIC ||
                take_digit(&at, rules->options[i].values, &read.options.values[i]);
    }
    if (!valid || !text_to_u64(at + strspn(at, SEPARATORS), &read.seed)) {
        const GameSetup example = {.options = game_options_default(rules->options), .seed = 48213};
        return error_set(error, "\"%s\" is no game id of %s. One looks like %s", id, rules->id,
                         game_setup_to_id(rules, example).text);
    }
    *setup = read;
    return true;
}
