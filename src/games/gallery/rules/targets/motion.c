#include "motion.h"

#include "../levels/rounds.h"
#include "../room.h"

// Shares of a lap.
#define DUCK_SURFACING 0.07F
#define POP_UP_RISING 0.09F
#define POP_UP_STAY 0.7F

// Shares of a radius: how high a risen target's centre is above what hid it, and how far it sinks.
#define DUCK_RIDE 0.35F
#define POP_UP_RIDE 0.95F
#define SINKING 2.6F

static double laps_done(Gallery gallery, int32_t index, double tick) {
    const TargetDef *def = gallery_target_def(gallery, index);
    const Target *target = &gallery.state->targets[index];
    const float lap_seconds =
        def->mount == MOUNT_WHEEL ? gallery.content->tuning.wheel_lap_seconds : def->lap_seconds;
    const double laps = (tick - gallery.state->round.spawn_tick) * rounds_speed_scale(gallery) /
                        (double)TICKS_PER_SECOND / lap_seconds;
    return target->lap_start + def->lap_share + (target->reversed ? -laps : laps);
}

static float share_of_lap(Gallery gallery, int32_t index, double tick) {
    const double laps = laps_done(gallery, index, tick);
    return (float)(laps - floor(laps));
}

// The path is a closed loop, travelled at one speed.
static vec3s along_path(const TargetDef *def, float share) {
    float legs[MAX_PATH_POINTS];
    float length = 0.0F;
    for (int32_t i = 0; i < def->path_length; i++) {
        legs[i] =
            glms_vec3_norm(glms_vec3_sub(def->path[(i + 1) % def->path_length], def->path[i]));
        length += legs[i];
    }
    float to_go = share * length;
    for (int32_t i = 0; i < def->path_length; i++) {
        if (to_go < legs[i]) {
            return vector_between(def->path[i], def->path[(i + 1) % def->path_length],
                                  to_go / legs[i]);
        }
        to_go -= legs[i];
    }
    return def->path[0];
}

float target_rise(Gallery gallery, int32_t index, double tick) {
    const Mount mount = gallery_target_def(gallery, index)->mount;
    if (!mount_pops_up(mount)) {
        return 1.0F;
    }
    const float share = share_of_lap(gallery, index, tick);
    return glm_smooth(glm_clamp_zo(mount == MOUNT_WAVES
                                       ? fminf(share, 1.0F - share) / DUCK_SURFACING
                                       : fminf(share, POP_UP_STAY - share) / POP_UP_RISING));
}

static vec3s on_wheel(double turns) {
    const Angle spoke = angle_from_turns(turns);
    return vector(WHEEL_RADIUS * angle_sin(spoke), WHEEL_HUB_Y + WHEEL_RADIUS * angle_cos(spoke),
                  WHEEL_Z);
}

static vec3s target_centre(Gallery gallery, int32_t index, float radius, double tick) {
    const TargetDef *def = gallery_target_def(gallery, index);
    const float sunk = SINKING * (1.0F - target_rise(gallery, index, tick));
    switch (def->mount) {
    case MOUNT_CORDS:
        return def->path_length == 1 ? def->path[0]
                                     : along_path(def, share_of_lap(gallery, index, tick));
    case MOUNT_WHEEL:
        return on_wheel(laps_done(gallery, index, tick) + def->wheel_degrees / 360.0);
    case MOUNT_WAVES:
        return vector(DUCKS_HALF_RUN * (2.0F * share_of_lap(gallery, index, tick) - 1.0F),
                      WAVES_HEIGHT + BALL_RADIUS + radius * (DUCK_RIDE - sunk), DUCKS_Z);
    case MOUNT_BARREL:
        return vector_step(def->path[0], GLMS_YUP, radius * (POP_UP_RIDE - sunk));
    case MOUNT_POST:
    case MOUNT_SHIELD:
    case MOUNT_COUNT:
        break;
    }
    return def->path[0];
}

static Disc upright_disc(vec3s centre, float facing_degrees, float radius) {
    const Angle facing = angle_from_degrees(facing_degrees);
    return (Disc){centre, vector(angle_sin(facing), 0.0F, angle_cos(facing)), radius};
}

// The level file puts the gold target and its shield on the right. This mirrors them if need be.
static Disc mirror_to_side(const Target *gold, Disc disc) {
    const vec3s mirror = vector(gold->reversed ? -1.0F : 1.0F, 1.0F, 1.0F);
    return (Disc){glms_vec3_mul(disc.centre, mirror), glms_vec3_mul(disc.normal, mirror),
                  disc.radius};
}

Disc target_disc(Gallery gallery, int32_t index, double tick) {
    const TargetDef *def = gallery_target_def(gallery, index);
    if (def->mount == MOUNT_SHIELD) {
        return mirror_to_side(&gallery.state->targets[index],
                              upright_disc(def->path[0], def->facing_degrees, def->radius));
    }
    const float radius = def->radius * rounds_size_scale(gallery);
    return upright_disc(target_centre(gallery, index, radius, tick), def->facing_degrees, radius);
}

Disc target_shield(Gallery gallery, int32_t index) {
    const ShieldDef *shield = &gallery_target_def(gallery, index)->shield;
    return mirror_to_side(&gallery.state->targets[index],
                          upright_disc(shield->centre, shield->facing_degrees, shield->radius));
}

Rod target_support(const TargetDef *def, Disc disc) {
    const vec3s top = vector_step(disc.centre, disc.normal, -ROD_SETBACK);
    if (def->mount == MOUNT_WHEEL) {
        return (Rod){wheel_stand().to, top};
    }
    return (Rod){vector(top.x, 0.0F, top.z), vector(top.x, top.y - disc.radius, top.z)};
}

Rod wheel_stand(void) {
    return (Rod){vector(0.0F, 0.0F, WHEEL_Z - ROD_SETBACK),
                 vector(0.0F, WHEEL_HUB_Y, WHEEL_Z - ROD_SETBACK)};
}
