#include "scratch.h"
#include "testing.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/session/received_files.h"

#include <string.h>

#define MAP_TEXT "{\"tilewidth\": 16}"

// `names` are separated by spaces. Returns the one that is opened, from the data folder on.
static Phrase receive(Scratch *scratch, const char *names, const char *text) {
    const Path folder = scratch_path(scratch, "given");
    Phrase list = phrase("%s", names);
    folder_remove(&folder);
    for (char *name = strtok(list.text, " "); name != NULL; name = strtok(NULL, " ")) {
        scratch_put(scratch, phrase("given/%s", name).text, text);
    }
    Path opened;
    Error error;
    if (!received_files_keep(&scratch->folder, &folder, &opened, scratch_warnings(scratch),
                             &error)) {
        return phrase("%s", error.message);
    }
    assert_true(file_exists(&opened));
    return phrase("%s", opened.text + strlen(scratch->folder.text) + 1);
}

static void the_file_that_a_game_plays_is_opened_from_that_games_folder(void **state) {
    static const char *const CASES[][3] = {
        {"Çim.JPG", "", "pictures/Çim.JPG"},
        {"b.png album/a.png", "", "pictures/a.png"},
        {"fast.ini", "", "drills/fast.ini"},
        {"a.json", "{}", "stages/a.json"},
        {"a.json", MAP_TEXT, "maps/a.json"},
        {"a.png a.tsx cove.tmx", "", "maps/cove/cove.tmx"},
        {"a.json z.tmj", MAP_TEXT, "maps/z/z.tmj"},
        {"art/a.png levels/bay.tmx", "", "maps/bay/levels/bay.tmx"},
        {"a.replay", "", "given/a.replay"},
        {"t.png t.tsx", "",
         "t.tsx is only part of a map. Choose a map together with its tilesets and their images."},
        {".DS_Store", "", "There is no file in that to open."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(receive(*state, CASES[i][0], CASES[i][1]).text, CASES[i][2]);
    }
    assert_true(scratch_has(*state, "pictures/b.png"));
    assert_true(scratch_has(*state, "maps/cove/a.tsx"));
    assert_true(scratch_has(*state, "maps/bay/art/a.png"));
}

static void a_name_that_is_taken_is_numbered_unless_the_file_is_the_same(void **state) {
    assert_string_equal(receive(*state, "a.ini", "one").text, "drills/a.ini");
    assert_string_equal(receive(*state, "a.ini", "two").text, "drills/a (2).ini");
    assert_string_equal(receive(*state, "a.ini", "two").text, "drills/a (2).ini");
    assert_true(scratch_holds_text(*state, "drills/a.ini", "one"));
    assert_string_equal(receive(*state, "a.tmx a.png", "one").text, "maps/a/a.tmx");
    assert_string_equal(receive(*state, "a.tmx a.png", "two").text, "maps/a (2)/a.tmx");
}

static void each_file_of_a_mixed_drop_is_kept_by_its_game_or_named(void **state) {
    Scratch *scratch = *state;
    assert_string_equal(receive(scratch, "a.boardwalk art.psd b.ini c.json d.tmx e.png", "").text,
                        "maps/d/d.tmx");
    assert_contains(scratch->warnings, "Left out: a.boardwalk and 1 more.");
    assert_true(scratch_has(scratch, "drills/b.ini") && scratch_has(scratch, "stages/c.json"));
    assert_int_equal(scratch_count(scratch, "maps/d"), 2);
    assert_string_equal(receive(scratch, "a.boardwalk b.boardwalk", "").text, "given/a.boardwalk");
    assert_contains(scratch->warnings, "Left out: b.boardwalk.");
}

static void tilesets_are_removed_with_the_last_of_their_maps(void **state) {
    const Scratch *scratch = *state;
    const Game *game = registry_find("snail");
    receive(*state, "a.tmx b.tmx a.png", "");
    receive(*state, "a.tmx", "");
    assert_true(received_files_remove(&scratch->folder, game, "a/a.tmx", &(Error){0}));
    assert_int_equal(scratch_count(scratch, "maps/a"), 2);
    assert_true(received_files_remove(&scratch->folder, game, "a/b.tmx", &(Error){0}));
    assert_int_equal(scratch_count(scratch, "maps"), 1);
    assert_true(scratch_has(scratch, "maps/a.tmx"));
}

static void a_bad_file_is_discarded_unless_another_may_need_it(void **state) {
    const Scratch *scratch = *state;
    const Game *game = registry_find("snail");
    const Path alone = scratch_path(scratch, receive(*state, "a.tmx", "").text);
    const Path among = scratch_path(scratch, receive(*state, "b.json c.json", MAP_TEXT).text);
    received_files_discard(&scratch->folder, game, &alone);
    received_files_discard(&scratch->folder, game, &among);
    assert_true(!file_exists(&alone) && file_exists(&among));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_file_that_a_game_plays_is_opened_from_that_games_folder),
        scratch_test(a_name_that_is_taken_is_numbered_unless_the_file_is_the_same),
        scratch_test(each_file_of_a_mixed_drop_is_kept_by_its_game_or_named),
        scratch_test(tilesets_are_removed_with_the_last_of_their_maps),
        scratch_test(a_bad_file_is_discarded_unless_another_may_need_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
