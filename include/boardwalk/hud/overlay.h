// The panel that waits for a press. A game or the shell says what is on it; this module lays it
// out, draws it, and lets any device choose from it.
#ifndef BOARDWALK_HUD_OVERLAY_H
#define BOARDWALK_HUD_OVERLAY_H

#include "boardwalk/core/actions.h"
#include "boardwalk/core/text.h"
#include "boardwalk/hud/canvas.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    OVERLAY_MAX_ROWS = 6,
    OVERLAY_MAX_CHOICES = 3,
    OVERLAY_NO_CHOICE = -1,
};

typedef struct OverlayRow {
    const char *label;
    Phrase value;
    bool stressed;
} OverlayRow;

// Whatever is left empty takes no room.
typedef struct Overlay {
    Phrase kicker; // A small line above the title.
    Phrase title;
    char body[192];
    Sprite emblem; // Stands beside the rows.
    OverlayRow rows[OVERLAY_MAX_ROWS];
    size_t row_count;
    char footnote[192];
    bool shows_progress;
    float progress;
    const char *choices[OVERLAY_MAX_CHOICES]; // The first is the usual one.
    size_t choice_count;
    Phrase prompt;
} Overlay;

void overlay_add_row(Overlay *overlay, const char *label, Phrase value, bool stressed);

// What changes while an overlay is up. Zeroed is one that has just appeared.
typedef struct OverlayState {
    size_t focus;
    bool pressing; // The pointer went down on the choice in focus, and is still down.
    float age_seconds;
    float lights[OVERLAY_MAX_CHOICES];
} OverlayState;

// Returns the choice that the gesture made, or OVERLAY_NO_CHOICE. A press anywhere on the panel,
// off the buttons, makes the first.
int32_t overlay_handle(OverlayState *state, const Overlay *overlay, Canvas *canvas,
                       Gesture gesture);

// Returns whether anything is still moving.
bool overlay_animate(OverlayState *state, float seconds);

void overlay_draw(Canvas *canvas, const Overlay *overlay, const OverlayState *state);

#endif
