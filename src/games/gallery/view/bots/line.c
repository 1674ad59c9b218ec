#include "line.h"

#include "../../rules/balls/colliders.h"
#include "../../rules/balls/flight.h"
#include "../../rules/gun/gun.h"
#include "../../rules/targets/pose.h"
#include "hand.h"

#define LONGEST_FLIGHT_SECONDS 2.0F
// A ball that merely brushes the scenery still gets there.
#define SCENERY_CLEARANCE (0.7F * BALL_RADIUS)
// From nearer than this, one who can walk steps back.
#define TOO_NEAR 1.8F
#define TINY 1e-6F

enum {
    ARC_PIECES = 4,
};

// A ball's flight, without drag. A share of 1 is where it crosses the crosshair.
typedef struct Arc {
    vec3s from;
    vec3s chord;
    float bulge;
    float ticks;
} Arc;

static bool crosses(Block block, vec3s from, vec3s along, float clearance) {
    float enters = 0.0F;
    float leaves = 1.0F;
    for (size_t axis = 0; axis < 3 && enters <= leaves; axis++) {
        const float run = fabsf(along.raw[axis]) < TINY ? TINY : along.raw[axis];
        const float low = (block.low.raw[axis] - clearance - from.raw[axis]) / run;
        const float high = (block.high.raw[axis] + clearance - from.raw[axis]) / run;
        enters = glm_max(enters, glm_min(low, high));
        leaves = glm_min(leaves, glm_max(low, high));
    }
    return enters <= leaves;
}

static Block pillar_block(Gallery gallery, const PropDef *prop) {
    const Block room = gallery_stage(gallery)->room.bounds;
    const Pillar pillar = pillar_at(prop, gallery.state->tick);
    const vec3s corner = vector(pillar.radius, 0.0F, pillar.radius);
    return (Block){
        glms_vec3_sub(pillar.foot, corner),
        vector_step(glms_vec3_add(pillar.foot, corner), GLMS_YUP, room.high.y - room.low.y)};
}

bool line_is_open(Gallery gallery, vec3s from, vec3s to, float clearance) {
    const Stage *stage = gallery_stage(gallery);
    const vec3s along = glms_vec3_sub(to, from);
    bool is_open = !stage->room.has_walls || block_contains(stage->room.bounds, to);
    for (int32_t i = 0; i < stage->room.solid_count && is_open; i++) {
        is_open = !crosses(stage->room.solids[i], from, along, clearance);
    }
    for (int32_t i = 0; i < stage->prop_count && is_open; i++) {
        const PropDef *prop = &stage->props[i];
        if (prop_is_block(prop)) {
            is_open = !crosses(prop_block(stage, prop), from, along, clearance);
        } else if (prop->kind == PROP_KIND_PILLAR) {
            is_open = !crosses(pillar_block(gallery, prop), from, along, clearance);
        }
    }
    return is_open && to.y >= stage->room.bounds.low.y;
}

float line_range(const GunDef *gun) {
    return gun->launch_speed *
           (gun->flight_seconds > 0.0F ? gun->flight_seconds : LONGEST_FLIGHT_SECONDS);
}

static Arc arc_towards(Gallery gallery, vec3s mark) {
    const GunDef *gun = &gallery_stage(gallery)->gun;
    const vec3s eye = gallery.state->eye;
    const Turn turn = turn_along(glms_vec3_sub(mark, eye));
    const Aim aim = {angle_from_degrees(turn.yaw), angle_from_degrees(turn.pitch)};
    const AimAxes axes = aim_axes(aim);
    const float range = gun_find_target(gallery, eye, aim, gallery.state->tick).distance;
    const vec3s muzzle = flight_muzzle(eye, axes);
    const vec3s chord = glms_vec3_sub(vector_step(eye, axes.forward, range), muzzle);
    const float seconds = glms_vec3_norm(chord) / gun->launch_speed;
    return (Arc){muzzle, chord, gun->gravity * seconds * seconds / 2.0F, seconds / TICK_SECONDS};
}

static vec3s arc_at(const Arc *arc, float share) {
    return vector_step(vector_step(arc->from, arc->chord, share), GLMS_YUP,
                       arc->bulge * share * (1.0F - share));
}

// When the ball draws level with a point.
static float share_at(const Arc *arc, vec3s point) {
    const vec3s level = vector(arc->chord.x, 0.0F, arc->chord.z);
    return glms_vec3_dot(glms_vec3_sub(point, arc->from), level) /
           fmaxf(glms_vec3_norm2(level), TINY);
}

static bool passes_scenery(Gallery gallery, const Arc *arc, const Colliders *colliders, float end,
                           float caution) {
    // One who can walk takes no chance on a corner.
    const float clearance = SCENERY_CLEARANCE + (gallery_stage(gallery)->walks ? caution : 0.0F);
    bool passes = true;
    for (int32_t i = 0; i < ARC_PIECES && passes; i++) {
        passes = line_is_open(gallery, arc_at(arc, end * (float)i / (float)ARC_PIECES),
                              arc_at(arc, end * (float)(i + 1) / (float)ARC_PIECES), clearance);
    }
    for (int32_t i = 0; i < colliders->rod_count && passes; i++) {
        const float share = share_at(arc, colliders->rods[i].to);
        passes = share < 0.0F || share > end ||
                 rod_contact(colliders->rods[i], arc_at(arc, share)).depth <= 0.0F;
    }
    for (int32_t i = 0; i < colliders->shield_count && passes; i++) {
        const Disc shield = colliders->shields[i].disc;
        const float share = disc_plane_distance(shield, arc->from, arc->chord);
        passes = share < 0.0F || share > end ||
                 disc_off_centre(shield, arc_at(arc, share)) > shield.radius + BALL_RADIUS;
    }
    return passes;
}

// The share of the flight at which a ball of this radius would strike the target, or infinity.
static float share_struck(Gallery gallery, const Arc *arc, TargetDisc other, float radius) {
    const TargetSet *set = gallery_set_of(gallery, other.target);
    const Target *target = &gallery.state->targets[other.target];
    const float roughly = share_at(arc, other.disc.centre);
    if (roughly <= 0.0F) {
        return INFINITY;
    }
    if (target->has_body) {
        const RigidBody *body = &gallery.state->bodies.bodies[target->body];
        return rigid_touch(body, arc_at(arc, roughly), radius).depth > 0.0F ? roughly : INFINITY;
    }
    const Disc disc =
        target_disc(gallery, other.target, gallery.state->tick + (double)(roughly * arc->ticks));
    const bool is_flat = set->shape == SHAPE_DISC;
    const float share =
        is_flat ? disc_plane_distance(disc, arc->from, arc->chord) : share_at(arc, disc.centre);
    const float reach = disc.radius + radius;
    const float inside = reach * reach - glms_vec3_distance2(arc_at(arc, share), disc.centre);
    if (inside <= 0.0F || share <= 0.0F) {
        return INFINITY;
    }
    return is_flat ? share : share - sqrtf(inside / glms_vec3_norm2(arc->chord));
}

// Bodies that topple are shot through one another.
static bool is_in_the_way(Gallery gallery, const Arc *arc, TargetDisc other, Shot shot, float end,
                          float caution) {
    if (target_is_decoy(gallery, other.target, shot.arrival_tick) &&
        !gallery.state->targets[other.target].down) {
        const float share = share_struck(gallery, arc, other, BALL_RADIUS + caution);
        return share < end ||
               (caution > 0.0F && gallery_stage(gallery)->gun.pierces && share < INFINITY);
    }
    const bool both_loose = gallery_set_of(gallery, other.target)->effect.kind == EFFECT_TOPPLE &&
                            set_is_rigid(gallery_set_of(gallery, shot.target));
    return !both_loose && share_struck(gallery, arc, other, BALL_RADIUS) < end;
}

bool line_is_clear(Gallery gallery, Shot shot, float caution) {
    const Arc arc = arc_towards(gallery, shot.mark);
    const Disc disc = target_disc(gallery, shot.target, shot.arrival_tick);
    // The gun takes its range from whatever is nearest the crosshair, which may be another target.
    const float level = share_at(&arc, shot.mark);
    if (glms_vec3_distance(arc_at(&arc, level), shot.mark) > disc.radius ||
        (gallery_stage(gallery)->walks &&
         glms_vec3_distance(gallery.state->eye, shot.mark) < TOO_NEAR)) {
        return false;
    }
    const float end =
        fminf(level, share_struck(gallery, &arc, (TargetDisc){shot.target, disc}, BALL_RADIUS));
    Colliders colliders;
    colliders_at(gallery, shot.arrival_tick, &colliders);
    bool is_clear = passes_scenery(gallery, &arc, &colliders,
                                   end - BALL_RADIUS / glms_vec3_norm(arc.chord), caution);
    for (int32_t i = 0; i < colliders.target_count && is_clear; i++) {
        is_clear = colliders.targets[i].target == shot.target ||
                   !is_in_the_way(gallery, &arc, colliders.targets[i], shot, end, caution);
    }
    return is_clear;
}
