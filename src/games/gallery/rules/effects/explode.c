// A target that hits its neighbours when it goes down, and throws rigid bodies about.

#include "../targets/bodies.h"
#include "../targets/pose.h"
#include "effect_type.h"

// A chain reaction spreads slowly enough to be watched.
#define FUSE_SECONDS 0.05F
#define SECONDS_PER_METRE 0.07F

static void sync(Archive *archive, TargetSet *set) {
    archive_optional_float(archive, "blast", &set->effect.blast, 1.5F, 0.1F, 20.0F);
}

static void light_fuses(World world, vec3s centre, float reach) {
    const Gallery gallery = world_read(world);
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        const EffectKind kind = gallery_set_of(gallery, i)->effect.kind;
        Target *target = &world.state->targets[i];
        if (!target_is_standing(target) || target->blast_tick != 0 ||
            (kind != EFFECT_SCORE && kind != EFFECT_EXPLODE)) {
            continue;
        }
        const float distance =
            glms_vec3_distance(centre, target_centre(gallery, i, gallery.state->tick));
        if (distance <= reach) {
            target->credit = world.shooter;
            target->blast_tick =
                gallery.state->tick + ticks_in(FUSE_SECONDS + SECONDS_PER_METRE * distance);
        }
    }
}

static Verdict strike(World world, Hit hit) {
    const float reach = gallery_set_of(world_read(world), hit.target)->effect.blast;
    const vec3s centre = target_centre(world_read(world), hit.target, world.state->tick);
    if (outcome_damage(world, hit)) {
        outcome_announce(world, GALLERY_EVENT_BLAST, hit.target);
        light_fuses(world, centre, reach);
        bodies_credit(world, centre);
        bodies_blast(world, centre, reach);
    }
    return VERDICT_HIT;
}

const EffectType EXPLODE_EFFECT = {.name = "explode", .sync = sync, .strike = strike};
