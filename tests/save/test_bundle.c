#include "scratch.h"
#include "testing.h"

#include "boardwalk/save/bundle.h"
#include "save/gzip.h"

#include <inttypes.h>
#include <string.h>

static void expect_file(Source source, const char *path, const char *content, size_t size) {
    Bytes bytes = {0};
    Error error;
    assert_true(source.read(source.context, path, &bytes, &error));
    assert_int_equal(bytes.size, size);
    assert_memory_equal(bytes.data, content, size + 1);
    bytes_free(&bytes);
}

// Reads a map and its tileset, and keeps a copy.
static uint64_t gather(Scratch *scratch, const char *map_name, const char *tiles) {
    const Path map = path_join(&scratch->folder, map_name);
    const Path tileset = path_join(&scratch->folder, "tiles");
    scratch_write(scratch, map_name, "a\0map", 5);
    scratch_write(scratch, "tiles", tiles, strlen(tiles));
    Bundle bundle = {0};
    Error error;
    const Source source = bundle_gather(&bundle, map.text);
    expect_file(source, map.text, "a\0map", 5);
    expect_file(source, tileset.text, tiles, strlen(tiles));
    const Path folder = bundle_folder(&scratch->folder);
    const Path path = bundle_path(&scratch->folder, bundle.hash);
    Bytes packed = {0};
    assert_true(bundle_encode(&bundle, &packed, &error) && folder_create(&folder, &error) &&
                file_write(&path, packed.data, packed.size, &error));
    bytes_free(&packed);
    const uint64_t hash = bundle.hash;
    bundle_free(&bundle);
    return hash;
}

static void a_copy_outlasts_a_change_to_the_files_which_is_told_from_a_move(void **state) {
    Scratch *scratch = *state;
    const uint64_t hash = gather(scratch, "map", "");
    assert_int_equal(gather(scratch, "moved", ""), hash);
    assert_int_not_equal(gather(scratch, "map", "changed"), hash);

    Bundle bundle = {0};
    Error error;
    assert_true(bundle_load(&bundle, &scratch->folder, hash, &error));
    const Source source = bundle_source(&bundle);
    expect_file(source, source.path, "a\0map", 5);
    expect_file(source, path_join(&scratch->folder, "tiles").text, "", 0);
    assert_false(source.read(source.context, "other", &(Bytes){0}, &error));
    bundle_free(&bundle);
}

static void a_copy_that_is_cut_short_anywhere_is_refused_or_lacks_a_file(void **state) {
    static const char WHOLE[] = "Boardwalk files, format 1\0map\0002\0hitiles\0003\0abc";
    Scratch *scratch = *state;
    const uint64_t hash = gather(scratch, "map", "");
    for (size_t size = 0; size < sizeof WHOLE; size++) {
        Bytes packed = {0};
        Bytes tiles = {0};
        Bundle bundle = {0};
        Error error;
        assert_true(gzip_pack(WHOLE, size, &packed, &error));
        scratch_write(scratch, phrase("saves/files/%016" PRIx64 ".gz", hash).text, packed.data,
                      packed.size);
        const bool read = bundle_load(&bundle, &scratch->folder, hash, &error) &&
                          bundle_source(&bundle).read(&bundle, "tiles", &tiles, &error);
        assert_int_equal(read, size == sizeof WHOLE - 1);
        bytes_free(&packed);
        bytes_free(&tiles);
        bundle_free(&bundle);
    }
}

static void bytes_that_are_added_stand_for_the_file(void **state) {
    Scratch *scratch = *state;
    const Path photo = path_join(&scratch->folder, "photo");
    scratch_write(scratch, "photo", "photo", 5);
    Bundle bundle = {0};
    const Source source = bundle_gather(&bundle, photo.text);
    assert_true(bundle_add(&bundle, photo.text, &(Bytes){(uint8_t[]){'p'}, 1, 0}, &(Error){0}));
    expect_file(source, photo.text, "p", 1);
    expect_file(bundle_source(&bundle), photo.text, "p", 1);
    bundle_free(&bundle);
}

static void a_named_file_is_found_in_another_letter_case_if_only_one_fits(void **state) {
    Scratch *scratch = *state;
    const Path map = path_join(&scratch->folder, "map");
    const Path art = path_join(&scratch->folder, "Art");
    const Path named = path_join(&scratch->folder, "art/tiles.PNG");
    Bundle bundle = {0};
    Error error;
    assert_true(folder_create(&art, &error));
    scratch_write(scratch, "map", "map", 3);
    scratch_write(scratch, "Art/Tiles.png", "one", 3);
    const Source source = bundle_gather(&bundle, map.text);
    expect_file(source, map.text, "map", 3);
    expect_file(source, named.text, "one", 3);
    expect_file(bundle_source(&bundle), named.text, "one", 3);
    assert_false(source.read(source.context, path_join(&art, "x").text, &(Bytes){0}, &error));
    assert_contains(error.message, "Art/x: cannot read");

    // The capital of the first letter has three bytes, and the small one two.
    scratch_write(scratch, "Art/ɐ-Möwe.png", "gull", 4);
    expect_file(source, path_join(&art, "Ɐ-MÖWE.png").text, "gull", 4);

    // Where letter case makes no difference, there can be no second file.
    if (!scratch_has(scratch, "Art/TILES.png")) {
        scratch_write(scratch, "Art/TILES.png", "two", 3);
        expect_file(source, path_join(&scratch->folder, "ART/TILES.png").text, "two", 3);
        assert_false(
            source.read(source.context, path_join(&art, "tiles.png").text, &(Bytes){0}, &error));
        assert_contains(error.message, "differ only in letter case");
    }
    bundle_free(&bundle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_copy_outlasts_a_change_to_the_files_which_is_told_from_a_move),
        scratch_test(a_copy_that_is_cut_short_anywhere_is_refused_or_lacks_a_file),
        scratch_test(bytes_that_are_added_stand_for_the_file),
        scratch_test(a_named_file_is_found_in_another_letter_case_if_only_one_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
