// Each test runs twice: with threads, and as on a platform that has none.
#include "testing.h"

#include "boardwalk/platform/events.h"
#include "boardwalk/platform/job.h"
#include "boardwalk/platform/thread.h"

#include <stdatomic.h>

#define HOUR (3600 * SECOND)

enum {
    MANY_STEPS = 1000,
};

static bool has_threads;
static atomic_int events_queued;

// The build compiles thread.c again for this test, with its thread_start() under this name.
Thread *real_thread_start(const char *name, ThreadBody body, void *context);

Thread *thread_start(const char *name, ThreadBody body, void *context) {
    return has_threads ? real_thread_start(name, body, context) : NULL;
}

void events_wake(void) {
    events_queued++;
}

typedef struct Work {
    atomic_int steps;
    atomic_int step_limit; // From this step on, each returns `result`.
    Nanoseconds result;
    atomic_bool is_blocked; // Holds up the step that is under way.
    atomic_bool is_released;
    _Atomic(Job *) job_to_wake;
} Work;

static void sleep_briefly(void) {
    clock_sleep_until(clock_now() + 2 * MILLISECOND);
}

static Nanoseconds step(void *state) {
    Work *work = state;
    const bool is_last = ++work->steps >= work->step_limit;
    while (work->is_blocked) {
        sleep_briefly();
    }
    Job *job = atomic_exchange(&work->job_to_wake, NULL);
    if (job != NULL) {
        job_wake(job);
    }
    return is_last ? work->result : JOB_CONTINUE;
}

static void release(void *state) {
    Work *work = state;
    work->is_released = true;
}

static void run_until(const Work *work, int steps) {
    while (work->steps < steps) {
        jobs_run(0);
        sleep_briefly();
    }
}

static void waiting_takes_every_step_and_one_event_follows(void **state) {
    (void)state;
    Work work = {.step_limit = MANY_STEPS, .result = JOB_DONE};
    events_queued = 0;
    Job *job = job_start("test", step, &work);
    job_wait(job);
    assert_int_equal(work.steps, MANY_STEPS);
    assert_int_equal(events_queued, 1);
    assert_true(job_is_done(job));
    assert_true(jobs_run(NEVER) == NEVER);
    assert_true(job_stop(job));
}

static void a_stopped_job_goes_on_from_the_same_state(void **state) {
    (void)state;
    Work work = {.step_limit = INT32_MAX, .result = JOB_DONE};
    Job *job = job_start("test", step, &work);
    run_until(&work, 3);
    assert_false(job_is_done(job));
    assert_false(job_stop(job));
    const int steps = work.steps;
    assert_true(jobs_run(0) == NEVER);
    assert_int_equal(work.steps, steps);

    work.step_limit = steps + 5;
    job = job_start("test", step, &work);
    job_wait(job);
    assert_true(job_stop(job));
    assert_int_equal(work.steps, steps + 5);
}

static void a_wake_during_a_step_is_not_lost(void **state) {
    (void)state;
    Work work = {.result = JOB_DONE};
    Job *job = job_start("test", step, &work);
    job_wait(job);
    work.job_to_wake = job;
    job_wake(job);
    job_wait(job);
    assert_int_equal(work.steps, 3);
    assert_true(job_stop(job));
}

static void a_later_step_is_not_waited_for_but_a_wake_brings_it_forward(void **state) {
    (void)state;
    Work work = {.result = clock_now() + HOUR};
    Job *job = job_start("test", step, &work);
    job_wait(job);
    assert_true(jobs_run(NEVER) == (has_threads ? NEVER : work.result));
    assert_int_equal(work.steps, 1);
    job_wake(job);
    job_wait(job);
    assert_int_equal(work.steps, 2);
    assert_false(job_stop(job));
}

static Nanoseconds step_again_soon(void *state) {
    Work *work = state;
    if (work->steps == 0) {
        work->result = clock_now() + 20 * MILLISECOND;
    } else if (clock_now() >= work->result) {
        work->result = JOB_DONE;
    }
    work->steps++;
    return work->result;
}

static void a_timed_step_is_taken_once_it_is_due_and_no_sooner(void **state) {
    (void)state;
    Work work = {0};
    Job *job = job_start("test", step_again_soon, &work);
    run_until(&work, 2);
    assert_true(job_stop(job));
    assert_int_equal(work.steps, 2);
}

static void an_abandoned_job_is_released_after_its_step_and_queues_no_event(void **state) {
    (void)state;
    Work work = {.result = JOB_DONE, .is_blocked = has_threads};
    Job *job = job_start("test", step, &work);
    run_until(&work, 1);
    events_queued = 0;
    job_abandon(job, release);
    assert_int_equal(work.is_released, !has_threads);
    work.is_blocked = false;
    while (!work.is_released) {
        sleep_briefly();
    }
    assert_int_equal(events_queued, 0);
    assert_true(jobs_run(NEVER) == NEVER);
}

static void past_its_deadline_a_slice_gives_each_job_one_step(void **state) {
    (void)state;
    Work works[] = {{.step_limit = MANY_STEPS, .result = JOB_DONE},
                    {.step_limit = MANY_STEPS, .result = JOB_DONE}};
    Job *first = job_start("first", step, &works[0]);
    Job *second = job_start("second", step, &works[1]);
    assert_true(jobs_run(0) == JOB_CONTINUE);
    assert_true(works[0].steps == 1 && works[1].steps == 1);
    assert_true(jobs_run(NEVER) == NEVER);
    assert_true(job_stop(first) && job_stop(second));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiting_takes_every_step_and_one_event_follows),
        cmocka_unit_test(a_stopped_job_goes_on_from_the_same_state),
        cmocka_unit_test(a_wake_during_a_step_is_not_lost),
        cmocka_unit_test(a_later_step_is_not_waited_for_but_a_wake_brings_it_forward),
        cmocka_unit_test(a_timed_step_is_taken_once_it_is_due_and_no_sooner),
        cmocka_unit_test(an_abandoned_job_is_released_after_its_step_and_queues_no_event),
    };
    const struct CMUnitTest slices[] = {
        cmocka_unit_test(past_its_deadline_a_slice_gives_each_job_one_step),
    };
    int failures = cmocka_run_group_tests_name("without threads", tests, NULL, NULL);
    failures += cmocka_run_group_tests(slices, NULL, NULL);
    has_threads = true;
    return failures + cmocka_run_group_tests_name("with threads", tests, NULL, NULL);
}
