// Every event in every state, against what the player should see.
#include "testing.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/lifecycle/lifecycle.h"

#include <string.h>

enum {
    INTERRUPTION_SETS = 32,
};

// Loading, menu, waiting, countdown and playing, in the order of Phase.
static const char PHASE_LETTERS[] = "LMWCP";

// For each event, where each of those phases leads while nothing interrupts.
static const char *const LEADS_TO[LIFECYCLE_EVENT_COUNT] = {
    [LIFECYCLE_FOCUS_LOST] = "LMWWW",
    [LIFECYCLE_FOCUS_GAINED] = "LMWCP",
    [LIFECYCLE_HIDDEN] = "LMWWW",
    [LIFECYCLE_SHOWN] = "LMWCP",
    [LIFECYCLE_SHRUNK] = "LMWWW",
    [LIFECYCLE_GROWN] = "LMWCP",
    [LIFECYCLE_SUSPENDED] = "LMWWW",
    [LIFECYCLE_RESUMED] = "LMWCP",
    [LIFECYCLE_LOADED] = "WMWCP",
    [LIFECYCLE_PRESS_LOAD] = "LLLCP",
    [LIFECYCLE_PRESS_PLAY] = "LMPCP",
    [LIFECYCLE_PRESS_PLAY_TIMED] = "LMCCP",
    [LIFECYCLE_MENU_OPENED] = "LMMCP",
    [LIFECYCLE_MENU_CLOSED] = "LWWCP",
    [LIFECYCLE_COUNTDOWN_ENDED] = "LMWPP",
    [LIFECYCLE_PAUSE] = "LMWWW",
    [LIFECYCLE_PLAY_ENDED] = "LMWCW",
    [LIFECYCLE_QUIT] = "LMWWW",
    [LIFECYCLE_LOADED_TO_MENU] = "MMWCP",
    [LIFECYCLE_GRAPHICS_LOST] = "LMWWW",
    [LIFECYCLE_GRAPHICS_RESTORED] = "LMWCP",
};

static const uint32_t BEGINS[LIFECYCLE_EVENT_COUNT] = {
    [LIFECYCLE_FOCUS_LOST] = INTERRUPTION_UNFOCUSED,
    [LIFECYCLE_HIDDEN] = INTERRUPTION_HIDDEN,
    [LIFECYCLE_SHRUNK] = INTERRUPTION_TOO_SMALL,
    [LIFECYCLE_SUSPENDED] = INTERRUPTION_SUSPENDED,
    [LIFECYCLE_GRAPHICS_LOST] = INTERRUPTION_NO_GRAPHICS,
};

static const uint32_t ENDS[LIFECYCLE_EVENT_COUNT] = {
    [LIFECYCLE_FOCUS_GAINED] = INTERRUPTION_UNFOCUSED,
    [LIFECYCLE_SHOWN] = INTERRUPTION_HIDDEN,
    [LIFECYCLE_GROWN] = INTERRUPTION_TOO_SMALL,
    [LIFECYCLE_RESUMED] = INTERRUPTION_SUSPENDED,
    [LIFECYCLE_GRAPHICS_RESTORED] = INTERRUPTION_NO_GRAPHICS,
};

typedef struct Pair {
    Lifecycle before;
    LifecycleEvent event;
    Transition result;
} Pair;

static bool runs(Phase phase) {
    return phase == PHASE_COUNTDOWN || phase == PHASE_PLAYING;
}

// Leaves out the states that run while interrupted: test_sequences.c shows that none is reached.
static void assert_every_pair(bool (*holds)(Pair pair)) {
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        for (uint32_t set = 0; set < (runs(phase) ? 1U : INTERRUPTION_SETS); set++) {
            for (LifecycleEvent event = 0; event < LIFECYCLE_EVENT_COUNT; event++) {
                const Lifecycle before = {phase, set};
                const Transition result = lifecycle_step(before, event);
                if (!holds((Pair){before, event, result})) {
                    fail_msg("%s with interruptions %#x, event %d: %s with %#x, effects %#x",
                             lifecycle_phase_name(phase), set, (int)event,
                             lifecycle_phase_name(result.state.phase), result.state.interruptions,
                             result.effects);
                }
            }
        }
    }
}

static bool has(Pair pair, Effect effect) {
    return (pair.result.effects & effect) != 0;
}

static bool newly_interrupts(Pair pair) {
    return (BEGINS[pair.event] & ~pair.before.interruptions) != 0;
}

static bool stops_running(Pair pair) {
    return runs(pair.before.phase) && !runs(pair.result.state.phase);
}

static bool phase_is_right(Pair pair) {
    // While interrupted nobody is there to press anything, but the loader still finishes.
    const bool from_loader =
        pair.event == LIFECYCLE_LOADED || pair.event == LIFECYCLE_LOADED_TO_MENU;
    if (pair.before.interruptions != 0 && !from_loader) {
        return pair.result.state.phase == pair.before.phase;
    }
    return PHASE_LETTERS[pair.result.state.phase] == LEADS_TO[pair.event][pair.before.phase];
}

static void each_event_leads_to_the_phase_that_the_player_expects(void **state) {
    (void)state;
    for (LifecycleEvent event = 0; event < LIFECYCLE_EVENT_COUNT; event++) {
        assert_true(LEADS_TO[event] != NULL && strlen(LEADS_TO[event]) == PHASE_COUNT);
    }
    assert_every_pair(phase_is_right);
}

static bool interruptions_are_right(Pair pair) {
    const uint32_t expected = (pair.before.interruptions | BEGINS[pair.event]) & ~ENDS[pair.event];
    return pair.result.state.interruptions == expected;
}

static void an_interruption_begins_and_ends_only_by_its_own_events(void **state) {
    (void)state;
    assert_every_pair(interruptions_are_right);
}

static bool pausing_is_right(Pair pair) {
    const bool stop_play =
        newly_interrupts(pair) || stops_running(pair) || pair.event == LIFECYCLE_QUIT;
    const bool jingle_plays = pair.event == LIFECYCLE_PLAY_ENDED;
    return has(pair, EFFECT_SAVE) == stop_play && has(pair, EFFECT_DROP_INPUT) == stop_play &&
           has(pair, EFFECT_SILENCE) == (stop_play && !jingle_plays);
}

static void pausing_saves_drops_input_and_silences_all_but_a_jingle(void **state) {
    (void)state;
    assert_every_pair(pausing_is_right);
}

static bool halting_is_right(Pair pair) {
    const bool cut_off = pair.before.phase == PHASE_PLAYING && stops_running(pair) &&
                         pair.event != LIFECYCLE_PLAY_ENDED;
    return has(pair, EFFECT_HALT) == cut_off;
}

static void an_interrupted_run_gets_its_last_input(void **state) {
    (void)state;
    assert_every_pair(halting_is_right);
}

static bool leaving_is_right(Pair pair) {
    const bool quits = pair.event == LIFECYCLE_QUIT;
    const bool suspends = pair.event == LIFECYCLE_SUSPENDED && newly_interrupts(pair);
    return has(pair, EFFECT_EXIT) == quits && has(pair, EFFECT_FLUSH) == (quits || suspends);
}

static void quitting_and_suspending_wait_for_the_disk_and_only_quitting_exits(void **state) {
    (void)state;
    assert_every_pair(leaving_is_right);
}

static bool loading_is_right(Pair pair) {
    const bool enters_loading =
        pair.before.phase != PHASE_LOADING && pair.result.state.phase == PHASE_LOADING;
    const bool may_load = !lifecycle_is_running(pair.before) &&
                          pair.before.phase != PHASE_LOADING && pair.before.interruptions == 0;
    return enters_loading == (may_load && pair.event == LIFECYCLE_PRESS_LOAD);
}

static void loading_begins_exactly_when_it_is_asked_for_from_a_card_or_a_page(void **state) {
    (void)state;
    assert_every_pair(loading_is_right);
}

static bool redrawing_is_right(Pair pair) {
    const bool changed = pair.result.state.phase != pair.before.phase ||
                         pair.result.state.interruptions != pair.before.interruptions;
    return has(pair, EFFECT_REDRAW) == (changed && pair.event != LIFECYCLE_QUIT);
}

static void only_a_change_asks_for_a_frame(void **state) {
    (void)state;
    assert_every_pair(redrawing_is_right);
}

static void nothing_is_drawn_while_hidden_or_suspended(void **state) {
    (void)state;
    const uint32_t visible = INTERRUPTION_UNFOCUSED | INTERRUPTION_TOO_SMALL;
    for (uint32_t set = 0; set < INTERRUPTION_SETS; set++) {
        assert_int_equal(lifecycle_may_draw((Lifecycle){PHASE_WAITING, set}),
                         (set | visible) == visible);
    }
}

static void only_the_countdown_and_play_keep_frames_coming(void **state) {
    (void)state;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        assert_int_equal(lifecycle_is_running((Lifecycle){.phase = phase}), runs(phase));
    }
}

static void phases_have_the_names_that_scripts_rely_on(void **state) {
    (void)state;
    const char *const names[] = {"loading", "menu", "waiting", "countdown", "playing"};
    assert_int_equal(COUNT_OF(names), PHASE_COUNT);
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        assert_string_equal(lifecycle_phase_name(phase), names[phase]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_leads_to_the_phase_that_the_player_expects),
        cmocka_unit_test(an_interruption_begins_and_ends_only_by_its_own_events),
        cmocka_unit_test(pausing_saves_drops_input_and_silences_all_but_a_jingle),
        cmocka_unit_test(an_interrupted_run_gets_its_last_input),
        cmocka_unit_test(quitting_and_suspending_wait_for_the_disk_and_only_quitting_exits),
        cmocka_unit_test(loading_begins_exactly_when_it_is_asked_for_from_a_card_or_a_page),
        cmocka_unit_test(only_a_change_asks_for_a_frame),
        cmocka_unit_test(nothing_is_drawn_while_hidden_or_suspended),
        cmocka_unit_test(only_the_countdown_and_play_keep_frames_coming),
        cmocka_unit_test(phases_have_the_names_that_scripts_rely_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
