// The players who share a data folder. The first has the folder itself, and each of the others a
// folder in players/, with its own saves, replays, stats and settings.ini.
#ifndef BOARDWALK_SETTINGS_PROFILES_H
#define BOARDWALK_SETTINGS_PROFILES_H

#include "boardwalk/platform/files.h"
#include "boardwalk/settings/settings.h"

enum {
    FIRST_PROFILE = 1,
    MAX_PROFILES = 16,
};

typedef struct Profile {
    Settings settings; // Only the personal ones count, except in the first.
    int32_t number;    // Names its folder. None is used twice.
} Profile;

typedef struct Profiles {
    Profile list[MAX_PROFILES]; // By number.
    int32_t count;
    int32_t highest_number; // Of any folder, a removed player's too.
} Profiles;

Path profile_folder(const Path *data_folder, int32_t number);

// "Player 2", for one who has given no name.
Phrase profile_name(const Profile *profile);

// The same, for the screen.
Phrase profile_shown_name(const Profile *profile);

// `shared`, with the name, view, puzzle, assist, aim and button settings of `personal`.
Settings settings_for_player(const Settings *shared, const Settings *personal);

void profiles_load(Profiles *profiles, const Path *data_folder, Warnings warnings);

// Each returns a place in the list, or -1. Letter case does not count in a name.
int32_t profiles_find(const Profiles *profiles, int32_t number);
int32_t profiles_find_name(const Profiles *profiles, const char *name);

// The place of the one with that name; or, if that is NULL, with that number; or else the first.
// A name that nobody has is an error.
bool profiles_choose(const Profiles *profiles, const char *name, int32_t number, int32_t *place,
                     Error *error);

// All the settings of the player at that place in the list.
Settings profiles_settings(const Profiles *profiles, int32_t place);

// Stores those that differ between `before` and `after`, each in the file that it belongs to.
bool profiles_store(Profiles *profiles, int32_t place, const Path *data_folder,
                    const Settings *before, const Settings *after, Error *error);

// The new player is the last of the list, which must have room.
bool profiles_add(Profiles *profiles, const Path *data_folder, const char *name, Error *error);

// Moves a folder into players/, as a new player's. A name that another has gets a number after it.
// The caller's list must have room, and be loaded again.
bool profiles_take_folder(const Path *data_folder, const Path *folder, int32_t *number,
                          Error *error);

// Any but the first. The folder is only renamed, so nothing is lost.
bool profiles_remove(Profiles *profiles, int32_t place, const Path *data_folder, Error *error);

#endif
