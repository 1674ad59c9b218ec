#include "view.h"

#include "../rules/levels/level.h"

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

static const char *const SOUND_NAMES[SOUND_COUNT] = {
    [GALLERY_EVENT_SHOT] = "shot",
    [GALLERY_EVENT_BOUNCE] = "bounce",
    [GALLERY_EVENT_HIT] = "hit",
    [SOUND_BULL] = "bull",
    [SOUND_QUACK] = "quack",
    [SOUND_POP] = "pop",
    [SOUND_GOLD] = "gold",
    [GALLERY_EVENT_PENALTY] = "bomb",
    [GALLERY_EVENT_SHIELD] = "shield",
    [GALLERY_EVENT_ROUND_CLEARED] = "round_cleared",
    [GALLERY_EVENT_ROUND_SPAWNED] = "round_spawned",
    [GALLERY_EVENT_WRONG_TARGET] = "wrong_target",
    [GALLERY_EVENT_STREAK_LOST] = "streak_lost",
    [GALLERY_EVENT_SECOND_LEFT] = "second_left",
    [GALLERY_EVENT_CLEARED] = "cleared",
    [GALLERY_EVENT_EXPIRED] = "expired",
    [GALLERY_EVENT_LEVEL_COMPLETE] = "level_complete",
    [GALLERY_EVENT_EMPTY] = "empty",
    [GALLERY_EVENT_OVERHEAT] = "overheat",
    [GALLERY_EVENT_SPLASH] = "water",
    [GALLERY_EVENT_KNOCK] = "knock_tin",
    [GALLERY_EVENT_APPEAR] = "appear",
    [GALLERY_EVENT_ESCAPE] = "escape",
    [GALLERY_EVENT_SELECT] = "select",
    [GALLERY_EVENT_NOTE] = "note",
    [GALLERY_EVENT_BLAST] = "powder",
    [GALLERY_EVENT_BONUS] = "tally",
    [GALLERY_EVENT_SECRET] = "secret",
};

const SoundList GALLERY_SOUNDS = {"assets/gallery/sounds.json", SOUND_NAMES, COUNT_OF(SOUND_NAMES)};

static Cue heard_from(const Sound *sound, const GalleryState *state, vec3s position) {
    const vec3s offset = glms_vec3_sub(position, state->eye);
    return cue_placed(sound, glms_vec3_dot(offset, aim_axes(state->aim).right),
                      glms_vec3_norm(offset));
}

// Each hit of a streak rings one note higher.
static void play_hit(const Sound *sounds, Gallery gallery, const GalleryEvent *hit,
                     Feedback *feedback) {
    Cue cue = heard_from(&sounds[GALLERY_EVENT_HIT], gallery.state, hit->position);
    cue.pitch =
        sound_pentatonic_pitch(int_clamp(gallery.state->streak - 1, 0, HIGHEST_STREAK_NOTE));
    cue.pitch_jitter = 0.0F;
    feedback_play(feedback, cue);
    if (hit->ring == RING_BULL) {
        cue.sound = &sounds[SOUND_BULL];
        feedback_play(feedback, cue);
    }
    feedback_rumble(feedback, hit->ring == RING_BULL ? 0.8F : 0.5F);
}

void gallery_sounds_react(const Sound *sounds, Gallery gallery, const GalleryEvent *event,
                          Feedback *feedback) {
    static const float RUMBLES[GALLERY_EVENT_KIND_COUNT] = {
        [GALLERY_EVENT_SHOT] = 0.25F, [GALLERY_EVENT_PENALTY] = 1.0F};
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
    case GALLERY_EVENT_PENALTY:
    case GALLERY_EVENT_SHIELD:
    case GALLERY_EVENT_WRONG_TARGET:
        feedback_play(feedback, placed);
        break;
    default:
        if (event->kind != GALLERY_EVENT_SECOND_LEFT || level_time_is_short(gallery)) {
            feedback_play(feedback, cue_plain(sound));
        }
        break;
    }
}
