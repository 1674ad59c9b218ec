// A screen in words, for those who listen to it.
#ifndef BOARDWALK_UI_DESCRIPTION_H
#define BOARDWALK_UI_DESCRIPTION_H

#include "boardwalk/ui/ui.h"

// Its label, kind and state: "Music, slider, 70%".
Phrase widget_describe(const Widget *widget);

// Its state alone, for when that has changed.
Phrase widget_describe_state(const Widget *widget);

// Appends what the top layer of the canvas's transcript says outside the screen's items: a line for
// each text, or for several that stand side by side.
void ui_describe_text(const Ui *ui, const Canvas *canvas, Bytes *lines);

// After a comma. A part that is NULL or empty is left out.
void description_append(Phrase *words, const char *part);

#endif
