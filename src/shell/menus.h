// The stack of open pages, and running the one that is on screen.
#ifndef BOARDWALK_SHELL_MENUS_H
#define BOARDWALK_SHELL_MENUS_H

#include "state.h"

// Past MAX_PAGES, nothing opens.
void menus_open(Shell *shell, const Page *page);

// Closing the last page returns to the game's card. The pier cannot be closed.
void menus_close(Shell *shell);

// Closes every page, and leaves the phase to the caller.
void menus_clear(Shell *shell);

// Returns whether anything on the page is still moving.
bool menus_draw(Shell *shell, float seconds);
// The same, for the pier behind it.
bool menus_draw_pier(Shell *shell, float seconds);

// Appends the text of the page, and leaves its widgets on the canvas.
void menus_describe(Shell *shell, Transcript *transcript, Bytes *lines);

// Passes one input to the page, and keeps any change that it makes to the settings.
UiChange menus_handle(Shell *shell, UiInput input, Request *request);

// Moves the window, and asks whether to keep it so.
void menus_try_display(Shell *shell, Placement placement);

// Closes a page whose time is up. Returns when to call it next, which may be NEVER.
Nanoseconds menus_update(Shell *shell);

#endif
