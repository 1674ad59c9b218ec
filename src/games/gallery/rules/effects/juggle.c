// A tossed target that each hit sends up again, until it has taken all its hits.

#include "../targets/bodies.h"
#include "../targets/pose.h"
#include "effect_type.h"

// Sideways, in metres a second: by chance, for a hit on its very edge, and for each metre that it
// has strayed from where it was tossed.
#define CHANCE_KICK 0.7F
#define EDGE_KICK 1.2F
#define HOMING_KICK 0.3F
// Above this height over its set it is given less lift, so that it stays in view.
#define USUAL_HEIGHT 1.5F

static void sync(Archive *archive, TargetSet *set) {
    archive_optional_float(archive, "lift", &set->effect.lift, 3.5F, 0.5F, 20.0F);
    archive_require(archive, set->motion.kind == MOTION_TOSS, "needs the motion \"toss\"");
}

static Verdict strike(World world, Hit hit) {
    const Gallery gallery = world_read(world);
    const TargetSet *set = gallery_set_of(gallery, hit.target);
    const Disc disc = target_disc(gallery, hit.target, gallery.state->tick);
    Target *target = &world.state->targets[hit.target];
    if (outcome_damage(world, hit)) {
        return VERDICT_HIT;
    }
    target->origin = clamped_to_state(
        glms_vec3_add(target->origin, target_offset(gallery, hit.target, gallery.state->tick)));
    target->start_tick = gallery.state->tick;
    const vec3s strayed = glms_vec3_sub(target->origin, set->formation.at);
    const float edge = glm_clamp((disc.centre.x - hit.position.x) / disc.radius, -1.0F, 1.0F);
    const float kick = CHANCE_KICK * random_between(&world.state->random, -1.0F, 1.0F) +
                       EDGE_KICK * (target->reversed ? -edge : edge) - HOMING_KICK * strayed.x;
    target->velocity = clamped_to_state(
        vector(kick, set->effect.lift * USUAL_HEIGHT / fmaxf(strayed.y, USUAL_HEIGHT), 0.0F));
    return VERDICT_HIT;
}

const EffectType JUGGLE_EFFECT = {.name = "juggle", .sync = sync, .strike = strike};
