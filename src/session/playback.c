#include "boardwalk/session/playback.h"

#include "boardwalk/games/registry.h"

#include "boardwalk/save/replay.h"

#define HOLD_AT_BREAK (1500 * MILLISECOND)

bool playback_open(Playback *playback, const Path *file, const Settings *settings, Quality quality,
                   Error *error) {
    *playback = (Playback){0};
    if (!replay_read(&playback->recording, file, registry_find_rules, error)) {
        return false;
    }
    playback->session =
        session_create(registry_find(playback->recording.rules->id), settings, quality);
    run_copy(&playback->session.save.run, &playback->recording);
    run_rewind(&playback->session.save.run);
    return true;
}

void playback_close(Playback *playback) {
    session_destroy(&playback->session);
    run_destroy(&playback->recording);
    *playback = (Playback){0};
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
    session->game->view->react(session->view, run, feedback);
    const bool ticked = run->rules->is_tick(run->command);
    session->time_in_hand -= ticked ? SECOND : 0;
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
    if (is_moving(playback)) {
        session->time_in_hand += elapsed * TICKS_PER_SECOND;
        while (is_moving(playback) && session->time_in_hand >= SECOND) {
            take_step(playback, feedback);
        }
        session->time_in_hand = is_moving(playback) ? session->time_in_hand : 0;
    } else if (playback->state == PLAYBACK_PLAYING) {
        playback->hold_left -= elapsed;
        if (playback->hold_left <= 0) {
            show_present_level(session);
        }
    }
    return playback->state;
}

void playback_restart(Playback *playback) {
    run_rewind(&playback->session.save.run);
    show_present_level(&playback->session);
    playback->session.time_in_hand = 0;
    playback->state = PLAYBACK_PLAYING;
    playback->hold_left = 0;
}

double playback_seconds(const Playback *playback) {
    return seconds_in(playback->session.save.run.played_ticks);
}

double playback_length_seconds(const Playback *playback) {
    const Run *recording = &playback->recording;
    return recording->log.is_full ? recording->log.seconds + 1.0
                                  : seconds_in(recording->played_ticks);
}
