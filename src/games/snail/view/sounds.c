#include "view.h"

// The first sounds are those of the events, by SnailEventKind. These follow them.
typedef enum SnailSound {
    SNAIL_SOUND_CHASE = SNAIL_EVENT_KIND_COUNT, // The wave's, with a caption of its own.
    SNAIL_SOUND_COUNT,
} SnailSound;

static const char *const SOUND_NAMES[SNAIL_SOUND_COUNT] = {
    [SNAIL_EVENT_READY] = "ready",
    [SNAIL_EVENT_GO] = "go",
    [SNAIL_EVENT_PEARL] = "pearl",
    [SNAIL_EVENT_STARFISH] = "starfish",
    [SNAIL_EVENT_BUMP] = "bump",
    [SNAIL_EVENT_WAVE] = "wave",
    [SNAIL_EVENT_FRIGHT_ENDING] = "fright_ending",
    [SNAIL_EVENT_FRIGHT_OVER] = "fright_over",
    [SNAIL_EVENT_SQUID_EATEN] = "squid_eaten",
    [SNAIL_EVENT_SQUID_EMERGED] = "squid_emerged",
    [SNAIL_EVENT_EXTRA_LIFE] = "extra_life",
    [SNAIL_EVENT_CAUGHT] = "caught",
    [SNAIL_EVENT_COMPLETE] = "complete",
    [SNAIL_EVENT_NEW_LEVEL] = "new_level",
    [SNAIL_EVENT_OVER] = "over",
    [SNAIL_SOUND_CHASE] = "wave",
};

static const char *const CAPTIONS[SNAIL_SOUND_COUNT] = {
    [SNAIL_EVENT_WAVE] = TR_NOOP("The squids scatter"),
    [SNAIL_SOUND_CHASE] = TR_NOOP("The squids give chase"),
    // Translators: the time in which the snail can eat the squids is nearly up.
    [SNAIL_EVENT_FRIGHT_ENDING] = TR_NOOP("The starfish wears off"),
    [SNAIL_EVENT_FRIGHT_OVER] = TR_NOOP("The squids recover"),
    [SNAIL_EVENT_SQUID_EMERGED] = TR_NOOP("A squid comes out"),
};

static const float RUMBLES[SNAIL_EVENT_KIND_COUNT] = {
    [SNAIL_EVENT_STARFISH] = 0.5F,      [SNAIL_EVENT_BUMP] = 0.12F,
    [SNAIL_EVENT_FRIGHT_ENDING] = 0.2F, [SNAIL_EVENT_SQUID_EATEN] = 0.7F,
    [SNAIL_EVENT_EXTRA_LIFE] = 0.4F,    [SNAIL_EVENT_CAUGHT] = 1.0F,
    [SNAIL_EVENT_COMPLETE] = 0.6F,
};

// Pearls play this tune, in steps of the key.
static const int32_t PEARL_TUNE[] = {0, 2, 1, 3, 2, 4, 3, 1};

const SoundList SNAIL_SOUNDS = {"assets/snail/sounds.json", SOUND_NAMES, COUNT_OF(SOUND_NAMES),
                                CAPTIONS};

void snail_sounds_react(const Sound *sounds, SnailGame game, const SnailEvent *event,
                        Feedback *feedback) {
    const SnailState *state = game.state;
    const Square snail = state->snail.mover.square;
    Cue cue = cue_plain(&sounds[event->kind]);
    if (event->kind == SNAIL_EVENT_PEARL) {
        cue.pitch =
            sound_pentatonic_pitch(PEARL_TUNE[(size_t)state->pearls_eaten % COUNT_OF(PEARL_TUNE)]);
    } else if (event->kind == SNAIL_EVENT_SQUID_EATEN) {
        cue.pitch = sound_pentatonic_pitch(state->squid_combo > 0 ? state->squid_combo - 1 : 0);
    } else if (event->kind == SNAIL_EVENT_WAVE && state->chasing) {
        cue = cue_plain(&sounds[SNAIL_SOUND_CHASE]);
        cue.pitch = sound_pentatonic_pitch(3);
    } else if (event->kind == SNAIL_EVENT_BUMP) {
        cue = cue_placed(cue.sound, 0.0F, 1.0F);
    } else if (event->kind == SNAIL_EVENT_SQUID_EMERGED) {
        cue = cue_placed(cue.sound, (float)(event->square.x - snail.x),
                         (float)square_distance(snail, event->square));
    }
    feedback_play(feedback, cue);
    feedback_rumble(feedback, 0, RUMBLES[event->kind]);
}
