#include "player.h"

// How close the player comes to a solid, and to a wall. The muzzle reaches less far than a wall.
#define SOLID_CLEARANCE 0.4F
#define WALL_CLEARANCE 0.8F
// The player steps over whatever is further below the eye.
#define STEP_BELOW_EYE 1.4F
#define CROSSHAIR_SPACING 0.16F // Of the view's width.

vec3s player_eye_at(Gallery gallery, double tick) {
    const Stage *stage = gallery_stage(gallery);
    if (!stage->has_ride) {
        return gallery.state->eye;
    }
    const float share = glm_clamp_zo((float)(tick / (stage->seconds * (double)TICKS_PER_SECOND)));
    return room_track_at(&stage->room,
                         stage->ride_from_z + (stage->ride_to_z - stage->ride_from_z) * share);
}

Aim player_view(Gallery gallery) {
    const Framing *framing = &gallery.content->framings[gallery.state->level];
    return gallery_is_party(gallery)
               ? (Aim){angle_from_degrees(framing->yaw), angle_from_degrees(framing->pitch)}
               : gallery_shooter(gallery)->aim;
}

// A party's crosshairs begin apart, in the order of the seats.
static Aim first_aim(Gallery gallery) {
    if (!gallery_is_party(gallery)) {
        return (Aim){.pitch = angle_from_degrees(gallery_stage(gallery)->pitch_degrees)};
    }
    const Framing *framing = &gallery.content->framings[gallery.state->level];
    const float place = (float)gallery.shooter - (float)(gallery.state->shooter_count - 1) / 2.0F;
    return (Aim){angle_from_degrees(framing->yaw + place * framing->width * CROSSHAIR_SPACING),
                 angle_from_degrees(framing->pitch)};
}

void player_place(World world) {
    const Stage *stage = world_stage(world);
    GalleryState *state = world.state;
    state->eye = stage->has_start ? stage->start : stage->room.start;
    state->eye = player_eye_at(world_read(world), 0.0);
    state->previous_eye = state->eye;
    for (int32_t i = 0; i < state->shooter_count; i++) {
        state->shooters[i].aim = first_aim(gallery_for(world_read(world), i));
    }
}

// Moves `eye` out of the block's way, by the shortest step.
static vec3s clear_of(Block block, vec3s eye) {
    const float low_x = block.low.x - SOLID_CLEARANCE;
    const float high_x = block.high.x + SOLID_CLEARANCE;
    const float low_z = block.low.z - SOLID_CLEARANCE;
    const float high_z = block.high.z + SOLID_CLEARANCE;
    const float depth_x = fminf(eye.x - low_x, high_x - eye.x);
    const float depth_z = fminf(eye.z - low_z, high_z - eye.z);
    if (depth_x <= 0.0F || depth_z <= 0.0F || block.low.y > eye.y ||
        block.high.y < eye.y - STEP_BELOW_EYE) {
        return eye;
    }
    if (depth_x < depth_z) {
        eye.x = eye.x - low_x < high_x - eye.x ? low_x : high_x;
    } else {
        eye.z = eye.z - low_z < high_z - eye.z ? low_z : high_z;
    }
    return eye;
}

static vec3s clear_of_everything(const Stage *stage, vec3s eye) {
    const Room *room = &stage->room;
    for (int32_t i = 0; i < room->solid_count; i++) {
        eye = clear_of(room->solids[i], eye);
    }
    for (int32_t i = 0; i < stage->prop_count; i++) {
        if (prop_is_block(&stage->props[i])) {
            eye = clear_of(prop_block(stage, &stage->props[i]), eye);
        }
    }
    const Block bounds = room->bounds;
    eye.x = glm_clamp(eye.x, bounds.low.x + WALL_CLEARANCE, bounds.high.x - WALL_CLEARANCE);
    eye.z = glm_clamp(eye.z, bounds.low.z + WALL_CLEARANCE, bounds.high.z - WALL_CLEARANCE);
    return eye;
}

bool player_fits(const Stage *stage, vec3s eye) {
    return glms_vec3_eqv(clear_of_everything(stage, eye), eye);
}

static vec3s walk(World world, const GalleryCommand *command) {
    const GalleryState *state = world.state;
    const AimAxes level = aim_axes((Aim){.yaw = state->shooters[0].aim.yaw});
    const vec3s move = vector_step(glms_vec3_scale(level.right, command->move_right), level.forward,
                                   command->move_forward);
    const float stride = world.content->tuning.walk_speed * TICK_SECONDS;
    const vec3s reached = clear_of_everything(
        world_stage(world),
        vector_step(state->eye, move, stride / fmaxf(glms_vec3_norm(move), INT8_MAX)));
    // In a narrow gap, one solid pushes the player into the next.
    return player_fits(world_stage(world), reached) ? reached : state->eye;
}

void player_move(World world, const GalleryCommand *command) {
    GalleryState *state = world.state;
    state->previous_eye = state->eye;
    state->eye = world_stage(world)->walks ? walk(world, command)
                                           : player_eye_at(world_read(world), state->tick + 1.0);
}
