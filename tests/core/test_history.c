#include "testing.h"

#include "boardwalk/core/history.h"

#include <cJSON.h>

static History history;

static int record_three_and_undo_two(void **state) {
    (void)state;
    history.count = history.done = 0;
    for (uint8_t move = 1; move <= 3; move++) {
        history_record(&history, move);
    }
    assert_int_equal(history_undo(&history), 3);
    assert_int_equal(history_undo(&history), 2);
    return 0;
}

static void another_move_drops_what_could_be_redone(void **state) {
    (void)state;
    history_record(&history, 9);
    assert_false(history_can_redo(&history));
    assert_int_equal(history_undo(&history), 9);
    assert_int_equal(history_undo(&history), 1);
    assert_false(history_can_undo(&history));
}

static void the_same_move_again_keeps_the_rest(void **state) {
    (void)state;
    history_record(&history, 2);
    assert_int_equal(history_redo(&history), 3);
}

static void a_full_history_forgets_its_oldest_move(void **state) {
    (void)state;
    while (history.count < HISTORY_LIMIT) {
        history_record(&history, 7);
    }
    history_record(&history, 8);
    assert_int_equal(history.moves[0], 7);
    assert_int_equal(history_undo(&history), 8);
}

static void what_can_be_redone_is_saved(void **state) {
    (void)state;
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    history_sync(&writer, &history);
    static History loaded;
    Archive reader = archive_reader(root, &(Error){0});
    history_sync(&reader, &loaded);
    cJSON_Delete(root);
    assert_false(reader.failed);
    assert_int_equal(history_redo(&loaded), 2);
    assert_int_equal(history_redo(&loaded), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(another_move_drops_what_could_be_redone, record_three_and_undo_two),
        cmocka_unit_test_setup(the_same_move_again_keeps_the_rest, record_three_and_undo_two),
        cmocka_unit_test_setup(a_full_history_forgets_its_oldest_move, record_three_and_undo_two),
        cmocka_unit_test_setup(what_can_be_redone_is_saved, record_three_and_undo_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
