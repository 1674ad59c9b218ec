// What an input does to a screen's focus and scrolling, given where its items were last laid out.

#ifndef BOARDWALK_UI_NAVIGATION_H
#define BOARDWALK_UI_NAVIGATION_H

#include "boardwalk/ui/ui.h"

void navigation_apply(Ui *ui, UiInput input);

// Scrolls until the item in focus can be seen.
void navigation_reveal_focus(Ui *ui);

#endif
