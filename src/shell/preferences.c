#include "../cli/commands.h"
#include "shell.h"

#include "boardwalk/settings/settings_file.h"

#define RETRY_INTERVAL (3 * SECOND)

// Keeps the frame cap just out of the way of a vsync that works.
enum {
    FRAME_CAP_HEADROOM_HZ = 4,
};

// A file full of mistakes must not keep graver news off the screen.
typedef struct Mistakes {
    Error first;
    int32_t count;
} Mistakes;

static void note_mistake(void *context, const char *message) {
    Mistakes *mistakes = context;
    warn(warnings_to_stderr(), "%s", message);
    if (mistakes->count++ == 0) {
        error_set(&mistakes->first, "%s", message);
    }
}

static void load_settings(Shell *shell) {
    Mistakes mistakes = {0};
    shell->settings = settings_load(&shell->data_folder, (Warnings){note_mistake, &mistakes});
    if (mistakes.count > 1) {
        text_append(mistakes.first.message, sizeof(Error), " (and %d more)", mistakes.count - 1);
    }
    if (mistakes.count > 0) {
        notices_show(&shell->notices, mistakes.first.message);
    }
}

static void take_motion_option(MotionSettings *motion, const char *server) {
    motion->source = MOTION_DSU;
    text_format(motion->server, sizeof motion->server, "%s", phrase_trimmed(server, " \t").text);
    motion->gyro.aims = true;
    motion->tilt.steers = true;
}

void preferences_load(Shell *shell) {
    Preferences *preferences = &shell->preferences;
    WindowRequest *request = &shell->options.window;
    const Warnings warnings = notices_warnings(&shell->notices);
    load_settings(shell);
    // Only what differs from `stored` is ever written, so the option stays out of the file.
    if (shell->options.motion_server != NULL) {
        take_motion_option(&shell->settings.motion, shell->options.motion_server);
    }
    preferences->retry_at = NEVER;
    preferences->best_quality = QUALITY_HIGH;
    preferences->stored = shell->settings;

    // A replay that is watched by itself does not hold the data folder's lock.
    if (shell->options.verb == VERB_PLAY) {
        preferences->keeps_place =
            resume_info_load(&preferences->place, &shell->data_folder, warnings);
    }
    preferences->keeps_window = request->width == 0 && !request->has_display && !request->has_mode;
    request->remembered = preferences->place.window;
}

static Quality wanted_quality(const Shell *shell) {
    const int32_t setting = shell->settings.display.quality;
    if (shell->options.has_quality) {
        return shell->options.quality;
    }
    return setting == QUALITY_AUTOMATIC ? renderer_suggested_quality() : (Quality)setting;
}

static void give_up_quality(Shell *shell, Quality refused) {
    shell->preferences.best_quality = refused - 1;
    warn(notices_warnings(&shell->notices),
         "The graphics driver cannot draw this at %s quality, so it is now %s.",
         QUALITY_NAMES[refused], QUALITY_NAMES[refused - 1]);
}

static bool apply_quality(Shell *shell, Error *error) {
    const Quality best = shell->preferences.best_quality;
    Quality quality = wanted_quality(shell) < best ? wanted_quality(shell) : best;
    while (quality != shell->quality &&
           !renderer_set_quality(shell->display.renderer, quality, error)) {
        if (quality == QUALITY_LOW) {
            return false;
        }
        warn(warnings_to_stderr(), "%s", error->message);
        give_up_quality(shell, quality--);
    }
    if (quality != shell->quality && shell->options.verbose) {
        fprintf(stderr, "quality: %s, on %s\n", QUALITY_NAMES[quality], renderer_name());
    }
    shell->quality = quality;
    return true;
}

static float scene_scale(const Shell *shell) {
    return shell->preferences.scale_is_refused
               ? 1.0F
               : (float)shell->settings.display.scene_percent / 100.0F;
}

bool preferences_apply(Shell *shell, Error *error) {
    window_set_vsync(shell->options.window.vsync && shell->settings.display.vsync);
    renderer_set_scene_scale(shell->display.renderer, scene_scale(shell));
    return apply_quality(shell, error);
}

// Below high quality, a scene at 100% needs no surface but the window. The views are left as they
// were built, since any quality can draw them.
bool preferences_step_down(Shell *shell, Error *error) {
    if (shell->quality != QUALITY_HIGH && scene_scale(shell) != 1.0F) {
        shell->preferences.scale_is_refused = true;
        warn(notices_warnings(&shell->notices),
             "The graphics driver cannot draw at a 3D resolution of %.0f%%, so it is now 100%%.",
             shell->settings.display.scene_percent);
    } else if (shell->quality != QUALITY_LOW) {
        give_up_quality(shell, shell->quality);
    } else {
        return error_set(error, "the graphics driver is out of memory, even at low quality");
    }
    return preferences_apply(shell, error);
}

static void store_settings(Shell *shell) {
    Preferences *preferences = &shell->preferences;
    const bool was_failing = preferences->retry_at != NEVER;
    if (!settings_differ(&preferences->stored, &shell->settings) ||
        settings_store(&shell->data_folder, &preferences->stored, &shell->settings,
                       &preferences->failure)) {
        preferences->stored = shell->settings;
        preferences->retry_at = NEVER;
        return;
    }
    preferences->retry_at = clock_now() + RETRY_INTERVAL;
    if (!was_failing) {
        warn(notices_warnings(&shell->notices), "The settings are not saved yet. %s",
             preferences->failure.message);
    }
}

bool preferences_are_stored(const Shell *shell, Error *error) {
    return shell->preferences.retry_at == NEVER ||
           error_set(error, "the settings were not saved: %s", shell->preferences.failure.message);
}

Nanoseconds preferences_retry(Shell *shell) {
    if (clock_now() >= shell->preferences.retry_at) {
        store_settings(shell);
    }
    return shell->preferences.retry_at;
}

void preferences_update(Shell *shell) {
    Preferences *preferences = &shell->preferences;
    // A slider that is still held would move from under the pointer as the interface grew.
    if (!preferences->changed || shell_ui(shell)->grip != GRIP_NONE) {
        return;
    }
    preferences->changed = false;

    // What the player chooses now outranks what the command line asked for.
    const DisplaySettings *before = &preferences->stored.display;
    const DisplaySettings *after = &shell->settings.display;
    shell->options.has_quality &= before->quality == after->quality;
    shell->options.window.vsync |=
        before->vsync != after->vsync || before->frame_cap != after->frame_cap;
    if (before->quality != after->quality || before->scene_percent != after->scene_percent) {
        preferences->best_quality = QUALITY_HIGH;
        preferences->scale_is_refused = false;
    }

    Error error;
    if (!preferences_apply(shell, &error)) {
        warn(notices_warnings(&shell->notices), "%s", error.message);
    }
    loading_follow_quality(shell);
    shell_measure_window(shell);
    store_settings(shell);
}

void preferences_store(Shell *shell) {
    Preferences *preferences = &shell->preferences;
    store_settings(shell);
    if (!preferences->keeps_place) {
        return;
    }
    ResumeInfo *place = &preferences->place;
    place->game = phrase("%s", shell->stall != NULL ? shell->stall->session.game->rules->id : "");
    if (preferences->keeps_window) {
        place->window = preferences->on_trial ? preferences->before_trial
                                              : window_placement(shell->display.window);
    }
    // A failure loses no progress, is tried again next time, and is reported by the saver's own.
    resume_info_store(*place, &shell->data_folder, &(Error){0});
}

Nanoseconds preferences_frame_interval(const Shell *shell) {
    const DisplaySettings *display = &shell->settings.display;
    if (!shell->options.window.vsync || display->frame_cap == FRAME_CAP_NONE) {
        return 0;
    }
    if (display->frame_cap != FRAME_CAP_DISPLAY) {
        return SECOND / display->frame_cap;
    }
    return SECOND / (window_refresh_rate(shell->display.window) +
                     (display->vsync ? FRAME_CAP_HEADROOM_HZ : 0));
}
