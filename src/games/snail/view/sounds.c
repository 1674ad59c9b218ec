#include "view.h"

static const Recipe RECIPES[SNAIL_EVENT_KIND_COUNT] = {
    [SNAIL_EVENT_READY] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_C4, 0.4F, 0.2F},
        {TIMBRE_WOOD, 0.25F, NOTE_E4, 0.4F, 0.2F},
        {TIMBRE_WOOD, 0.5F, NOTE_G4, 0.4F, 0.2F},
        {TIMBRE_WOOD, 0.75F, NOTE_E4, 0.35F, 0.15F},
        {TIMBRE_WOOD, 1.0F, NOTE_A4, 0.4F, 0.3F},
    }},
    [SNAIL_EVENT_GO] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_C4, 0.35F, 0.15F},
        {TIMBRE_BRASS, 0.0F, NOTE_C5, 0.45F, 0.5F},
    }},
    [SNAIL_EVENT_PEARL] = {{
        {TIMBRE_NOISE, 0.0F, 3000.0F, 0.05F, 0.008F},
        {TIMBRE_WOOD, 0.0F, NOTE_C5, 0.26F, 0.11F},
    }},
    [SNAIL_EVENT_STARFISH] = {{
        {TIMBRE_THUMP, 0.0F, NOTE_G3, 0.4F, 0.25F},
        {TIMBRE_BRASS, 0.0F, NOTE_G4, 0.3F, 0.25F},
        {TIMBRE_BRASS, 0.06F, NOTE_C5, 0.3F, 0.25F},
        {TIMBRE_BRASS, 0.12F, NOTE_E5, 0.3F, 0.3F},
        {TIMBRE_BRASS, 0.18F, NOTE_G5, 0.3F, 0.3F},
        {TIMBRE_BRASS, 0.24F, NOTE_C6, 0.35F, 0.8F},
    }},
    [SNAIL_EVENT_BUMP] = {{
        {TIMBRE_THUMP, 0.0F, 150.0F, 0.22F, 0.09F},
    }},
    [SNAIL_EVENT_WAVE] = {{
        {TIMBRE_NOISE, 0.0F, 300.0F, 0.12F, 0.7F},
        {TIMBRE_WOOD, 0.0F, NOTE_G3, 0.25F, 0.3F},
        {TIMBRE_WOOD, 0.16F, NOTE_A3, 0.25F, 0.4F},
    }},
    [SNAIL_EVENT_FRIGHT_ENDING] = {{
        {TIMBRE_BRASS, 0.0F, NOTE_A5, 0.25F, 0.12F},
        {TIMBRE_BRASS, 0.2F, NOTE_A5, 0.25F, 0.12F},
        {TIMBRE_BRASS, 0.4F, NOTE_A5, 0.25F, 0.12F},
    }},
    [SNAIL_EVENT_FRIGHT_OVER] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_E4, 0.4F, 0.15F},
        {TIMBRE_WOOD, 0.1F, NOTE_A3, 0.45F, 0.3F},
    }},
    [SNAIL_EVENT_SQUID_EATEN] = {{
        {TIMBRE_NOISE, 0.0F, 1800.0F, 0.2F, 0.12F},
        {TIMBRE_THUMP, 0.0F, NOTE_C5, 0.45F, 0.12F},
        {TIMBRE_BRASS, 0.08F, NOTE_C5, 0.4F, 0.3F},
        {TIMBRE_BRASS, 0.16F, NOTE_C6, 0.3F, 0.5F},
    }},
    [SNAIL_EVENT_SQUID_EMERGED] = {{
        {TIMBRE_NOISE, 0.0F, 600.0F, 0.15F, 0.3F},
        {TIMBRE_THUMP, 0.02F, NOTE_D4, 0.25F, 0.08F},
        {TIMBRE_THUMP, 0.11F, NOTE_G4, 0.2F, 0.08F},
    }},
    [SNAIL_EVENT_EXTRA_LIFE] = {{
        {TIMBRE_BRASS, 0.0F, NOTE_G5, 0.3F, 0.2F},
        {TIMBRE_BRASS, 0.1F, NOTE_C6, 0.3F, 0.2F},
        {TIMBRE_BRASS, 0.2F, NOTE_G5, 0.3F, 0.2F},
        {TIMBRE_BRASS, 0.3F, 2.0F * NOTE_E5, 0.35F, 0.8F},
    }},
    [SNAIL_EVENT_CAUGHT] = {{
        {TIMBRE_NOISE, 0.0F, 500.0F, 0.4F, 0.5F},
        {TIMBRE_THUMP, 0.0F, 140.0F, 0.55F, 0.35F},
        {TIMBRE_THUMP, 0.35F, NOTE_A4, 0.3F, 0.18F},
        {TIMBRE_THUMP, 0.52F, NOTE_E4, 0.3F, 0.18F},
        {TIMBRE_THUMP, 0.69F, NOTE_C4, 0.3F, 0.18F},
        {TIMBRE_WOOD, 0.9F, NOTE_G3, 0.5F, 0.35F},
    }},
    [SNAIL_EVENT_COMPLETE] = {{
        {TIMBRE_BRASS, 0.1F, NOTE_G4, 0.35F, 0.3F},
        {TIMBRE_BRASS, 0.22F, NOTE_C5, 0.35F, 0.3F},
        {TIMBRE_BRASS, 0.34F, NOTE_E5, 0.35F, 0.3F},
        {TIMBRE_BRASS, 0.46F, NOTE_G5, 0.35F, 0.4F},
        {TIMBRE_BRASS, 0.7F, NOTE_E5, 0.3F, 0.2F},
        {TIMBRE_BRASS, 0.82F, NOTE_G5, 0.25F, 0.9F},
        {TIMBRE_BRASS, 0.82F, NOTE_C6, 0.35F, 0.9F},
        {TIMBRE_WOOD, 0.82F, NOTE_C4, 0.35F, 0.4F},
    }},
    [SNAIL_EVENT_NEW_LEVEL] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_G4, 0.3F, 0.12F},
        {TIMBRE_WOOD, 0.08F, NOTE_C5, 0.3F, 0.25F},
    }},
    [SNAIL_EVENT_OVER] = {{
        {TIMBRE_BRASS, 0.0F, NOTE_A4, 0.45F, 0.5F},
        {TIMBRE_BRASS, 0.22F, NOTE_E4, 0.45F, 0.5F},
        {TIMBRE_BRASS, 0.44F, NOTE_C4, 0.45F, 0.5F},
        {TIMBRE_BRASS, 0.7F, NOTE_A3, 0.55F, 1.0F},
    }},
};

static const float RUMBLES[SNAIL_EVENT_KIND_COUNT] = {
    [SNAIL_EVENT_STARFISH] = 0.5F,      [SNAIL_EVENT_BUMP] = 0.12F,
    [SNAIL_EVENT_FRIGHT_ENDING] = 0.2F, [SNAIL_EVENT_SQUID_EATEN] = 0.7F,
    [SNAIL_EVENT_EXTRA_LIFE] = 0.4F,    [SNAIL_EVENT_CAUGHT] = 1.0F,
    [SNAIL_EVENT_COMPLETE] = 0.6F,
};

// Pearls play this tune, in steps of the key.
static const int32_t PEARL_TUNE[] = {0, 2, 1, 3, 2, 4, 3, 1};

const RecipeList SNAIL_SOUNDS = {RECIPES, COUNT_OF(RECIPES)};

static Cue cue_for(const Sound *sound, const SnailState *state, const SnailEvent *event) {
    const Square snail = state->snail.mover.square;
    Cue cue = cue_plain(sound);
    switch (event->kind) {
    case SNAIL_EVENT_PEARL:
        cue.pitch =
            sound_pentatonic_pitch(PEARL_TUNE[(size_t)state->pearls_eaten % COUNT_OF(PEARL_TUNE)]);
        return cue;
    case SNAIL_EVENT_SQUID_EATEN:
        cue.pitch = sound_pentatonic_pitch(state->squid_combo > 0 ? state->squid_combo - 1 : 0);
        return cue;
    case SNAIL_EVENT_WAVE:
        // Higher when the chase is on.
        cue.pitch = sound_pentatonic_pitch(state->chasing ? 3 : 0);
        return cue;
    case SNAIL_EVENT_BUMP:
        return cue_placed(sound, 0.0F, 1.0F);
    case SNAIL_EVENT_SQUID_EMERGED:
        return cue_placed(sound, (float)(event->square.x - snail.x),
                          (float)square_distance(snail, event->square));
    default:
        return cue;
    }
}

void snail_sounds_react(const Sound *sounds, SnailGame game, const SnailEvent *event,
                        Feedback *feedback) {
    feedback_play(feedback, cue_for(&sounds[event->kind], game.state, event));
    feedback_rumble(feedback, RUMBLES[event->kind]);
}
