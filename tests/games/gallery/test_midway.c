#include "archiving.h"
#include "players/stage_rig.h"
#include "saving.h"
#include "testing.h"

#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/midway.h"

#include "boardwalk/base/assets.h"

#include <string.h>

#define STAGES_FOLDER "assets/gallery/stages/"

static void begin(Run *run, uint64_t seed, int32_t mode, int32_t stage) {
    Error error = {0};
    run->options = midway_options(stage, DIFFICULTY_NORMAL);
    run_begin(run, seed, seed, mode, &error);
    assert_string_equal(error.message, "");
}

static void play(Run *run, int32_t ticks) {
    for (int32_t i = 0; i < ticks && run_stage(run) != RUN_OVER; i++) {
        const GalleryCommand command = stage_rig_next_command(run);
        run_apply(run, &command);
    }
}

static void every_stage_file_is_in_the_midway(void **state) {
    (void)state;
    int32_t files = 0;
    for (const Asset *const *asset = EMBEDDED_ASSETS; *asset != NULL; asset++) {
        files += strncmp((*asset)->path, STAGES_FOLDER, strlen(STAGES_FOLDER)) == 0;
    }
    assert_int_equal(files, MIDWAY_STAGES);
    assert_int_equal(text_list_count(MIDWAY_STAGE_IDS), MIDWAY_STAGES);
}

static int32_t count_secrets(const Stage *stage) {
    int32_t count = 0;
    for (int32_t i = 0; i < stage->trigger_count; i++) {
        count += stage->triggers[i].finds_secret;
    }
    return count;
}

static void each_stage_is_in_its_venue_with_a_line_three_medals_and_a_secret(void **state) {
    Run *run = *state;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        begin(run, 1, MODE_MIDWAY, i);
        const Stage *stage = gallery_stage(gallery_of(run));
        const int32_t *medals = stage->medal_points;
        if ((int32_t)stage->venue != i / STAGES_PER_VENUE || stage->seconds < 15 ||
            stage->seconds > 60 || stage->hint[0] == '\0' || strchr(stage->hint, '\n') != NULL ||
            count_secrets(stage) != 1 || stage->secret[0] == '\0' || medals[MEDAL_BRONZE] == 0 ||
            medals[MEDAL_SILVER] == medals[MEDAL_BRONZE] ||
            medals[MEDAL_GOLD] == medals[MEDAL_SILVER]) {
            fail_msg("%s", stage->id);
        }
    }
}

static void there_are_over_twenty_mechanics_and_rides_and_walks(void **state) {
    Run *run = *state;
    Phrase mechanics[MIDWAY_STAGES];
    int32_t different = 0;
    int32_t rides = 0;
    int32_t walks = 0;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        begin(run, 1, MODE_MIDWAY, i);
        const Stage *stage = gallery_stage(gallery_of(run));
        mechanics[i] = phrase("%s", stage->mechanic);
        int32_t first = 0;
        while (!text_matches(mechanics[first].text, stage->mechanic)) {
            first++;
        }
        different += first == i;
        rides += stage->has_ride && stage->ride_to_z < stage->ride_from_z;
        walks += stage->walks && stage->venue != VENUE_HALL;
    }
    assert_true(different > 20 && rides > 0 && walks > 0);
}

// Through the files on disk, as after a kill.
static void a_stage_saved_at_a_random_tick_plays_on_to_the_same_ending(void **state) {
    Scratch *scratch = *state;
    Random random = {7};
    SaveGame save = save_game_create(&GALLERY_RULES);
    for (int32_t stage = 0; stage < MIDWAY_STAGES; stage++) {
        begin(&save.run, (uint64_t)stage, MODE_MIDWAY, stage);
        play(&save.run, 60 * TICKS_PER_SECOND);
        const uint64_t ending = archiving_state_hash(&save.run);
        const int32_t ticks = 1 + random_below(&random, save.run.played_ticks);
        run_rewind(&save.run);
        play(&save.run, ticks);
        saving_store(scratch, &save);
        SaveGame loaded = saving_load(scratch);
        play(&loaded.run, 60 * TICKS_PER_SECOND - ticks);
        if (archiving_state_hash(&loaded.run) != ending || !run_has_built_in_content(&loaded.run)) {
            fail_msg("%s, from tick %d", MIDWAY_STAGE_IDS[stage], ticks);
        }
        save_game_destroy(&loaded);
    }
    save_game_destroy(&save);
}

static void a_tower_saved_again_and_again_in_mid_collapse_falls_the_same_way(void **state) {
    Run *run = *state;
    uint64_t endings[2];
    for (size_t saves = 0; saves < COUNT_OF(endings); saves++) {
        stage_rig_begin(
            run, 1,
            "'gun': 'cannon', 'targets': [{'shape': 'cylinder', 'size': [0.3, 0.4, 0.3], "
            "'at': [0, 0, -4], 'pyramid': 10}]");
        stage_rig_fire_at(run, vector(0.1F, 1.0F, -4.0F), GALLERY_EVENT_HIT);
        for (int32_t step = 0; step < 12; step++) {
            assert_false(rigid_is_at_rest(&state_of(run)->bodies));
            if (saves == 1) {
                archiving_copy(run, run);
            }
            stage_rig_wait(run, 0.11);
        }
        endings[saves] = archiving_state_hash(run);
    }
    assert_true(endings[0] == endings[1] && state_of(run)->sets[0].downs > 10);
}

static void the_mix_draws_different_stages_and_in_time_all_but_the_first(void **state) {
    (void)state;
    uint64_t drawn = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        int32_t stages[MIX_LEVELS];
        midway_draw_mix(seed, stages);
        for (int32_t i = 0; i < MIX_LEVELS; i++) {
            assert_true(i == 0 || stages[i] > stages[i - 1]);
            drawn |= UINT64_C(1) << stages[i];
        }
    }
    assert_true(drawn == (UINT64_C(1) << MIDWAY_STAGES) - 2);
}

static void the_mix_ends_at_the_third_stage_without_a_medal(void **state) {
    Run *run = *state;
    begin(run, 3, MODE_MIX, 0);
    archiving_copy(run, run);
    assert_true(run_has_built_in_content(run));
    // A medal in every other stage.
    while (run_stage(run) != RUN_OVER && state_of(run)->tick < 100 * TICKS_PER_SECOND) {
        GalleryState *now = run->state;
        now->level_stats[now->level].points = now->level % 2 == 0 ? MAX_MEDAL_POINTS : 0;
        run_apply(run, &(GalleryCommand){0});
    }
    Record record = {0};
    assert_true(GALLERY_RULES.result(run->content, run->state, &record));
    assert_true(state_of(run)->level == 5 && state_of(run)->phase == LEVEL_LOST);
    assert_int_equal(record.stats[GALLERY_STAT_PROGRESS], 3);
}

static void a_secret_counts_at_once_and_a_score_and_medal_only_at_the_end(void **state) {
    Run *run = *state;
    Record record = {0};
    stage_rig_begin(run, 1,
                    "'targets': [{'at': [-1, 2, 0], 'step': [2, 0, 0], 'count': 2}], "
                    "'triggers': [{'when': 'streak', 'secret': true}]");
    stage_rig_shoot(run, 0);
    assert_int_equal(GALLERY_RULES.feats(run->content, run->state), FEAT_SECRET);
    assert_false(GALLERY_RULES.result(run->content, run->state, &record));
    stage_rig_shoot(run, 1);
    stage_rig_wait(run, 2.0);
    assert_true(GALLERY_RULES.result(run->content, run->state, &record));
    assert_int_equal(medal_of_record(&record, MODE_CUSTOM), MEDAL_SILVER);
    assert_int_equal(GALLERY_RULES.feats(run->content, run->state),
                     FEAT_SECRET | feat_of_medal(0, MEDAL_SILVER));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(every_stage_file_is_in_the_midway),
        stage_test(each_stage_is_in_its_venue_with_a_line_three_medals_and_a_secret),
        stage_test(there_are_over_twenty_mechanics_and_rides_and_walks),
        scratch_test(a_stage_saved_at_a_random_tick_plays_on_to_the_same_ending),
        stage_test(a_tower_saved_again_and_again_in_mid_collapse_falls_the_same_way),
        stage_test(the_mix_draws_different_stages_and_in_time_all_but_the_first),
        stage_test(the_mix_ends_at_the_third_stage_without_a_medal),
        stage_test(a_secret_counts_at_once_and_a_score_and_medal_only_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
