// Trouble that the player should know of, shown at the foot of the window and printed on stderr.
#ifndef BOARDWALK_APP_NOTICES_H
#define BOARDWALK_APP_NOTICES_H

#include "boardwalk/core/error.h"
#include "boardwalk/hud/canvas.h"

enum {
    MAX_NOTICES = 3,
};

// Zeroed is empty.
typedef struct Notices {
    Error shown[MAX_NOTICES];
    size_t count;
    float seconds_in_play;
    bool save_is_failing;
    Error save_failure;
} Notices;

// Past MAX_NOTICES, a warning is only printed.
Warnings notices_warnings(Notices *notices);

// Shows those that another thread has gathered, and printed.
void notices_take(Notices *notices, const Notices *gathered);

// This one stays for as long as it is true. Returns whether anything changed.
bool notices_set_save_failure(Notices *notices, bool failing, const Error *cause);

// Notices wait to be read, and go after a few seconds of play.
void notices_age(Notices *notices, float seconds_in_play);

void notices_draw(const Notices *notices, Canvas *canvas);

#endif
