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

static const Recipe RECIPES[BUBBLES_SOUND_COUNT] = {
    [BUBBLES_EVENT_CHOSEN] = {{
        {TIMBRE_NOISE, 0.0F, 3000.0F, 0.04F, 0.008F},
        {TIMBRE_WOOD, 0.0F, NOTE_C4, 0.28F, 0.1F},
    }},
    [BUBBLES_EVENT_HINTED] = {{
        {TIMBRE_BRASS, 0.0F, NOTE_G5, 0.18F, 0.2F},
        {TIMBRE_BRASS, 0.07F, NOTE_C6, 0.2F, 0.4F},
    }},
    [BUBBLES_EVENT_DROPPED] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_G3, 0.16F, 0.07F},
    }},
    [BUBBLES_EVENT_REFUSED] = {{
        {TIMBRE_THUMP, 0.0F, 150.0F, 0.24F, 0.08F},
        {TIMBRE_THUMP, 0.09F, 130.0F, 0.16F, 0.08F},
    }},
    [BUBBLES_EVENT_POPPED] = {{
        {TIMBRE_NOISE, 0.0F, 2400.0F, 0.16F, 0.015F},
        {TIMBRE_THUMP, 0.0F, NOTE_C5, 0.4F, 0.06F},
        {TIMBRE_NOISE, 0.05F, 2800.0F, 0.1F, 0.012F},
        {TIMBRE_THUMP, 0.05F, NOTE_G5, 0.28F, 0.05F},
        {TIMBRE_WOOD, 0.05F, NOTE_C4, 0.25F, 0.2F},
    }},
    [BUBBLES_EVENT_UNDONE] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_G4, 0.24F, 0.07F},
        {TIMBRE_WOOD, 0.06F, NOTE_D4, 0.26F, 0.12F},
    }},
    [BUBBLES_EVENT_RETRIED] = {{
        {TIMBRE_NOISE, 0.0F, 700.0F, 0.1F, 0.3F},
        {TIMBRE_WOOD, 0.0F, NOTE_C5, 0.24F, 0.08F},
        {TIMBRE_WOOD, 0.05F, NOTE_G4, 0.24F, 0.08F},
        {TIMBRE_WOOD, 0.1F, NOTE_E4, 0.24F, 0.08F},
        {TIMBRE_WOOD, 0.15F, NOTE_C4, 0.3F, 0.2F},
    }},
    [BUBBLES_SOUND_FLOURISH] = {{
        {TIMBRE_THUMP, 0.0F, 130.0F, 0.4F, 0.25F},
        {TIMBRE_BRASS, 0.06F, NOTE_C5, 0.22F, 0.25F},
        {TIMBRE_BRASS, 0.12F, NOTE_E5, 0.22F, 0.25F},
        {TIMBRE_BRASS, 0.18F, NOTE_G5, 0.26F, 0.6F},
    }},
    [BUBBLES_SOUND_REFILL] = {{
        {TIMBRE_NOISE, 0.2F, 500.0F, 0.14F, 0.22F},
        {TIMBRE_WOOD, 0.36F, NOTE_G3, 0.3F, 0.12F},
    }},
    [BUBBLES_SOUND_CLEARED] = {{
        {TIMBRE_BRASS, 0.3F, NOTE_C5, 0.3F, 0.25F},
        {TIMBRE_BRASS, 0.4F, NOTE_D5, 0.3F, 0.25F},
        {TIMBRE_BRASS, 0.5F, NOTE_E5, 0.3F, 0.25F},
        {TIMBRE_BRASS, 0.6F, NOTE_G5, 0.32F, 0.3F},
        {TIMBRE_BRASS, 0.7F, NOTE_A5, 0.32F, 0.3F},
        {TIMBRE_BRASS, 0.9F, NOTE_E5, 0.22F, 1.0F},
        {TIMBRE_BRASS, 0.9F, NOTE_C6, 0.35F, 1.0F},
        {TIMBRE_WOOD, 0.9F, NOTE_C4, 0.35F, 0.4F},
    }},
    [BUBBLES_SOUND_STUCK] = {{
        {TIMBRE_WOOD, 0.45F, NOTE_G4, 0.35F, 0.25F},
        {TIMBRE_WOOD, 0.62F, NOTE_E4, 0.35F, 0.25F},
        {TIMBRE_BRASS, 0.8F, NOTE_C4, 0.35F, 0.8F},
    }},
};

const RecipeList BUBBLES_SOUNDS = {RECIPES, COUNT_OF(RECIPES)};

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
    feedback_rumble(feedback, fminf(0.05F * (float)event->group.size, 1.0F));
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
