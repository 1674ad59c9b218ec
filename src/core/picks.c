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
