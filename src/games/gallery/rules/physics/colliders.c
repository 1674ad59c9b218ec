#include "colliders.h"

#include "../levels/rounds.h"
#include "../room.h"

// Lower than this, a target is out of sight and out of play.
#define LEAST_SOLID_RISE 0.2F

static const Block COUNTER = {
    {{-ROOM_HALF_WIDTH, 0.0F, COUNTER_FAR_Z}},
    {{ROOM_HALF_WIDTH, COUNTER_HEIGHT, COUNTER_NEAR_Z}},
};

static const Block WHEEL_BOARD = {
    {{-WHEEL_BOARD_HALF_WIDTH, 0.0F, WHEEL_BOARD_Z - WHEEL_BOARD_THICKNESS}},
    {{WHEEL_BOARD_HALF_WIDTH, WHEEL_BOARD_HEIGHT, WHEEL_BOARD_Z}},
};

static Pillar pillar_at(const PillarDef *def, double tick) {
    const float seconds = (float)(tick / (double)TICKS_PER_SECOND);
    const float share =
        glm_smooth(glm_clamp_zo((seconds - def->sets_off_seconds) / def->travel_seconds));
    return (Pillar){vector_between(def->from, def->to, share), def->radius};
}

static Block waves_at(float far_z) {
    return (Block){vector(-ROOM_HALF_WIDTH, 0.0F, far_z),
                   vector(ROOM_HALF_WIDTH, WAVES_HEIGHT, far_z + WAVES_THICKNESS)};
}

static Block barrel_under(vec3s top) {
    return (Block){vector(top.x - BARREL_RADIUS, 0.0F, top.z - BARREL_RADIUS),
                   vector(top.x + BARREL_RADIUS, top.y, top.z + BARREL_RADIUS)};
}

static void add_target(Colliders *colliders, Gallery gallery, int32_t index, double tick) {
    const TargetDef *def = gallery_target_def(gallery, index);
    const Target *target = &gallery.state->targets[index];
    const bool stands = !target->down || gallery_level(gallery)->goal == GOAL_SCORE;
    colliders->targets[index] = target_disc(gallery, index, tick);
    colliders->solid[index] = stands && target->role != ROLE_EMPTY && rounds_is_open(gallery) &&
                              target_rise(gallery, index, tick) >= LEAST_SOLID_RISE;
    if (def->mount == MOUNT_POST || def->mount == MOUNT_WHEEL) {
        colliders->rods[colliders->rod_count++] = target_support(def, colliders->targets[index]);
    } else if (def->mount == MOUNT_BARREL) {
        colliders->blocks[colliders->block_count++] = barrel_under(def->path[0]);
    } else if (def->mount == MOUNT_SHIELD && target->role != ROLE_EMPTY) {
        colliders->gold = index;
        colliders->shield = target_shield(gallery, index);
        colliders->shield_solid = colliders->solid[index];
    }
}

Colliders colliders_at(Gallery gallery, double tick) {
    const Layout *layout = gallery_layout(gallery);
    const Level *level = gallery_level(gallery);
    Colliders colliders = {
        .target_count = layout->target_count, .blocks = {COUNTER}, .block_count = 1, .gold = -1};
    for (int32_t i = 0; i < layout->target_count; i++) {
        add_target(&colliders, gallery, i, tick);
    }
    if (layout_count(layout, MOUNT_WHEEL) > 0) {
        colliders.rods[colliders.rod_count++] = wheel_stand();
        colliders.blocks[colliders.block_count++] = WHEEL_BOARD;
    }
    if (layout_count(layout, MOUNT_WAVES) > 0) {
        colliders.blocks[colliders.block_count++] = waves_at(DUCKS_Z + WAVES_GAP);
        colliders.blocks[colliders.block_count++] = waves_at(DUCKS_Z - WAVES_GAP - WAVES_THICKNESS);
    }
    colliders.pillar_count = level->pillars ? gallery.content->pillar_count : 0;
    for (int32_t i = 0; i < colliders.pillar_count; i++) {
        colliders.pillars[i] = pillar_at(&gallery.content->pillars[i], tick);
    }
    return colliders;
}
