#include "testing.h"

#include "shell/output/notices.h"

static void a_relative_data_folder_is_left_out_only_from_the_start_of_a_path(void **state) {
    (void)state;
    const Path folder = {"data"};
    Path whole = {"data/maps/b.tmx"};
    path_make_absolute(&whole);
    Notices notices = {.data_folder = &folder};
    notices_show(&notices, "Not saved. data/maps/a.tmx");
    notices_show(&notices, whole.text);
    notices_show(&notices, "/mnt/data/maps/c.tmx");
    assert_string_equal(notices.waiting[0].message, "Not saved. maps/a.tmx");
    assert_string_equal(notices.waiting[1].message, "maps/b.tmx");
    assert_string_equal(notices.waiting[2].message, "/mnt/data/maps/c.tmx");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_relative_data_folder_is_left_out_only_from_the_start_of_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
