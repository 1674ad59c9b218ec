#include "effects.h"

#include "../targets/pose.h"

enum {
    MAX_GROWTH = 1000,
    MAX_RELEASE = 16,
};

static Verdict strike_to_score(World world, Hit hit) {
    outcome_damage(world, hit);
    return VERDICT_HIT;
}

static const EffectType SCORE_EFFECT = {.name = "score", .strike = strike_to_score};
static const EffectType NO_EFFECT = {.name = "none"};
// Its targets are all decoys, and those never reach an effect.
static const EffectType PENALTY_EFFECT = {.name = "penalty"};

const EffectType *const EFFECTS[EFFECT_COUNT] = {
    [EFFECT_SCORE] = &SCORE_EFFECT,     [EFFECT_NONE] = &NO_EFFECT,
    [EFFECT_PENALTY] = &PENALTY_EFFECT, [EFFECT_ORDER] = &ORDER_EFFECT,
    [EFFECT_PAIR] = &PAIR_EFFECT,       [EFFECT_SUM] = &SUM_EFFECT,
    [EFFECT_PICK] = &PICK_EFFECT,       [EFFECT_ECHO] = &ECHO_EFFECT,
    [EFFECT_FOLLOW] = &FOLLOW_EFFECT,   [EFFECT_JUGGLE] = &JUGGLE_EFFECT,
    [EFFECT_EXPLODE] = &EXPLODE_EFFECT, [EFFECT_TOPPLE] = &TOPPLE_EFFECT,
    [EFFECT_CRUSH] = &CRUSH_EFFECT,
};

static void sync_rewards(Archive *archive, Effect *effect) {
    archive_optional_int(archive, "points", &effect->points, 0, 0, MAX_TARGET_POINTS);
    archive_optional_int(archive, "growth", &effect->growth, 0, 0, MAX_GROWTH);
    archive_optional_int(archive, "hits", &effect->hits, 1, 1, MAX_TARGET_HITS);
    archive_optional_float(archive, "shrink", &effect->shrink, 0.0F, -2.0F, 0.9F);
    archive_optional_float(archive, "seconds", &effect->seconds, 0.0F, 0.0F, 60.0F);
    archive_optional_int(archive, "ammo", &effect->ammo, 0, 0, MAX_AMMO);
    archive_optional_text(archive, "releases", effect->releases.name, NAME_SIZE);
    archive_optional_int(archive, "release_count", &effect->release_count, 1, 1, MAX_RELEASE);
}

void effect_sync(Archive *archive, TargetSet *set) {
    const char *names[EFFECT_COUNT + 1] = {NULL};
    for (size_t i = 0; i < EFFECT_COUNT; i++) {
        names[i] = EFFECTS[i]->name;
    }
    archive_open_optional(archive, "effect");
    set->effect.kind = (EffectKind)archive_optional_choice(
        archive, "kind", set->effect.kind, set_is_rigid(set) ? EFFECT_TOPPLE : EFFECT_SCORE, names);
    sync_rewards(archive, &set->effect);
    const EffectType *type = EFFECTS[set->effect.kind];
    if (type->sync != NULL) {
        type->sync(archive, set);
    }
    archive_require(archive, !type->takes_one_hit || set->effect.hits == 1, "takes no \"hits\"");
    archive_require(archive, set->count >= type->fewest_targets,
                    phrase("needs at least %d targets in its set", type->fewest_targets).text);
    archive_require(archive, type->most_targets == 0 || set->count <= type->most_targets,
                    phrase("takes at most %d targets in its set", type->most_targets).text);
    archive_close_optional(archive);
}

bool effect_deals(const TargetSet *set) {
    return EFFECTS[set->effect.kind]->deal != NULL;
}

void effect_deal_all(World world) {
    const Stage *stage = world_stage(world);
    for (int32_t i = 0; i < stage->set_count; i++) {
        const EffectType *type = EFFECTS[stage->sets[i].effect.kind];
        if (world.state->sets[i].needs_deal && type->deal != NULL) {
            type->deal(world, i);
        }
        world.state->sets[i].needs_deal = false;
    }
}

void effect_advance_all(World world) {
    const Stage *stage = world_stage(world);
    for (int32_t i = 0; i < stage->set_count; i++) {
        const EffectType *type = EFFECTS[stage->sets[i].effect.kind];
        if (type->advance != NULL && !world.state->sets[i].is_hidden &&
            world.state->targets[stage->sets[i].first].presence != PRESENCE_WAITING) {
            type->advance(world, i);
        }
    }
}

bool target_is_wanted(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    const EffectType *type = EFFECTS[gallery_set_of(gallery, index)->effect.kind];
    return target_is_standing(target) && target->role == ROLE_TARGET && type->strike != NULL &&
           !target_is_shut(gallery, index, gallery.state->tick) &&
           (type->is_wanted == NULL || type->is_wanted(gallery, index));
}

int32_t target_number_shown(Gallery gallery, int32_t index) {
    const EffectType *type = EFFECTS[gallery_set_of(gallery, index)->effect.kind];
    const bool is_hidden = type->hides_number != NULL && type->hides_number(gallery, index);
    return is_hidden ? 0 : gallery.state->targets[index].number;
}

int32_t target_next_in_order(Gallery gallery) {
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (gallery_set_of(gallery, i)->effect.kind == EFFECT_ORDER &&
            target_is_wanted(gallery, i)) {
            return i;
        }
    }
    return -1;
}
