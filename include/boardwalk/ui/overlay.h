// A modal dialog. A game or the shell says what is on it; this module lays it
// out, draws it, and lets any device choose from it.
#ifndef BOARDWALK_UI_OVERLAY_H
#define BOARDWALK_UI_OVERLAY_H

#include "boardwalk/ui/ui.h"

enum {
    OVERLAY_MAX_ROWS = 6,
    OVERLAY_MAX_CHOICES = 8,
    OVERLAY_NO_CHOICE = -1,
};

typedef struct OverlayRow {
    const char *label;
    Phrase value;
    bool highlighted;
} OverlayRow;

// Whatever its owner draws, between the body and the rows.
typedef struct OverlayPicture {
    float height;
    void (*draw)(void *owner, Rect area);
    void *owner;
} OverlayPicture;

// Whatever is left empty takes no room.
typedef struct Overlay {
    Phrase kicker; // A small line above the title.
    Phrase title;
    char body[192];
    OverlayPicture picture;
    Sprite emblem; // Drawn beside the rows.
    OverlayRow rows[OVERLAY_MAX_ROWS];
    size_t row_count;
    char footnote[256];
    bool shows_progress;
    float progress;
    const char *choices[OVERLAY_MAX_CHOICES]; // The first is the default.
    size_t choice_count;
    size_t second_row; // The choice that starts a second row of buttons, or 0.
    Phrase prompt;
} Overlay;

// Past OVERLAY_MAX_ROWS, a row is left out.
void overlay_add_row(Overlay *overlay, const char *label, Phrase value, bool highlighted);

// Each choice is the item of the same number. Returns the one that the current input made, or
// OVERLAY_NO_CHOICE. A press anywhere in the window, off the buttons, makes the first.
int32_t overlay_run(Ui *ui, const Overlay *overlay);

#endif
