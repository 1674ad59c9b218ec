// A name that is typed through an input method.

#include "headless/driver.h"

static void open_name(Scratch *scratch) {
    start(scratch, (ShellOptions){0});
    choose("Players");
    choose("New player");
}

static void send_text(EventKind kind, const char *text) {
    Event event = {.kind = kind};
    text_format(event.text, sizeof event.text, "%s", text);
    send(event);
}

static void expect_player(const char *name) {
    run_for(SECOND);
    assert_string_equal(widget("Players")->value.text, name);
    quit();
}

static void the_keys_of_a_composition_leave_the_page_alone(void **state) {
    open_name(*state);
    send_text(EVENT_TEXT, "A");
    send_text(EVENT_COMPOSITION, "わたなべ");
    press(KEY_BACKSPACE);
    press(KEY_ESCAPE);
    press(KEY_UP);
    press(KEY_ENTER);
    assert_true(widget("OK")->focused);
    type("渡辺");
    expect_player("A渡辺");
}

static void a_composition_is_shown_and_spoken_but_may_be_dropped(void **state) {
    open_name(*state);
    press(KEY_F2);
    send_text(EVENT_TEXT, "Zo");
    send_text(EVENT_COMPOSITION, "にほん");
    assert_contains((const char *)headless.speech.data, "Zoにほん");
    send_text(EVENT_COMPOSITION, "");
    press(KEY_ENTER);
    expect_player("Zo");
    bytes_free(&headless.speech);
}

static void a_click_on_ok_takes_the_last_syllable_too(void **state) {
    open_name(*state);
    send_text(EVENT_TEXT, "민");
    send_text(EVENT_COMPOSITION, "준");
    click("OK");
    expect_player("민준");
}

static void a_composition_ends_with_the_focus(void **state) {
    open_name(*state);
    send_text(EVENT_TEXT, "Li");
    send_text(EVENT_COMPOSITION, "ming");
    send((Event){.kind = EVENT_FOCUS_LOST});
    send((Event){.kind = EVENT_FOCUS_GAINED});
    press(KEY_ENTER);
    expect_player("Li");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_keys_of_a_composition_leave_the_page_alone),
        scratch_test(a_composition_is_shown_and_spoken_but_may_be_dropped),
        scratch_test(a_click_on_ok_takes_the_last_syllable_too),
        scratch_test(a_composition_ends_with_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
