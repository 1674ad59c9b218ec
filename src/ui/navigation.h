// What a gesture does to a screen's focus and scrolling, given where its items were last put.

#ifndef BOARDWALK_UI_NAVIGATION_H
#define BOARDWALK_UI_NAVIGATION_H

#include "boardwalk/ui/ui.h"

#define SCROLL_BAR_ROOM 20.0F // To the right of the view.

void navigation_apply(Ui *ui, UiInput input);

// How far the column can scroll.
float navigation_scroll_range(const Scroll *scroll);

// Scrolls until the item in focus can be seen.
void navigation_reveal_focus(Ui *ui);

#endif
