#include "preferences.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/platform/browser.h"
#include "boardwalk/platform/locales.h"
#include "boardwalk/settings/settings_file.h"

#define RETRY_INTERVAL (3 * SECOND)

// The settings file's mistakes share one notice, so that they cannot keep graver warnings off the
// screen.
typedef struct Mistakes {
    Error first;
    int32_t count;
} Mistakes;

static void note_mistake(void *context, const Error *mistake) {
    Mistakes *mistakes = context;
    warn_of(warnings_to_stderr(), mistake);
    if (mistakes->count++ == 0) {
        mistakes->first = *mistake;
    }
}

static void take_motion_option(MotionSettings *motion, const char *server) {
    motion->source = MOTION_DSU;
    text_format(motion->server, sizeof motion->server, "%s", phrase_trimmed(server, " \t").text);
    motion->gyro.aims = true;
    motion->tilt.steers = true;
}

void preferences_choose_player(Preferences *preferences, int32_t place) {
    preferences->player = place;
    preferences->settings = profiles_settings(&preferences->profiles, place);
    // Only what differs from `stored` is ever written, so the option stays out of the file.
    if (preferences->motion_server != NULL) {
        take_motion_option(&preferences->settings.motion, preferences->motion_server);
    }
    preferences->stored = preferences->settings;
}

Language preferences_system_language(void) {
    const Locales locales = locales_preferred();
    for (int32_t i = 0; i < locales.count; i++) {
        const Language language = language_of_locale(locales.list[i].text);
        if (language != LANGUAGE_COUNT) {
            return language;
        }
    }
    return LANGUAGE_ENGLISH;
}

void preferences_apply_language(const Preferences *preferences) {
    const int32_t chosen = preferences->settings.language;
    language_set(chosen == LANGUAGE_AUTOMATIC ? preferences_system_language() : (Language)chosen);
    browser_set_language(LANGUAGES[language_current()].code, chosen != LANGUAGE_AUTOMATIC);
}

bool preferences_load(Preferences *preferences, ShellOptions *options, Error *error) {
    Mistakes mistakes = {0};
    profiles_load(&preferences->profiles, preferences->data_folder,
                  (Warnings){note_mistake, &mistakes});
    preferences->settings = profiles_settings(&preferences->profiles, 0);
    preferences_apply_language(preferences);
    if (mistakes.count > 1) {
        const Error first = mistakes.first;
        error_set(&mistakes.first, "%s (and %d more)", first.message, mistakes.count - 1);
    }
    if (mistakes.count > 0) {
        notices_show(preferences->notices, &mistakes.first);
    }
    preferences->motion_server = options->motion_server;
    preferences->retry_at = NEVER;

    // A replay that is watched by itself does not hold the data folder's lock.
    preferences->stores_resume =
        !options->watches_replay && resume_info_load(&preferences->resume, preferences->data_folder,
                                                     notices_warnings(preferences->notices));
    WindowRequest *window = &options->window;
    preferences->stores_window = window->width == 0 && !window->has_display && !window->has_mode;
    window->remembered = preferences->resume.window;

    const ResumeInfo last =
        options->watches_replay ? resume_info_peek(preferences->data_folder) : preferences->resume;
    int32_t place = 0;
    if (!profiles_choose(&preferences->profiles, options->player, last.profile, &place, error)) {
        return false;
    }
    preferences_choose_player(preferences, place);
    return true;
}

int32_t preferences_find_new_player(Preferences *preferences, int32_t number) {
    Profiles *profiles = &preferences->profiles;
    const int32_t present = profiles->list[preferences->player].number;
    profiles_load(profiles, preferences->data_folder, (Warnings){0});
    preferences->player = int_max(profiles_find(profiles, present), 0);
    return int_max(profiles_find(profiles, number), 0);
}

void preferences_store_settings(Preferences *preferences) {
    const bool was_failing = preferences->retry_at != NEVER;
    if (!settings_differ(&preferences->stored, &preferences->settings) ||
        profiles_store(&preferences->profiles, preferences->player, preferences->data_folder,
                       &preferences->stored, &preferences->settings, &preferences->failure)) {
        preferences->stored = preferences->settings;
        preferences->retry_at = NEVER;
        return;
    }
    preferences->retry_at = clock_now() + RETRY_INTERVAL;
    if (!was_failing) {
        warn_tr_format(notices_warnings(preferences->notices),
                       "The settings are not saved yet. {cause}", arg_error(&preferences->failure));
    }
}

void preferences_store_resume(Preferences *preferences, const char *game, Placement window) {
    if (!preferences->stores_resume) {
        return;
    }
    preferences->resume.game = phrase("%s", game);
    if (preferences->stores_window) {
        preferences->resume.window = window;
    }
    // A failure loses no progress and is retried at the next save. The savers report a full disk.
    resume_info_store(preferences->resume, preferences->data_folder, &(Error){0});
}
