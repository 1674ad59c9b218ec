#include "scratch.h"
#include "testing.h"

#include "boardwalk/save/resume_info.h"
#include "save/gzip.h"

#include <string.h>

#define FILE_NAME "place.json.gz"

static void resume_info_of_format_1_loads_and_is_stored_unchanged(void **state) {
    Scratch *scratch = *state;
    Bytes fixture = scratch_read(&(Scratch){.folder = {FIXTURES "/format-1"}}, FILE_NAME);
    scratch_write(scratch, FILE_NAME, fixture.data, fixture.size);
    bytes_free(&fixture);

    for (int32_t round = 0; round < 2; round++) {
        ResumeInfo info;
        Error error;
        assert_true(resume_info_load(&info, &scratch->folder, scratch_warnings(scratch)));
        assert_string_equal(info.game.text, "gallery");
        assert_string_equal(info.window.display_name.text, "Left");
        assert_true(
            placement_has_style(&info.window, (ScreenStyle){WINDOW_EXCLUSIVE, 800, 600, 32}));
        assert_memory_equal(&info.window.window, (&(Bounds){-1000, 100, 640, 480}), sizeof(Bounds));
        assert_true(resume_info_store(info, &scratch->folder, &error));
    }
}

static void a_damaged_file_is_set_aside_and_a_newer_one_left_alone(void **state) {
    Scratch *scratch = *state;
    ResumeInfo info;
    scratch_write(scratch, FILE_NAME, "", 0);
    assert_true(resume_info_load(&info, &scratch->folder, scratch_warnings(scratch)));
    assert_contains(scratch->warnings, FILE_NAME);
    assert_true(scratch_has(scratch, FILE_NAME ".damaged-1"));
    assert_false(info.window.has_position);

    const char *newer = "{\"format\":2}";
    Bytes packed = {0};
    Error error;
    assert_true(gzip_pack(newer, strlen(newer), &packed, &error));
    scratch_write(scratch, FILE_NAME, packed.data, packed.size);
    bytes_free(&packed);
    assert_false(resume_info_load(&info, &scratch->folder, scratch_warnings(scratch)));
    assert_true(scratch_has(scratch, FILE_NAME));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(resume_info_of_format_1_loads_and_is_stored_unchanged),
        scratch_test(a_damaged_file_is_set_aside_and_a_newer_one_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
