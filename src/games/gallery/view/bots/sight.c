#include "sight.h"

#include "../../rules/effects/effects.h"
#include "../../rules/levels/rounds.h"
#include "../../rules/targets/pose.h"
#include "chain.h"
#include "line.h"

#include "boardwalk/base/integer.h"

// Cosines of angles from the crosshair: the edge of the screen, and of the light in the dark.
#define IN_VIEW 0.72F
#define IN_THE_LIGHT 0.97F
// How much longer it takes to notice what is only heard, or is in full darkness.
#define UNSEEN_SLOWNESS 2.0F
// The top of a target shows first.
#define PEEPING_SHARE 0.6F

enum {
    LARGEST_SECRET = 6,
};

// How many thoughts each step takes. Only a puzzle takes any.
static const float THOUGHTS[EFFECT_COUNT] = {
    [EFFECT_ORDER] = 0.1F,  [EFFECT_ECHO] = 0.1F, [EFFECT_PAIR] = 0.5F,
    [EFFECT_FOLLOW] = 0.5F, [EFFECT_PICK] = 1.0F, [EFFECT_SUM] = 1.5F};

static bool is_puzzle(const TargetSet *set) {
    return THOUGHTS[set->effect.kind] > 0.0F;
}

static bool is_secret(const Stage *stage, int32_t set) {
    bool is_named = false;
    for (int32_t i = 0; i < stage->trigger_count && !is_named; i++) {
        const Trigger *trigger = &stage->triggers[i];
        is_named = trigger->finds_secret && group_has(&trigger->group, set) &&
                   stage_count_targets(stage, &trigger->group) <= LARGEST_SECRET;
    }
    return is_named;
}

bool sight_is_game(Gallery gallery, int32_t target) {
    const Stage *stage = gallery_stage(gallery);
    const TargetSet *set = gallery_set_of(gallery, target);
    return gallery.state->targets[target].role == ROLE_TARGET &&
           EFFECTS[set->effect.kind]->strike != NULL &&
           !(set->is_optional && is_secret(stage, stage->set_of_target[target]));
}

static float attention(Gallery gallery, vec3s forward, vec3s centre) {
    const float nearness =
        glms_vec3_dot(forward, glms_vec3_normalize(glms_vec3_sub(centre, gallery.state->eye)));
    const float dark = nearness < IN_THE_LIGHT ? gallery.state->messages.dark : 0.0F;
    return 1.0F / (1.0F + UNSEEN_SLOWNESS * (nearness < IN_VIEW ? 1.0F : dark));
}

// Faces that will be hidden are learnt one at a time, but for one that has just been turned over.
static void read_face(Sight *sight, Gallery gallery, int32_t index) {
    const int32_t shown = target_number_shown(gallery, index);
    const int32_t now = gallery.state->tick;
    Sighting *seen = &sight->targets[index];
    if (shown == 0 || shown == seen->face) {
        return;
    }
    if (!gallery_set_of(gallery, index)->effect.is_hidden ||
        gallery.state->targets[index].is_marked) {
        seen->face = shown;
    } else if (now - sight->memorised_tick >= ticks_in(sight->skill->thought_seconds)) {
        seen->face = shown;
        sight->memorised_tick = now;
    }
}

// What opens and shuts by turns can be timed. What opens once must be waited for.
static void watch(Sight *sight, Gallery gallery, vec3s forward, int32_t index) {
    const GalleryState *state = gallery.state;
    const TargetSet *set = gallery_set_of(gallery, index);
    Sighting *seen = &sight->targets[index];
    seen->centre = target_centre(gallery, index, state->tick);
    const vec3s top = vector_step(seen->centre, GLMS_YUP, PEEPING_SHARE * set->radius);
    seen->is_in_reach =
        rounds_is_open(gallery) && target_is_solid(gallery, index, state->tick) &&
        glms_vec3_distance(state->eye, seen->centre) <= line_range(&gallery_stage(gallery)->gun) &&
        (line_is_open(gallery, state->eye, seen->centre, 0.0F) ||
         line_is_open(gallery, state->eye, top, 0.0F) || set_has_shield(set));
    seen->was_in_reach |= seen->is_in_reach;
    seen->seconds_out_of_reach += seen->is_in_reach ? 0.0F : GLANCE_SECONDS;
    const bool can_time = sight->skill->plans && !set->cycle.once;
    if (seen->is_in_reach && (can_time || !target_is_shut(gallery, index, state->tick))) {
        seen->seconds_watched += GLANCE_SECONDS * attention(gallery, forward, seen->centre);
        read_face(sight, gallery, index);
    } else {
        seen->seconds_watched = 0.0F;
    }
}

void sight_glance(Sight *sight, Gallery gallery) {
    const vec3s forward = aim_axes(gallery_shooter(gallery)->aim).forward;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        Sighting *seen = &sight->targets[i];
        if (target_is_standing(&gallery.state->targets[i]) && sight_is_game(gallery, i)) {
            watch(sight, gallery, forward, i);
        } else {
            *seen = (Sighting){.was_in_reach = seen->was_in_reach,
                               .seconds_out_of_reach = seen->seconds_out_of_reach};
        }
    }
}

// A hit changes a whole puzzle, and so does each note of a tune.
void sight_follow_event(Sight *sight, Gallery gallery, const GalleryEvent *event) {
    if (event->kind != GALLERY_EVENT_HIT && event->kind != GALLERY_EVENT_SELECT &&
        event->kind != GALLERY_EVENT_NOTE && event->kind != GALLERY_EVENT_PENALTY &&
        event->kind != GALLERY_EVENT_WRONG_TARGET) {
        return;
    }
    const TargetSet *set = gallery_set_of(gallery, event->target);
    if (set->motion.kind == MOTION_HOP) {
        sight->targets[event->target].seconds_watched = 0.0F;
    }
    for (int32_t i = set->first; i < set->first + set->count && is_puzzle(set); i++) {
        sight->targets[i].seconds_watched = 0.0F;
    }
    if (event->kind == GALLERY_EVENT_WRONG_TARGET && set->effect.kind == EFFECT_PAIR) {
        sight->targets[event->target].face = target_number_shown(gallery, event->target);
    }
}

// With few balls, no chance is taken on any body.
static bool may_change(const Stage *stage, const TargetSet *shot, const TargetSet *other) {
    const bool shakes = shot->effect.kind == EFFECT_TOPPLE || shot->effect.kind == EFFECT_EXPLODE;
    return (shakes && stage->ammo > 0 && set_is_rigid(other)) ||
           (shot == other && (is_puzzle(shot) || (shakes && shot->formation.pyramid > 0)));
}

// It waits to see what a ball does to a puzzle, a stack or a chain.
void sight_note_shot(Sight *sight, Gallery gallery, int32_t target, double arrival_tick) {
    const TargetSet *set = gallery_set_of(gallery, target);
    const int32_t busy_tick = (int32_t)arrival_tick + ticks_in(sight->skill->reaction_seconds);
    Sighting *seen = &sight->targets[target];
    const int32_t hits_due = gallery.state->tick < seen->busy_tick ? seen->hits_due : 0;
    seen->hits_due = int_max(hits_due, gallery.state->targets[target].hits) + 1;
    seen->busy_tick = busy_tick;
    seen->shots++;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (may_change(gallery_stage(gallery), set, gallery_set_of(gallery, i))) {
            sight->targets[i].busy_tick = busy_tick;
        }
    }
    if (set->effect.kind == EFFECT_EXPLODE && seen->hits_due >= set->effect.hits) {
        const Chain chain = chain_from(gallery, target, arrival_tick);
        for (int32_t i = 0; i < chain.count; i++) {
            sight->targets[chain.targets[i]].busy_tick = busy_tick;
        }
    }
}

bool sight_has_noticed(const Sight *sight, Gallery gallery, int32_t target) {
    const float thoughts = THOUGHTS[gallery_set_of(gallery, target)->effect.kind];
    // The first glance counts, although the target may have appeared only at its end.
    return sight->targets[target].seconds_watched - GLANCE_SECONDS / 2.0F >=
           sight->skill->reaction_seconds + thoughts * sight->skill->thought_seconds;
}

// Another of its set that is known to have the same face, or -1.
static int32_t known_partner(const Sight *sight, const TargetSet *set, int32_t target) {
    const int32_t face = sight->targets[target].face;
    for (int32_t i = set->first; i < set->first + set->count && face != 0; i++) {
        if (i != target && sight->targets[i].face == face) {
            return i;
        }
    }
    return -1;
}

// It plays a pair that it knows, and otherwise turns over a face that it does not.
static bool wants_for_pair(const Sight *sight, Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    const bool is_unknown = sight->targets[target].face == 0;
    bool knows_a_pair = false;
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        const int32_t partner = known_partner(sight, set, i);
        if (gallery.state->targets[i].is_marked && target_is_standing(&gallery.state->targets[i])) {
            return partner >= 0 ? partner == target : is_unknown && i != target;
        }
        knows_a_pair |= partner >= 0;
    }
    return knows_a_pair ? known_partner(sight, set, target) >= 0 : is_unknown;
}

static bool is_busy(const Sight *sight, Gallery gallery, int32_t target) {
    const TargetSet *set = gallery_set_of(gallery, target);
    const Sighting *seen = &sight->targets[target];
    const bool stays_put = set->motion.kind != MOTION_HOP && set->effect.kind != EFFECT_JUGGLE;
    return gallery.state->tick < seen->busy_tick &&
           !(stays_put && seen->hits_due > 0 && seen->hits_due < set->effect.hits);
}

bool sight_wants(const Sight *sight, Gallery gallery, int32_t target) {
    const EffectKind kind = gallery_set_of(gallery, target)->effect.kind;
    if (is_busy(sight, gallery, target) || gallery.state->targets[target].blast_tick != 0) {
        return false;
    }
    if (kind == EFFECT_PAIR) {
        return wants_for_pair(sight, gallery, target);
    }
    const bool guesses = kind == EFFECT_ECHO &&
                         gallery_set_state_of(gallery, target)->step >= sight->skill->longest_tune;
    return guesses || EFFECTS[kind]->is_wanted == NULL || EFFECTS[kind]->is_wanted(gallery, target);
}
