// Moves the countdown, the game or the replay on.

#include "play.h"

#include "../phase.h"
#include "../storage/saving.h"
#include "party.h"
#include "puzzle_scanner.h"

// A longer frame was a pause or a hitch, and must not skip part of a replay.
#define LONGEST_REPLAY_STEP (100 * MILLISECOND)

static void count_down(Shell *shell, Nanoseconds elapsed) {
    // What is held carries into play; what is clicked or moved does not.
    Actions actions[MAX_PLAYERS];
    party_take_actions(shell, actions);
    const Nanoseconds beat_before = shell->play.countdown_left / COUNTDOWN_BEAT;
    shell->play.countdown_left -= elapsed;
    if (shell->play.countdown_left <= 0) {
        audio_output_play_ui(&shell->audio, UI_SOUND_GO);
        phase_notify(shell, LIFECYCLE_COUNTDOWN_ENDED);
    } else if (shell->play.countdown_left / COUNTDOWN_BEAT != beat_before) {
        audio_output_play_ui(&shell->audio, UI_SOUND_BEAT);
    }
}

static void play(Shell *shell, Nanoseconds elapsed) {
    Actions actions[MAX_PLAYERS];
    party_take_actions(shell, actions);
    Feedback feedback = {0};
    const bool goes_on = session_advance(shell->session, actions, elapsed, &feedback);
    audio_output_play(&shell->audio, &feedback);
    captions_hear(&shell->captions, &feedback, shell->frame.now);
    party_rumble(shell, &feedback);

    shell->play.since_save += elapsed;
    shell->frame.needs_redraw |= feedback.worth_saving;
    if (!goes_on) {
        phase_notify(shell, LIFECYCLE_PLAY_ENDED);
    } else if (shell_plays_puzzle(shell) ? feedback.worth_saving
                                         : shell->play.since_save >= SAVE_INTERVAL) {
        saving_save(shell);
    }
}

static void watch(Shell *shell, Playback *playback, Nanoseconds elapsed) {
    const bool is_running = playback_is_running(playback) && !shell_is_interrupted(shell);
    audio_output_keep_open(&shell->audio, is_running);
    if (!is_running && !playback->is_seeking) {
        return;
    }
    Feedback feedback = {0};
    if (playback->is_seeking) {
        playback_catch_up(playback);
    } else {
        playback_advance(playback, clock_earlier(elapsed, LONGEST_REPLAY_STEP), &feedback);
    }
    if (playback->state == PLAYBACK_DIVERGED) {
        warn_tr_format(shell_warnings(shell),
                       "{path}: the game no longer matches the recording, after {seconds} s.",
                       arg_text(shell->loading.loader.request.file.text),
                       arg_decimal(playback_seconds(playback), 0));
    }
    audio_output_play(&shell->audio, &feedback);
    captions_hear(&shell->captions, &feedback, shell->frame.now);
    shell->frame.needs_redraw = true;
}

void play_advance(Shell *shell, Nanoseconds elapsed) {
    if (shell->lifecycle.phase == PHASE_COUNTDOWN) {
        count_down(shell, elapsed);
    } else if (shell->lifecycle.phase == PHASE_PLAYING) {
        play(shell, elapsed);
        puzzle_scanner_follow(shell);
    } else if (shell->playback != NULL) {
        watch(shell, shell->playback, elapsed);
    }
}
