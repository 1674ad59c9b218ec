// The toolbar of a puzzle in play: the game's own tools, and a button for the menu.
#ifndef BOARDWALK_SCREENS_PUZZLE_TOOLBAR_H
#define BOARDWALK_SCREENS_PUZZLE_TOOLBAR_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/session/game_session.h"

// Zeroed is untouched.
typedef struct PuzzleToolbar {
    const Tool *pointed_at;
    const Tool *held;
} PuzzleToolbar;

typedef struct ToolbarResponse {
    bool takes_input; // Otherwise the board gets it.
    bool changed;
    const Tool *chosen; // NULL if none was.
} ToolbarResponse;

// Its buttons from the left, the last of which is the menu's.
int32_t puzzle_toolbar_count(const GameSession *session);
const Tool *puzzle_toolbar_tool(const GameSession *session, int32_t index);

// For pointer input. A press that begins on a button belongs to the toolbar until it ends.
ToolbarResponse puzzle_toolbar_handle(PuzzleToolbar *toolbar, const GameSession *session,
                                      Viewport viewport, UiInput pointer);

void puzzle_toolbar_draw(const PuzzleToolbar *toolbar, const GameSession *session, Device device,
                         Canvas *canvas);

#endif
