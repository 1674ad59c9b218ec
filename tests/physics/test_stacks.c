#include "rigid_rig.h"
#include "vectors.h"

static RigidWorld world;

static void add_pyramid(RigidShape shape, int32_t rows, float gap) {
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < rows - row; column++) {
            RigidBodyDef def = rigid_rig_can(vector((float)(2 * column + row) * (0.15F + gap / 2),
                                                    0.2F + (float)row * (0.4F + gap), 0));
            def.shape = shape;
            rigid_add(&world, def);
        }
    }
}

static int32_t add_tower(float x, int32_t cans) {
    int32_t top = -1;
    for (int32_t i = 0; i < cans; i++) {
        top = rigid_add(&world, rigid_rig_can(vector(x, 0.2F + 0.4F * (float)i, 0)));
    }
    return top;
}

// Sleep would hide a stack that creeps or shakes.
static void assert_stands_awake(int32_t steps) {
    static RigidWorld before;
    before = world;
    for (int32_t step = 0; step < steps; step++) {
        for (int32_t slot = 0; world.bodies[slot].used; slot++) {
            rigid_push(&world, slot, vector(0, 0, 0), vector(0, 0, 0));
            assert_near(
                glms_vec3_distance(world.bodies[slot].position, before.bodies[slot].position), 0,
                0.003);
        }
        rigid_rig_step(&world, 1);
    }
}

static void every_shape_comes_to_rest_on_the_floor(void **state) {
    (void)state;
    const float heights[] = {[RIGID_SPHERE] = 0.15F, [RIGID_BOX] = 0.2F, [RIGID_CYLINDER] = 0.2F};
    for (RigidShape shape = RIGID_SPHERE; shape <= RIGID_CYLINDER; shape++) {
        rigid_rig_reset(&world);
        RigidBodyDef def = rigid_rig_can(vector(90, 0.7F, -90));
        def.shape = shape;
        const int32_t body = rigid_add(&world, def);
        rigid_rig_settle(&world, 2 * RIG_SECOND);
        assert_near(world.bodies[body].position.y, heights[shape], 0.001);
    }
}

static void pyramids_of_55_sleep_within_a_second_and_stand_even_awake(void **state) {
    (void)state;
    for (int32_t kind = 0; kind < 4; kind++) {
        rigid_rig_reset(&world);
        add_pyramid(kind < 2 ? RIGID_CYLINDER : RIGID_BOX, 10, kind % 2 == 0 ? 0 : 0.002F);
        rigid_rig_settle(&world, RIG_SECOND);
        assert_near(world.bodies[55].position.y, 3.8, 0.005);
        assert_stands_awake(5 * RIG_SECOND / SWEEP_STEP);
    }
}

static void a_tower_carries_ten_times_the_mass_of_a_can(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    add_tower(0, 3);
    const int32_t crate =
        rigid_add(&world, rigid_rig_box(vector(0, 1.5F, 0), vector(0.3F, 0.3F, 0.3F), 10));
    rigid_rig_settle(&world, RIG_SECOND);
    assert_near(world.bodies[crate].position.y, 1.5, 0.01);
    assert_stands_awake(10 * RIG_SECOND);
}

static void a_crate_stays_on_a_shelf_only_while_its_centre_is_over_it(void **state) {
    (void)state;
    for (int32_t side = -1; side <= 1; side += 2) {
        rigid_rig_reset(&world);
        rigid_add(&world, rigid_rig_box(vector(-1, 0.96F, 0), vector(1, 0.04F, 1), 0));
        const vec3s place = vector(0.02F * (float)side, 1.2F, 0);
        const int32_t crate = rigid_add(&world, rigid_rig_box(place, vector(0.2F, 0.2F, 0.2F), 1));
        rigid_rig_settle(&world, 5 * RIG_SECOND);
        assert_near(world.bodies[crate].position.y, side < 0 ? 1.2 : 0.2, 0.001);
    }
}

static void a_push_wakes_its_own_stack_and_no_other(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    const int32_t near = add_tower(0, 3);
    const int32_t far = add_tower(1, 3);
    rigid_rig_settle(&world, RIG_SECOND);
    rigid_push(&world, near - 2, vector(0, 0.2F, 0), vector(0, 0, 0.1F));
    rigid_rig_step(&world, 1);
    assert_false(world.bodies[near].asleep);
    assert_true(world.bodies[far].asleep);
    rigid_rig_settle(&world, RIG_SECOND);
    assert_int_equal(world.contact_count, 6);
}

static void what_rested_on_a_removed_body_falls(void **state) {
    (void)state;
    rigid_rig_reset(&world);
    const int32_t top = add_tower(0, 3);
    rigid_rig_settle(&world, RIG_SECOND);
    rigid_remove(&world, top - 2);
    rigid_rig_settle(&world, 5 * RIG_SECOND);
    assert_true(world.bodies[top].position.y < 0.61F);
    rigid_remove(&world, RIG_FLOOR);
    rigid_rig_step(&world, RIG_SECOND);
    assert_true(world.bodies[top].position.y < -3);
}

static void dominoes_fall_in_turn(void **state) {
    (void)state;
    enum {
        DOMINOES = 20
    };
    rigid_rig_reset(&world);
    for (int32_t i = 0; i < DOMINOES; i++) {
        rigid_add(&world,
                  rigid_rig_box(vector(0.35F * (float)i, 0.3F, 0), vector(0.04F, 0.3F, 0.15F), 1));
    }
    rigid_rig_settle(&world, RIG_SECOND);
    rigid_push(&world, 1, vector(0, 0.55F, 0), vector(0.5F, 0, 0));
    int32_t fallen = 0;
    for (int32_t step = 0; step < 6 * RIG_SECOND; step++) {
        rigid_rig_step(&world, 1);
        fallen += fallen < DOMINOES && world.bodies[fallen + 1].position.y < 0.25F;
        for (int32_t later = fallen + 1; later <= DOMINOES; later++) {
            assert_true(world.bodies[later].position.y >= 0.25F);
        }
    }
    assert_int_equal(fallen, DOMINOES);
    assert_true(rigid_is_at_rest(&world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_comes_to_rest_on_the_floor),
        cmocka_unit_test(pyramids_of_55_sleep_within_a_second_and_stand_even_awake),
        cmocka_unit_test(a_tower_carries_ten_times_the_mass_of_a_can),
        cmocka_unit_test(a_crate_stays_on_a_shelf_only_while_its_centre_is_over_it),
        cmocka_unit_test(a_push_wakes_its_own_stack_and_no_other),
        cmocka_unit_test(what_rested_on_a_removed_body_falls),
        cmocka_unit_test(dominoes_fall_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
