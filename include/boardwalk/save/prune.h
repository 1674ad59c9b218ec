// Removes the copies of a player's files, in saves/files, that nothing refers to any longer.
#ifndef BOARDWALK_SAVE_PRUNE_H
#define BOARDWALK_SAVE_PRUNE_H

#include "boardwalk/save/replay.h"
#include "boardwalk/save/save_game.h"

// `saves` are those of every game, just as they are on disk, and end with NULL. A copy stays if a
// run or a record of theirs refers to it, or any replay in replays/ or a folder directly below
// that.
void prune_bundles(const Path *data_folder, const SaveGame *const *saves, RulesFinder find_rules);

#endif
