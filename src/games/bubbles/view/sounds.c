#include "view.h"

#include "boardwalk/base/integer.h"

#include <math.h>

enum {
    HIGHEST_STEP = 7, // A group sounds a step higher in the key for each bubble over two.
    FLOURISHING_GROUP = 8,
};

// The first sounds are those of the events, by BubblesEventKind. These follow them.
typedef enum BubblesSound {
    BUBBLES_SOUND_FLOURISH = BUBBLES_EVENT_KIND_COUNT,
    BUBBLES_SOUND_REFILL,
    BUBBLES_SOUND_CLEARED,
    BUBBLES_SOUND_STUCK,
    BUBBLES_SOUND_COUNT,
} BubblesSound;

static const char *const SOUND_NAMES[BUBBLES_SOUND_COUNT] = {
    [BUBBLES_EVENT_CHOSEN] = "chosen",   [BUBBLES_EVENT_HINTED] = "hinted",
    [BUBBLES_EVENT_DROPPED] = "dropped", [BUBBLES_EVENT_REFUSED] = "refused",
    [BUBBLES_EVENT_POPPED] = "popped",   [BUBBLES_EVENT_UNDONE] = "undone",
    [BUBBLES_EVENT_RETRIED] = "retried", [BUBBLES_SOUND_FLOURISH] = "flourish",
    [BUBBLES_SOUND_REFILL] = "refill",   [BUBBLES_SOUND_CLEARED] = "cleared",
    [BUBBLES_SOUND_STUCK] = "stuck",
};

static const char *const CAPTIONS[BUBBLES_SOUND_COUNT] = {
    [BUBBLES_SOUND_REFILL] = TR_NOOP("A new column comes in"),
};

const SoundList BUBBLES_SOUNDS = {"assets/bubbles/sounds.json", SOUND_NAMES, COUNT_OF(SOUND_NAMES),
                                  CAPTIONS};

static Cue cue_for_group(const Sound *sound, const Stock *stock, const Group *group) {
    const int32_t steps = group->size - 2;
    Cue cue = cue_plain(sound);
    cue.pitch = sound_pentatonic_pitch(int_min(steps, HIGHEST_STEP));
    cue.pan = ((float)cell_column(group->cells[0]) + 0.5F) / (float)stock->width - 0.5F;
    cue.pitch_jitter = 0.015F;
    return cue;
}

static void follow_pop(const Sound *sounds, const Board *board, const BubblesEvent *event,
                       Feedback *feedback) {
    feedback_rumble(feedback, 0, fminf(0.05F * (float)event->group.size, 1.0F));
    if (event->group.size >= FLOURISHING_GROUP) {
        feedback_play(feedback, cue_plain(&sounds[BUBBLES_SOUND_FLOURISH]));
    }
    if (event->refilled) {
        feedback_play(feedback, cue_plain(&sounds[BUBBLES_SOUND_REFILL]));
    }
    if (board_is_stuck(board)) {
        const BubblesSound ending = board->left == 0 ? BUBBLES_SOUND_CLEARED : BUBBLES_SOUND_STUCK;
        feedback_play(feedback, cue_plain(&sounds[ending]));
    }
}

void bubbles_sounds_react(const Sound *sounds, const BubblesState *state, const BubblesEvent *event,
                          Feedback *feedback) {
    const Sound *sound = &sounds[event->kind];
    if (event->kind == BUBBLES_EVENT_CHOSEN || event->kind == BUBBLES_EVENT_POPPED) {
        feedback_play(feedback, cue_for_group(sound, &state->stock, &event->group));
    } else if (event->kind != BUBBLES_EVENT_NONE) {
        feedback_play(feedback, cue_plain(sound));
    }
    if (event->kind == BUBBLES_EVENT_POPPED) {
        follow_pop(sounds, &state->board, event, feedback);
    }
}
