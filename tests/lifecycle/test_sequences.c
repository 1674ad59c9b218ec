// Long runs of random events from launch, with a stand-in for the program around the lifecycle.
#include "testing.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/lifecycle/lifecycle.h"
#include "boardwalk/sim/random.h"

enum {
    SEEDS = 200,
    EVENTS_PER_SEED = 500,
};

static const LifecycleEvent RETURNS[] = {
    LIFECYCLE_FOCUS_GAINED,      LIFECYCLE_SHOWN, LIFECYCLE_GROWN, LIFECYCLE_RESUMED,
    LIFECYCLE_GRAPHICS_RESTORED,
};

typedef struct Program {
    Lifecycle lifecycle;
    int32_t loads_under_way; // Each reports once, so a report that is ignored hangs the program.
    bool pressed;            // Since the latest interruption, with none in force.
} Program;

static void send(Program *program, LifecycleEvent event) {
    if (event == LIFECYCLE_LOADED || event == LIFECYCLE_LOADED_TO_MENU) {
        if (program->loads_under_way == 0) {
            return;
        }
        program->loads_under_way--;
    }
    const bool is_press = event == LIFECYCLE_PRESS_PLAY || event == LIFECYCLE_PRESS_PLAY_TIMED;
    const Transition transition = lifecycle_step(program->lifecycle, event);
    program->loads_under_way +=
        program->lifecycle.phase != PHASE_LOADING && transition.state.phase == PHASE_LOADING;
    program->lifecycle = transition.state;
    program->pressed = (program->pressed || is_press) && transition.state.interruptions == 0;
}

// With all events equally likely, some interruption would be in force nearly all the time.
static LifecycleEvent any_event(Random *random) {
    if (random_below(random, 2) == 0) {
        return RETURNS[random_below(random, COUNT_OF(RETURNS))];
    }
    return (LifecycleEvent)random_below(random, LIFECYCLE_QUIT);
}

static void assert_after_every_event(bool (*holds)(Program program)) {
    int32_t visits[PHASE_COUNT] = {0};
    int32_t interrupted_loads = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        Program program = {.loads_under_way = 1};
        for (int32_t step = 0; step < EVENTS_PER_SEED; step++) {
            const int32_t loads = program.loads_under_way;
            send(&program, any_event(&random));
            if (!holds(program)) {
                fail_msg("seed %d fails at event %d", seed, step);
            }
            visits[program.lifecycle.phase]++;
            interrupted_loads +=
                program.loads_under_way < loads && program.lifecycle.interruptions != 0;
        }
    }
    // A property proves little about states that the sequences never came to.
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        assert_true(visits[phase] > SEEDS);
    }
    assert_true(interrupted_loads > SEEDS);
}

static bool rests_if_interrupted(Program program) {
    return program.lifecycle.interruptions == 0 || !lifecycle_is_running(program.lifecycle);
}

static void it_never_plays_while_interrupted(void **state) {
    (void)state;
    assert_after_every_event(rests_if_interrupted);
}

static bool rests_until_pressed(Program program) {
    return program.pressed || !lifecycle_is_running(program.lifecycle);
}

static void it_never_drops_straight_back_into_play(void **state) {
    (void)state;
    assert_after_every_event(rests_until_pressed);
}

static bool loads_only_while_loading(Program program) {
    return program.loads_under_way == (program.lifecycle.phase == PHASE_LOADING);
}

static void the_loading_phase_always_has_one_load_to_wait_for(void **state) {
    (void)state;
    assert_after_every_event(loads_only_while_loading);
}

static bool can_reach_play(Program program) {
    for (size_t i = 0; i < COUNT_OF(RETURNS); i++) {
        send(&program, RETURNS[i]);
    }
    send(&program, LIFECYCLE_LOADED);
    send(&program, LIFECYCLE_MENU_CLOSED);
    send(&program, LIFECYCLE_PRESS_PLAY_TIMED);
    send(&program, LIFECYCLE_COUNTDOWN_ENDED);
    return program.lifecycle.phase == PHASE_PLAYING;
}

static void a_player_who_comes_back_can_always_play_again(void **state) {
    (void)state;
    assert_after_every_event(can_reach_play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_never_plays_while_interrupted),
        cmocka_unit_test(it_never_drops_straight_back_into_play),
        cmocka_unit_test(the_loading_phase_always_has_one_load_to_wait_for),
        cmocka_unit_test(a_player_who_comes_back_can_always_play_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
