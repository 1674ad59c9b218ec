#include "testing.h"

#include "shell/output/notices.h"

static void a_relative_data_folder_is_left_out_only_from_the_start_of_a_path(void **state) {
    (void)state;
    const Path folder = {"data"};
    Path whole = {"data/maps/b.tmx"};
    path_make_absolute(&whole);
    Notices notices = {.data_folder = &folder};
    warn(notices_warnings(&notices), "%s", "Not saved. data/maps/a.tmx");
    warn(notices_warnings(&notices), "%s", whole.text);
    warn(notices_warnings(&notices), "%s", "/mnt/data/maps/c.tmx");
    assert_string_equal(notices.waiting[0].text, "Not saved. maps/a.tmx");
    assert_string_equal(notices.waiting[1].text, "maps/b.tmx");
    assert_string_equal(notices.waiting[2].text, "/mnt/data/maps/c.tmx");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_relative_data_folder_is_left_out_only_from_the_start_of_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
