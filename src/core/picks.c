#include "boardwalk/core/picks.h"

int32_t picks_count(const Pick *list) {
    int32_t count = 0;
    while (list != NULL && list[count].id != NULL) {
        count++;
    }
    return count;
}

Picks picks_usual(const Pick *list) {
    Picks picks = {0};
    for (int32_t i = 0; i < picks_count(list); i++) {
        picks.values[i] = list[i].usual;
    }
    return picks;
}

void picks_sync(Archive *archive, const Pick *list, Picks *picks) {
    for (int32_t i = 0; i < picks_count(list); i++) {
        picks->values[i] = (int32_t)archive_choice(archive, list[i].id, (uint32_t)picks->values[i],
                                                   list[i].values);
    }
}

static int32_t ranked_ways(const Pick *pick) {
    return pick->kind == PICK_RANKED ? text_list_count(pick->values) : 1;
}

int32_t picks_league_count(const Pick *list) {
    int32_t count = 1;
    for (int32_t i = 0; i < picks_count(list); i++) {
        count *= ranked_ways(&list[i]);
    }
    return count;
}

int32_t picks_league(const Pick *list, Picks picks) {
    int32_t league = 0;
    for (int32_t i = picks_count(list) - 1; i >= 0; i--) {
        league = league * ranked_ways(&list[i]) + picks.values[i] % ranked_ways(&list[i]);
    }
    return league;
}

Picks picks_of_league(const Pick *list, int32_t league) {
    Picks picks = {0};
    for (int32_t i = 0; i < picks_count(list); i++) {
        picks.values[i] = league % ranked_ways(&list[i]);
        league /= ranked_ways(&list[i]);
    }
    return picks;
}
