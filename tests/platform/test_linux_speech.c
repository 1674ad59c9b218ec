// Speech Dispatcher's client, against a stand-in for its library.

#include "scratch.h"
#include "speechd_stand_in.h"
#include "testing.h"

#include "boardwalk/platform/clock.h"
#include "boardwalk/platform/speech.h"

#include <string.h>
#include <unistd.h>

#define PATIENCE (20 * SECOND)

#define speech_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static Path first_folder;

static int set_up(void **state) {
    scratch_set_up(state);
    Scratch *scratch = *state;
    path_make_absolute(&scratch->folder);
    scratch_put(scratch, SPEECHD_LOG, "");
    return getcwd(first_folder.text, sizeof first_folder.text) != NULL ? chdir(scratch->folder.text)
                                                                       : -1;
}

static int tear_down(void **state) {
    speech_close();
    return chdir(first_folder.text) == 0 ? scratch_tear_down(state) : -1;
}

static LongText calls(const Scratch *scratch) {
    Bytes log = scratch_read(scratch, SPEECHD_LOG);
    const LongText text = long_text("%s", log.size > 0 ? (const char *)log.data : "");
    bytes_free(&log);
    return text;
}

static void await_calls(const Scratch *scratch, const char *part) {
    const Nanoseconds deadline = clock_now() + PATIENCE;
    while (strstr(calls(scratch).text, part) == NULL && clock_now() < deadline) {
        usleep(1000);
    }
    assert_contains(calls(scratch).text, part);
}

static void nothing_is_opened_until_there_is_something_to_say(void **state) {
    speech_has_screen_reader();
    speech_stop();
    speech_close();
    assert_string_equal(calls(*state).text, "");
}

static void lines_follow_each_other_in_their_language_until_one_interrupts(void **state) {
    assert_true(speech_say("<b>Um</b>", "pt_BR", true));
    assert_true(speech_say("Dois\xFF", "pt_BR", false));
    await_calls(*state, "open(boardwalk) language(pt-BR) say(<b>Um</b>) say(Dois?) ");
    assert_true(speech_say("三", "ja", true));
    await_calls(*state, "say(Dois?) cancel() language(ja) say(三) ");
}

static void stopping_lets_go_of_the_service_until_the_next_line(void **state) {
    speech_say("One", "en", true);
    await_calls(*state, "say(One) ");
    speech_stop();
    speech_stop();
    speech_say("Two", "en", true);
    await_calls(*state, "say(One) cancel() close() open(boardwalk) language(en) say(Two) ");
}

static void a_missing_service_is_reported_and_not_tried_at_each_line(void **state) {
    scratch_put(*state, SPEECHD_ABSENT, "");
    const Nanoseconds deadline = clock_now() + PATIENCE;
    while (speech_say("One", "en", false) && clock_now() < deadline) {
        usleep(1000);
    }
    for (int32_t i = 0; i < 20; i++) {
        assert_false(speech_say("Two", "en", true));
        usleep(1000);
    }
    assert_string_equal(calls(*state).text, "open(boardwalk) ");
}

static void a_restarted_service_loses_no_line(void **state) {
    speech_say("One", "en", true);
    await_calls(*state, "say(One) ");
    scratch_put(*state, SPEECHD_RESTART, "");
    assert_true(speech_say("Two", "en", false));
    await_calls(*state, "close() open(boardwalk) language(en) say(Two) ");
}

// If a call waited for the service, this would never end.
static void a_hung_service_holds_nothing_up_and_then_says_only_the_latest(void **state) {
    scratch_put(*state, SPEECHD_HUNG, "");
    speech_say("One", "en", true);
    await_calls(*state, "open(boardwalk) ");
    for (int32_t i = 0; i < 100000; i++) {
        speech_say("Two", "en", false);
    }
    speech_say("Three", "en", true);
    assert_int_equal(remove(SPEECHD_HUNG), 0);
    await_calls(*state, "say(One) cancel() say(Three) ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        speech_test(nothing_is_opened_until_there_is_something_to_say),
        speech_test(lines_follow_each_other_in_their_language_until_one_interrupts),
        speech_test(stopping_lets_go_of_the_service_until_the_next_line),
        speech_test(a_missing_service_is_reported_and_not_tried_at_each_line),
        speech_test(a_restarted_service_loses_no_line),
        speech_test(a_hung_service_holds_nothing_up_and_then_says_only_the_latest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
