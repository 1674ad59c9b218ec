// What the player should know of, shown at the top of the window. Trouble also goes to stderr.
#ifndef BOARDWALK_APP_NOTICES_H
#define BOARDWALK_APP_NOTICES_H

#include "boardwalk/core/error.h"
#include "boardwalk/hud/canvas.h"
#include "boardwalk/platform/clock.h"

enum {
    MAX_NOTICES = 3,
};

// Zeroed is empty.
typedef struct Notices {
    Error shown[MAX_NOTICES];
    size_t count;
    Nanoseconds seen_since; // Zero until they have been drawn.
    Phrase news;
    Nanoseconds news_ends;
    bool save_is_failing;
    Error save_failure;
} Notices;

// Past MAX_NOTICES, a warning is only printed.
Warnings notices_warnings(Notices *notices);

// Shows those that another thread has gathered, and printed.
void notices_take(Notices *notices, const Notices *gathered);

// This one stays for as long as it is true. Returns whether anything changed.
bool notices_set_save_failure(Notices *notices, bool failing, const Error *cause);

// Good news goes by itself, at `news_ends`.
void notices_announce(Notices *notices, Phrase news, Nanoseconds now);

// Warnings wait to be read: they go once they have been up for a while, and the player is active.
// Returns whether anything went.
bool notices_age(Notices *notices, Nanoseconds now, bool player_is_active);

void notices_draw(Notices *notices, Canvas *canvas, float top, Nanoseconds now);

#endif
