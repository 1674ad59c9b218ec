#include "outcomes.h"

#include "../levels/goal.h"
#include "../levels/pace.h"
#include "../levels/scoring.h"
#include "bodies.h"
#include "pose.h"
#include "spawn.h"

#include "boardwalk/base/integer.h"

enum {
    BONUS_ROUNDING = 5,
};

Hit hit_without_ball(Gallery gallery, int32_t target) {
    return (Hit){target, target_centre(gallery, target, gallery.state->tick), RING_MIDDLE, 1,
                 gallery.state->targets[target].credit};
}

void outcome_announce(World world, GalleryEventKind kind, int32_t target) {
    const vec3s position = target_centre(world_read(world), target, world.state->tick);
    world_emit(world, (GalleryEvent){.kind = kind, .position = position, .target = target});
}

// For hitting it soon after it appeared, or after the hit before.
static int32_t quick_bonus(Gallery gallery, int32_t target, int32_t worth) {
    const Tuning *tuning = &gallery.content->tuning;
    const GalleryState *state = gallery.state;
    const int32_t since = int_max(state->targets[target].start_tick, state->scored_tick);
    const float share =
        glm_clamp_zo(1.0F - (float)(state->tick - since) * TICK_SECONDS / tuning->quick_seconds);
    const int32_t bonus = (int32_t)((float)(worth * tuning->quick_percent) * share) / 100;
    return bonus / BONUS_ROUNDING * BONUS_ROUNDING;
}

// Returns its event, for the caller to add to.
static GalleryEvent score(World world, Hit hit, int32_t steps) {
    const Gallery gallery = world_read(world);
    const Effect *effect = &gallery_set_of(gallery, hit.target)->effect;
    const int32_t base =
        effect->points > 0 ? effect->points : world.content->tuning.ring_points[hit.ring];
    const int32_t worth = base + effect->growth * int_min(steps, MAX_TARGET_HITS);
    const int32_t points = (worth + quick_bonus(gallery, hit.target, worth)) *
                           scoring_multiplier(gallery) * hit.factor;
    scoring_add_points(world, points);
    world.state->scored_tick = world.state->tick;
    world.state->scorer = world.shooter;
    world_set_state_of(world, hit.target)->hits++;
    world.state->required_hits += !gallery_set_of(gallery, hit.target)->is_optional;
    spawn_release(world, &effect->releases, effect->release_count, hit.position);
    return (GalleryEvent){.kind = GALLERY_EVENT_HIT,
                          .position = hit.position,
                          .target = hit.target,
                          .ring = hit.ring,
                          .points = points};
}

static void add_rewards(World world, GalleryEvent *hit) {
    const Effect *effect = &gallery_set_of(world_read(world), hit->target)->effect;
    hit->ticks_gained = pace_ticks_won(world_read(world), effect->seconds);
    hit->ammo_gained = scoring_add_ammo(world, effect->ammo);
    scoring_add_ticks(world, hit->ticks_gained);
}

void outcome_award(World world, Hit hit, int32_t steps) {
    world.shooter = hit.shooter;
    GalleryEvent event = score(world, hit, steps);
    add_rewards(world, &event);
    world_emit(world, event);
}

// A body that topples tumbles on. Any other breaks.
void outcome_knock_down(World world, int32_t target) {
    const TargetSet *set = gallery_set_of(world_read(world), target);
    Target *fallen = &world.state->targets[target];
    fallen->down = true;
    fallen->hit_tick = world.state->tick;
    world_set_state_of(world, target)->downs += fallen->role == ROLE_TARGET;
    if (set->effect.kind != EFFECT_TOPPLE) {
        bodies_remove(world, target);
    }
}

bool outcome_damage(World world, Hit hit) {
    world.shooter = hit.shooter;
    const TargetSet *set = gallery_set_of(world_read(world), hit.target);
    Target *target = &world.state->targets[hit.target];
    GalleryEvent event = score(world, hit, target->hits);
    target->hits = int_min(target->hits + 1, MAX_TARGET_HITS);
    target->hit_tick = world.state->tick;
    if (target->hits >= set->effect.hits) {
        outcome_knock_down(world, hit.target);
        add_rewards(world, &event);
        world.state->bank_shots += set_has_shield(set);
    }
    world_emit(world, event);
    return target->down;
}

static void charge(World world, Cost cost, GalleryEvent event) {
    event.points = -cost.points;
    event.ticks_gained = -ticks_in(cost.seconds);
    event.lives_gained = -int_min(cost.lives, goal_lives_left(world_read(world)));
    if (event.kind == GALLERY_EVENT_ESCAPE) {
        scoring_add_shared_points(world, event.points);
    } else {
        scoring_add_points(world, event.points);
    }
    scoring_add_ticks(world, event.ticks_gained);
    world.state->lives_lost -= event.lives_gained;
    world_emit(world, event);
}

void outcome_penalty(World world, Hit hit) {
    world.shooter = hit.shooter;
    world.state->has_erred = true;
    // In any other set, the count is of hits that scored.
    world_set_state_of(world, hit.target)->hits +=
        gallery_set_of(world_read(world), hit.target)->effect.kind == EFFECT_PENALTY;
    charge(world, world_stage(world)->penalty,
           (GalleryEvent){
               .kind = GALLERY_EVENT_PENALTY, .position = hit.position, .target = hit.target});
}

// A decoy that leaves was rightly left alone.
void outcome_escape(World world, int32_t target) {
    const Gallery gallery = world_read(world);
    if (gallery.state->targets[target].role == ROLE_TARGET) {
        world_set_state_of(world, target)->escapes++;
        world.state->required_escapes += !gallery_set_of(gallery, target)->is_optional;
        charge(world, gallery_set_of(gallery, target)->escape,
               (GalleryEvent){.kind = GALLERY_EVENT_ESCAPE,
                              .position = target_centre(gallery, target, gallery.state->tick),
                              .target = target});
    }
    spawn_dismiss(world, target);
}
