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

static const Recipe RECIPES[SLIDE_SOUND_COUNT] = {
    [SLIDE_EVENT_SCATTERED] = {{
        {TIMBRE_THUMP, 0.0F, 170.0F, 0.3F, 0.12F},
        {TIMBRE_NOISE, 0.02F, 900.0F, 0.14F, 0.45F},
        {TIMBRE_WOOD, 0.05F, NOTE_G4, 0.22F, 0.06F},
        {TIMBRE_WOOD, 0.11F, NOTE_D5, 0.18F, 0.05F},
        {TIMBRE_WOOD, 0.19F, NOTE_A4, 0.18F, 0.05F},
        {TIMBRE_WOOD, 0.43F, NOTE_E5, 0.24F, 0.06F},
        {TIMBRE_WOOD, 0.48F, NOTE_A4, 0.26F, 0.06F},
        {TIMBRE_WOOD, 0.52F, NOTE_C5, 0.26F, 0.06F},
        {TIMBRE_WOOD, 0.58F, NOTE_E4, 0.28F, 0.07F},
        {TIMBRE_WOOD, 0.63F, NOTE_C4, 0.34F, 0.12F},
    }},
    [SLIDE_EVENT_PUSHED] = {{
        {TIMBRE_NOISE, 0.0F, 1100.0F, 0.08F, 0.07F},
        {TIMBRE_NOISE, 0.06F, 3200.0F, 0.08F, 0.008F},
        {TIMBRE_WOOD, 0.06F, NOTE_G4, 0.32F, 0.07F},
        {TIMBRE_THUMP, 0.06F, 190.0F, 0.14F, 0.05F},
    }},
    [SLIDE_EVENT_UNDONE] = {{
        {TIMBRE_NOISE, 0.0F, 700.0F, 0.08F, 0.07F},
        {TIMBRE_WOOD, 0.06F, NOTE_D4, 0.28F, 0.07F},
    }},
    [SLIDE_EVENT_BLOCKED] = {{
        {TIMBRE_THUMP, 0.0F, 130.0F, 0.2F, 0.08F},
    }},
    [SLIDE_EVENT_HINTED] = {{
        {TIMBRE_BRASS, 0.0F, NOTE_E5, 0.16F, 0.18F},
        {TIMBRE_BRASS, 0.07F, NOTE_A5, 0.16F, 0.3F},
    }},
    [SLIDE_SOUND_ROW] = {{
        {TIMBRE_BRASS, 0.08F, NOTE_C5, 0.26F, 0.3F},
        {TIMBRE_BRASS, 0.17F, NOTE_C6, 0.2F, 0.6F},
    }},
    [SLIDE_SOUND_SOLVED] = {{
        {TIMBRE_BRASS, 0.15F, NOTE_G4, 0.3F, 0.3F},
        {TIMBRE_BRASS, 0.28F, NOTE_C5, 0.3F, 0.3F},
        {TIMBRE_BRASS, 0.41F, NOTE_E5, 0.3F, 0.3F},
        {TIMBRE_BRASS, 0.54F, NOTE_G5, 0.32F, 0.5F},
        {TIMBRE_WOOD, 0.7F, NOTE_C4, 0.35F, 0.2F},
        {TIMBRE_BRASS, 0.8F, NOTE_E5, 0.26F, 0.25F},
        {TIMBRE_BRASS, 0.95F, NOTE_C5, 0.24F, 1.2F},
        {TIMBRE_BRASS, 0.95F, NOTE_G5, 0.2F, 1.2F},
        {TIMBRE_BRASS, 0.95F, NOTE_C6, 0.28F, 1.4F},
    }},
};

static const float RUMBLES[SLIDE_SOUND_COUNT] = {
    [SLIDE_EVENT_SCATTERED] = 0.35F, [SLIDE_EVENT_PUSHED] = 0.08F, [SLIDE_EVENT_BLOCKED] = 0.12F,
    [SLIDE_SOUND_ROW] = 0.25F,       [SLIDE_SOUND_SOLVED] = 0.6F,
};

const RecipeList SLIDE_SOUNDS = {RECIPES, COUNT_OF(RECIPES)};

static Cue cue_for(const Sound *sounds, int32_t sound, const Board *board, TileLine line) {
    Cue cue = cue_plain(&sounds[sound]);
    if (sound == SLIDE_SOUND_ROW) {
        cue.pitch = sound_pentatonic_pitch(board_rows_done(board) - 1);
    } else if (sound == SLIDE_EVENT_PUSHED || sound == SLIDE_EVENT_UNDONE) {
        const float across = (float)(board->gap % board->side) / (float)(board->side - 1);
        cue.pan = WIDEST_PAN * (2.0F * across - 1.0F);
        cue.pitch = powf(DEEPER_BY_TILE, (float)(line.length - 1));
        cue.pitch_jitter = PITCH_JITTER;
    }
    return cue;
}

static void play(const Sound *sounds, int32_t sound, const Board *board, TileLine line,
                 Feedback *feedback) {
    feedback_play(feedback, cue_for(sounds, sound, board, line));
    feedback_rumble(feedback, RUMBLES[sound]);
}

void slide_sounds_react(const Sound *sounds, const SlideState *state, const SlideEvent *event,
                        Feedback *feedback) {
    if (RECIPES[event->kind].strikes[0].timbre != TIMBRE_NONE) {
        play(sounds, (int32_t)event->kind, &state->board, event->line, feedback);
    }
    if (event->kind == SLIDE_EVENT_PUSHED && event->ended_row) {
        play(sounds, slide_is_solved(state) ? SLIDE_SOUND_SOLVED : SLIDE_SOUND_ROW, &state->board,
             event->line, feedback);
    }
}
