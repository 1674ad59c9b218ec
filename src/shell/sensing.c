// When motion is wanted, and what the player is told of it.

#include "../cli/commands.h"
#include "shell.h"

#define PAGE_REFRESH_INTERVAL (33 * MILLISECOND)
#define SILENCE_WORTH_TELLING (2 * SECOND)
#define DRIFT_STEPS_A_DEGREE 1000.0

static bool is_on_page(const Shell *shell) {
    return shell->lifecycle.interruptions == 0 && settings_page_shows_motion(shell);
}

static bool is_in_play(const Shell *shell) {
    if (!lifecycle_is_running(shell->lifecycle)) {
        return false;
    }
    const MotionSettings *motion = &shell->settings.motion;
    const Scheme scheme = shell->stall->session.game->style->scheme;
    return (scheme == SCHEME_FIRST_PERSON && motion->gyro.aims) ||
           (scheme == SCHEME_FOUR_WAY && motion->tilt.steers);
}

static void keep_drift(Shell *shell, vec3s drift) {
    for (size_t axis = 0; axis < COUNT_OF(drift.raw); axis++) {
        // Adding zero turns -0 into 0.
        shell->settings.motion.gyro.drift[axis] =
            round(drift.raw[axis] * DRIFT_STEPS_A_DEGREE) / DRIFT_STEPS_A_DEGREE + 0.0;
    }
    shell->preferences.changed = true;
    preferences_update(shell);
}

// In play there is no page to show why nothing turns.
static void tell_of_silence(Shell *shell, Nanoseconds now) {
    const MotionLink *link = &shell->motion;
    const Nanoseconds due = link->state_since + SILENCE_WORTH_TELLING;
    if (link->state != LINK_OFF && link->state != LINK_LIVE && now >= due &&
        shell->motion_told_at < due) {
        shell->motion_told_at = now;
        notices_announce(&shell->notices, motion_link_describe(link), now);
        warn(warnings_to_stderr(), "%s", motion_link_describe(link).text);
    }
}

void sensing_run(Shell *shell) {
    MotionLink *link = &shell->motion;
    if (!is_on_page(shell) && !is_in_play(shell)) {
        motion_link_stop(link);
        return;
    }
    const Nanoseconds now = clock_now();
    const MotionLink before = *link;
    motion_link_run(link, &shell->settings.motion, shell->input, now);
    if (calibration_finish(&link->calibration, clock_seconds(now))) {
        keep_drift(shell, link->calibration.drift);
    }
    if (is_in_play(shell)) {
        tell_of_silence(shell, now);
    }
    const bool is_stale =
        link->state == LINK_LIVE && now - shell->painted_at >= PAGE_REFRESH_INTERVAL;
    shell->needs_paint |= is_stale || link->state != before.state ||
                          link->calibration.state != before.calibration.state;
}

Nanoseconds sensing_update(Shell *shell) {
    if (!is_on_page(shell) || shell->settings.motion.source == MOTION_OFF) {
        motion_link_stop(&shell->motion);
        return NEVER;
    }
    return shell->now + PAGE_REFRESH_INTERVAL;
}
