// Whole data folders, opened as the program opens them. The first release played format-1-played:
//
//   range   260 on hard.ini, then easy.ini ten times, which pushed that out; easy.ini edited and
//           played once more; hard.ini in progress
//   snail   maze.tmx twice, cove.tmx once, and cove.tmx in progress
//   slide   dusk.png solved, sea.png in progress, and a third picture offered and declined

#include "saving.h"
#include "testing.h"

#include "boardwalk/settings/profiles.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/games/registry.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/scene/image.h"
#include "boardwalk/session/session_list.h"
#include "boardwalk/settings/settings_table.h"
#include "screens/record_tables.h"

#include <string.h>

#define PLAYED FIXTURES "/format-1-played"

enum {
    COPIES_IN_USE = 7,
};

static Settings settings;

static void open_all(SessionList *sessions, Scratch *scratch) {
    Error error;
    settings = settings_defaults();
    *sessions = (SessionList){.data_folder = scratch->folder};
    sessions_create(sessions, FIRST_PROFILE, &settings, QUALITY_LOW);
    while (sessions->open_count < sessions->count) {
        assert_true(sessions_open_next(sessions, scratch_warnings(scratch), &error));
    }
    assert_string_equal(scratch->warnings, "");
    sessions_flush(sessions);
}

static void close_all(SessionList *sessions) {
    Error error = {0};
    sessions_destroy(sessions, &error);
    assert_string_equal(error.message, "");
}

static GameSession *find(SessionList *sessions, const char *id) {
    return sessions_find(sessions, registry_find(id));
}

static void play_a_second(GameSession *session, Scratch *scratch) {
    session_load_history(session, &scratch->folder, scratch_warnings(scratch));
    session_prepare(session);
    session_load_custom(session, &scratch->folder, scratch_warnings(scratch));
    session_prepare(session);
    assert_string_equal(scratch->warnings, "");
    session_advance(session, &(Actions){0}, SECOND, &(Feedback){0});
    saver_submit(session->saver, &session->save, true);
    saver_flush(session->saver);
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
        SessionList sessions;
        open_all(&sessions, scratch);
        for (GameSession *session = sessions.list; session < sessions.list + sessions.count;
             session++) {
            const Run *run = &session->save.run;
            const int32_t ticks = run->played_ticks;
            assert_true(run_in_progress(run));
            play_a_second(session, scratch);
            const Path latest = replay_latest_path(&(Path){0}, run->rules);
            assert_int_equal(saving_verify(scratch, latest.text), ticks + TICKS_PER_SECOND);
        }
        close_all(&sessions);
    }
    assert_int_equal(verify_all(scratch), replays);
}

// Oldest first, as "name: best score, records of games".
static void expect_tables(SessionList *sessions, const char *game, const char *expected) {
    const GameSession *session = find(sessions, game);
    const Scoreboard *board = &session->save.board;
    const TableKey setup = table_key_of_run(&session->save.run);
    char listed[512] = "";
    for (int32_t place = 0; place < file_tables_count(board, &setup); place++) {
        const RecordTable *table = file_tables_at(board, &setup, place);
        text_append(
            listed, sizeof listed, "%s: %d, %d of %d; ",
            file_tables_title(board, table, session->game->info->custom_files.words.others).text,
            table->records.entries[0].score, table->records.count, table->records.games);
        assert_int_equal(file_tables_place(board, &table->key), place);
    }
    assert_string_equal(listed, expected);
}

static uint64_t table_in_play(SessionList *sessions, const char *game) {
    return find(sessions, game)->save.run.custom.table_hash;
}

static void the_records_that_files_shared_are_sorted_and_a_lost_one_comes_back(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    for (int32_t start = 0; start < 2; start++) {
        SessionList sessions;
        open_all(&sessions, scratch);
        // A row has the drill's name, and not its file's.
        expect_tables(&sessions, "range",
                      "Hard: 260, 1 of 1; Version 1 of easy.ini: 1140, 10 of 10; "
                      "Version 2 of easy.ini: 1840, 1 of 1; ");
        expect_tables(&sessions, "snail", "cove.tmx: 18490, 1 of 1; maze.tmx: 17140, 2 of 2; ");
        expect_tables(&sessions, "slide", "dusk.png: 28, 1 of 1; ");
        // Stored records go by these, so they may never change.
        assert_int_equal(table_in_play(&sessions, "range"), 0xE500610FE37140D8U);
        assert_int_equal(table_in_play(&sessions, "snail"), 0x7694644B5A8A6336U);
        assert_int_equal(featured_records(&find(&sessions, "slide")->save)->count, 0);
        close_all(&sessions);
    }
}

static void a_record_whose_file_cannot_be_told_stays_in_view(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    scratch_write(scratch, "replays/snail-own-1798606952364519429.replay", "", 0);
    SessionList sessions;
    open_all(&sessions, scratch);
    expect_tables(&sessions, "snail",
                  "Other maps: 17140, 1 of 1; cove.tmx: 18490, 1 of 1; maze.tmx: 17140, 1 of 1; ");
    close_all(&sessions);
}

static void read_picture(CustomRun *custom, Scratch *scratch, uint8_t shade) {
    Image image = image_create(IMAGE_COLOR, 64, 64);
    memset(image.pixels, shade, (size_t)(64 * 64 * 4));
    Bytes png = {0};
    Error error;
    assert_true(image_encode_png(&image, &png, &error));
    scratch_write(scratch, "photo.png", png.data, png.size);
    const Path photo = path_join(&scratch->folder, "photo.png");
    assert_true(custom_run_read(custom, registry_find("slide"), &photo, &(CropList){0},
                                &(NewGameRequest){0}, &error));
    bytes_free(&png);
    image_free(&image);
}

static void take_picture(SessionList *sessions, Scratch *scratch, uint8_t shade) {
    read_picture(&sessions->pending, scratch, shade);
    GameSession *session = find(sessions, "slide");
    // As when the picture in play is offered again, and the player then chooses a new game.
    sessions_take_pending_copy(sessions, session);
    sessions_take_pending(sessions, session, &(NewGameRequest){0});
    assert_int_equal(session->copy.hash, sessions->pending.run.custom.hash);
}

static void a_copy_names_its_file_from_any_working_folder(void **state) {
    CustomRun custom = {0};
    read_picture(&custom, *state, 0);
    Path path;
    assert_true(path_from_text(bundle_source(&custom.copy).path, &path, &(Error){0}));
    assert_true(path_is_absolute(&path) && !path_is_absolute(&((Scratch *)*state)->folder));
    custom_run_destroy(&custom);
}

static void a_copy_stays_for_as_long_as_a_run_a_record_or_a_replay_names_it(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE + 1);
    SessionList sessions;
    open_all(&sessions, scratch);
    read_picture(&sessions.pending, scratch, 0); // It is never taken.
    close_all(&sessions);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE);

    // The latest replay names sea.png until another picture is played.
    open_all(&sessions, scratch);
    for (uint8_t shade = 1; shade <= 3; shade++) {
        take_picture(&sessions, scratch, shade);
        assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE + 1);
    }
    play_a_second(find(&sessions, "slide"), scratch);
    close_all(&sessions);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE);
}

static void no_copy_is_removed_while_a_replay_of_a_newer_version_may_name_it(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    Bytes replay = scratch_read(scratch, "replays/slide-latest.replay");
    scratch_write(scratch, "replays/range-recent/Mine.REPLAY", replay.data, replay.size);
    saving_edit(scratch, "replays/range-recent/Mine.REPLAY", "\"format\":", "\"format\":9");
    SessionList sessions;
    open_all(&sessions, scratch);
    close_all(&sessions);
    assert_int_equal(scratch_count(scratch, "saves/files"), COPIES_IN_USE + 1);
    bytes_free(&replay);
}

static void a_copy_that_cannot_be_written_is_told_of_shown_and_written_later(void **state) {
    Scratch *scratch = *state;
    const Path obstacle = bundle_folder(&scratch->folder);
    const Path saves = path_join(&scratch->folder, "saves");
    Error error;
    assert_true(folder_create(&saves, &error) && file_write(&obstacle, "", 0, &error));
    SessionList sessions;
    open_all(&sessions, scratch);
    take_picture(&sessions, scratch, 1);
    play_a_second(find(&sessions, "slide"), scratch);
    assert_true(sessions_are_failing(&sessions, &error));
    assert_contains(error.message, "saves/files/");
    assert_contains(error.message, "cannot write");

    assert_true(file_remove(&obstacle, &error));
    sessions_check_files(&sessions);
    close_all(&sessions);
    open_all(&sessions, scratch);
    play_a_second(find(&sessions, "slide"), scratch);
    close_all(&sessions);
}

static void every_game_is_written_again_when_the_folder_is_removed(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    SessionList before;
    open_all(&before, scratch);
    for (size_t i = 0; i < before.count; i++) {
        play_a_second(&before.list[i], scratch);
    }
    assert_false(sessions_take_events(&before).found_files_removed);
    folder_remove(&scratch->folder);
    play_a_second(&before.list[0], scratch);
    assert_true(sessions_take_events(&before).found_files_removed);
    sessions_store_again(&before);
    sessions_flush(&before);
    Error error = {0};
    sessions_are_failing(&before, &error);
    assert_string_equal(error.message, "");

    SessionList after;
    open_all(&after, scratch);
    for (size_t i = 0; i < before.count; i++) {
        GameSession *was = &before.list[i];
        GameSession *is = &after.list[i];
        assert_int_equal(save_game_hash(&is->save), save_game_hash(&was->save));
        assert_int_equal(is->save.board.count, was->save.board.count);
        play_a_second(&after.list[i], scratch);
        assert_int_equal(is->history.count, was->history.count);
    }
    close_all(&before);
    close_all(&after);
}

static void the_removal_of_any_one_folder_is_noticed_and_made_good(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, PLAYED);
    SessionList sessions;
    open_all(&sessions, scratch);
    play_a_second(find(&sessions, "range"), scratch);
    play_a_second(find(&sessions, "slide"), scratch);
    const char *const names[] = {"stats", "saves/files", "replays", "saves"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Path folder = path_join(&scratch->folder, names[i]);
        sessions_check_files(&sessions);
        sessions_flush(&sessions);
        sessions_take_events(&sessions);
        folder_remove(&folder);
        sessions_check_files(&sessions);
        sessions_flush(&sessions);
        assert_true(sessions_take_events(&sessions).found_files_removed);
        sessions_store_again(&sessions);
        sessions_flush(&sessions);
        assert_true(scratch_count(scratch, names[i]) > 0);
    }
    close_all(&sessions);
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
