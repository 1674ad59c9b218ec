// A shell game's prize, which scores only once the shuffle is over.

#include "../motions/motion_type.h"
#include "effect_type.h"

static void sync(Archive *archive, TargetSet *set) {
    archive_require(archive, set->motion.kind == MOTION_SWAP, "needs the motion \"swap\"");
}

static bool has_settled(Gallery gallery, int32_t target) {
    const Motion *motion = &gallery_set_of(gallery, target)->motion;
    const Mover mover = {
        .gallery = gallery, .target = &gallery.state->targets[target], .tick = gallery.state->tick};
    return motion_swaps_made(motion, mover_seconds(&mover)) == (float)motion->swaps;
}

static Verdict strike(World world, Hit hit) {
    if (!has_settled(world_read(world), hit.target)) {
        return VERDICT_WRONG;
    }
    outcome_damage(world, hit);
    return VERDICT_HIT;
}

const EffectType FOLLOW_EFFECT = {
    .name = "follow", .sync = sync, .strike = strike, .is_wanted = has_settled};
