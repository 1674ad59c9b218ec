// From the player's controls to the rules' commands. It needs no view, so the bots use it too.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_COMMANDS_H
#define BOARDWALK_GAMES_GALLERY_VIEW_COMMANDS_H

#include "../rules/state.h"

#include "boardwalk/aiming/controls.h"
#include "boardwalk/games/play_style.h"

// A click waits in `controls` until the gun is ready. `next` must be zeroed.
void gallery_next_command(AimControls *controls, Gallery gallery, Step step, GalleryCommand *next);

#endif
