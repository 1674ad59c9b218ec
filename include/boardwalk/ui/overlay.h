// A modal dialog. A game or the shell says what is on it; this module lays it
// out, draws it, and lets any device choose from it.
#ifndef BOARDWALK_UI_OVERLAY_H
#define BOARDWALK_UI_OVERLAY_H

#include "boardwalk/ui/ui.h"

enum {
    OVERLAY_MAX_ROWS = 6,
    OVERLAY_MAX_NOTES = 4,
    OVERLAY_MAX_CHOICES = 14,
    OVERLAY_NO_CHOICE = -1,
};

typedef struct OverlayRow {
    const char *label;
    Phrase value;
    bool highlighted;
} OverlayRow;

// Small print. One that is highlighted wraps, and any other loses its middle, as a path best does.
typedef struct OverlayNote {
    char text[sizeof(Phrase)];
    bool highlighted;
} OverlayNote;

// Whatever its owner draws, between the body and the rows. With a `height` it has the usual width
// in units, and is drawn smaller in a narrow window. With `measure` it reflows instead.
typedef struct OverlayPicture {
    float height;
    void (*draw)(void *owner, Rect area);
    void *owner;
    float (*measure)(void *owner, float width); // Returns the height.
} OverlayPicture;

// Whatever is left empty takes no room.
typedef struct Overlay {
    Phrase kicker; // A small line above the title.
    Phrase title;
    Phrase body;
    OverlayPicture picture;
    Sprite emblem; // Drawn beside the rows.
    OverlayRow rows[OVERLAY_MAX_ROWS];
    size_t row_count;
    Phrase footnote;
    OverlayNote notes[OVERLAY_MAX_NOTES]; // They scroll only if the whole overlay must.
    size_t note_count;
    bool shows_progress;
    float progress;
    const char *choices[OVERLAY_MAX_CHOICES]; // The first is the default.
    size_t choice_count;
    uint32_t row_starts; // A bit for each choice that starts another row of buttons.
    Phrase prompt;
} Overlay;

// Past OVERLAY_MAX_ROWS, a row is left out.
void overlay_add_row(Overlay *overlay, const char *label, Phrase value, bool highlighted);

// The next choice starts another row. A wide window joins the rows after the first.
static inline void overlay_break_row(Overlay *overlay) {
    overlay->row_starts |= 1U << overlay->choice_count;
}

// Whether the window is that wide.
bool overlay_may_widen(Viewport viewport);

// Two notes of a kind share a line where they fit.
float overlay_notes_height(Canvas *canvas, const OverlayNote *notes, size_t count, float width);

// From the top of `area`. Each is also listed as a widget.
void overlay_draw_notes(Canvas *canvas, const OverlayNote *notes, size_t count, Rect area);

// Each choice is the item of the same number. Returns the one that the current input made, or
// OVERLAY_NO_CHOICE. A press anywhere in the window, off the buttons, makes the first.
int32_t overlay_run(Ui *ui, const Overlay *overlay);

#endif
