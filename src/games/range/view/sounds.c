#include "view.h"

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

static const char *const SOUND_NAMES[RANGE_SOUND_COUNT] = {
    [RANGE_SOUND_HIT] = "hit",         [RANGE_SOUND_MISS] = "miss",
    [RANGE_SOUND_CONTACT] = "contact", [RANGE_SOUND_AIR] = "air",
    [RANGE_SOUND_KILL] = "kill",       [RANGE_SOUND_CLOCK] = "clock",
    [RANGE_SOUND_BELL] = "bell",       [RANGE_SOUND_WOUND] = "wound",
    [RANGE_SOUND_ESCAPE] = "escape",   [RANGE_SOUND_RELOAD] = "reload",
};

// A kill and contact can be seen, and the results follow the bell.
static const char *const CAPTIONS[RANGE_SOUND_COUNT] = {
    [RANGE_SOUND_MISS] = TR_NOOP_IN("caption", "Miss"),
    // Translators: a shot has hit a target, and not yet brought it down.
    [RANGE_SOUND_WOUND] = TR_NOOP_IN("caption", "Hit, not down"),
    [RANGE_SOUND_ESCAPE] = TR_NOOP_IN("caption", "Target escapes"),
    [RANGE_SOUND_RELOAD] = TR_NOOP("Reloading"),
    [RANGE_SOUND_CLOCK] = TR_NOOP_IN("caption", "Clock ticks"),
};

const SoundList RANGE_SOUNDS = {"assets/range/sounds.json", SOUND_NAMES, COUNT_OF(SOUND_NAMES),
                                CAPTIONS};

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
        feedback_rumble(feedback, 0, KILL_RUMBLE);
    }
    if (events->misses > 0) {
        play_varied(sounds, RANGE_SOUND_MISS, feedback);
    }
    if (events->wounds > 0) {
        play_varied(sounds, RANGE_SOUND_WOUND, feedback);
    }
    if (events->escaped || events->reloads) {
        play_varied(sounds, events->escaped ? RANGE_SOUND_ESCAPE : RANGE_SOUND_RELOAD, feedback);
    }
    if (events->ticked) {
        play_beam(sounds, contact_ticks, events, tick, feedback);
        play_clock(sounds, range_ticks_left(range_state(run)), feedback);
    }
}
