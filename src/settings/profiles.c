#include "boardwalk/settings/profiles.h"

#include "settings_parser.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/settings/settings_file.h"
#include "boardwalk/sim/party.h"

#include <stdlib.h>
#include <string.h>

#define REMOVED "-removed"

enum {
    HIGHEST_NUMBER = 1000000,
};

static const char HEADING[] =
    "; One player's name, and view, puzzle, assist, aim and button settings. The rest, such as "
    "the\n"
    "; language, the sound and the display, are in the data folder's own settings.ini.\n";

typedef struct Listing {
    Bytes numbers;
    int32_t highest;
} Listing;

Path profile_folder(const Path *data_folder, int32_t number) {
    return number == FIRST_PROFILE ? *data_folder
                                   : path_join(data_folder, phrase("players/%d", number).text);
}

Phrase profile_name(const Profile *profile) {
    const char *name = profile->settings.player;
    return name[0] != '\0' ? phrase("%s", name) : player_default_name(profile->number);
}

Phrase profile_shown_name(const Profile *profile) {
    return player_shown_name(profile_name(profile).text);
}

// What describes the machine and its devices is shared, and the rest is personal.
Settings settings_for_player(const Settings *shared, const Settings *personal) {
    Settings settings = *personal;
    settings.countdown_seconds = shared->countdown_seconds;
    settings.language = shared->language;
    settings.access = shared->access;
    settings.sound = shared->sound;
    settings.display = shared->display;
    settings.mouse.dpi = shared->mouse.dpi;
    settings.motion = shared->motion;
    settings.motion.tilt = personal->motion.tilt;
    settings.motion.gyro = personal->motion.gyro;
    memcpy(settings.motion.gyro.drift, shared->motion.gyro.drift, sizeof shared->motion.gyro.drift);
    return settings;
}

// Only a folder with a name that the program gives is a player's.
static void note_folder(void *context, const char *name) {
    Listing *listing = context;
    const long value = strtol(name, NULL, 10);
    if (value <= FIRST_PROFILE || value > HIGHEST_NUMBER) {
        return;
    }
    const int32_t number = (int32_t)value;
    listing->highest = int_max(listing->highest, number);
    if (strcmp(name, phrase("%d", number).text) == 0) {
        bytes_append(&listing->numbers, &number, sizeof number);
    }
}

static void load_one(Profiles *profiles, const Path *data_folder, int32_t number,
                     Warnings warnings) {
    const Path folder = profile_folder(data_folder, number);
    if (profiles->count == MAX_PROFILES) {
        warn_tr_format(warnings, "{folder} is left out: there may be at most {limit} players",
                       arg_text(folder.text), arg_int(MAX_PROFILES));
    } else {
        profiles->list[profiles->count++] = (Profile){settings_load(&folder, warnings), number};
    }
}

void profiles_load(Profiles *profiles, const Path *data_folder, Warnings warnings) {
    const Path folder = path_join(data_folder, "players");
    Listing listing = {.highest = FIRST_PROFILE};
    folder_list(&folder, note_folder, &listing);
    int32_t *numbers = (int32_t *)listing.numbers.data;
    const size_t count = listing.numbers.size / sizeof *numbers;
    if (count > 0) {
        qsort(numbers, count, sizeof *numbers, int_compare);
    }
    profiles->count = 0;
    profiles->highest_number = listing.highest;
    load_one(profiles, data_folder, FIRST_PROFILE, warnings);
    for (size_t i = 0; i < count; i++) {
        load_one(profiles, data_folder, numbers[i], warnings);
    }
    bytes_free(&listing.numbers);
}

int32_t profiles_find(const Profiles *profiles, int32_t number) {
    int32_t place = profiles->count - 1;
    while (place >= 0 && profiles->list[place].number != number) {
        place--;
    }
    return place;
}

int32_t profiles_find_name(const Profiles *profiles, const char *name) {
    const Phrase wanted = phrase_trimmed(name, TEXT_BLANKS);
    for (int32_t place = 0; place < profiles->count; place++) {
        if (text_matches(profile_name(&profiles->list[place]).text, wanted.text)) {
            return place;
        }
    }
    return -1;
}

bool profiles_choose(const Profiles *profiles, const char *name, int32_t number, int32_t *place,
                     Error *error) {
    *place = name != NULL ? profiles_find_name(profiles, name)
                          : int_max(profiles_find(profiles, number), 0);
    if (*place >= 0) {
        return true;
    }
    error_set(error, "there is no player called \"%s\". The players are:", name);
    for (int32_t i = 0; i < profiles->count; i++) {
        text_append(error->message, sizeof error->message, "\n  %s",
                    profile_name(&profiles->list[i]).text);
    }
    return false;
}

Settings profiles_settings(const Profiles *profiles, int32_t place) {
    return settings_for_player(&profiles->list[0].settings, &profiles->list[place].settings);
}

// The file gets a line only for what differs from the defaults.
static bool store_personal(const Path *folder, const Settings *before, const Settings *after,
                           Error *error) {
    const Path path = settings_path(folder);
    const Settings defaults = settings_defaults();
    const bool exists = file_exists(&path);
    const Settings from = settings_for_player(&defaults, exists ? before : &defaults);
    const Settings to = settings_for_player(&defaults, after);
    return (exists ||
            (folder_create(folder, error) && file_write(&path, HEADING, strlen(HEADING), error))) &&
           settings_store(folder, &from, &to, error);
}

bool profiles_store(Profiles *profiles, int32_t place, const Path *data_folder,
                    const Settings *before, const Settings *after, Error *error) {
    Profile *first = &profiles->list[0];
    Profile *player = &profiles->list[place];
    const Path folder = profile_folder(data_folder, player->number);
    const Settings from = place == 0 ? *before : settings_for_player(before, &first->settings);
    const Settings to = place == 0 ? *after : settings_for_player(after, &first->settings);
    if (!settings_store(data_folder, &from, &to, error) ||
        (place != 0 && !store_personal(&folder, before, after, error))) {
        return false;
    }
    player->settings = *after;
    first->settings = to;
    return true;
}

bool profiles_add(Profiles *profiles, const Path *data_folder, const char *name, Error *error) {
    const Settings defaults = settings_defaults();
    Profile added = {defaults, profiles->highest_number + 1};
    const Path folder = profile_folder(data_folder, added.number);
    text_format(added.settings.player, sizeof added.settings.player, "%s", name);
    if (!store_personal(&folder, &defaults, &added.settings, error)) {
        return false;
    }
    profiles->highest_number = added.number;
    profiles->list[profiles->count++] = added;
    return true;
}

bool profiles_take_folder(const Path *data_folder, const Path *folder, int32_t *number,
                          Error *error) {
    Profiles profiles;
    profiles_load(&profiles, data_folder, (Warnings){0});
    *number = profiles.highest_number + 1;
    const Settings before = settings_load(folder, (Warnings){0});
    Profile taken = {before, *number};
    const Phrase stem =
        phrase_abridged(profile_name(&taken).text, PLAYER_NAME_LENGTH - strlen(" 99"));
    for (int32_t copy = 2; profiles_find_name(&profiles, profile_name(&taken).text) >= 0; copy++) {
        text_format(taken.settings.player, sizeof taken.settings.player, "%s %d", stem.text, copy);
    }
    Path place = profile_folder(data_folder, *number);
    return (!settings_differ(&before, &taken.settings) ||
            store_personal(folder, &before, &taken.settings, error)) &&
           file_move_beside(folder, &place, error);
}

bool profiles_remove(Profiles *profiles, int32_t place, const Path *data_folder, Error *error) {
    Profile *gap = &profiles->list[place];
    const Path folder = profile_folder(data_folder, gap->number);
    const Path aside = path_with_suffix(&folder, REMOVED);
    if (file_exists(&folder) && !file_rename(&folder, &aside, error)) {
        return false;
    }
    memmove(gap, gap + 1, (size_t)(--profiles->count - place) * sizeof *gap);
    return true;
}
