#include "trial.h"

#include "boardwalk/ui/toolbar.h"

#include <string.h>

#define FOLDER "assets/benchmark/"
#define FRAME_TIME (SECOND / TRIAL_FRAMES_PER_SECOND)

Phrase trial_name(const Asset *asset) {
    if (strncmp(asset->path, FOLDER, strlen(FOLDER)) != 0) {
        return (Phrase){0};
    }
    const char *name = path_file_name(asset->path);
    return phrase("%.*s", (int)strcspn(name, "."), name);
}

bool trial_is_of(const Asset *asset, const Game *game) {
    const Phrase name = trial_name(asset);
    const char *id = game != NULL ? game->rules->id : "";
    return name.text[0] != '\0' && strncmp(name.text, id, strlen(id)) == 0;
}

bool trial_open(Trial *trial, const Asset *replay, const Path *folder, const Settings *settings,
                Quality quality, Error *error) {
    *trial = (Trial){0};
    const Path file = path_join(folder, path_file_name(replay->path));
    if (!file_write(&file, replay->data, replay->size, error)) {
        return false;
    }
    trial->playback = playback_open(&file, settings, quality, error);
    if (trial->playback == NULL) {
        return false;
    }
    GameSession *session = &trial->playback->session;
    session_prepare(session);
    trial->saver = saver_create(folder, &session->save);
    return true;
}

bool trial_close(Trial *trial, Error *error) {
    bool sound = trial->playback == NULL || trial->playback->state != PLAYBACK_DIVERGED ||
                 error_set(error, "a replay of the benchmark no longer plays as it was recorded");
    if (trial->saver != NULL) {
        saver_flush(trial->saver);
        Error cause;
        if (saver_is_failing(trial->saver, &cause)) {
            sound = error_set(error, "%s", cause.message);
        }
        saver_destroy(trial->saver);
    }
    playback_close(trial->playback);
    *trial = (Trial){0};
    return sound;
}

int32_t trial_frame_count(const Trial *trial) {
    return (int32_t)(playback_length_seconds(trial->playback) * (double)TRIAL_FRAMES_PER_SECOND);
}

bool trial_advance(Trial *trial) {
    Playback *playback = trial->playback;
    trial->since_save += FRAME_TIME;
    if (playback_advance(playback, FRAME_TIME, &(Feedback){0}) == PLAYBACK_ENDED) {
        playback_control(playback, PLAYBACK_RESTART);
        return false;
    }
    if (playback->hold_left > 0) {
        playback_advance(playback, playback->hold_left, &(Feedback){0});
        return false;
    }
    return true;
}

void trial_save(Trial *trial) {
    if (trial->since_save >= SAVE_INTERVAL) {
        trial->since_save = 0;
        saver_submit(trial->saver, &trial->playback->session.save, false);
    }
}

void trial_draw(const Trial *trial, Scene *scene, Canvas *canvas) {
    const GameSession *session = &trial->playback->session;
    const Frame frame = {
        .scene = scene,
        .canvas = canvas,
        .seconds = 1.0F / (float)TRIAL_FRAMES_PER_SECOND,
        .in_play = true,
        .shows_gauges = true,
        .covered_below = session_is_puzzle(session) ? TOOLBAR_ROOM : 0.0F,
    };
    session_draw(session, DEVICE_KEYBOARD, frame);
}
