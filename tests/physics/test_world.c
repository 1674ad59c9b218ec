#include "rigid_rig.h"
#include "vectors.h"

#include "physics/geometry.h"

#include <string.h>

static RigidWorld world;

static void a_body_takes_the_lowest_free_slot_until_there_is_none(void **state) {
    (void)state;
    memset(&world, 0, sizeof world);
    assert_true(rigid_is_at_rest(&world));
    const RigidBodyDef can = rigid_rig_can(vector(0, 0, 0));
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES; slot++) {
        assert_int_equal(rigid_add(&world, can), slot);
    }
    assert_int_equal(rigid_add(&world, can), -1);
    rigid_remove(&world, 9);
    rigid_remove(&world, 5);
    assert_int_equal(rigid_add(&world, can), 5);
}

static void a_ball_touches_a_can_at_its_side_its_lid_and_its_rim(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    const RigidBody *can = &world.bodies[rigid_add(&world, rigid_rig_can(vector(0, 1, 0)))];
    const RigidTouch side = rigid_touch(can, vector(0.12F, 1.1F, 0.16F), 0.1F);
    assert_near(side.depth, 0.05, 1e-5);
    assert_same_vector(side.normal, vector(0.6F, 0, 0.8F));
    assert_same_vector(side.point, vector(0.09F, 1.1F, 0.12F));
    const RigidTouch lid = rigid_touch(can, vector(0, 1.19F, 0), 0.1F);
    assert_near(lid.depth, 0.11, 1e-5);
    assert_same_vector(lid.normal, vector(0, 1, 0));
    const RigidTouch rim = rigid_touch(can, vector(-0.18F, 0.76F, 0), 0.1F);
    assert_same_vector(rim.normal, vector(-0.6F, -0.8F, 0));
    assert_true(rigid_touch(can, vector(0.23F, 1.28F, 0), 0.1F).depth <= 0);
    assert_true(rigid_touch(can + 1, vector(0, 0, 0), 0.1F).depth <= 0);
}

static void a_strike_keeps_momentum_and_rebounds_by_its_restitution(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < 500; i++) {
        memset(&world, 0, sizeof world);
        const RigidBody *body =
            &world.bodies[rigid_add(&world, rigid_rig_any(&random, vector(0, 0, 0)))];
        const RigidTouch touch = rigid_touch(body, any_vector(&random, 0.4F), 1);
        assert_near(rigid_touch(body, touch.point, 0.1F).depth, 0.1, 1e-4);
        const vec3s before = scale(touch.normal, -8);
        const float closing = dot(subtract(cross(body->spin, touch.point), before), touch.normal);
        const vec3s after = rigid_strike(&world, 0, touch, before, 0.1F, 0.5F);
        assert_same_vector(scale(body->velocity, body->mass), scale(subtract(before, after), 0.1F));
        const vec3s surface = add(body->velocity, cross(body->spin, touch.point));
        assert_near(dot(subtract(after, surface), touch.normal), closing / 2, 1e-3);
        assert_same_vector(rigid_strike(&world, 0, touch, after, 0.1F, 0.5F), after);
    }
}

static void a_static_body_turns_a_strike_and_does_not_move(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    const RigidTouch touch = rigid_touch(&world.bodies[RIG_FLOOR], vector(3, 0.05F, 0), 0.1F);
    assert_same_vector(rigid_strike(&world, RIG_FLOOR, touch, vector(1, -10, 0), 1, 0.5F),
                       vector(1, 5, 0));
    assert_true(rigid_is_at_rest(&world));
}

static void a_crowd_that_runs_out_of_contacts_stays_on_the_floor(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    Random random = {1};
    for (int32_t i = 1; i < RIGID_MAX_BODIES; i++) {
        rigid_add(&world,
                  rigid_rig_any(&random, add(any_vector(&random, 0.1F), vector(0, 0.4F, 0))));
    }
    rigid_rig_step(&world, 2 * RIG_SECOND);
    for (int32_t slot = 1; slot < RIGID_MAX_BODIES; slot++) {
        assert_true(world.bodies[slot].position.y > 0);
    }
}

static void no_result_depends_on_what_the_scratch_held(void **state) {
    (void)state;
    static RigidWorld twin;
    static RigidScratch scratch;
    rigid_rig_reset(&world);
    rigid_rig_add_heap(&world, &(Random){1}, 12);
    twin = world;
    for (int32_t step = 0; step < 3 * RIG_SECOND; step++) {
        RigidImpacts impacts;
        memset(&scratch, step, sizeof scratch);
        rigid_step(&twin, RIG_GRAVITY, 1.0F / (float)RIG_SECOND, &scratch, &impacts);
        assert_int_equal(impacts.count, rigid_rig_step(&world, 1).count);
    }
    assert_int_equal(rigid_rig_hash(&twin), rigid_rig_hash(&world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_takes_the_lowest_free_slot_until_there_is_none),
        cmocka_unit_test(a_ball_touches_a_can_at_its_side_its_lid_and_its_rim),
        cmocka_unit_test(a_strike_keeps_momentum_and_rebounds_by_its_restitution),
        cmocka_unit_test(a_static_body_turns_a_strike_and_does_not_move),
        cmocka_unit_test(a_crowd_that_runs_out_of_contacts_stays_on_the_floor),
        cmocka_unit_test(no_result_depends_on_what_the_scratch_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
