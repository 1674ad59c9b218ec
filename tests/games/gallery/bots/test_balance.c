// Every stage of the Midway is held to what trial_fault() asks. `balance ID` shows the scores.

#include "players/stage_trial.h"
#include "testing.h"

#include "games/gallery/rules/midway.h"

static void skill_wins_it_and_spraying_does_not(void **state) {
    const char *const *id = *state;
    Run run;
    assert_true(trial_begin(&run, *id, &(Error){0}));
    const Trial trial = trial_hold(&run, false);
    run_destroy(&run);
    const char *fault = trial_fault(&trial);
    assert_string_equal(fault != NULL ? fault : "", "");
}

int main(void) {
    const char *ids[MIDWAY_STAGES];
    struct CMUnitTest tests[MIDWAY_STAGES];
    for (size_t i = 0; i < MIDWAY_STAGES; i++) {
        ids[i] = MIDWAY_STAGE_IDS[i];
        tests[i] = (struct CMUnitTest){.name = ids[i],
                                       .test_func = skill_wins_it_and_spraying_does_not,
                                       .initial_state = (void *)&ids[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
