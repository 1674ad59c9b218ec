#include "bodies.h"

#define GRAVITY 9.8F
#define WALL_THICKNESS 1.0F
#define FRICTION 0.5F
#define RESTITUTION 0.2F
// At the centre of a blast, in metres a second.
#define BLAST_SPEED 9.0F
#define BLAST_LIFT 0.5F
#define CREDIT_REACH 0.8F

vec3s clamped_to_state(vec3s point) {
    return glms_vec3_clamp(point, -STATE_LIMIT, STATE_LIMIT);
}

static void add_block(RigidWorld *bodies, Block block) {
    rigid_add(bodies, (RigidBodyDef){
                          .shape = RIGID_BOX,
                          .half_size = glms_vec3_scale(glms_vec3_sub(block.high, block.low), 0.5F),
                          .friction = FRICTION,
                          .restitution = RESTITUTION,
                          .position = vector_between(block.low, block.high, 0.5F),
                      });
}

// The slab that lies just outside the bounds, on one side of one axis.
static Block slab_beside(Block bounds, size_t axis, bool is_high) {
    Block slab = bounds;
    slab.low.raw[axis] = is_high ? bounds.high.raw[axis] : bounds.low.raw[axis] - WALL_THICKNESS;
    slab.high.raw[axis] = slab.low.raw[axis] + WALL_THICKNESS;
    return slab;
}

void bodies_set_up(World world) {
    const Stage *stage = world_stage(world);
    const Room *room = &stage->room;
    RigidWorld *bodies = &world.state->bodies;
    if (stage->rigid_count == 0) {
        return;
    }
    for (size_t axis = 0; axis < 3; axis++) {
        if (axis == 1 ? room->has_floor : room->has_walls) {
            add_block(bodies, slab_beside(room->bounds, axis, false));
        }
        if (room->has_walls) {
            add_block(bodies, slab_beside(room->bounds, axis, true));
        }
    }
    for (int32_t i = 0; i < room->solid_count; i++) {
        add_block(bodies, room->solids[i]);
    }
    for (int32_t i = 0; i < stage->prop_count; i++) {
        if (prop_is_block(&stage->props[i])) {
            add_block(bodies, prop_block(stage, &stage->props[i]));
        }
    }
}

void bodies_add(World world, int32_t target) {
    const TargetSet *set = gallery_set_of(world_read(world), target);
    Target *owner = &world.state->targets[target];
    const RigidShape solid = set->shape == SHAPE_BOX ? RIGID_BOX : RIGID_CYLINDER;
    const bool is_sphere = set->shape == SHAPE_SPHERE;
    const Angle half_turn = angle_from_degrees(set->facing_degrees / 2.0);
    const int32_t body = rigid_add(
        &world.state->bodies,
        (RigidBodyDef){
            .shape = is_sphere ? RIGID_SPHERE : solid,
            .half_size = is_sphere ? glms_vec3_fill(set->radius) : glms_vec3_scale(set->size, 0.5F),
            .mass = set->motion.mass,
            .friction = FRICTION,
            .restitution = RESTITUTION,
            .position = owner->origin,
            .orientation = {{0.0F, angle_sin(half_turn), 0.0F, angle_cos(half_turn)}},
            .velocity = owner->velocity,
            // Whatever is thrown tumbles.
            .spin = vector(owner->velocity.z, 0.0F, -owner->velocity.x),
        });
    owner->has_body = body >= 0;
    owner->body = body >= 0 ? body : 0;
}

void bodies_remove(World world, int32_t target) {
    Target *owner = &world.state->targets[target];
    if (owner->has_body) {
        owner->origin = clamped_to_state(world.state->bodies.bodies[owner->body].position);
        rigid_remove(&world.state->bodies, owner->body);
        owner->has_body = false;
        owner->body = 0;
    }
}

static void report_knocks(World world, int32_t target, const RigidImpacts *impacts) {
    for (const RigidImpact *knock = impacts->list; knock < impacts->list + impacts->count;
         knock++) {
        if (knock->body == world.state->targets[target].body) {
            world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_KNOCK,
                                             .position = knock->position,
                                             .target = target,
                                             .speed = knock->speed});
        }
    }
}

void bodies_advance(World world, RigidScratch *scratch) {
    const Stage *stage = world_stage(world);
    if (stage->rigid_count == 0) {
        return;
    }
    RigidImpacts impacts;
    rigid_step(&world.state->bodies, GRAVITY, TICK_SECONDS, scratch, &impacts);
    for (int32_t i = 0; i < stage->target_count; i++) {
        if (world.state->targets[i].has_body) {
            report_knocks(world, i, &impacts);
        }
    }
}

void bodies_blast(World world, vec3s centre, float reach) {
    RigidWorld *bodies = &world.state->bodies;
    for (int32_t i = 0; i < RIGID_MAX_BODIES; i++) {
        const RigidBody *body = &bodies->bodies[i];
        const vec3s away = glms_vec3_sub(body->position, centre);
        const float distance = fmaxf(glms_vec3_norm(away), BALL_RADIUS);
        if (body->used && distance < reach) {
            const vec3s heading = vector_step(glms_vec3_divs(away, distance), GLMS_YUP, BLAST_LIFT);
            // It is pushed below its centre, so that it spins.
            rigid_push(
                bodies, i, vector_step(body->position, GLMS_YUP, -0.3F * body->half_size.y),
                glms_vec3_scale(heading, body->mass * BLAST_SPEED * (1.0F - distance / reach)));
        }
    }
}

void bodies_credit(World world, vec3s centre) {
    for (int32_t i = 0; i < world_stage(world)->target_count; i++) {
        Target *target = &world.state->targets[i];
        const RigidBody *body = &world.state->bodies.bodies[target->body];
        const vec3s away = vector(body->position.x - centre.x, 0.0F, body->position.z - centre.z);
        if (target->has_body && (body->asleep || glms_vec3_norm(away) < CREDIT_REACH)) {
            target->credit = world.shooter;
        }
    }
}
