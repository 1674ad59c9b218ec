#include "saving.h"
#include "seat.h"
#include "testing.h"

#include "app/labels.h"

#include <string.h>

static void only_a_score_that_enters_the_records_is_said_to_count(void **state) {
    Seat *seat = *state;
    const Run *run = &seat->booth.slot.run;
    for (int32_t mode = MODE_CLASSIC; mode <= MODE_SINGLE; mode++) {
        seat_new_mode(seat, 1, mode);
        seat_play(seat, 0.1);
        assert_null(strstr(label_stakes(run), "counts"));

        ((GalleryState *)run->state)->tallies[0].points = 100;
        booth_file_result(&seat->booth);
        assert_int_equal(saving_table(&seat->booth.slot, mode)->count, mode != MODE_SINGLE);
        assert_int_equal(strstr(label_stakes(run), "counts") != NULL, mode != MODE_SINGLE);
    }
}

static const char *purpose_of(const Seat *seat, Intent intent) {
    Card card = seat_card(seat);
    card_offer(&card, "Leave", intent);
    return label_purpose(&seat->booth, &card, (int32_t)card.overlay.choice_count - 1);
}

static void only_a_game_that_can_go_on_is_said_to_wait_or_to_be_saved(void **state) {
    Seat *seat = *state;
    seat_new_mode(seat, 1, MODE_SINGLE + 1);
    assert_string_equal(purpose_of(seat, INTENT_PIER), "to leave");
    assert_true(seat_play(seat, 1.0));
    assert_contains(purpose_of(seat, INTENT_PIER), "will wait");
    assert_false(seat_play(seat, 60.0));
    assert_string_equal(purpose_of(seat, INTENT_PIER), "to leave");
    assert_string_equal(purpose_of(seat, INTENT_QUIT), "to quit");

    seat_new_game(seat, 1, 1);
    assert_false(seat_play(seat, 60.0));
    assert_contains(purpose_of(seat, INTENT_PIER), "retry later");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        seat_test(only_a_score_that_enters_the_records_is_said_to_count),
        seat_test(only_a_game_that_can_go_on_is_said_to_wait_or_to_be_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
