// What must hold for every tabletop game, whatever its rules.

#include "saving.h"
#include "table_player.h"
#include "testing.h"

#include "app/registry.h"

#include "boardwalk/save/settings_file.h"

enum {
    DEALS = 6,
    FUMBLES = 150,
};

static void deal_at_random(Booth *booth, Random *random) {
    Run *run = &booth->slot.run;
    const Rules *rules = run->rules;
    for (int32_t i = 0; i < picks_count(rules->picks); i++) {
        run->picks.values[i] = random_below(random, text_list_count(rules->picks[i].values));
    }
    const int32_t mode = random_below(random, text_list_count(rules->mode_ids));
    Error error;
    assert_true(run_begin(run, 1, (uint64_t)random_below(random, 1000),
                          rules_is_own_mode(rules, mode) ? 0 : mode, &error));
    booth_prepare(booth, (Progress){0});
}

static void expect_to_come_back(Scratch *scratch, Booth *booth) {
    saving_store(scratch, &booth->slot);
    Slot loaded = slot_create(booth->game->rules);
    assert_int_equal(slot_load(&loaded, &scratch->folder, SLOT_OWN, scratch_warnings(scratch)),
                     SLOT_LOADED);
    assert_int_equal(slot_hash(&loaded), slot_hash(&booth->slot));
    slot_destroy(&loaded);

    saving_write_replay(scratch, &booth->slot.run);
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), booth->slot.run.played_ticks);
}

static void any_play_is_saved_whole_and_replays(void **state) {
    const Settings settings = settings_defaults();
    Random random = {1};
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        Booth booth = booth_create(*game, &settings, QUALITY_LOW);
        for (int32_t deal = 0; (*game)->tabletop != NULL && deal < DEALS; deal++) {
            deal_at_random(&booth, &random);
            for (int32_t i = 0; i < FUMBLES; i++) {
                table_player_press(&booth, table_player_fumble(&random));
            }
            expect_to_come_back(*state, &booth);
        }
        booth_destroy(&booth);
    }
}

static void undoing_a_finished_game_leaves_its_records_replay_alone(void **state) {
    Scratch *scratch = *state;
    const Settings settings = settings_defaults();
    Booth booth = booth_create(registry_find("bubbles"), &settings, QUALITY_LOW);
    Error error;
    assert_true(run_begin(&booth.slot.run, 1, 1, 0, &error));
    booth_prepare(&booth, (Progress){0});
    Saver *saver = saving_start(scratch, &booth.slot);
    table_player_follow_hints(&booth, INT32_MAX);
    assert_true(saving_through(saver, &booth.slot, true));
    const int32_t length = booth.slot.run.played_ticks;

    booth_undo(&booth);
    table_player_press(&booth, (Gesture){.kind = GESTURE_TOOL, .code = ACTION_RETRY});
    assert_true(saving_through(saver, &booth.slot, true));
    assert_int_equal(saving_verify(scratch, "replays/bubbles-standard-1.replay"), length);
    saver_destroy(saver);
    booth_destroy(&booth);
}

static void every_choice_of_picks_has_a_table_of_records(void **state) {
    (void)state;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        const Rules *rules = (*game)->rules;
        assert_between(picks_count(rules->picks), 0, MAX_PICKS);
        for (int32_t mode = 0; rules->mode_ids[mode] != NULL; mode++) {
            const TableKey key = table_key(rules, mode, picks_usual(rules->picks), 0);
            assert_string_equal(key.mode, rules->mode_ids[mode]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_play_is_saved_whole_and_replays),
        scratch_test(undoing_a_finished_game_leaves_its_records_replay_alone),
        cmocka_unit_test(every_choice_of_picks_has_a_table_of_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
