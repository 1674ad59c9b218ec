#include "playback.h"

#include "registry.h"

#include "boardwalk/save/replay.h"

#define HOLD_AT_BREAK (1500 * MILLISECOND)

bool playback_open(Playback *playback, const Path *file, const Settings *settings, Quality quality,
                   Error *error) {
    *playback = (Playback){0};
    if (!replay_read(&playback->recording, file, registry_find_rules, error)) {
        return false;
    }
    playback->booth = booth_create(registry_find(playback->recording.rules->id), settings, quality);
    run_copy(&playback->booth.slot.run, &playback->recording);
    run_rewind(&playback->booth.slot.run);
    return true;
}

void playback_close(Playback *playback) {
    booth_destroy(&playback->booth);
    run_destroy(&playback->recording);
    *playback = (Playback){0};
}

static void show_present_level(Booth *booth) {
    booth->game->prepare(booth->view, &booth->slot.run);
}

static void take_step(Playback *playback, Feedback *feedback) {
    Booth *booth = &playback->booth;
    Run *run = &booth->slot.run;
    if (!run_follow(run, &playback->recording)) {
        playback->state = PLAYBACK_DIVERGED;
        return;
    }
    booth->game->react(booth->view, run, feedback);
    const bool ticked = run->rules->is_tick(run->command);
    booth->time_in_hand -= ticked ? SECOND : 0;
    if (run_stage(run) != RUN_LIVE && ticked) {
        playback->hold_left = HOLD_AT_BREAK;
    } else if (run_stage(run) == RUN_AT_BREAK) {
        // A retry has set the level up again.
        show_present_level(booth);
    }
    if (run_has_caught_up(run, &playback->recording)) {
        playback->state = PLAYBACK_ENDED;
    }
}

static bool is_moving(const Playback *playback) {
    return playback->state == PLAYBACK_PLAYING && playback->hold_left <= 0;
}

PlaybackState playback_advance(Playback *playback, Nanoseconds elapsed, Feedback *feedback) {
    Booth *booth = &playback->booth;
    if (is_moving(playback)) {
        booth->time_in_hand += elapsed * TICKS_PER_SECOND;
        while (is_moving(playback) && booth->time_in_hand >= SECOND) {
            take_step(playback, feedback);
        }
        booth->time_in_hand = is_moving(playback) ? booth->time_in_hand : 0;
    } else if (playback->state == PLAYBACK_PLAYING) {
        playback->hold_left -= elapsed;
        if (playback->hold_left <= 0) {
            show_present_level(booth);
        }
    }
    return playback->state;
}

void playback_restart(Playback *playback) {
    run_rewind(&playback->booth.slot.run);
    show_present_level(&playback->booth);
    playback->booth.time_in_hand = 0;
    playback->state = PLAYBACK_PLAYING;
    playback->hold_left = 0;
}

double playback_seconds(const Playback *playback) {
    return seconds_in(playback->booth.slot.run.played_ticks);
}

double playback_length_seconds(const Playback *playback) {
    const Run *recording = &playback->recording;
    return recording->log.is_full ? recording->log.seconds + 1.0
                                  : seconds_in(recording->played_ticks);
}
