#include "view.h"

#include "../rules/levels/player.h"

#include "../rules/levels/level.h"

#include "boardwalk/base/integer.h"

#define LOUDEST_BOUNCE_SPEED 12.0F

enum {
    HIGHEST_STREAK_NOTE = 9,
    // Knocks and the like come in numbers. They are left out of a frame that has this many cues.
    BUSY_CUES = 3,
};

// The first sounds are one for each GalleryEventKind.
typedef enum GallerySound {
    SOUND_BULL = GALLERY_EVENT_KIND_COUNT,
    SOUND_LIFE_LOST,
    SOUND_KNOCK_WOOD,
    SOUND_KNOCK_GLASS,
    SOUND_SHOT_RIFLE,
    SOUND_SHOT_RINGS,
    SOUND_SHOT_WATER,
    SOUND_SHOT_CANNON,
    SOUND_MEDAL_BRONZE,
    SOUND_MEDAL_SILVER,
    SOUND_MEDAL_GOLD,
    SOUND_ENDING,
    SOUND_FIRST_LOOK, // Then each of LOOK_SOUND_NAMES.
} GallerySound;

static const char *const SOUND_NAMES[] = {
    [GALLERY_EVENT_SHOT] = "shot",
    [GALLERY_EVENT_BOUNCE] = "bounce",
    [GALLERY_EVENT_HIT] = "hit",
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
    [SOUND_BULL] = "bull",
    [SOUND_LIFE_LOST] = "life_lost",
    [SOUND_KNOCK_WOOD] = "knock_wood",
    [SOUND_KNOCK_GLASS] = "knock_glass",
    [SOUND_SHOT_RIFLE] = "shot_rifle",
    [SOUND_SHOT_RINGS] = "shot_rings",
    [SOUND_SHOT_WATER] = "shot_water",
    [SOUND_SHOT_CANNON] = "shot_cannon",
    [SOUND_MEDAL_BRONZE] = "medal_bronze",
    [SOUND_MEDAL_SILVER] = "medal_silver",
    [SOUND_MEDAL_GOLD] = "medal_gold",
    [SOUND_ENDING] = "ending",
    [SOUND_FIRST_LOOK] = LOOK_SOUND_NAMES,
};

// For what may happen out of view, or away from the crosshair.
static const char *const CAPTIONS[COUNT_OF(SOUND_NAMES)] = {
    [GALLERY_EVENT_APPEAR] = TR_NOOP_IN("sound", "Target appears"),
    [GALLERY_EVENT_ESCAPE] = TR_NOOP_IN("sound", "Target escapes"),
    [GALLERY_EVENT_WRONG_TARGET] = TR_NOOP_IN("sound", "Wrong target"),
    [GALLERY_EVENT_PENALTY] = TR_NOOP_IN("sound", "Bomb goes off"),
    [GALLERY_EVENT_SHIELD] = TR_NOOP_IN("sound", "Glass rings"),
    [GALLERY_EVENT_NOTE] = TR_NOOP_IN("sound", "A note sounds"),
    [GALLERY_EVENT_SECOND_LEFT] = TR_NOOP_IN("sound", "Clock ticks"),
    [SOUND_LIFE_LOST] = TR_NOOP_IN("sound", "Life lost"),
};

const SoundList GALLERY_SOUNDS = {"assets/gallery/sounds.json", SOUND_NAMES, COUNT_OF(SOUND_NAMES),
                                  CAPTIONS};

const Sound *gallery_sound_of_tally(const Sound *sounds) {
    return &sounds[GALLERY_EVENT_BONUS];
}

const Sound *gallery_sound_of_medal(const Sound *sounds, Medal medal) {
    return &sounds[SOUND_MEDAL_BRONZE + (int32_t)medal - MEDAL_BRONZE];
}

const Sound *gallery_sound_of_ending(const Sound *sounds) {
    return &sounds[SOUND_ENDING];
}

const Sound *gallery_sound_of_firework(const Sound *sounds) {
    return &sounds[SOUND_FIRST_LOOK + (size_t)SUBSTANCE_FIREWORK];
}

static Cue heard_from(const Sound *sound, Gallery gallery, vec3s position) {
    const vec3s offset = glms_vec3_sub(position, gallery.state->eye);
    return cue_placed(sound, glms_vec3_dot(offset, aim_axes(player_view(gallery)).right),
                      glms_vec3_norm(offset));
}

// Each hit of a streak rings one note higher.
static void play_hit(const Sound *sounds, Gallery gallery, const GalleryEvent *hit,
                     Feedback *feedback) {
    Cue cue = heard_from(&sounds[GALLERY_EVENT_HIT], gallery, hit->position);
    cue.pitch = sound_pentatonic_pitch(
        int_clamp(gallery_shooter(gallery)->streak - 1, 0, HIGHEST_STREAK_NOTE));
    cue.pitch_jitter = 0.0F;
    feedback_play(feedback, cue);
    if (hit->ring == RING_BULL) {
        cue.sound = &sounds[SOUND_BULL];
        feedback_play(feedback, cue);
    }
    feedback_rumble(feedback, gallery.shooter, hit->ring == RING_BULL ? 0.8F : 0.5F);
}

static size_t knock_of(const TargetLook *look) {
    if (look->substance == SUBSTANCE_TIN || look->substance == SUBSTANCE_BRASS) {
        return GALLERY_EVENT_KNOCK;
    }
    const bool is_brittle =
        look->substance == SUBSTANCE_GLASS || look->substance == SUBSTANCE_CHINA;
    return is_brittle ? SOUND_KNOCK_GLASS : SOUND_KNOCK_WOOD;
}

// A target that is still there is only knocked. A body that topples makes its own noise.
static void play_material(const Sound *sounds, const TargetLook *look, Gallery gallery,
                          const GalleryEvent *hit, Feedback *feedback) {
    const Target *target = &gallery.state->targets[hit->target];
    if (!target->has_body) {
        const size_t sound = target->down ? SOUND_FIRST_LOOK + look->sound : knock_of(look);
        feedback_play(feedback, heard_from(&sounds[sound], gallery, hit->position));
    }
}

// Only a bomb goes off with a bang.
static void play_penalty(const Sound *sounds, const TargetLook *look, int32_t shooter, Cue cue,
                         Feedback *feedback) {
    if (look->substance != SUBSTANCE_POWDER) {
        cue.sound = &sounds[GALLERY_EVENT_WRONG_TARGET];
    }
    feedback_play(feedback, cue);
    feedback_rumble(feedback, shooter, 1.0F);
}

static void play_shot(const Sound *sounds, Gallery gallery, const GalleryEvent *shot,
                      Feedback *feedback) {
    static const struct {
        size_t sound;
        float rumble;
    } SHOTS[GUN_COUNT] = {
        [GUN_CORK] = {GALLERY_EVENT_SHOT, 0.25F}, [GUN_CLASSIC] = {GALLERY_EVENT_SHOT, 0.25F},
        [GUN_RIFLE] = {SOUND_SHOT_RIFLE, 0.35F},  [GUN_RINGS] = {SOUND_SHOT_RINGS, 0.15F},
        [GUN_WATER] = {SOUND_SHOT_WATER, 0.1F},   [GUN_CANNON] = {SOUND_SHOT_CANNON, 0.8F},
    };
    const GunId gun = gallery_stage(gallery)->gun_id;
    feedback_play(feedback, heard_from(&sounds[SHOTS[gun].sound], gallery, shot->position));
    feedback_rumble(feedback, gallery.shooter, SHOTS[gun].rumble);
}

static void play_unless_busy(Feedback *feedback, Cue cue, float gain) {
    cue.gain *= gain;
    if (feedback->cue_count < BUSY_CUES) {
        feedback_play(feedback, cue);
    }
}

void gallery_sounds_react(const Sound *sounds, const Looks *looks, Gallery gallery,
                          const GalleryEvent *event, Feedback *feedback) {
    const float force = 0.1F + 0.9F * fminf(event->speed / LOUDEST_BOUNCE_SPEED, 1.0F);
    Cue placed = heard_from(&sounds[event->kind], gallery, event->position);
    if (event->lives_gained < 0) {
        feedback_play(feedback, cue_plain(&sounds[SOUND_LIFE_LOST]));
    }
    switch (event->kind) {
    case GALLERY_EVENT_SHOT:
        play_shot(sounds, gallery, event, feedback);
        break;
    case GALLERY_EVENT_HIT:
        play_hit(sounds, gallery, event, feedback);
        play_material(sounds, looks_of_target(looks, gallery, event->target), gallery, event,
                      feedback);
        break;
    case GALLERY_EVENT_PENALTY:
        play_penalty(sounds, looks_of_target(looks, gallery, event->target), event->shooter, placed,
                     feedback);
        break;
    case GALLERY_EVENT_KNOCK:
        placed.sound = &sounds[knock_of(looks_of_target(looks, gallery, event->target))];
        play_unless_busy(feedback, placed, force);
        break;
    case GALLERY_EVENT_BOUNCE:
        play_unless_busy(feedback, placed, force);
        break;
    case GALLERY_EVENT_APPEAR:
    case GALLERY_EVENT_ESCAPE:
    case GALLERY_EVENT_SPLASH:
        play_unless_busy(feedback, placed, 0.4F);
        break;
    case GALLERY_EVENT_NOTE:
        placed.pitch = sound_pentatonic_pitch(gallery.state->targets[event->target].number);
        placed.pitch_jitter = 0.0F;
        feedback_play(feedback, placed);
        break;
    case GALLERY_EVENT_SHIELD:
    case GALLERY_EVENT_WRONG_TARGET:
    case GALLERY_EVENT_SELECT:
        feedback_play(feedback, placed);
        break;
    case GALLERY_EVENT_BLAST:
        play_unless_busy(feedback, placed, 0.6F);
        feedback_rumble(feedback, gallery.shooter, 1.0F);
        break;
    default:
        if (event->kind != GALLERY_EVENT_SECOND_LEFT || level_time_is_short(gallery)) {
            feedback_play(feedback, cue_plain(placed.sound));
        }
        break;
    }
}
