// The real fontconfig, with a folder of our own fonts in place of the machine's.

#include "scratch.h"
#include "testing.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/platform/fonts.h"

#include <stdlib.h>

static const Asset *install(Scratch *scratch, const char *path) {
    const Asset *font = asset_find(path);
    scratch_write(scratch, path_file_name(path), font->data, font->size);
    return font;
}

static void use_only(Scratch *scratch) {
    path_make_absolute(&scratch->folder);
    const LongText config = long_text(
        "<fontconfig><dir><![CDATA[%s]]></dir><cachedir><![CDATA[%s]]></cachedir></fontconfig>",
        scratch->folder.text, scratch_path(scratch, "cache").text);
    scratch_put(scratch, "fonts.conf", config.text);
    setenv("FONTCONFIG_FILE", scratch_path(scratch, "fonts.conf").text, 1);
}

static void only_the_files_that_have_a_character_are_offered(void **state) {
    install(*state, "third_party/fonts/Lato-Bold.ttf");
    const Asset *japanese = install(*state, "third_party/fonts/NotoSans-ja.otf");
    use_only(*state);
    const FontSource *source = fonts_of_system();
    FontFile file;
    assert_true(source->find(0x3042, 0, &file));
    assert_memory_equal(file.bytes, japanese->data, japanese->size);
    assert_int_equal(file.face, 0);
    assert_false(source->find(0x3042, 1, &file));
    assert_false(source->find(0x0E01, 0, &file));
    fonts_release();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_the_files_that_have_a_character_are_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
