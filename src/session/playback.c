#include "boardwalk/session/playback.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/games/registry.h"
#include "boardwalk/save/replay.h"

#include <stdlib.h>

#define HOLD_AT_BREAK (1500 * MILLISECOND)
#define SLOWEST_SPEED 0.25
#define FASTEST_SPEED 8.0

enum {
    INDEXED_TICKS = 30 * 60 * TICKS_PER_SECOND,
    TICKS_PER_INDEX_STEP = 10 * TICKS_PER_SECOND,
    MOST_TICKS_PER_FRAME = 60 * TICKS_PER_SECOND,
};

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
    keyframes_note(&playback->keyframes, &playback->session.save.run, &recording);
    return playback;
}

void playback_close(Playback *playback) {
    if (playback != NULL) {
        session_destroy(&playback->session);
        run_destroy(&playback->recording);
        keyframes_free(&playback->keyframes);
        free(playback);
    }
}

bool playback_is_running(const Playback *playback) {
    return !playback->paused && playback->state == PLAYBACK_PLAYING;
}

static void show_present_level(GameSession *session) {
    session->game->view->prepare(session->view, &session->save.run);
}

// False if it diverges.
static bool follow(Playback *playback) {
    Run *run = &playback->session.save.run;
    if (!run_follow(run, &playback->recording)) {
        playback->state = PLAYBACK_DIVERGED;
        return false;
    }
    if (run_has_caught_up(run, &playback->recording)) {
        playback->state = PLAYBACK_ENDED;
    }
    return true;
}

static void follow_unseen(Playback *playback, int32_t until_ticks) {
    const Run *run = &playback->session.save.run;
    while (playback->state == PLAYBACK_PLAYING && run->played_ticks < until_ticks &&
           follow(playback)) {
        keyframes_note(&playback->keyframes, run, &playback->recording);
    }
}

static int32_t length_ticks(const Playback *playback) {
    const Run *recording = &playback->recording;
    return recording->log.is_full ? (recording->log.seconds + 1) * TICKS_PER_SECOND
                                  : recording->played_ticks;
}

static void go_near(Playback *playback, int32_t ticks) {
    Run *run = &playback->session.save.run;
    // A run that has diverged is no place to go on from.
    keyframes_approach(&playback->keyframes, run, ticks, playback->state != PLAYBACK_DIVERGED);
    playback->state =
        run_has_caught_up(run, &playback->recording) ? PLAYBACK_ENDED : PLAYBACK_PLAYING;
}

float playback_index(Playback *playback) {
    const Run *run = &playback->session.save.run;
    const int32_t end = int_min(length_ticks(playback), INDEXED_TICKS);
    follow_unseen(playback, run->played_ticks + TICKS_PER_INDEX_STEP);
    if (playback->state == PLAYBACK_PLAYING && run->played_ticks < end) {
        return (float)run->played_ticks / (float)end;
    }
    go_near(playback, 0);
    return 1.0F;
}

void playback_seek(Playback *playback, double seconds) {
    const double ticks =
        fmin(fmax(seconds * (double)TICKS_PER_SECOND, 0.0), length_ticks(playback));
    playback->sought_ticks = (int32_t)lround(ticks);
    playback->is_seeking = true;
}

// What is done after the last tick, such as a puzzle's last move, belongs to the end.
void playback_catch_up(Playback *playback) {
    const Run *run = &playback->session.save.run;
    const int32_t goal =
        playback->sought_ticks + (playback->sought_ticks == length_ticks(playback));
    go_near(playback, goal);
    follow_unseen(playback, int_min(goal, run->played_ticks + MOST_TICKS_PER_FRAME));
    playback->is_seeking = playback->state == PLAYBACK_PLAYING && run->played_ticks < goal;
    playback->hold_left = 0;
    session_prepare(&playback->session);
}

static void take_step(Playback *playback, Feedback *feedback) {
    GameSession *session = &playback->session;
    const Run *run = &session->save.run;
    const int32_t ticks_before = run->played_ticks;
    if (!follow(playback)) {
        return;
    }
    session->game->view->react(session->view, run, session->sounds, feedback);
    const bool ticked = run->played_ticks > ticks_before;
    session->accumulator -= ticked ? SECOND : 0;
    if (run_stage(run) != RUN_LIVE && ticked) {
        playback->hold_left = HOLD_AT_BREAK;
    } else if (run_stage(run) == RUN_AT_BREAK) {
        // A retry or the next turn has set the level up again.
        show_present_level(session);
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
    playback_seek(playback, 0.0);
    playback_catch_up(playback);
    playback->paused = false;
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
    return seconds_in(playback->is_seeking ? playback->sought_ticks
                                           : playback->session.save.run.played_ticks);
}

double playback_length_seconds(const Playback *playback) {
    return seconds_in(length_ticks(playback));
}
