// Whole data folders, opened as the program opens them. The first release played format-1-played:
//
//   range   260 on hard.ini, then easy.ini ten times, which pushed that out; easy.ini edited and
//           played once more; hard.ini in progress
//   snail   maze.tmx twice, cove.tmx once, and cove.tmx in progress
//   slide   dusk.png solved, sea.png in progress, and a third picture offered and declined

#include "saving.h"
#include "testing.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/scene/image.h"
#include "boardwalk/session/session_list.h"
#include "boardwalk/settings/settings_table.h"
#include "screens/file_tables.h"

#include <string.h>

#define PLAYED FIXTURES "/format-1-played"

enum {
    COPIES_IN_USE = 7,
};

static Settings settings;

static void open_all(Stalls *stalls, Scratch *scratch) {
    Error error;
    settings = settings_defaults();
    stalls_create(stalls, &settings, QUALITY_LOW);
    assert_true(
        stalls_open_saves(stalls, &scratch->folder, NULL, 0, scratch_warnings(scratch), &error));
    assert_string_equal(scratch->warnings, "");
    stalls_flush(stalls);
}

static void close_all(Stalls *stalls, const Scratch *scratch) {
    Error error = {0};
    stalls_destroy(stalls, &scratch->folder, &error);
    assert_string_equal(error.message, "");
}

static void play_a_second(Stall *stall, Scratch *scratch) {
    GameSession *session = &stall->session;
    session_load_history(session, &scratch->folder, scratch_warnings(scratch));
    session_prepare_custom(session, &scratch->folder, scratch_warnings(scratch));
    assert_string_equal(scratch->warnings, "");
    session_advance(session, &(Actions){0}, SECOND, &(Feedback){0});
    saver_submit(stall->saver, &session->save, true);
    saver_flush(stall->saver);
}

typedef struct Verifying {
    Scratch folder;
    int32_t count;
} Verifying;

static void verify_entry(void *context, const char *name) {
    Verifying *verifying = context;
    if (strstr(name, ".replay") != NULL) {
        assert_true(saving_verify(&verifying->folder, name) > 0);
        verifying->count++;
    } else if (name[0] != '.') {
        Verifying below = {.folder.folder = path_join(&verifying->folder.folder, name)};
        folder_list(&below.folder.folder, verify_entry, &below);
        verifying->count += below.count;
    }
}

static int32_t verify_all(const Scratch *scratch) {
    Verifying verifying = {.folder = *scratch};
    verify_entry(&verifying, "replays");
    return verifying.count;
}

static void every_run_of_the_first_release_goes_on_and_every_replay_verifies(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    const int32_t replays = verify_all(scratch);
    assert_int_equal(replays, 31);
    for (int32_t start = 0; start < 2; start++) {
        Stalls stalls = {0};
        open_all(&stalls, scratch);
        for (Stall *stall = stalls.list; stall < stalls.list + stalls.count; stall++) {
            const Run *run = &stall->session.save.run;
            const int32_t ticks = run->played_ticks;
            assert_true(run_in_progress(run));
            play_a_second(stall, scratch);
            const Path latest = replay_latest_path(&(Path){0}, run->rules);
            assert_int_equal(saving_verify(scratch, latest.text), ticks + TICKS_PER_SECOND);
        }
        close_all(&stalls, scratch);
    }
    assert_int_equal(verify_all(scratch), replays);
}

// Oldest first, as "name: best score, records of games".
static void expect_tables(Stalls *stalls, const char *game, const char *expected) {
    const GameSession *session = &stalls_find(stalls, game)->session;
    const Scoreboard *board = &session->save.board;
    const TableKey setup = table_key_of_run(&session->save.run);
    char listed[512] = "";
    for (int32_t place = 0; place < file_tables_count(board, &setup); place++) {
        const RecordTable *table = file_tables_at(board, &setup, place);
        text_append(listed, sizeof listed, "%s: %d, %d of %d; ",
                    file_tables_title(board, table, session->game->info->custom_files.noun).text,
                    table->records.entries[0].score, table->records.count, table->records.games);
        assert_int_equal(file_tables_place(board, &table->key), place);
    }
    assert_string_equal(listed, expected);
}

static uint64_t table_in_play(Stalls *stalls, const char *game) {
    return stalls_find(stalls, game)->session.save.run.custom.table_hash;
}

static void the_records_that_files_shared_are_sorted_and_a_lost_one_comes_back(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    for (int32_t start = 0; start < 2; start++) {
        Stalls stalls = {0};
        open_all(&stalls, scratch);
        // A row has the drill's name, and not its file's.
        expect_tables(&stalls, "range",
                      "Hard: 260, 1 of 1; Version 1 of easy.ini: 1140, 10 of 10; "
                      "Version 2 of easy.ini: 1840, 1 of 1; ");
        expect_tables(&stalls, "snail", "cove.tmx: 18490, 1 of 1; maze.tmx: 17140, 2 of 2; ");
        expect_tables(&stalls, "slide", "dusk.png: 28, 1 of 1; ");
        // Stored records go by these, so they may never change.
        assert_int_equal(table_in_play(&stalls, "range"), 0xE500610FE37140D8U);
        assert_int_equal(table_in_play(&stalls, "snail"), 0x7694644B5A8A6336U);
        assert_int_equal(session_featured_records(&stalls_find(&stalls, "slide")->session)->count,
                         0);
        close_all(&stalls, scratch);
    }
}

static void a_record_whose_file_cannot_be_told_stays_in_view(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    scratch_write(scratch, "replays/snail-own-1798606952364519429.replay", "", 0);
    Stalls stalls = {0};
    open_all(&stalls, scratch);
    expect_tables(&stalls, "snail",
                  "Other maps: 17140, 1 of 1; cove.tmx: 18490, 1 of 1; maze.tmx: 17140, 1 of 1; ");
    close_all(&stalls, scratch);
}

static CustomRun offer_picture(Scratch *scratch, uint8_t shade) {
    Image image = image_create(IMAGE_COLOR, 64, 64);
    memset(image.pixels, shade, (size_t)(64 * 64 * 4));
    Bytes png = {0};
    CustomRun offer = {0};
    Error error;
    assert_true(image_encode_png(&image, &png, &error));
    scratch_write(scratch, "photo.png", png.data, png.size);
    assert_true(custom_run_read(&offer, registry_find("slide"),
                                path_join(&scratch->folder, "photo.png").text, &(NewGameRequest){0},
                                &error));
    bytes_free(&png);
    image_free(&image);
    return offer;
}

static void take_picture(Stalls *stalls, Scratch *scratch, uint8_t shade) {
    CustomRun offer = offer_picture(scratch, shade);
    Stall *stall = stalls_find(stalls, "slide");
    // As when the picture in play is offered again, and the player then chooses a new game.
    stall_keep_copy(stall, &offer);
    stalls_take_offer(stalls, stall, &offer, &scratch->folder);
    assert_int_equal(stall->session.copy.hash, offer.run.custom.hash);
    custom_run_destroy(&offer);
}

static void a_copy_names_its_file_from_any_working_folder(void **state) {
    CustomRun offer = offer_picture(*state, 0);
    Path path;
    assert_true(path_from_text(bundle_source(&offer.copy).path, &path, &(Error){0}));
    assert_true(path_is_absolute(&path) && !path_is_absolute(&((Scratch *)*state)->folder));
    custom_run_destroy(&offer);
}

static void a_copy_stays_for_as_long_as_a_run_a_record_or_a_replay_names_it(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE + 1);
    Stalls stalls = {0};
    open_all(&stalls, scratch);
    CustomRun declined = offer_picture(scratch, 0);
    custom_run_destroy(&declined);
    close_all(&stalls, scratch);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE);

    // The latest replay names sea.png until another picture is played.
    open_all(&stalls, scratch);
    for (uint8_t shade = 1; shade <= 3; shade++) {
        take_picture(&stalls, scratch, shade);
        assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE + 1);
    }
    play_a_second(stalls_find(&stalls, "slide"), scratch);
    close_all(&stalls, scratch);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE);
}

static void no_copy_is_removed_while_a_replay_of_a_newer_version_may_name_it(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    Bytes replay = scratch_read(scratch, "replays/slide-latest.replay");
    scratch_write(scratch, "replays/range-recent/Mine.REPLAY", replay.data, replay.size);
    saving_edit(scratch, "replays/range-recent/Mine.REPLAY", "\"format\":", "\"format\":9");
    Stalls stalls = {0};
    open_all(&stalls, scratch);
    close_all(&stalls, scratch);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE + 1);
    bytes_free(&replay);
}

static void a_copy_that_cannot_be_written_is_told_of_shown_and_written_later(void **state) {
    Scratch *scratch = *state;
    const Path obstacle = bundle_folder(&scratch->folder);
    const Path saves = path_join(&scratch->folder, "saves");
    Error error;
    assert_true(folder_create(&saves, &error) && file_write(&obstacle, "", 0, &error));
    Stalls stalls = {0};
    open_all(&stalls, scratch);
    take_picture(&stalls, scratch, 1);
    play_a_second(stalls_find(&stalls, "slide"), scratch);
    assert_true(stalls_are_failing(&stalls, &error));
    assert_contains(error.message, "saves/files/");
    assert_contains(error.message, "cannot write");

    assert_true(file_remove(&obstacle, &error));
    stalls_check(&stalls);
    close_all(&stalls, scratch);
    open_all(&stalls, scratch);
    play_a_second(stalls_find(&stalls, "slide"), scratch);
    close_all(&stalls, scratch);
}

static void every_game_is_written_again_when_the_folder_is_removed(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    Stalls before = {0};
    open_all(&before, scratch);
    for (size_t i = 0; i < before.count; i++) {
        play_a_second(&before.list[i], scratch);
    }
    assert_false(stalls_take_news(&before).found_files_removed);
    folder_remove(&scratch->folder);
    play_a_second(&before.list[0], scratch);
    assert_true(stalls_take_news(&before).found_files_removed);
    stalls_store_again(&before);
    stalls_flush(&before);
    Error error = {0};
    stalls_are_failing(&before, &error);
    assert_string_equal(error.message, "");

    Stalls after = {0};
    open_all(&after, scratch);
    for (size_t i = 0; i < before.count; i++) {
        GameSession *was = &before.list[i].session;
        GameSession *is = &after.list[i].session;
        assert_int_equal(save_game_hash(&is->save), save_game_hash(&was->save));
        assert_int_equal(is->save.board.count, was->save.board.count);
        play_a_second(&after.list[i], scratch);
        assert_int_equal(is->history.count, was->history.count);
    }
    close_all(&before, scratch);
    close_all(&after, scratch);
}

static void the_removal_of_any_one_folder_is_noticed_and_made_good(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    Stalls stalls = {0};
    open_all(&stalls, scratch);
    play_a_second(stalls_find(&stalls, "range"), scratch);
    play_a_second(stalls_find(&stalls, "slide"), scratch);
    const char *const names[] = {"stats", "saves/files", "replays", "saves"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Path folder = path_join(&scratch->folder, names[i]);
        stalls_check(&stalls);
        stalls_flush(&stalls);
        stalls_take_news(&stalls);
        folder_remove(&folder);
        stalls_check(&stalls);
        stalls_flush(&stalls);
        assert_true(stalls_take_news(&stalls).found_files_removed);
        stalls_store_again(&stalls);
        stalls_flush(&stalls);
        assert_true(scratch_count(scratch, names[i]) > 0);
    }
    close_all(&stalls, scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_run_of_the_first_release_goes_on_and_every_replay_verifies),
        scratch_test(the_records_that_files_shared_are_sorted_and_a_lost_one_comes_back),
        scratch_test(a_record_whose_file_cannot_be_told_stays_in_view),
        scratch_test(a_copy_names_its_file_from_any_working_folder),
        scratch_test(a_copy_stays_for_as_long_as_a_run_a_record_or_a_replay_names_it),
        scratch_test(no_copy_is_removed_while_a_replay_of_a_newer_version_may_name_it),
        scratch_test(a_copy_that_cannot_be_written_is_told_of_shown_and_written_later),
        scratch_test(every_game_is_written_again_when_the_folder_is_removed),
        scratch_test(the_removal_of_any_one_folder_is_noticed_and_made_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
