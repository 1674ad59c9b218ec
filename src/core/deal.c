#include "boardwalk/core/deal.h"

#include <inttypes.h>
#include <string.h>

Phrase deal_to_id(const Rules *rules, Deal deal) {
    Phrase id = phrase("%d", deal.mode == rules->own_mode ? 1 : deal.mode + 1);
    for (int32_t i = 0; i < picks_count(rules->picks); i++) {
        if (rules->picks[i].kind != PICK_COSMETIC) {
            text_append(id.text, sizeof id.text, "%d", deal.picks.values[i] + 1);
        }
    }
    text_append(id.text, sizeof id.text, "-%" PRIu64, deal.seed);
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

bool deal_from_id(const Rules *rules, const char *id, Deal *deal, Error *error) {
    const Phrase trimmed = phrase_trimmed(id, SEPARATORS);
    const char *at = trimmed.text;
    Deal read = *deal;
    bool valid =
        take_digit(&at, rules->mode_ids, &read.mode) && !rules_is_own_mode(rules, read.mode);
    for (int32_t i = 0; valid && i < picks_count(rules->picks); i++) {
        valid = rules->picks[i].kind == PICK_COSMETIC ||
                take_digit(&at, rules->picks[i].values, &read.picks.values[i]);
    }
    if (!valid || !text_to_u64(at + strspn(at, SEPARATORS), &read.seed)) {
        const Deal example = {.picks = picks_usual(rules->picks), .seed = 48213};
        return error_set(error, "\"%s\" is no game id of %s. One looks like %s", id, rules->id,
                         deal_to_id(rules, example).text);
    }
    *deal = read;
    return true;
}
