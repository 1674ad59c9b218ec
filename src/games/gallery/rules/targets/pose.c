#include "pose.h"

#include "../levels/pace.h"
#include "../levels/player.h"
#include "../motions/motions.h"

#include "boardwalk/base/integer.h"

// Lower than this, a target is out of sight and out of play.
#define LEAST_SOLID_RISE 0.2F
// A ride has left a target behind when it is no further ahead than this.
#define PASSED_AHEAD 0.5F
// The share of its first wait that a random phase may take from a target that opens once.
#define ONCE_PHASE_SHARE 0.7F

// What must not be hit keeps its size, unless that would give away its disguise.
static float grown(Gallery gallery, const TargetSet *set, const Target *target, float radius) {
    const int32_t percent = gallery.state->assists.growth_percent;
    if (percent == 0 || (target->role == ROLE_DECOY && set->cycle.open_seconds == 0.0F)) {
        return radius;
    }
    return fmaxf(radius, fminf(radius * (1.0F + (float)percent / 100.0F), set->largest_radius));
}

static float radius_of(Gallery gallery, const TargetSet *set, const Target *target) {
    if (set_is_rigid(set) || set_has_shield(set)) {
        return set->radius;
    }
    const int32_t last = int_max(set->effect.hits - 1, 1);
    const float wear = (float)int_min(target->hits, last) / (float)last;
    return grown(gallery, set, target,
                 set->radius * pace_size(gallery) * (1.0F - set->effect.shrink * wear));
}

static Mover mover_of(Gallery gallery, int32_t index, double tick) {
    const TargetSet *set = gallery_set_of(gallery, index);
    const Target *target = &gallery.state->targets[index];
    return (Mover){
        .gallery = gallery,
        .set = set,
        .set_state = gallery_set_state_of(gallery, index),
        .target = target,
        .ordinal = index - set->first,
        .radius = radius_of(gallery, set, target),
        .tick = tick,
    };
}

static vec3s to_its_side(const Mover *mover, vec3s point) {
    const bool on_left = mover->set->formation.either_side && mover->target->reversed;
    return vector(on_left ? -point.x : point.x, point.y, point.z);
}

// Each axis has a rate of its own, and each target a phase, so that none moves in step.
static vec3s sway_of(const Mover *mover) {
    const double turns = mover_seconds(mover) / mover->set->sway_seconds + 0.38 * mover->ordinal +
                         mover->target->lap_start;
    const vec3s waves =
        vector(angle_sin(angle_from_turns(turns)), angle_sin(angle_from_turns(1.3 * turns)),
               angle_sin(angle_from_turns(0.7 * turns)));
    return glms_vec3_mul(mover->set->sway, waves);
}

// Without whatever carries it.
static vec3s own_place(const Mover *mover) {
    const vec3s place =
        glms_vec3_add(mover->target->origin, MOTIONS[mover->set->motion.kind]->offset(mover));
    const bool sways = !glms_vec3_eq(mover->set->sway, 0.0F);
    return to_its_side(mover, sways ? glms_vec3_add(place, sway_of(mover)) : place);
}

// A carrier always comes earlier in the stage, so the chain ends.
static vec3s carried(Mover mover, vec3s place) {
    const Stage *stage = gallery_stage(mover.gallery);
    while (mover.set->carrier.sets != 0) {
        const TargetSet *carrier = &stage->sets[group_first(&mover.set->carrier)];
        mover =
            mover_of(mover.gallery, carrier->first + mover.ordinal % carrier->count, mover.tick);
        place = glms_vec3_add(place, own_place(&mover));
    }
    return mover.set->rides ? glms_vec3_add(place, player_eye_at(mover.gallery, mover.tick))
                            : place;
}

vec3s target_centre(Gallery gallery, int32_t index, double tick) {
    const Mover mover = mover_of(gallery, index, tick);
    return carried(mover, own_place(&mover));
}

vec3s target_anchor(Gallery gallery, int32_t index, double tick) {
    const Mover mover = mover_of(gallery, index, tick);
    return carried(mover, to_its_side(&mover, mover.target->origin));
}

vec3s target_offset(Gallery gallery, int32_t index, double tick) {
    const Mover mover = mover_of(gallery, index, tick);
    return MOTIONS[mover.set->motion.kind]->offset(&mover);
}

static vec3s facing(float degrees) {
    const Angle angle = angle_from_degrees(degrees);
    return vector(angle_sin(angle), 0.0F, angle_cos(angle));
}

static vec3s normal_of(const Mover *mover, vec3s centre) {
    if (mover->set->has_facing) {
        return to_its_side(mover, facing(mover->set->facing_degrees));
    }
    vec3s to_eye = glms_vec3_sub(player_eye_at(mover->gallery, mover->tick), centre);
    to_eye.y = mover->set->shape == SHAPE_DISC ? 0.0F : to_eye.y;
    const float distance = glms_vec3_norm(to_eye);
    return distance > BALL_RADIUS ? glms_vec3_scale(to_eye, 1.0F / distance) : GLMS_ZUP;
}

Disc target_disc(Gallery gallery, int32_t index, double tick) {
    const Mover mover = mover_of(gallery, index, tick);
    const vec3s centre = carried(mover, own_place(&mover));
    return (Disc){centre, normal_of(&mover, centre), mover.radius};
}

float target_rise(Gallery gallery, int32_t index, double tick) {
    const MotionType *motion = MOTIONS[gallery_set_of(gallery, index)->motion.kind];
    if (motion->rise == NULL) {
        return 1.0F;
    }
    const Mover mover = mover_of(gallery, index, tick);
    return motion->rise(&mover);
}

// Since its first wait began.
static float cycle_seconds(const Mover *mover) {
    const Cycle *cycle = &mover->set->cycle;
    const float lead = cycle->once ? ONCE_PHASE_SHARE * cycle->shut_seconds
                                   : cycle->shut_seconds + cycle->open_seconds;
    return mover_seconds(mover) + mover->target->lap_start * lead;
}

bool target_is_shut(Gallery gallery, int32_t index, double tick) {
    const Cycle *cycle = &gallery_set_of(gallery, index)->cycle;
    if (cycle->open_seconds == 0.0F) {
        return false;
    }
    const Mover mover = mover_of(gallery, index, tick);
    const float seconds = cycle_seconds(&mover);
    const float period = cycle->shut_seconds + cycle->open_seconds;
    return (cycle->once ? seconds : fmodf(seconds, period)) < cycle->shut_seconds;
}

static bool is_shut_as(Gallery gallery, int32_t index, double tick, ShutKind kind) {
    return gallery_set_of(gallery, index)->cycle.shut_kind == kind &&
           target_is_shut(gallery, index, tick);
}

bool target_is_decoy(Gallery gallery, int32_t index, double tick) {
    return gallery.state->targets[index].role == ROLE_DECOY ||
           is_shut_as(gallery, index, tick, SHUT_PENALTY);
}

bool target_is_solid(Gallery gallery, int32_t index, double tick) {
    const Target *target = &gallery.state->targets[index];
    if (target->presence != PRESENCE_HERE || target->role == ROLE_EMPTY) {
        return false;
    }
    const TargetSet *set = gallery_set_of(gallery, index);
    if (set_is_rigid(set)) {
        return target->has_body;
    }
    return (!target->down || set->timing.rearm > 0.0F) &&
           target_rise(gallery, index, tick) >= LEAST_SOLID_RISE &&
           !is_shut_as(gallery, index, tick, SHUT_VANISHES);
}

bool target_is_left_behind(Gallery gallery, int32_t index, double tick) {
    const Stage *stage = gallery_stage(gallery);
    if (!stage->has_ride || stage->ride_to_z >= stage->ride_from_z ||
        gallery_set_of(gallery, index)->rides) {
        return false;
    }
    const float passed = player_eye_at(gallery, tick).z - PASSED_AHEAD;
    return target_anchor(gallery, index, tick).z > passed &&
           target_centre(gallery, index, tick).z > passed;
}

bool target_has_left(Gallery gallery, int32_t index, double tick) {
    const Mover mover = mover_of(gallery, index, tick);
    const TargetSet *set = mover.set;
    const MotionType *motion = MOTIONS[set->motion.kind];
    return (set->timing.stay > 0.0F && mover_seconds(&mover) >= set->timing.stay) ||
           (set->cycle.once &&
            cycle_seconds(&mover) >= set->cycle.shut_seconds + set->cycle.open_seconds) ||
           (motion->has_left != NULL && motion->has_left(&mover)) ||
           target_is_left_behind(gallery, index, tick);
}

bool target_remains(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    const TargetSet *set = gallery_set_of(gallery, index);
    if (target->role != ROLE_TARGET || set->effect.kind == EFFECT_NONE ||
        gallery_set_state_of(gallery, index)->is_hidden) {
        return false;
    }
    const bool comes_back = set->timing.again > 0.0F || set->effect.kind == EFFECT_PICK;
    return !target->down &&
           (target->presence != PRESENCE_GONE ||
            (comes_back && !target_is_left_behind(gallery, index, gallery.state->tick)));
}

const char *target_look(Gallery gallery, int32_t index) {
    const TargetSet *set = gallery_set_of(gallery, index);
    const bool is_swapped =
        gallery.state->targets[index].role == ROLE_DECOY && set->effect.kind != EFFECT_PENALTY;
    return is_swapped ? set->decoy_look : set->look;
}

Disc target_shield(Gallery gallery, int32_t index) {
    const Mover mover = mover_of(gallery, index, 0.0);
    const Shield *shield = &mover.set->shield;
    return (Disc){to_its_side(&mover, shield->centre),
                  to_its_side(&mover, facing(shield->facing_degrees)), shield->radius};
}

bool target_keeps_support(Gallery gallery, int32_t index) {
    return gallery.state->targets[index].presence == PRESENCE_HERE &&
           !gallery_set_state_of(gallery, index)->is_hidden;
}

Rod target_support(Gallery gallery, int32_t index, Disc disc, double tick) {
    const vec3s top = vector_step(disc.centre, disc.normal, -ROD_SETBACK);
    if (gallery_set_of(gallery, index)->support == SUPPORT_SPOKE) {
        return (Rod){vector_step(target_anchor(gallery, index, tick), GLMS_ZUP, -ROD_SETBACK), top};
    }
    return (Rod){vector(top.x, gallery_stage(gallery)->room.bounds.low.y, top.z),
                 vector(top.x, top.y - disc.radius, top.z)};
}
