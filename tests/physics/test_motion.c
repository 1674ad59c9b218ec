#include "rigid_rig.h"
#include "vectors.h"

#include "physics/body.h"
#include "physics/collide.h"

#include <string.h>

static RigidWorld world;

static double energy_of(const RigidBody *body) {
    const mat3s axes = rotation_axes(body->orientation);
    const mat3s inverse_inertia = body_inverse_inertia(body, &axes);
    double energy =
        body->mass * (RIG_GRAVITY * body->position.y + dot(body->velocity, body->velocity) / 2);
    for (int32_t i = 0; i < 3; i++) {
        const float spin = dot(body->spin, axes.col[i]);
        energy += spin * spin / dot(axes.col[i], to_world(&inverse_inertia, axes.col[i])) / 2;
    }
    return energy;
}

static double total_energy(void) {
    double energy = 0;
    for (int32_t slot = RIG_FLOOR + 1; world.bodies[slot].used; slot++) {
        energy += energy_of(&world.bodies[slot]);
    }
    return energy;
}

static Manifold meeting(const RigidBody *one, const RigidBody *other) {
    const mat3s one_axes = rotation_axes(one->orientation);
    const mat3s other_axes = rotation_axes(other->orientation);
    return collide(one, &one_axes, other, &other_axes, 0);
}

static void assert_nothing_overlaps(void) {
    for (int32_t second = 1; world.bodies[second].used; second++) {
        for (int32_t first = 0; first < second; first++) {
            const Manifold manifold = meeting(&world.bodies[first], &world.bodies[second]);
            assert_true(manifold.count == 0 || manifold.separations[0] > -0.005F);
        }
    }
}

static void a_body_falls_as_gravity_says(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    const int32_t can = rigid_add(&world, rigid_rig_can(vector(0, 10, 0)));
    rigid_rig_step(&world, RIG_SECOND);
    assert_near(world.bodies[can].velocity.y, -RIG_GRAVITY, 0.001);
    assert_near(world.bodies[can].position.y, 10 - RIG_GRAVITY / 2, 0.02);
}

static void a_crate_slides_as_far_as_friction_says(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    RigidBodyDef def = rigid_rig_box(vector(0, 0.2F, 0), vector(0.3F, 0.2F, 0.3F), 3);
    def.velocity = vector(3, 0, 4);
    const int32_t crate = rigid_add(&world, def);
    rigid_rig_settle(&world, 2 * RIG_SECOND);
    const float seconds = 5 / (def.friction * RIG_GRAVITY);
    assert_near(world.bodies[crate].position.x, 3 * seconds / 2, 0.03);
    assert_near(world.bodies[crate].position.z, 4 * seconds / 2, 0.03);
}

static void a_landing_rebounds_and_is_reported_once(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    RigidBodyDef def = rigid_rig_can(vector(1, 1.15F, 2));
    def.shape = RIGID_SPHERE;
    def.restitution = 0.5F;
    const int32_t ball = rigid_add(&world, def);
    RigidImpacts impacts = {0};
    for (int32_t step = 0; step < RIG_SECOND && impacts.count == 0; step++) {
        impacts = rigid_rig_step(&world, 1);
    }
    assert_int_equal(impacts.count, 1);
    assert_int_equal(impacts.list[0].body, ball);
    assert_same_vector(impacts.list[0].position, vector(1, 0, 2));
    assert_near(impacts.list[0].speed, sqrtf(2 * RIG_GRAVITY), 0.1);
    assert_near(world.bodies[ball].velocity.y, impacts.list[0].speed / 2, 0.001);
    assert_int_equal(rigid_rig_step(&world, 1).count, 0);
}

static void of_many_knocks_the_hardest_are_reported(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    for (int32_t i = 1; i <= 2 * RIGID_MAX_IMPACTS; i++) {
        RigidBodyDef def = rigid_rig_can(vector((float)i, 0.2F, 0));
        def.velocity.y = -(float)i;
        rigid_add(&world, def);
    }
    const RigidImpacts impacts = rigid_rig_step(&world, 1);
    assert_int_equal(impacts.count, RIGID_MAX_IMPACTS);
    for (int32_t i = 0; i < impacts.count; i++) {
        assert_true(impacts.list[i].body > RIGID_MAX_IMPACTS);
    }
}

static void a_ball_and_a_can_on_its_side_roll_and_come_to_rest(void **state) {
    (void)state;
    for (int32_t is_ball = 0; is_ball < 2; is_ball++) {
        rigid_rig_reset(&world);
        RigidBodyDef def = rigid_rig_can(vector(0, 0.15F, 0));
        def.shape = is_ball ? RIGID_SPHERE : RIGID_CYLINDER;
        def.orientation = (versors){{1, 0, 0, 1}};
        def.velocity.x = 3;
        const RigidBody *body = &world.bodies[rigid_add(&world, def)];
        rigid_rig_step(&world, RIG_SECOND);
        assert_true(body->velocity.x > 0.5F);
        assert_near(-body->spin.z * 0.15F, body->velocity.x, 0.1);
        rigid_rig_settle(&world, 7 * RIG_SECOND);
    }
}

// A contact may hand back part of a hard knock a few steps late, so energy is compared over longer.
static void a_heap_only_loses_energy_and_comes_to_rest_with_nothing_overlapping(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed += SWEEP_STEP) {
        rigid_rig_reset(&world);
        rigid_rig_add_heap(&world, &(Random){seed}, 10);
        for (int32_t look = 0; look < 60; look++) {
            const double before = total_energy();
            rigid_rig_step(&world, RIG_SECOND / 4);
            assert_true(total_energy() <= before * 1.002);
        }
        assert_true(rigid_is_at_rest(&world));
        assert_nothing_overlaps();
    }
}

static void nothing_passes_through_a_thin_shelf(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed += SWEEP_STEP) {
        Random random = {seed};
        memset(&world, 0, sizeof world);
        rigid_add(&world, rigid_rig_box(vector(0, 0, 0), vector(100, 0.04F, 100), 0));
        rigid_add(&world, rigid_rig_any(&random, vector(0, 0.5F, 0)));
        RigidBodyDef thrown =
            rigid_rig_any(&random, vector(0, random_between(&random, 1.4F, 2), 0));
        thrown.velocity = any_vector(&random, 5);
        thrown.velocity.y = -100;
        thrown.spin = any_vector(&random, 100);
        rigid_add(&world, thrown);
        for (int32_t step = 0; step < RIG_SECOND / 2; step++) {
            rigid_rig_step(&world, 1);
            assert_true(world.bodies[1].position.y > 0.04F);
            assert_true(world.bodies[2].position.y > 0.04F);
        }
    }
}

// The plank is too slow to have a contact with the shelf in the step in which it is hit.
static void a_plank_is_not_knocked_through_a_shelf(void **state) {
    (void)state;
    memset(&world, 0, sizeof world);
    rigid_add(&world, rigid_rig_box(vector(0, 0, 0), vector(100, 0.04F, 100), 0));
    const int32_t plank =
        rigid_add(&world, rigid_rig_box(vector(0, 0.1F, 0), vector(0.4F, 0.03F, 0.2F), 1));
    RigidBodyDef crate = rigid_rig_box(vector(0, 0.34F, 0), vector(0.2F, 0.2F, 0.2F), 10);
    crate.velocity.y = -MAX_SPEED;
    rigid_add(&world, crate);
    rigid_rig_settle(&world, 10 * RIG_SECOND);
    assert_true(world.bodies[plank].position.y > 0.06F);
}

static void a_body_that_falls_for_ever_stops_at_the_edge_of_the_world(void **state) {
    (void)state;
    memset(&world, 0, sizeof world);
    RigidBodyDef def = rigid_rig_can(vector(0, 0, 0));
    def.spin.x = 30;
    const int32_t can = rigid_add(&world, def);
    rigid_rig_settle(&world, 30 * RIG_SECOND);
    assert_same_vector(world.bodies[can].position, vector(0, -MAX_POSITION, 0));
}

static void bodies_that_are_found_apart_share_no_point(void **state) {
    (void)state;
    Random random = {1};
    int32_t apart = 0;
    for (int32_t i = 0; i < 2000; i += SWEEP_STEP) {
        memset(&world, 0, sizeof world);
        rigid_add(&world, rigid_rig_any(&random, vector(0, 0, 0)));
        const vec3s offset = any_vector(&random, 0.4F);
        rigid_add(&world, rigid_rig_any(&random, offset));
        if (meeting(&world.bodies[0], &world.bodies[1]).count > 0) {
            continue;
        }
        apart++;
        for (int32_t j = 0; j < 500; j++) {
            const vec3s point = add_scaled(any_vector(&random, 0.2F), offset, 0.5F);
            assert_true(lesser(rigid_touch(&world.bodies[0], point, 0).depth,
                               rigid_touch(&world.bodies[1], point, 0).depth) < 0.01F);
        }
    }
    assert_true(apart > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_falls_as_gravity_says),
        cmocka_unit_test(a_crate_slides_as_far_as_friction_says),
        cmocka_unit_test(a_landing_rebounds_and_is_reported_once),
        cmocka_unit_test(of_many_knocks_the_hardest_are_reported),
        cmocka_unit_test(a_ball_and_a_can_on_its_side_roll_and_come_to_rest),
        cmocka_unit_test(a_heap_only_loses_energy_and_comes_to_rest_with_nothing_overlapping),
        cmocka_unit_test(nothing_passes_through_a_thin_shelf),
        cmocka_unit_test(a_plank_is_not_knocked_through_a_shelf),
        cmocka_unit_test(a_body_that_falls_for_ever_stops_at_the_edge_of_the_world),
        cmocka_unit_test(bodies_that_are_found_apart_share_no_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
