#include "view.h"

#include "../rules/play.h"

#include "boardwalk/base/integer.h"

#define LOUDEST_BOUNCE_SPEED 12.0F

enum {
    HIGHEST_STREAK_NOTE = 9,
};

// The first sounds are one for each GalleryEventKind. These are added to that of a hit.
typedef enum GallerySound {
    SOUND_BULL = GALLERY_EVENT_KIND_COUNT,
    SOUND_QUACK,
    SOUND_POP,
    SOUND_GOLD,
    SOUND_COUNT,
} GallerySound;

static const Recipe RECIPES[SOUND_COUNT] = {
    [GALLERY_EVENT_SHOT] = {{
        {TIMBRE_NOISE, 0.0F, 5000.0F, 0.25F, 0.02F},
        {TIMBRE_THUMP, 0.0F, 330.0F, 0.55F, 0.11F},
        {TIMBRE_NOISE, 0.005F, 700.0F, 0.2F, 0.18F},
    }},
    [GALLERY_EVENT_BOUNCE] = {{
        {TIMBRE_NOISE, 0.0F, 2500.0F, 0.2F, 0.012F},
        {TIMBRE_WOOD, 0.0F, 240.0F, 0.6F, 0.12F},
    }},
    [GALLERY_EVENT_HIT] = {{
        {TIMBRE_NOISE, 0.0F, 7000.0F, 0.35F, 0.015F},
        {TIMBRE_WOOD, 0.0F, NOTE_C4, 0.5F, 0.12F},
        {TIMBRE_BRASS, 0.0F, NOTE_C5, 0.75F, 0.6F},
    }},
    [SOUND_BULL] = {{
        {TIMBRE_BRASS, 0.06F, NOTE_C6, 0.45F, 0.7F},
    }},
    [SOUND_QUACK] = {{
        {TIMBRE_THUMP, 0.03F, NOTE_A5, 0.3F, 0.1F},
        {TIMBRE_THUMP, 0.03F, 1320.0F, 0.2F, 0.09F},
        {TIMBRE_THUMP, 0.14F, NOTE_G5, 0.3F, 0.14F},
        {TIMBRE_THUMP, 0.14F, 1176.0F, 0.2F, 0.12F},
    }},
    [SOUND_POP] = {{
        {TIMBRE_THUMP, 0.0F, NOTE_E5, 0.45F, 0.07F},
        {TIMBRE_NOISE, 0.04F, 4000.0F, 0.16F, 0.35F},
    }},
    [SOUND_GOLD] = {{
        {TIMBRE_BRASS, 0.05F, NOTE_E5, 0.3F, 0.3F},
        {TIMBRE_BRASS, 0.11F, NOTE_G5, 0.3F, 0.3F},
        {TIMBRE_BRASS, 0.17F, NOTE_C6, 0.3F, 0.4F},
        {TIMBRE_BRASS, 0.23F, 2.0F * NOTE_E5, 0.3F, 0.5F},
        {TIMBRE_BRASS, 0.29F, 2.0F * NOTE_G5, 0.35F, 0.9F},
    }},
    [GALLERY_EVENT_BOMB] = {{
        {TIMBRE_NOISE, 0.0F, 4000.0F, 0.3F, 0.05F},
        {TIMBRE_THUMP, 0.0F, 130.0F, 0.6F, 0.5F},
        {TIMBRE_NOISE, 0.01F, 350.0F, 0.6F, 0.8F},
    }},
    [GALLERY_EVENT_SHIELD] = {{
        {TIMBRE_BRASS, 0.0F, 2.0F * NOTE_A5, 0.3F, 0.18F},
        {TIMBRE_BRASS, 0.0F, 4.0F * NOTE_E5, 0.2F, 0.1F},
    }},
    [GALLERY_EVENT_ROUND_CLEARED] = {{
        {TIMBRE_BRASS, 0.14F, NOTE_G4, 0.35F, 0.25F},
        {TIMBRE_BRASS, 0.23F, NOTE_C5, 0.35F, 0.25F},
        {TIMBRE_BRASS, 0.32F, NOTE_G5, 0.4F, 0.5F},
    }},
    [GALLERY_EVENT_ROUND_SPAWNED] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_C4, 0.3F, 0.08F},
        {TIMBRE_WOOD, 0.07F, NOTE_D4, 0.3F, 0.08F},
        {TIMBRE_WOOD, 0.14F, NOTE_E4, 0.3F, 0.08F},
        {TIMBRE_WOOD, 0.21F, NOTE_G4, 0.35F, 0.15F},
    }},
    [GALLERY_EVENT_WRONG_TARGET] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_A3, 0.6F, 0.12F},
        {TIMBRE_WOOD, 0.09F, NOTE_G3, 0.6F, 0.18F},
    }},
    [GALLERY_EVENT_STREAK_LOST] = {{
        {TIMBRE_THUMP, 0.0F, NOTE_E4, 0.2F, 0.3F},
    }},
    [GALLERY_EVENT_SECOND_LEFT] = {{
        {TIMBRE_NOISE, 0.0F, 6000.0F, 0.12F, 0.01F},
        {TIMBRE_WOOD, 0.0F, NOTE_A5, 0.35F, 0.09F},
    }},
    [GALLERY_EVENT_CLEARED] = {{
        {TIMBRE_BRASS, 0.15F, NOTE_C5, 0.4F, 0.4F},
        {TIMBRE_BRASS, 0.26F, NOTE_E5, 0.4F, 0.4F},
        {TIMBRE_BRASS, 0.37F, NOTE_G5, 0.4F, 0.4F},
        {TIMBRE_BRASS, 0.48F, NOTE_A5, 0.4F, 0.3F},
        {TIMBRE_BRASS, 0.6F, NOTE_C6, 0.45F, 0.8F},
        {TIMBRE_WOOD, 0.6F, NOTE_C4, 0.4F, 0.4F},
    }},
    [GALLERY_EVENT_EXPIRED] = {{
        {TIMBRE_BRASS, 0.0F, NOTE_G4, 0.5F, 0.5F},
        {TIMBRE_BRASS, 0.2F, NOTE_E4, 0.5F, 0.5F},
        {TIMBRE_BRASS, 0.4F, NOTE_D4, 0.5F, 0.5F},
        {TIMBRE_BRASS, 0.62F, NOTE_A3, 0.6F, 0.9F},
    }},
    [GALLERY_EVENT_LEVEL_COMPLETE] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_G4, 0.4F, 0.15F},
        {TIMBRE_WOOD, 0.08F, NOTE_A4, 0.4F, 0.15F},
        {TIMBRE_BRASS, 0.18F, NOTE_C5, 0.3F, 0.9F},
        {TIMBRE_BRASS, 0.2F, NOTE_E5, 0.25F, 0.9F},
        {TIMBRE_BRASS, 0.22F, NOTE_G5, 0.25F, 0.9F},
    }},
};

const RecipeList GALLERY_SOUNDS = {RECIPES, COUNT_OF(RECIPES)};

static Cue heard_from(const Sound *sound, const GalleryState *state, vec3s position) {
    const vec3s offset = glms_vec3_sub(position, state->eye);
    return cue_placed(sound, glms_vec3_dot(offset, aim_axes(state->aim).right),
                      glms_vec3_norm(offset));
}

// Each hit of a streak rings one note higher.
static void play_hit(const Sound *sounds, Gallery gallery, const GalleryEvent *hit,
                     Feedback *feedback) {
    static const GallerySound BY_MOUNT[MOUNT_COUNT] = {
        [MOUNT_WAVES] = SOUND_QUACK, [MOUNT_BARREL] = SOUND_POP, [MOUNT_SHIELD] = SOUND_GOLD};
    Cue cue = heard_from(&sounds[GALLERY_EVENT_HIT], gallery.state, hit->position);
    cue.pitch =
        sound_pentatonic_pitch(int_clamp(gallery.state->streak - 1, 0, HIGHEST_STREAK_NOTE));
    cue.pitch_jitter = 0.0F;
    feedback_play(feedback, cue);
    if (hit->ring == RING_BULL) {
        cue.sound = &sounds[SOUND_BULL];
        feedback_play(feedback, cue);
    }
    const GallerySound extra = BY_MOUNT[gallery_target_def(gallery, hit->target)->mount];
    if (extra != 0) {
        feedback_play(feedback, heard_from(&sounds[extra], gallery.state, hit->position));
    }
    feedback_rumble(feedback, hit->ring == RING_BULL ? 0.8F : 0.5F);
}

void gallery_sounds_react(const Sound *sounds, Gallery gallery, const GalleryEvent *event,
                          Feedback *feedback) {
    static const float RUMBLES[GALLERY_EVENT_KIND_COUNT] = {
        [GALLERY_EVENT_SHOT] = 0.25F, [GALLERY_EVENT_BOMB] = 1.0F};
    const Sound *sound = &sounds[event->kind];
    Cue placed = heard_from(sound, gallery.state, event->position);
    feedback_rumble(feedback, RUMBLES[event->kind]);
    switch (event->kind) {
    case GALLERY_EVENT_HIT:
        play_hit(sounds, gallery, event, feedback);
        break;
    case GALLERY_EVENT_BOUNCE:
        placed.gain *= 0.1F + 0.9F * fminf(event->speed / LOUDEST_BOUNCE_SPEED, 1.0F);
        feedback_play(feedback, placed);
        break;
    case GALLERY_EVENT_SHOT:
    case GALLERY_EVENT_BOMB:
    case GALLERY_EVENT_SHIELD:
    case GALLERY_EVENT_WRONG_TARGET:
        feedback_play(feedback, placed);
        break;
    default:
        if (event->kind != GALLERY_EVENT_SECOND_LEFT || gallery_time_is_short(gallery)) {
            feedback_play(feedback, cue_plain(sound));
        }
        break;
    }
}
