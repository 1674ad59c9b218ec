#include "testing.h"

#include "boardwalk/session/seating.h"

enum {
    MODEL = 7,
    OTHER_MODEL = 8,
};

static Controller pad(int32_t number) {
    return (Controller){.kind = CONTROLLER_PAD, .number = number};
}

static Party party_of(const PadList *pads) {
    Party party = {0};
    for (int32_t i = pads->count - 1; i >= 0; i--) {
        assert_true(seating_join(&party, pad(pads->pads[i].number), pads, false));
    }
    return party;
}

static void each_controller_gets_one_seat_until_there_are_none(void **state) {
    (void)state;
    const PadList pads = {{{MODEL, 5, true}}, 1};
    Party party = {0};
    seating_add(&party);
    assert_true(seating_join(&party, pad(5), &pads, true));
    assert_false(seating_join(&party, pad(5), &pads, true));
    assert_true(party.count == 1 && party.seats[0].gyro == GYRO_OWN);
    assert_true(seating_join(&party, (Controller){.kind = CONTROLLER_MOUSE}, &pads, true));
    assert_true(seating_join(&party, (Controller){.kind = CONTROLLER_TOUCH}, &pads, true));
    assert_true(
        seating_join(&party, (Controller){.kind = CONTROLLER_PHONE, .number = 2}, &pads, false));
    assert_int_equal(party.seats[3].gyro, GYRO_PHONE + 2);
    assert_false(seating_join(&party, (Controller){.kind = CONTROLLER_KEYBOARD}, &pads, true));
}

static void a_seat_that_nobody_took_is_left_out_except_of_turns(void **state) {
    (void)state;
    Party party = party_of(&(PadList){{{MODEL, 0, false}, {MODEL, 1, false}}, 2});
    seating_add(&party);
    assert_int_equal(seating_finish(party).count, 2);
    party.style = PARTY_TURNS;
    assert_int_equal(seating_finish(party).count, 3);
    assert_int_equal(seating_finish(party).seats[0].controller.kind, CONTROLLER_SHARED);
}

static void pads_go_back_to_their_own_players_by_model_in_any_order(void **state) {
    (void)state;
    Party party = party_of(&(PadList){{{MODEL, 0, false}, {OTHER_MODEL, 1, false}}, 2});
    assert_true(seating_miss_pads(&party, &(PadList){.count = 0}));
    seating_find_pads(&party, &(PadList){{{OTHER_MODEL, 0, false}, {MODEL, 1, false}}, 2});
    assert_int_equal(party_find(&party, pad(0)), 0);
    assert_int_equal(party_find(&party, pad(1)), 1);
}

static void like_pads_go_back_by_their_numbers_or_else_their_order(void **state) {
    (void)state;
    for (int32_t first = 2; first <= 4; first += 2) {
        Party party = party_of(&(PadList){{{MODEL, 4, false}, {MODEL, 5, false}}, 2});
        seating_miss_pads(&party, &(PadList){.count = 0});
        seating_find_pads(&party,
                          &(PadList){{{MODEL, first, false}, {MODEL, first + 1, false}}, 2});
        assert_int_equal(party_find(&party, pad(first)), 1);
        assert_int_equal(party_find(&party, pad(first + 1)), 0);
    }
}

static void a_spare_of_another_model_stands_in_only_when_it_is_lent(void **state) {
    (void)state;
    Party party = party_of(&(PadList){{{MODEL, 0, false}, {MODEL, 1, false}}, 2});
    const PadList pads = {{{MODEL, 1, false}, {OTHER_MODEL, 2, false}}, 2};
    seating_miss_pads(&party, &pads);
    seating_find_pads(&party, &pads);
    assert_int_equal(party_find_absent(&party), 1);
    assert_false(seating_lend_pad(&party, 1, &pads));
    assert_true(seating_lend_pad(&party, 2, &pads));
    assert_int_equal(party_find(&party, pad(2)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_controller_gets_one_seat_until_there_are_none),
        cmocka_unit_test(a_seat_that_nobody_took_is_left_out_except_of_turns),
        cmocka_unit_test(pads_go_back_to_their_own_players_by_model_in_any_order),
        cmocka_unit_test(like_pads_go_back_by_their_numbers_or_else_their_order),
        cmocka_unit_test(a_spare_of_another_model_stands_in_only_when_it_is_lent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
