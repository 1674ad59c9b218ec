#include "choice.h"

#include "../../rules/gun/bank_shot.h"
#include "../../rules/levels/player.h"
#include "../../rules/targets/pose.h"
#include "worth.h"

#include "boardwalk/base/memory.h"

// What a shot takes, beside the turn to it.
#define SHOT_SECONDS 0.35F
#define SECONDS_PER_RADIAN 0.8F
// The muzzle is ahead of the eye, and a ball strikes with its front.
#define HEAD_START 0.7F
#define LOYALTY 1.4F
#define BLOCKED_SECONDS 0.1F
// How far it keeps from a decoy, for each metre of range.
#define CAUTION 0.02F
// It cannot time a ball more closely than this.
#define TIMING_TICKS 8.0
// A target that is coming nearer is left until its radius is this share of its range.
#define SURE_SHARE 0.025F
// A lone body is hit high, to tip it over.
#define TIPPING_SHARE 0.5F

// If a target's middle is covered, these are tried: across and up, as shares of its radius.
static const float SIDES[][2] = {
    {0.0F, 0.0F}, {0.0F, 0.55F}, {-0.55F, 0.0F}, {0.55F, 0.0F}, {0.0F, -0.55F}};

Shot choice_shot(Gallery gallery, Choice choice, double tick, float lead_share) {
    const vec3s eye = player_eye_at(gallery, tick);
    const float ticks_per_metre = 1.0F / (gallery_stage(gallery)->gun.launch_speed * TICK_SECONDS);
    const vec3s now = target_centre(gallery, choice.target, tick);
    Shot shot = {choice.target, now, tick};
    for (int32_t pass = 0; pass < 2; pass++) {
        const float range = fmaxf(glms_vec3_distance(eye, shot.mark) - HEAD_START, 0.0F);
        shot.arrival_tick = tick + (double)(range * ticks_per_metre);
        shot.mark = target_centre(gallery, choice.target, shot.arrival_tick);
    }
    shot.mark = glms_vec3_add(vector_between(now, shot.mark, lead_share), choice.offset);
    if (set_has_shield(gallery_set_of(gallery, choice.target))) {
        Disc spot;
        shot.arrival_tick += (shot.arrival_tick - tick) / 2.0;
        bank_shot_spot(gallery, choice.target, shot.arrival_tick, eye, &spot);
        shot.mark = spot.centre;
    }
    return shot;
}

static bool is_open_at(Gallery gallery, int32_t target, double tick) {
    return target_is_solid(gallery, target, tick) && !target_is_shut(gallery, target, tick) &&
           !target_has_left(gallery, target, tick);
}

static bool is_worth_waiting_for(Gallery gallery, Shot shot) {
    const double later = shot.arrival_tick + (double)TICKS_PER_SECOND;
    const float range = glms_vec3_distance(gallery.state->eye, shot.mark);
    return gallery_set_of(gallery, shot.target)->radius + BALL_RADIUS < SURE_SHARE * range &&
           is_open_at(gallery, shot.target, later) &&
           glms_vec3_distance(player_eye_at(gallery, later),
                              target_centre(gallery, shot.target, later)) < range - 1.0F;
}

bool choice_is_ripe(const Skill *skill, Gallery gallery, Choice choice) {
    const GalleryState *state = gallery.state;
    const Shot shot = choice_shot(gallery, choice, state->tick, 1.0F);
    if (skill->plans && (!is_open_at(gallery, shot.target, shot.arrival_tick - TIMING_TICKS) ||
                         !is_open_at(gallery, shot.target, shot.arrival_tick + TIMING_TICKS) ||
                         is_worth_waiting_for(gallery, shot))) {
        return false;
    }
    if (set_has_shield(gallery_set_of(gallery, shot.target))) {
        return bank_shot_spot(gallery, shot.target, shot.arrival_tick, state->eye, &(Disc){0}) &&
               line_is_open(gallery, state->eye, vector_between(state->eye, shot.mark, 0.9F), 0.0F);
    }
    const float range = glms_vec3_distance(state->eye, shot.mark);
    return line_is_clear(gallery, shot, skill->plans ? CAUTION * range : 0.0F);
}

static Choice find_opening(const Sight *sight, Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    const float radius = target_disc(gallery, target, gallery.state->tick).radius;
    const vec3s right = glms_vec3_normalize(glms_vec3_cross(
        glms_vec3_sub(sight->targets[target].centre, gallery.state->eye), GLMS_YUP));
    const bool tips = set->effect.kind == EFFECT_TOPPLE && !set->effect.must_fall &&
                      set->shape != SHAPE_SPHERE && worth_load(sight, gallery, target) == 0;
    // A body that has withstood a ball is tried on another side.
    const size_t first =
        set->effect.kind == EFFECT_TOPPLE ? (size_t)sight->targets[target].shots : 0;
    for (size_t side = first; side < first + COUNT_OF(SIDES); side++) {
        const size_t i = side % COUNT_OF(SIDES);
        const float up = i == 0 && tips ? TIPPING_SHARE * set->size.y / 2.0F : SIDES[i][1] * radius;
        const Choice choice = {
            target, vector_step(vector(0.0F, up, 0.0F), right, SIDES[i][0] * radius), true};
        if (choice_is_ripe(sight->skill, gallery, choice)) {
            return choice;
        }
    }
    return (Choice){.target = target};
}

// What it is worth for each second that it would take. Zero if it is not to be shot.
static float priority(const Sight *sight, Gallery gallery, vec3s forward, int32_t target) {
    if (!sight_has_noticed(sight, gallery, target) || !sight_wants(sight, gallery, target)) {
        return 0.0F;
    }
    const vec3s heading =
        glms_vec3_normalize(glms_vec3_sub(sight->targets[target].centre, gallery.state->eye));
    const float seconds = SHOT_SECONDS + SECONDS_PER_RADIAN * glms_vec3_distance(heading, forward);
    return (sight->skill->plans ? worth_of(sight, gallery, target) : 1.0F) / seconds;
}

static int32_t highest(const float *priorities, int32_t count) {
    int32_t best = -1;
    for (int32_t i = 0; i < count; i++) {
        best = priorities[i] > (best < 0 ? 0.0F : priorities[best]) ? i : best;
    }
    return best;
}

Choice choice_make(Sight *sight, Gallery gallery, int32_t former) {
    const int32_t count = gallery_stage(gallery)->target_count;
    const int32_t now = gallery.state->tick;
    const vec3s forward = aim_axes(gallery_shooter(gallery)->aim).forward;
    float priorities[MAX_TARGETS];
    for (int32_t i = 0; i < count; i++) {
        priorities[i] = priority(sight, gallery, forward, i) * (i == former ? LOYALTY : 1.0F);
    }
    const int32_t favourite = highest(priorities, count);
    for (int32_t best = favourite; best >= 0; best = highest(priorities, count)) {
        if (now >= sight->targets[best].blocked_tick) {
            const Choice choice = find_opening(sight, gallery, best);
            if (choice.is_ripe) {
                return choice;
            }
            sight->targets[best].blocked_tick = now + ticks_in(BLOCKED_SECONDS);
        }
        priorities[best] = 0.0F;
    }
    // It keeps following a target that it has just hit, and will have to hit again.
    const bool follows = favourite < 0 && former >= 0 && sight->targets[former].is_in_reach &&
                         gallery_set_of(gallery, former)->effect.kind == EFFECT_JUGGLE;
    return (Choice){.target = follows ? former : favourite};
}
