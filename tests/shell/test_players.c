// Players, their tickets and their prizes.

#include "headless/driver.h"

#include "boardwalk/games/gallery.h"
#include "boardwalk/settings/profiles.h"

#include <stdlib.h>

static int32_t tickets(void) {
    return (int32_t)strtol(widget("Tickets")->value.text, NULL, 10);
}

// The first release was left in a game.
static void start_with_old_records(Scratch *scratch) {
    scratch_fill(scratch, FIXTURES "/format-1");
    start(scratch, (ShellOptions){0});
    choose("Back to the pier");
    run_for(SECOND);
}

static void someone_who_plays_alone_meets_no_chooser(void **state) {
    start(*state, (ShellOptions){0});
    assert_true(widget("Shooting Gallery")->focused);
    press(KEY_ENTER);
    run_for(SECOND);
    press(KEY_ENTER);
    assert_true(headless.is_playing);
    quit();
    assert_false(scratch_has(*state, "players"));
}

static void a_new_player_starts_afresh_and_the_first_loses_nothing(void **state) {
    Scratch *scratch = *state;
    start_with_old_records(scratch);
    const Phrase booth = widget("Shooting Gallery")->value;
    const Phrase first = widget("Players")->value;
    choose("Players");
    choose("New player");
    type("  ");
    assert_true(shows("OK"));
    type("Zoë");
    assert_string_equal(widget("Players")->value.text, "Zoë");
    assert_string_equal(widget("Shooting Gallery")->value.text, "Play. ");
    choose("Shooting Gallery");
    run_for(SECOND);
    press(KEY_ENTER);
    quit_for_now(scratch);
    const Path folder = profile_folder(&scratch->folder, 2);
    SaveGame save = load_save(scratch, &folder, GALLERY_GAME.rules);
    assert_true(run_in_progress(&save.run));
    assert_string_equal(save.run.player, "Zoë");
    save_game_destroy(&save);

    // The option holds for one run.
    start(scratch, (ShellOptions){.player = "player 1"});
    quit_for_now(scratch);
    start(scratch, (ShellOptions){0});
    choose("Back to the pier");
    run_for(SECOND);
    choose("Players");
    choose("Remove me");
    choose("Remove");
    run_for(SECOND);
    assert_string_equal(widget("Players")->value.text, first.text);
    assert_string_equal(widget("Shooting Gallery")->value.text, booth.text);
    quit();
}

static void a_finger_enters_a_name_and_a_pad_chooses_one(void **state) {
    start(*state, (ShellOptions){0});
    tap("Players");
    tap("New player");
    tap("J");
    tap("O");
    tap("OK");
    run_for(SECOND);
    assert_string_equal(widget("Players")->value.text, "JO");
    while (!widget("Players")->focused) {
        push_button(PAD_LEFT);
    }
    push_button(PAD_A);
    push_button(PAD_UP);
    push_button(PAD_A);
    run_for(SECOND);
    assert_string_equal(widget("Players")->value.text, "Player 1");
    quit();
}

static void old_records_pay_once_and_a_prize_is_paid_for_once(void **state) {
    Scratch *scratch = *state;
    start_with_old_records(scratch);
    choose("Prize Shelf");
    const int32_t earned = tickets();
    assert_true(earned >= 15);
    assert_string_equal(widget("Teddy")->value.text, "Yours");
    choose("Solid Gold");
    assert_false(shows("Buy it"));
    press(KEY_ESCAPE);
    choose("Beach Ball");
    choose("Buy it");
    quit_for_now(scratch);

    start(scratch, (ShellOptions){0});
    choose("Prize Shelf");
    assert_string_equal(widget("Beach Ball")->value.text, "In use");
    choose("Beach Ball");
    choose("Put it away");
    choose("Beach Ball");
    choose("Use it");
    assert_int_equal(tickets(), earned - 15);
    quit();
}

static void a_backup_is_exported_and_comes_back_as_a_new_player(void **state) {
    Scratch *scratch = *state;
    start_with_old_records(scratch);
    const Phrase booth = widget("Shooting Gallery")->value;
    const Phrase first = widget("Players")->value;
    const Phrase shelf = widget("Prize Shelf")->value;
    tap("Players");
    tap("Export or import");
    tap("Export a backup");
    run_for(SECOND);
    assert_int_equal(scratch_count(scratch, "backups"), 1);

    choose("Players");
    choose("Export or import");
    push_button(PAD_DOWN);
    push_button(PAD_A);
    run_for(2 * SECOND);
    assert_string_not_equal(widget("Players")->value.text, first.text);
    assert_string_equal(widget("Shooting Gallery")->value.text, booth.text);
    assert_string_equal(widget("Prize Shelf")->value.text, shelf.text);
    quit();
}

static void a_dropped_backup_that_is_damaged_is_told_and_adds_nobody(void **state) {
    const Path file = scratch_path(*state, "a.Boardwalk");
    scratch_put(*state, "a.Boardwalk", "Boardwalk backup, format 1\n");
    start(*state, (ShellOptions){0});
    send((Event){.kind = EVENT_FILE_DROPPED, .path = file.text});
    run_for(SECOND);
    assert_contains(widget("Notice")->value.text, "a.Boardwalk: the file is cut short");
    assert_true(shows("Shooting Gallery"));
    quit();
    assert_false(scratch_has(*state, "players"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(someone_who_plays_alone_meets_no_chooser),
        scratch_test(a_new_player_starts_afresh_and_the_first_loses_nothing),
        scratch_test(a_finger_enters_a_name_and_a_pad_chooses_one),
        scratch_test(old_records_pay_once_and_a_prize_is_paid_for_once),
        scratch_test(a_backup_is_exported_and_comes_back_as_a_new_player),
        scratch_test(a_dropped_backup_that_is_damaged_is_told_and_adds_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
