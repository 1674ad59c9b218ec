#include "rigid_rig.h"

#include "vectors.h"

#include <string.h>

void rigid_rig_reset(RigidWorld *world) {
    memset(world, 0, sizeof *world);
    rigid_add(world, rigid_rig_box(vector(0, -1, 0), vector(100, 1, 100), 0));
}

RigidBodyDef rigid_rig_can(vec3s position) {
    RigidBodyDef can = rigid_rig_box(position, vector(0.15F, 0.2F, 0.15F), 1);
    can.shape = RIGID_CYLINDER;
    return can;
}

RigidBodyDef rigid_rig_box(vec3s position, vec3s half_size, float mass) {
    return (RigidBodyDef){
        .shape = RIGID_BOX,
        .half_size = half_size,
        .mass = mass,
        .friction = 0.5F,
        .restitution = 0.2F,
        .position = position,
    };
}

RigidBodyDef rigid_rig_any(Random *random, vec3s position) {
    RigidBodyDef def = rigid_rig_can(position);
    def.shape = (RigidShape)random_below(random, RIGID_CYLINDER + 1);
    def.half_size.x = random_between(random, 0.13F, 0.25F);
    def.half_size.y = random_between(random, 0.13F, 0.25F);
    def.half_size.z = random_between(random, 0.03F, 0.25F);
    def.mass = random_between(random, 1, 10);
    def.orientation.imag = any_vector(random, 1);
    def.orientation.real = random_between(random, -1, 1);
    def.spin = any_vector(random, 5);
    return def;
}

void rigid_rig_add_heap(RigidWorld *world, Random *random, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const vec3s position = vector(0.5F * (float)(i % 2), 0.5F + 0.75F * (float)i, 0);
        rigid_add(world, rigid_rig_any(random, position));
    }
}

RigidImpacts rigid_rig_step(RigidWorld *world, int32_t steps) {
    static RigidScratch scratch;
    RigidImpacts impacts = {0};
    for (int32_t i = 0; i < steps; i++) {
        rigid_step(world, RIG_GRAVITY, 1.0F / (float)RIG_SECOND, &scratch, &impacts);
    }
    return impacts;
}

void rigid_rig_settle(RigidWorld *world, int32_t most_steps) {
    rigid_rig_step(world, most_steps);
    assert_true(rigid_is_at_rest(world));
}

uint64_t rigid_rig_hash(RigidWorld *world) {
    Archive hasher = archive_hasher();
    rigid_sync(&hasher, "world", world);
    return hasher.hash;
}
