// From the player's controls to the rules' commands. It needs no view, so the bots use it too.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_COMMANDS_H
#define BOARDWALK_GAMES_GALLERY_VIEW_COMMANDS_H

#include "../rules/state.h"

#include "boardwalk/aiming/pointer.h"
#include "boardwalk/games/play_style.h"

// Fills in the gallery's shooter's part of a command. The first also sets the assists that change
// the rules. `view` is NULL, or a party's fixed one.
void gallery_next_command(AimControls *controls, Gallery gallery, const Camera *view, Step step,
                          GalleryCommand *next);

#endif
