#include "boardwalk/prizes/winnings.h"

#include "boardwalk/base/error.h"

#include <string.h>

static int32_t place_of(const Winnings *winnings, const char *name) {
    int32_t place = 0;
    while (place < winnings->count && strcmp(winnings->list[place].name, name) != 0) {
        place++;
    }
    return place;
}

void winnings_add(Winnings *winnings, const char *name, int32_t count) {
    const int32_t place = place_of(winnings, name);
    if (place == MAX_WINNINGS) {
        fatal("there are more than %d kinds of winnings", MAX_WINNINGS);
    }
    if (place == winnings->count) {
        winnings->list[winnings->count++] = (Winning){name, 0};
    }
    winnings->list[place].count += count;
}

void winnings_add_medal(Winnings *winnings, Medal medal) {
    winnings_add(winnings, "bronze", medal >= MEDAL_BRONZE);
    winnings_add(winnings, "silver", medal >= MEDAL_SILVER);
    winnings_add(winnings, "gold", medal >= MEDAL_GOLD);
}

int32_t winnings_count(const Winnings *winnings, const char *name) {
    const int32_t place = place_of(winnings, name);
    return place < winnings->count ? winnings->list[place].count : 0;
}
