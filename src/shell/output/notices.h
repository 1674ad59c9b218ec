// Messages at the top of the window. Warnings also go to stderr.
#ifndef BOARDWALK_SHELL_OUTPUT_NOTICES_H
#define BOARDWALK_SHELL_OUTPUT_NOTICES_H

#include "boardwalk/base/error.h"
#include "boardwalk/canvas/canvas.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/platform/files.h"

enum {
    MAX_NOTICES = 12,
};

// Zeroed is empty.
typedef struct Notices {
    const Path *data_folder;       // Left out of the paths that are shown. May be NULL.
    LongText waiting[MAX_NOTICES]; // The first few are shown.
    Rect area;                     // Where they were drawn.
    size_t count;
    Nanoseconds seen_since; // Zero until they have been drawn.
    Phrase news;
    Nanoseconds news_ends;
    bool save_is_failing;
    LongText save_failure;
    LongText unspoken; // The latest of any kind, until it has been read aloud.
} Notices;

// Past MAX_NOTICES, a warning is only printed.
Warnings notices_warnings(Notices *notices);

// For a warning that has been printed already.
void notices_show(Notices *notices, const Error *warning);

// Moves over the warnings that a job has gathered and printed.
void notices_take(Notices *notices, Notices *gathered);

// The message stays for as long as saving fails. Returns whether anything changed.
bool notices_set_save_failure(Notices *notices, bool failing, const Error *cause);

// An announcement goes by itself, at `news_ends`.
void notices_announce(Notices *notices, Phrase news, Nanoseconds now);

// Says in which subfolder of the data folder a file has been written for the player. A browser
// downloads it instead, and does not keep it.
void notices_hand_over(Notices *notices, const Path *file);

// Removes what has expired. Warnings expire only while the player is active, so that they are read.
// Returns whether anything went.
bool notices_age(Notices *notices, Nanoseconds now, bool player_is_active);

// A press on the warnings dismisses them. Returns whether it was one.
bool notices_press(Notices *notices, float x, float y);

void notices_draw(Notices *notices, Canvas *canvas, float top, Nanoseconds now);

#endif
