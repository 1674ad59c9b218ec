// A player for Snail Run, who gives the same commands as any other.

#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_SNAIL_BOT_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_SNAIL_BOT_H

#include "boardwalk/sim/run.h"

enum {
    // How old the bot's picture of the squids is when it acts on it, at the least.
    SNAIL_BOT_HUMAN = TICKS_PER_SECOND / 4,
    SNAIL_BOT_SLOW = TICKS_PER_SECOND / 2,
};

// Makes for the nearest food that no squid in sight can cut it off from. Plays until the next
// break, the end of the game, or `max_ticks`.
void snail_bot_play(Run *run, int32_t reaction_ticks, int32_t max_ticks);

#endif
