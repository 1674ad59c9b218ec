#include "colliders.h"

#include "../levels/rounds.h"
#include "../targets/pose.h"

Pillar pillar_at(const PropDef *prop, double tick) {
    const float seconds = (float)(tick / (double)TICKS_PER_SECOND);
    const float share =
        glm_smooth(glm_clamp_zo((seconds - prop->start_seconds) / prop->travel_seconds));
    return (Pillar){vector_between(prop->from, prop->to, share), prop->radius};
}

static void add_target(Colliders *colliders, Gallery gallery, int32_t index, double tick) {
    const TargetSet *set = gallery_set_of(gallery, index);
    const bool is_solid = rounds_is_open(gallery) && target_is_solid(gallery, index, tick);
    const bool has_rod = (set->support == SUPPORT_POST || set->support == SUPPORT_SPOKE) &&
                         target_keeps_support(gallery, index);
    if (!is_solid && !has_rod) {
        return;
    }
    const Disc disc = target_disc(gallery, index, tick);
    if (has_rod) {
        colliders->rods[colliders->rod_count++] = target_support(gallery, index, disc, tick);
    }
    if (is_solid) {
        colliders->targets[colliders->target_count++] = (TargetDisc){index, disc};
    }
    if (is_solid && set_has_shield(set) && colliders->shield_count < MAX_SHIELDS) {
        colliders->shields[colliders->shield_count++] =
            (TargetDisc){index, target_shield(gallery, index)};
    }
}

void colliders_at(Gallery gallery, double tick, Colliders *colliders) {
    const Stage *stage = gallery_stage(gallery);
    colliders->target_count = 0;
    colliders->shield_count = 0;
    colliders->rod_count = 0;
    colliders->pillar_count = 0;
    for (int32_t i = 0; i < stage->target_count; i++) {
        if (gallery.state->targets[i].presence == PRESENCE_HERE) {
            add_target(colliders, gallery, i, tick);
        }
    }
    for (const PropDef *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        if (prop->kind == PROP_KIND_POST) {
            colliders->rods[colliders->rod_count++] = (Rod){prop->from, prop->to};
        } else if (prop->kind == PROP_KIND_PILLAR) {
            colliders->pillars[colliders->pillar_count++] = pillar_at(prop, tick);
        }
    }
}
