#include "aim_assist.h"

#include "../rules/effects/effects.h"
#include "../rules/gun/gun.h"
#include "../rules/levels/rounds.h"
#include "../rules/targets/pose.h"
#include "bots/choice.h"
#include "bots/hand.h"

// An aim within this share of a target's radius needs no help.
#define SURE_SHARE 0.8F

// How far a ball must pass from whatever must not be hit.
#define CAUTION 0.02F

// The radius of the spot for a bank shot.
#define BANK_RADIUS 0.1F

// If a target's middle is covered, these are tried: across and up, as shares of its radius.
static const float SIDES[][2] = {{0.0F, 0.0F}, {0.0F, 0.6F}, {-0.6F, 0.0F}, {0.6F, 0.0F}};

// In degrees, from the edge of a target. Each is negative within it.
typedef struct Miss {
    float seen;  // Of the crosshair, from where the target is.
    float flown; // Of a ball, from where it will be.
} Miss;

static float degrees_from(Gallery gallery, Aim aim, vec3s centre, float radius) {
    const vec3s offset = glms_vec3_sub(centre, gallery.state->eye);
    const float cosine = glms_vec3_dot(aim_axes(aim).forward, glms_vec3_normalize(offset));
    return glm_deg(acosf(glm_clamp(cosine, -1.0F, 1.0F)) - atan2f(radius, glms_vec3_norm(offset)));
}

static Miss miss_of(Gallery gallery, Aim aim, int32_t target) {
    const double now = gallery.state->tick;
    const Disc disc = target_disc(gallery, target, now);
    const vec3s mark = choice_shot(gallery, (Choice){.target = target}, now, 1.0F).mark;
    const float sure =
        set_has_shield(gallery_set_of(gallery, target)) ? BANK_RADIUS : SURE_SHARE * disc.radius;
    return (Miss){degrees_from(gallery, aim, disc.centre, disc.radius),
                  degrees_from(gallery, aim, mark, sure)};
}

static bool would_land(Gallery gallery, Choice choice, Shot shot) {
    if (!target_is_solid(gallery, shot.target, shot.arrival_tick) ||
        target_is_shut(gallery, shot.target, shot.arrival_tick) ||
        target_has_left(gallery, shot.target, shot.arrival_tick) ||
        glms_vec3_distance(gallery.state->eye, shot.mark) >
            line_range(&gallery_stage(gallery)->gun)) {
        return false;
    }
    return set_has_shield(gallery_set_of(gallery, shot.target))
               ? choice_is_ripe(&(Skill){0}, gallery, choice)
               : line_is_clear(gallery, shot, CAUTION);
}

// False if no ball could get to the target now.
static bool find_aim(Gallery gallery, int32_t target, Aim *aim) {
    const double now = gallery.state->tick;
    const Disc disc = target_disc(gallery, target, now);
    const vec3s right = glms_vec3_crossn(GLMS_YUP, disc.normal);
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        const vec3s side = vector_step(vector(0.0F, SIDES[i][1], 0.0F), right, SIDES[i][0]);
        const Choice choice = {.target = target, .offset = glms_vec3_scale(side, disc.radius)};
        const Shot shot = choice_shot(gallery, choice, now, 1.0F);
        const Turn turn = turn_along(glms_vec3_sub(shot.mark, gallery.state->eye));
        if (fabs(turn.pitch) < MAX_PITCH_DEGREES && would_land(gallery, choice, shot)) {
            *aim = (Aim){angle_from_degrees(turn.yaw), angle_from_degrees(turn.pitch)};
            return true;
        }
    }
    return false;
}

// The nearest that can be hit, with the aim for it in `shot`. -1 if there is none.
static int32_t find_target(Gallery gallery, Aim aim, double degrees, Aim *shot) {
    float least = (float)degrees;
    int32_t nearest = -1;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count && rounds_is_open(gallery); i++) {
        if (!target_is_wanted(gallery, i) || gallery.state->targets[i].blast_tick != 0) {
            continue;
        }
        const Miss miss = miss_of(gallery, aim, i);
        if (fminf(miss.seen, miss.flown) <= least && find_aim(gallery, i, shot)) {
            least = fminf(miss.seen, miss.flown);
            nearest = i;
        }
    }
    return nearest;
}

Aim aim_assist_turn(Gallery gallery, Aim aim, double degrees) {
    Aim shot = aim;
    const int32_t target = degrees > 0.0 ? find_target(gallery, aim, degrees, &shot) : -1;
    return target >= 0 && miss_of(gallery, aim, target).flown > 0.0F ? shot : aim;
}

static int32_t count_flying_balls(Gallery gallery) {
    int32_t count = 0;
    for (int32_t i = 0; i < gallery_ball_count(gallery); i++) {
        count += gallery.state->balls[i].status == BALL_FLYING &&
                 gallery_ball_owner(gallery, i) == gallery.shooter;
    }
    return count;
}

// No more than it takes to knock it down, and none at a body that may yet fall by itself.
static int32_t balls_worth_sending(Gallery gallery, int32_t index) {
    const TargetSet *set = gallery_set_of(gallery, index);
    const Target *target = &gallery.state->targets[index];
    if (target->has_body && set->effect.kind == EFFECT_TOPPLE) {
        return gallery.state->bodies.bodies[target->body].asleep;
    }
    const bool jumps = set->motion.kind == MOTION_HOP || set->effect.kind == EFFECT_JUGGLE;
    return jumps ? 1 : set->effect.hits - target->hits;
}

bool aim_assist_fires(Gallery gallery, Aim aim, double degrees, Aim *shot) {
    const bool is_cool =
        gallery_shooter(gallery)->heat + gallery_stage(gallery)->gun.shot_heat < 1.0F;
    if (!is_cool || !gun_can_fire(gallery) || !gun_is_ready(gallery) || !gun_may_repeat(gallery)) {
        return false;
    }
    const int32_t target = find_target(gallery, aim, degrees, shot);
    return target >= 0 && count_flying_balls(gallery) < balls_worth_sending(gallery, target);
}
