// The map's panel about the chosen stop.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_DETAILS_H
#define BOARDWALK_GALLERY_VIEW_MAP_DETAILS_H

#include "promenade.h"

#include "boardwalk/games/game_info.h"

const char *details_name_stop(int32_t stop);

// Whether it is open and what it has won, or else how to open it.
Phrase details_describe_stop(const Promenade *promenade, int32_t stop, Difficulty difficulty);

// It stands on `bottom`. Returns whether its button was chosen.
bool details_run(const GamePageContext *page, const Promenade *promenade, Difficulty difficulty,
                 float bottom);

#endif
