#include "boardwalk/session/playback.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/save/replay.h"

#include <stdlib.h>

#define HOLD_AT_BREAK (1500 * MILLISECOND)
#define SLOWEST_SPEED 0.25
#define FASTEST_SPEED 8.0

Playback *playback_open(const Path *file, const Settings *settings, Quality quality, Error *error) {
    Run recording;
    if (!replay_read(&recording, file, registry_find_rules, error)) {
        return NULL;
    }
    Playback *playback = memory_new(sizeof *playback);
    playback->recording = recording;
    playback->speed = 1.0;
    playback->session = session_create(registry_find(recording.rules->id), settings, quality);
    playback->session.is_replay = true;
    run_copy(&playback->session.save.run, &recording);
    run_rewind(&playback->session.save.run);
    return playback;
}

void playback_close(Playback *playback) {
    if (playback != NULL) {
        session_destroy(&playback->session);
        run_destroy(&playback->recording);
        free(playback);
    }
}

bool playback_is_running(const Playback *playback) {
    return !playback->paused && playback->state == PLAYBACK_PLAYING;
}

static void show_present_level(GameSession *session) {
    session->game->view->prepare(session->view, &session->save.run);
}

static void take_step(Playback *playback, Feedback *feedback) {
    GameSession *session = &playback->session;
    Run *run = &session->save.run;
    if (!run_follow(run, &playback->recording)) {
        playback->state = PLAYBACK_DIVERGED;
        return;
    }
    session->game->view->react(session->view, run, session->sounds, feedback);
    const bool ticked = run->rules->is_tick(run->command);
    session->accumulator -= ticked ? SECOND : 0;
    if (run_stage(run) != RUN_LIVE && ticked) {
        playback->hold_left = HOLD_AT_BREAK;
    } else if (run_stage(run) == RUN_AT_BREAK) {
        // A retry has set the level up again.
        show_present_level(session);
    }
    if (run_has_caught_up(run, &playback->recording)) {
        playback->state = PLAYBACK_ENDED;
    }
}

static bool is_moving(const Playback *playback) {
    return playback->state == PLAYBACK_PLAYING && playback->hold_left <= 0;
}

PlaybackState playback_advance(Playback *playback, Nanoseconds elapsed, Feedback *feedback) {
    GameSession *session = &playback->session;
    elapsed = (Nanoseconds)((double)elapsed * playback->speed);
    if (is_moving(playback)) {
        session->accumulator += elapsed * TICKS_PER_SECOND;
        while (is_moving(playback) && session->accumulator >= SECOND) {
            take_step(playback, feedback);
        }
        session->accumulator = is_moving(playback) ? session->accumulator : 0;
    } else if (playback->state == PLAYBACK_PLAYING) {
        playback->hold_left -= elapsed;
        if (playback->hold_left <= 0) {
            show_present_level(session);
        }
    }
    return playback->state;
}

static void restart(Playback *playback) {
    run_rewind(&playback->session.save.run);
    session_prepare(&playback->session);
    playback->state = PLAYBACK_PLAYING;
    playback->paused = false;
    playback->hold_left = 0;
}

void playback_control(Playback *playback, PlaybackControl control) {
    if (control == PLAYBACK_SLOWER) {
        playback->speed = fmax(playback->speed / 2.0, SLOWEST_SPEED);
    } else if (control == PLAYBACK_FASTER) {
        playback->speed = fmin(playback->speed * 2.0, FASTEST_SPEED);
    } else if (control == PLAYBACK_TOGGLE_PAUSE && playback->state == PLAYBACK_PLAYING) {
        playback->paused = !playback->paused;
    } else {
        restart(playback);
    }
}

double playback_seconds(const Playback *playback) {
    return seconds_in(playback->session.save.run.played_ticks);
}

double playback_length_seconds(const Playback *playback) {
    const Run *recording = &playback->recording;
    return recording->log.is_full ? recording->log.seconds + 1.0
                                  : seconds_in(recording->played_ticks);
}
