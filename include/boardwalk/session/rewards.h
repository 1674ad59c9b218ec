// From a player's records to their medals, winnings and streak.
#ifndef BOARDWALK_SESSION_REWARDS_H
#define BOARDWALK_SESSION_REWARDS_H

#include "boardwalk/games/game.h"
#include "boardwalk/prizes/winnings.h"
#include "boardwalk/save/save_game.h"

// By GameInfo.medal_of. A player's own file wins none, since it could be made as easy as they like.
Medal rewards_medal_of_record(const Game *game, const Run *run, const TableKey *key,
                              const Record *record);
Medal rewards_medal_of_table(const Game *game, const Run *run, const TableKey *key,
                             const Records *records);

// These take a save for each of GAMES, whose runs have content.
Winnings rewards_winnings(const SaveGame *const *saves);
Streak rewards_streak(const SaveGame *const *saves, Day today);

#endif
