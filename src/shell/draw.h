// Draws one frame.
#ifndef BOARDWALK_SHELL_DRAW_H
#define BOARDWALK_SHELL_DRAW_H

#include "state.h"

void shell_draw(Shell *shell);

// Draws a game once without showing it. That uploads what was loaded, and lets the driver compile
// its shaders now: in play, the delay would pause the game.
void shell_warm_up(Shell *shell, const GameSession *session);

#endif
