#include "timeline.h"

#include "../effects/effects.h"
#include "../motions/motions.h"
#include "bodies.h"
#include "pose.h"
#include "spawn.h"

// How far a body sinks, or flies out of the bounds, before it is lost.
#define LOST_MARGIN 0.3F

static bool is_due(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    if (target->presence != PRESENCE_DUE || gallery.state->tick < target->start_tick) {
        return false;
    }
    const float within = gallery_set_of(gallery, index)->timing.within;
    return within == 0.0F || glms_vec3_distance(target->origin, gallery.state->eye) <= within;
}

void timeline_spawn(World world) {
    effect_deal_all(world);
    for (int32_t i = 0; i < world_stage(world)->target_count; i++) {
        if (is_due(world_read(world), i)) {
            spawn_target(world, i);
        }
    }
}

static bool has_waited(const GalleryState *state, const Target *target, float seconds) {
    return seconds > 0.0F && state->tick - target->hit_tick >= ticks_in(seconds);
}

static void lose_stray_body(World world, int32_t index) {
    const Room *room = &world_stage(world)->room;
    const Target *target = &world.state->targets[index];
    const vec3s place = world.state->bodies.bodies[target->body].position;
    const Block reach = {glms_vec3_subs(room->bounds.low, LOST_MARGIN),
                         glms_vec3_adds(room->bounds.high, LOST_MARGIN)};
    if (block_contains(reach, place)) {
        return;
    }
    if (place.y < reach.low.y && !room->has_floor) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_SPLASH,
                                         .position = vector(place.x, room->bounds.low.y, place.z),
                                         .target = index});
    }
    const TargetSet *set = gallery_set_of(world_read(world), index);
    if (world.state->phase == LEVEL_PLAYING && target_is_wanted(world_read(world), index)) {
        if (set->effect.kind == EFFECT_TOPPLE) {
            outcome_damage(world, hit_without_ball(world_read(world), index));
        } else {
            outcome_escape(world, index);
        }
    }
    spawn_dismiss(world, index);
}

static void advance_target(World world, int32_t index) {
    const Gallery gallery = world_read(world);
    const Timing *timing = &gallery_set_of(gallery, index)->timing;
    Target *target = &world.state->targets[index];
    const bool in_play = gallery.state->phase == LEVEL_PLAYING;
    if (target_is_standing(target)) {
        if (in_play && target_has_left(gallery, index, gallery.state->tick)) {
            outcome_escape(world, index);
        }
    } else if (target->down && has_waited(gallery.state, target, timing->rearm)) {
        target->down = false;
        target->hits = 0;
    } else if ((target->down || target->presence == PRESENCE_GONE) && in_play &&
               has_waited(gallery.state, target, timing->again) &&
               !gallery_set_state_of(gallery, index)->is_hidden &&
               !target_is_left_behind(gallery, index, gallery.state->tick)) {
        spawn_recall(world, index);
    } else if (has_waited(gallery.state, target, BODY_LINGER_SECONDS)) {
        bodies_remove(world, index);
    }
    if (target->has_body) {
        lose_stray_body(world, index);
    }
}

void timeline_advance(World world) {
    const Stage *stage = world_stage(world);
    for (int32_t i = 0; i < stage->set_count; i++) {
        const MotionType *motion = MOTIONS[stage->sets[i].motion.kind];
        if (motion->advance != NULL) {
            motion->advance(world, i);
        }
    }
    for (int32_t i = 0; i < stage->target_count; i++) {
        advance_target(world, i);
    }
}
