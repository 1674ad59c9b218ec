// When the motion link runs, and what the player is told of it.

#include "play.h"

#include "../requests.h"
#include "party.h"

#define PAGE_REFRESH_INTERVAL (33 * MILLISECOND)
#define SILENCE_TO_REPORT (2 * SECOND)
#define DRIFT_STEPS_A_DEGREE 1000.0

static bool is_on_page(Shell *shell) {
    return !shell_is_interrupted(shell) && shell_page(shell)->page.reads_motion;
}

static bool is_in_play(const Shell *shell) {
    if (!lifecycle_is_running(shell->lifecycle)) {
        return false;
    }
    const MotionSettings *motion = &shell->session->settings->motion;
    if (shell_plays_together(shell)) {
        return motion->source == MOTION_DSU && party_uses_phone(shell);
    }
    const Scheme scheme = shell->session->game->style->scheme;
    return (scheme == SCHEME_FIRST_PERSON && motion->gyro.aims) ||
           (scheme == SCHEME_FOUR_WAY && motion->tilt.steers);
}

static void store_drift(Shell *shell, vec3s drift) {
    for (size_t axis = 0; axis < COUNT_OF(drift.raw); axis++) {
        // Adding zero turns -0 into 0.
        shell->preferences.settings.motion.gyro.drift[axis] =
            round(drift.raw[axis] * DRIFT_STEPS_A_DEGREE) / DRIFT_STEPS_A_DEGREE + 0.0;
    }
    shell->menus.settings_changed = true;
    requests_apply_settings(shell);
}

// Announces a link that sends no motion, since in play no page shows its state.
static void report_silence(Shell *shell, Nanoseconds now) {
    const MotionLink *link = &shell->motion;
    const Nanoseconds due = link->state_since + SILENCE_TO_REPORT;
    if (link->state != LINK_OFF && link->state != LINK_LIVE && now >= due &&
        shell->play.motion_reported_at < due) {
        shell->play.motion_reported_at = now;
        notices_announce(&shell->notices, motion_link_describe(link), now);
        motion_link_report(link, warnings_to_stderr());
    }
}

void play_read_motion(Shell *shell) {
    MotionLink *link = &shell->motion;
    if (!is_on_page(shell) && !is_in_play(shell)) {
        motion_link_stop(link);
        return;
    }
    const Nanoseconds now = clock_now();
    const MotionLink before = *link;
    motion_link_run(link, &shell->preferences.settings.motion, shell->input, now);
    if (calibration_finish(&link->calibration, clock_seconds(now))) {
        store_drift(shell, link->calibration.drift);
    }
    if (is_in_play(shell)) {
        report_silence(shell, now);
    }
    const bool is_stale =
        link->state == LINK_LIVE && now - shell->frame.drawn_at >= PAGE_REFRESH_INTERVAL;
    shell->frame.needs_redraw |= is_stale || link->state != before.state ||
                                 link->calibration.state != before.calibration.state;
}

Nanoseconds play_update_motion(Shell *shell) {
    if (!is_on_page(shell) || shell->preferences.settings.motion.source == MOTION_OFF) {
        motion_link_stop(&shell->motion);
        return NEVER;
    }
    return shell->frame.now + PAGE_REFRESH_INTERVAL;
}
