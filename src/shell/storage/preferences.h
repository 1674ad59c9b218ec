// What is kept from one run of the program to the next, beside the games.
#ifndef BOARDWALK_SHELL_STORAGE_PREFERENCES_H
#define BOARDWALK_SHELL_STORAGE_PREFERENCES_H

#include "../output/notices.h"

#include "boardwalk/save/resume_info.h"
#include "boardwalk/settings/profiles.h"
#include "boardwalk/shell/shell_options.h"

typedef struct Preferences {
    const Path *data_folder;
    Notices *notices;
    const char *motion_server; // From --motion, or NULL.
    Profiles profiles;
    int32_t player; // The place in that list of the one whose settings these are.
    Settings settings;
    Settings stored;      // As the file has them, but for --motion.
    Nanoseconds retry_at; // NEVER, unless storing them failed.
    Error failure;
    ResumeInfo resume;
    bool stores_resume; // Otherwise the file must not be overwritten.
    bool stores_window; // Otherwise options placed it, and they hold for one run.
} Preferences;

// The caller sets the first two fields. Fills in `options->window.remembered`.
// It fails only if the options name a player that there is not.
bool preferences_load(Preferences *preferences, ShellOptions *options, Error *error);

void preferences_choose_player(Preferences *preferences, int32_t place);

void preferences_apply_language(const Preferences *preferences);
Language preferences_system_language(void);

// Reads the list of players again, and returns the place of the one with that number.
int32_t preferences_find_new_player(Preferences *preferences, int32_t number);

// After a failure, the shell calls it again at `retry_at`.
void preferences_store_settings(Preferences *preferences);

// `game` is an id, or empty for the pier.
void preferences_store_resume(Preferences *preferences, const char *game, Placement window);

#endif
