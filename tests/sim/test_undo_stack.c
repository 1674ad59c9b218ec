#include "testing.h"

#include "boardwalk/sim/undo_stack.h"

#include <cJSON.h>

static UndoStack undo;

static int record_three_and_undo_two(void **state) {
    (void)state;
    undo.count = undo.done = 0;
    for (uint8_t move = 1; move <= 3; move++) {
        undo_stack_record(&undo, move);
    }
    assert_int_equal(undo_stack_undo(&undo), 3);
    assert_int_equal(undo_stack_undo(&undo), 2);
    return 0;
}

static void another_move_drops_what_could_be_redone(void **state) {
    (void)state;
    undo_stack_record(&undo, 9);
    assert_false(undo_stack_can_redo(&undo));
    assert_int_equal(undo_stack_undo(&undo), 9);
    assert_int_equal(undo_stack_undo(&undo), 1);
    assert_false(undo_stack_can_undo(&undo));
}

static void the_same_move_again_keeps_the_rest(void **state) {
    (void)state;
    undo_stack_record(&undo, 2);
    assert_int_equal(undo_stack_redo(&undo), 3);
}

static void a_full_stack_forgets_its_oldest_move(void **state) {
    (void)state;
    while (undo.count < UNDO_LIMIT) {
        undo_stack_record(&undo, 7);
    }
    undo_stack_record(&undo, 8);
    assert_int_equal(undo.moves[0], 7);
    assert_int_equal(undo_stack_undo(&undo), 8);
}

static void what_can_be_redone_is_saved(void **state) {
    (void)state;
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    undo_stack_sync(&writer, &undo);
    static UndoStack loaded;
    Archive reader = archive_reader(root, &(Error){0});
    undo_stack_sync(&reader, &loaded);
    cJSON_Delete(root);
    assert_false(reader.failed);
    assert_int_equal(undo_stack_redo(&loaded), 2);
    assert_int_equal(undo_stack_redo(&loaded), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(another_move_drops_what_could_be_redone, record_three_and_undo_two),
        cmocka_unit_test_setup(the_same_move_again_keeps_the_rest, record_three_and_undo_two),
        cmocka_unit_test_setup(a_full_stack_forgets_its_oldest_move, record_three_and_undo_two),
        cmocka_unit_test_setup(what_can_be_redone_is_saved, record_three_and_undo_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
