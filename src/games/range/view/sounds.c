#include "sounds.h"

#include "../rules/state.h"

#include "boardwalk/base/integer.h"

#define KILL_RUMBLE 0.3F
#define PITCH_JITTER 0.03F

enum {
    TICKS_PER_CONTACT = 8,
    TICKS_PER_AIR = 16,
    TICKS_PER_NOTE = 48, // Unbroken contact climbs the scale.
    HIGHEST_NOTE = 4,
    SECONDS_COUNTED_OUT = 3,
};

static const Recipe RECIPES[RANGE_SOUND_COUNT] = {
    [RANGE_SOUND_HIT] = {{
        {TIMBRE_NOISE, 0.0F, 7000.0F, 0.3F, 0.012F},
        {TIMBRE_THUMP, 0.0F, NOTE_E5, 0.35F, 0.05F},
        {TIMBRE_BRASS, 0.0F, NOTE_C6, 0.45F, 0.22F},
    }},
    [RANGE_SOUND_MISS] = {{
        {TIMBRE_NOISE, 0.0F, 900.0F, 0.2F, 0.04F},
        {TIMBRE_THUMP, 0.0F, 170.0F, 0.4F, 0.08F},
    }},
    [RANGE_SOUND_CONTACT] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_C5, 0.3F, 0.05F},
    }},
    [RANGE_SOUND_AIR] = {{
        {TIMBRE_NOISE, 0.0F, 500.0F, 0.06F, 0.05F},
    }},
    [RANGE_SOUND_KILL] = {{
        {TIMBRE_NOISE, 0.0F, 7000.0F, 0.25F, 0.012F},
        {TIMBRE_BRASS, 0.0F, NOTE_G5, 0.4F, 0.2F},
        {TIMBRE_BRASS, 0.05F, NOTE_C6, 0.45F, 0.3F},
    }},
    [RANGE_SOUND_CLOCK] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_G4, 0.35F, 0.12F},
    }},
    [RANGE_SOUND_BELL] = {{
        {TIMBRE_BRASS, 0.0F, NOTE_G4, 0.45F, 0.5F},
        {TIMBRE_BRASS, 0.16F, NOTE_C5, 0.5F, 0.9F},
    }},
};

const RecipeList RANGE_SOUNDS = {RECIPES, COUNT_OF(RECIPES)};

static void play_varied(const Sound *sounds, RangeSound sound, Feedback *feedback) {
    Cue cue = cue_plain(&sounds[sound]);
    cue.pitch_jitter = PITCH_JITTER;
    feedback_play(feedback, cue);
}

// Contact is heard in the very tick in which it is made.
static void play_beam(const Sound *sounds, int32_t *contact_ticks, const RangeEvents *events,
                      int32_t tick, Feedback *feedback) {
    if (events->touching && *contact_ticks % TICKS_PER_CONTACT == 0) {
        const int32_t note = *contact_ticks / TICKS_PER_NOTE;
        Cue cue = cue_plain(&sounds[RANGE_SOUND_CONTACT]);
        cue.pitch = sound_pentatonic_pitch(int_min(note, HIGHEST_NOTE));
        feedback_play(feedback, cue);
    } else if (events->firing && !events->touching && tick % TICKS_PER_AIR == 0) {
        play_varied(sounds, RANGE_SOUND_AIR, feedback);
    }
    *contact_ticks = events->touching ? *contact_ticks + 1 : 0;
}

static void play_clock(const Sound *sounds, int32_t ticks_left, Feedback *feedback) {
    if (ticks_left % TICKS_PER_SECOND == 0 &&
        ticks_left <= SECONDS_COUNTED_OUT * TICKS_PER_SECOND) {
        feedback_play(feedback,
                      cue_plain(&sounds[ticks_left == 0 ? RANGE_SOUND_BELL : RANGE_SOUND_CLOCK]));
    }
}

void range_sounds_react(const Sound *sounds, int32_t *contact_ticks, const Run *run,
                        Feedback *feedback) {
    const RangeEvents *events = run->events;
    const int32_t tick = range_state(run)->tick;
    if (events->kill_count > 0) {
        play_varied(sounds,
                    drill_is_clicking(range_drill(run)) ? RANGE_SOUND_HIT : RANGE_SOUND_KILL,
                    feedback);
        feedback_rumble(feedback, KILL_RUMBLE);
    }
    if (events->misses > 0) {
        play_varied(sounds, RANGE_SOUND_MISS, feedback);
    }
    if (events->ticked) {
        play_beam(sounds, contact_ticks, events, tick, feedback);
        play_clock(sounds, DRILL_TICKS - tick, feedback);
    }
}
