#include "worth.h"

#include "../../rules/levels/goal.h"
#include "../../rules/targets/pose.h"
#include "chain.h"

#include "boardwalk/base/integer.h"

#define USUAL_POINTS 100.0F
#define POINTS_PER_SECOND 100.0F
#define POINTS_PER_LIFE 600.0F
#define POINTS_PER_BALL 100.0F
// An escape is looked for so many steps ahead.
#define FORESIGHT_STEP_SECONDS 0.6F
#define URGENCY 6.0F
// Slower than this, a body has stopped falling.
#define SETTLED_SPEED 0.3F
// With few balls, it waits so long after a hit for everything to settle.
#define PATIENCE_SECONDS 1.0F
// For each metre of height, a stack leans on so much to either side.
#define STACK_SPREAD 0.5F
// A body is a domino if its depth is less than this share of its width.
#define DOMINO_SHARE 0.3F

enum {
    FORESIGHT_STEPS = 6,
};

int32_t worth_load(const Sight *sight, Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    int32_t load = 0;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (sight->targets[i].is_in_reach && gallery.state->targets[i].has_body) {
            const vec3s gap =
                glms_vec3_sub(sight->targets[i].centre, sight->targets[target].centre);
            const float reach = (set->size.x + gallery_set_of(gallery, i)->size.x) / 4.0F;
            load += gap.y > BALL_RADIUS &&
                    sqrtf(gap.x * gap.x + gap.z * gap.z) < reach + STACK_SPREAD * gap.y;
        }
    }
    return load;
}

// The nearest body behind it that it would fall on, or -1.
static int32_t next_domino(const Sight *sight, Gallery gallery, int32_t target) {
    const vec3s centre = sight->targets[target].centre;
    const float range = glms_vec3_distance(gallery.state->eye, centre);
    float nearest = gallery_set_of(gallery, target)->size.y;
    int32_t next = -1;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        const Sighting *seen = &sight->targets[i];
        const float gap = glms_vec3_distance(centre, seen->centre);
        if (seen->is_in_reach && gallery.state->targets[i].has_body && gap < nearest &&
            glms_vec3_distance(gallery.state->eye, seen->centre) > range) {
            nearest = gap;
            next = i;
        }
    }
    return next;
}

static bool is_domino(const TargetSet *set) {
    return set->effect.kind == EFFECT_TOPPLE && set->size.z < DOMINO_SHARE * set->size.x;
}

static int32_t count_in_row(const Sight *sight, Gallery gallery, int32_t target) {
    int32_t count = 0;
    while ((target = next_domino(sight, gallery, target)) >= 0) {
        count++;
    }
    return count;
}

// With few balls, it waits for the moment when a chain is at its longest.
static float worth_of_chain(Gallery gallery, int32_t target) {
    const int32_t step_ticks = ticks_in(FORESIGHT_STEP_SECONDS);
    const int32_t now = gallery.state->tick;
    const int32_t length = chain_from(gallery, target, now + step_ticks).count;
    const bool is_thrifty = gallery_stage(gallery)->ammo > 0;
    for (int32_t step = 2; step <= FORESIGHT_STEPS && is_thrifty; step++) {
        const int32_t tick = now + step * step_ticks;
        if (!target_has_left(gallery, target, tick) &&
            chain_from(gallery, target, tick).count > length) {
            return 0.0F;
        }
    }
    return is_thrifty && chain_is_burning(gallery) ? 0.0F : 2.0F * (float)length;
}

// From 1 if it is about to escape, down to 0.
static float hurry(Gallery gallery, int32_t target) {
    for (int32_t step = 1; step <= FORESIGHT_STEPS; step++) {
        const int32_t tick = gallery.state->tick + step * ticks_in(FORESIGHT_STEP_SECONDS);
        if (target_has_left(gallery, target, tick)) {
            return 1.0F / (float)step;
        }
    }
    return 0.0F;
}

static bool is_still_falling(Gallery gallery, int32_t index) {
    const GalleryState *state = gallery.state;
    const Target *target = &state->targets[index];
    if (!target->has_body || !glms_vec3_eq(target->velocity, 0.0F)) {
        return false;
    }
    return glms_vec3_norm(state->bodies.bodies[target->body].velocity) > SETTLED_SPEED ||
           (gallery_stage(gallery)->ammo > 0 && !rigid_is_at_rest(&state->bodies) &&
            state->tick - int_max(gallery_shooter(gallery)->next_click_tick, state->scored_tick) <
                ticks_in(PATIENCE_SECONDS));
}

// A ball is spared for an extra only if there are enough for the rest.
static bool is_extravagant(Gallery gallery, const TargetSet *set) {
    const Stage *stage = gallery_stage(gallery);
    const bool is_plain = (set->effect.kind == EFFECT_SCORE || set->effect.kind == EFFECT_TOPPLE) &&
                          set->effect.ammo == 0 && set->effect.releases.sets == 0 &&
                          set->escape.lives == 0;
    return set->is_optional && is_plain && stage->ammo > 0 && stage->goal == GOAL_CLEAR &&
           gallery_shooter(gallery)->ammo <= goal_targets_left(gallery);
}

static float count_felled(const Sight *sight, Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    if (set->effect.kind == EFFECT_EXPLODE) {
        return worth_of_chain(gallery, target);
    }
    if (!set_is_rigid(set)) {
        return 1.0F;
    }
    const int32_t row = is_domino(set) ? count_in_row(sight, gallery, target) : 0;
    return (float)(1 + worth_load(sight, gallery, target) + row);
}

float worth_of(const Sight *sight, Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    const Effect *effect = &set->effect;
    const float felled = count_felled(sight, gallery, target);
    if (felled == 0.0F || is_still_falling(gallery, target) || is_extravagant(gallery, set)) {
        return 0.0F;
    }
    const float gain = (effect->points > 0 ? (float)effect->points : USUAL_POINTS) +
                       (float)(effect->growth * gallery.state->targets[target].hits) +
                       POINTS_PER_SECOND * effect->seconds + POINTS_PER_BALL * (float)effect->ammo;
    const float loss = (float)set->escape.points + POINTS_PER_SECOND * set->escape.seconds +
                       POINTS_PER_LIFE * (float)set->escape.lives;
    // The root keeps a rich target that can wait from coming before one that cannot.
    return felled * sqrtf(gain / USUAL_POINTS) +
           URGENCY * hurry(gallery, target) * sqrtf((gain + loss) / USUAL_POINTS);
}
