#include "hits.h"

#include "../effects/effects.h"
#include "../levels/scoring.h"
#include "pose.h"

#include "boardwalk/base/integer.h"

// A ball that merely rolls or drops against a target has not hit it.
#define SCORING_SPEED 4.0F
// The rings' outer edges, as shares of a target's radius. The painted face uses the same.
#define BULL_SHARE 0.36F
#define MIDDLE_SHARE 0.68F

enum {
    MAX_PIERCE_FACTOR = 5,
};

// Judged by where the ball's line meets the face, since its centre stops short of that.
static Ring ring_struck(const Ball *ball, Shape shape, Disc disc) {
    const vec3s heading = glms_vec3_scale(ball->velocity, 1.0F / glms_vec3_norm(ball->velocity));
    disc.normal = shape == SHAPE_DISC ? disc.normal : heading;
    const float to_face =
        glm_clamp(disc_plane_distance(disc, ball->position, heading), 0.0F, 2.0F * BALL_RADIUS);
    const float share =
        disc_off_centre(disc, vector_step(ball->position, heading, to_face)) / disc.radius;
    if (share <= BULL_SHARE) {
        return RING_BULL;
    }
    return share <= MIDDLE_SHARE ? RING_MIDDLE : RING_OUTER;
}

static Verdict judge(World world, const Ball *ball, Hit hit) {
    const Gallery gallery = world_read(world);
    const TargetSet *set = gallery_set_of(gallery, hit.target);
    const EffectType *effect = EFFECTS[set->effect.kind];
    const bool stands = target_is_standing(&gallery.state->targets[hit.target]);
    if (stands && target_is_decoy(gallery, hit.target, gallery.state->tick)) {
        // A stray ricochet is bad luck, not bad aim, so it leaves a decoy alone.
        if (ball->status != BALL_FLYING && ball->pierced == 0) {
            return VERDICT_WRONG;
        }
        outcome_knock_down(world, hit.target);
        outcome_penalty(world, hit);
        return VERDICT_MISS;
    }
    if (stands && effect->strike != NULL &&
        !target_is_shut(gallery, hit.target, gallery.state->tick)) {
        return effect->strike(world, hit);
    }
    // A loose body may well be shot on purpose, to bring down others.
    return set_is_rigid(set) ? VERDICT_NEUTRAL : VERDICT_WRONG;
}

static bool can_score(World world, const Ball *ball, Shape shape) {
    return world.state->phase == LEVEL_PLAYING &&
           (ball->status != BALL_SCORED || ball->pierced > 0) &&
           glms_vec3_norm(ball->velocity) >= SCORING_SPEED &&
           (shape != SHAPE_PEG || ball->velocity.y < 0.0F);
}

static Passage after_hit(World world, Ball *ball, Hit hit) {
    if (ball->status != BALL_SCORED) {
        scoring_count_hit(world, ball, hit.ring);
    }
    const bool pierces = world_stage(world)->gun.pierces &&
                         !target_is_solid(world_read(world), hit.target, world.state->tick);
    ball->pierced = pierces ? int_min(ball->pierced + 1, MAX_TARGETS) : 0;
    if (gallery_set_of(world_read(world), hit.target)->shape == SHAPE_PEG) {
        return PASSAGE_CAUGHT;
    }
    return pierces ? PASSAGE_PIERCES : PASSAGE_BOUNCES;
}

Passage hits_target_struck(World world, Ball *ball, int32_t target, Disc disc) {
    const TargetSet *set = gallery_set_of(world_read(world), target);
    if (!can_score(world, ball, set->shape)) {
        scoring_prop_struck(world, ball);
        return PASSAGE_BOUNCES;
    }
    const Hit hit = {target, ball->position, ring_struck(ball, set->shape, disc),
                     int_min(1 + ball->pierced, MAX_PIERCE_FACTOR), world.shooter};
    const Verdict verdict = judge(world, ball, hit);
    if (verdict != VERDICT_WRONG) {
        world.state->targets[target].credit = world.shooter;
    }
    switch (verdict) {
    case VERDICT_HIT:
        return after_hit(world, ball, hit);
    case VERDICT_NEUTRAL:
        ball->status = BALL_SCORED;
        break;
    case VERDICT_WRONG:
        if (set->effect.kind != EFFECT_NONE) {
            world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_WRONG_TARGET,
                                             .position = ball->position,
                                             .target = target});
        }
        scoring_prop_struck(world, ball);
        break;
    case VERDICT_MISS:
        scoring_count_miss(world, ball);
        break;
    }
    ball->pierced = 0;
    return PASSAGE_BOUNCES;
}

void hits_advance_blasts(World world) {
    const Gallery gallery = world_read(world);
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        Target *target = &world.state->targets[i];
        if (target->blast_tick == 0 || target->blast_tick > gallery.state->tick) {
            continue;
        }
        target->blast_tick = 0;
        if (target_is_wanted(gallery, i)) {
            EFFECTS[gallery_set_of(gallery, i)->effect.kind]->strike(
                world_for(world, target->credit), hit_without_ball(gallery, i));
        }
    }
}
