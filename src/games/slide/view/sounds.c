#include "view.h"

#include <math.h>

#define WIDEST_PAN 0.4F
#define PITCH_JITTER 0.03F
#define DEEPER_BY_TILE 0.93F

// The first sounds are those of the events, by SlideEventKind. These follow them.
typedef enum SlideSound {
    SLIDE_SOUND_ROW = SLIDE_EVENT_KIND_COUNT,
    SLIDE_SOUND_SOLVED,
    SLIDE_SOUND_COUNT,
} SlideSound;

static const char *const SOUND_NAMES[SLIDE_SOUND_COUNT] = {
    [SLIDE_EVENT_SCATTERED] = "scattered", [SLIDE_EVENT_PUSHED] = "pushed",
    [SLIDE_EVENT_UNDONE] = "undone",       [SLIDE_EVENT_BLOCKED] = "blocked",
    [SLIDE_EVENT_HINTED] = "hinted",       [SLIDE_SOUND_ROW] = "row",
    [SLIDE_SOUND_SOLVED] = "solved",
};

static const float RUMBLES[SLIDE_SOUND_COUNT] = {
    [SLIDE_EVENT_SCATTERED] = 0.35F, [SLIDE_EVENT_PUSHED] = 0.08F, [SLIDE_EVENT_BLOCKED] = 0.12F,
    [SLIDE_SOUND_ROW] = 0.25F,       [SLIDE_SOUND_SOLVED] = 0.6F,
};

static const char *const CAPTIONS[SLIDE_SOUND_COUNT] = {
    // Translators: a caption for the sound of a tile that cannot move.
    [SLIDE_EVENT_BLOCKED] = TR_NOOP("Blocked"),
    [SLIDE_SOUND_ROW] = TR_NOOP("Row complete"),
};

const SoundList SLIDE_SOUNDS = {"assets/slide/sounds.json", SOUND_NAMES, COUNT_OF(SOUND_NAMES),
                                CAPTIONS};

static void play(const Sound *sounds, int32_t sound, const Board *board, TileLine line,
                 Feedback *feedback) {
    Cue cue = cue_plain(&sounds[sound]);
    if (sound == SLIDE_SOUND_ROW) {
        cue.pitch = sound_pentatonic_pitch(board_rows_done(board) - 1);
    } else if (sound == SLIDE_EVENT_PUSHED || sound == SLIDE_EVENT_UNDONE) {
        const float across = (float)(board->gap % board->side) / (float)(board->side - 1);
        cue.pan = WIDEST_PAN * (2.0F * across - 1.0F);
        cue.pitch = powf(DEEPER_BY_TILE, (float)(line.length - 1));
        cue.pitch_jitter = PITCH_JITTER;
    }
    feedback_play(feedback, cue);
    feedback_rumble(feedback, 0, RUMBLES[sound]);
}

void slide_sounds_react(const Sound *sounds, const SlideState *state, const SlideEvent *event,
                        Feedback *feedback) {
    if (SOUND_NAMES[event->kind] != NULL) {
        play(sounds, (int32_t)event->kind, &state->board, event->line, feedback);
    }
    if (event->kind == SLIDE_EVENT_PUSHED && event->ended_row) {
        play(sounds, slide_is_solved(state) ? SLIDE_SOUND_SOLVED : SLIDE_SOUND_ROW, &state->board,
             event->line, feedback);
    }
}
