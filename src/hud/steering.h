// What a gesture does to a screen's focus and scrolling, given where its items were last put.

#ifndef BOARDWALK_HUD_STEERING_H
#define BOARDWALK_HUD_STEERING_H

#include "boardwalk/hud/ui.h"

#define SCROLL_BAR_ROOM 20.0F // To the right of the view.

void steering_apply(Ui *ui, Gesture gesture);

// How far the column can scroll.
float steering_scroll_range(const Scroll *scroll);

// Scrolls until the item in focus can be seen.
void steering_reveal_focus(Ui *ui);

#endif
