#include "rigid_rig.h"
#include "vectors.h"

#include <cJSON.h>

#include <math.h>
#include <string.h>

static RigidWorld world;
static RigidWorld copy;

// The caller frees the text with cJSON_free().
static char *write_world(RigidWorld *source, bool must_succeed) {
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    rigid_sync(&writer, "world", source);
    assert_int_equal(!writer.failed, must_succeed);
    char *text = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return text;
}

// Frees the text. The message is empty on success.
static Error read_copy(char *text) {
    Error error = {0};
    cJSON *root = archive_parse(text, strlen(text), &error);
    if (root != NULL) {
        Archive reader = archive_reader(root, &error);
        rigid_sync(&reader, "world", &copy);
    }
    cJSON_Delete(root);
    cJSON_free(text);
    return error;
}

static void start_collapse(uint64_t seed) {
    rigid_rig_reset(&world);
    rigid_rig_add_heap(&world, &(Random){seed}, 12);
    rigid_rig_step(&world, RIG_SECOND);
    rigid_remove(&world, 3);
}

static void a_world_restored_at_any_step_goes_on_bit_for_bit(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed += SWEEP_STEP) {
        Random random = {seed};
        start_collapse(seed);
        copy = world;
        for (int32_t i = 0; i < 20; i++) {
            assert_string_equal(read_copy(write_world(&copy, true)).message, "");
            const int32_t steps = random_below(&random, RIG_SECOND / 2);
            const int32_t body = random_below(&random, 13);
            const vec3s impulse = any_vector(&random, 3);
            rigid_push(&world, body, world.bodies[body].position, impulse);
            rigid_push(&copy, body, copy.bodies[body].position, impulse);
            rigid_rig_step(&world, steps);
            rigid_rig_step(&copy, steps);
            assert_int_equal(rigid_rig_hash(&copy), rigid_rig_hash(&world));
        }
    }
}

static void the_hash_covers_the_impulses_of_contacts(void **state) {
    (void)state;
    start_collapse(1);
    rigid_rig_settle(&world, 15 * RIG_SECOND);
    const uint64_t hash = rigid_rig_hash(&world);
    world.contacts[0].pushes[0] *= 2;
    assert_int_not_equal(rigid_rig_hash(&world), hash);
}

static float any_extreme(Random *random) {
    const float extremes[] = {0, 1e-30F, 0.01F, 1, -1, 900, 1e30F, -INFINITY, NAN};
    return extremes[random_below(random, (int32_t)(sizeof extremes / sizeof *extremes))];
}

static vec3s any_extremes(Random *random) {
    vec3s extremes;
    for (int32_t axis = 0; axis < 3; axis++) {
        extremes.raw[axis] = any_extreme(random);
    }
    return extremes;
}

static void a_world_can_be_saved_whatever_was_put_in_it(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed += SWEEP_STEP) {
        Random random = {seed};
        rigid_rig_reset(&world);
        for (int32_t i = 0; i < 8; i++) {
            RigidBodyDef def = rigid_rig_any(&random, any_extremes(&random));
            def.half_size = any_extremes(&random);
            def.mass = any_extreme(&random);
            def.friction = any_extreme(&random);
            def.restitution = any_extreme(&random);
            def.orientation.imag = any_extremes(&random);
            def.velocity = any_extremes(&random);
            rigid_push(&world, rigid_add(&world, def), def.velocity, any_extremes(&random));
        }
        for (int32_t i = 0; i < 5; i++) {
            assert_string_equal(read_copy(write_world(&world, true)).message, "");
            rigid_rig_step(&world, 7);
        }
    }
}

static void assert_refused(const char *complaint) {
    assert_contains(read_copy(write_world(&world, false)).message, complaint);
    assert_false(copy.bodies[RIG_FLOOR].used);
    start_collapse(1);
}

static void an_impossible_world_is_refused_and_left_empty(void **state) {
    (void)state;
    start_collapse(1);
    world.bodies[1].velocity.x = NAN;
    assert_refused("world.bodies[1] has a number out of range");
    world.bodies[2].orientation = (versors){0};
    assert_refused("has no orientation");
    world.bodies[RIG_FLOOR].asleep = false;
    assert_refused("is too light to move");
    world.bodies[world.contacts[0].second].used = false;
    assert_refused("is not between two bodies");
}

static void a_damaged_world_is_refused_or_plays_on_and_saves(void **state) {
    (void)state;
    start_collapse(1);
    Random random = {1};
    int32_t accepted = 0;
    for (int32_t i = 0; i < 2000; i += SWEEP_STEP) {
        char *text = write_world(&world, true);
        const int32_t place = random_below(&random, (int32_t)strlen(text));
        text[place] = "0189AZaz+/"[random_below(&random, 10)];
        if (read_copy(text).message[0] == '\0') {
            accepted++;
            rigid_rig_step(&copy, 5);
            cJSON_free(write_world(&copy, true));
        }
    }
    assert_true(accepted > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_restored_at_any_step_goes_on_bit_for_bit),
        cmocka_unit_test(the_hash_covers_the_impulses_of_contacts),
        cmocka_unit_test(a_world_can_be_saved_whatever_was_put_in_it),
        cmocka_unit_test(an_impossible_world_is_refused_and_left_empty),
        cmocka_unit_test(a_damaged_world_is_refused_or_plays_on_and_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
