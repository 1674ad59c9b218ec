#include "archiving.h"
#include "players/game_rig.h"
#include "testing.h"

#include "games/gallery/rules/levels/pace.h"
#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/party_draw.h"
#include "games/gallery/view/bots/bot.h"

#include <string.h>

static Run begin(int32_t mode, int32_t players, uint64_t seed) {
    Run run = run_create(&GALLERY_RULES);
    run.options = game_options_default(GALLERY_OPTIONS);
    run.options.values[GALLERY_OPTION_PLAYERS] = players - MIN_PLAYERS;
    assert_true(run_begin(&run, 1, seed, mode, &(Error){0}));
    game_rig_seat_party(&run);
    return run;
}

static void keep_only(Run *run, PartyStage entry) {
    GalleryContent *content = run->content;
    content->level_count = 1;
    content->framings[0] = entry.framing;
    assert_true(midway_load_stage(&content->levels[0], entry.stage, &(Error){0}));
    run_rewind(run);
}

// Each seat fires and wanders by itself.
static void play_wildly(Run *run, Random *random, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks && run_stage(run) != RUN_OVER; tick++) {
        const GalleryState *state = run->state;
        GalleryCommand command = {0};
        for (int32_t seat = 0; seat < state->shooter_count; seat++) {
            GunCommand *gun = &command.guns[seat];
            gun->aim = state->shooters[seat].aim;
            gun->clicked = random_below(random, 40) == 0;
            if (gun->clicked) {
                gun->aim = (Aim){angle_from_degrees(random_between(random, -25.0F, 25.0F)),
                                 angle_from_degrees(random_between(random, -5.0F, 20.0F))};
                gun->click.aim = gun->aim;
            }
        }
        run_apply(run, &command);
    }
}

static void thirty_stages_or_more_serve_and_a_team_wins_each_within_the_view(void **state) {
    (void)state;
    PartyStages stages;
    assert_true(party_stages_load(&stages, &(Tuning){0}, &(Error){0}));
    assert_true(stages.count >= 30);
    for (int32_t i = 0; i < stages.count; i += SWEEP_STEP) {
        Run run = begin(MODE_COOP, MIN_PLAYERS + i % 3, 1);
        keep_only(&run, stages.list[i]);
        if (bot_play(&run, BOT_EXPERT, DEVICE_MOUSE).medal == MEDAL_NONE) {
            fail_msg("no medal on %s", MIDWAY_STAGE_IDS[stages.list[i].stage]);
        }
        assert_int_equal(run_stage(&run), RUN_OVER);
        run_destroy(&run);
    }
}

static void a_draw_has_no_stage_twice_and_the_seeds_reach_them_all(void **state) {
    (void)state;
    PartyStages stages;
    assert_true(party_stages_load(&stages, &(Tuning){0}, &(Error){0}));
    char seen[4096] = "";
    for (uint64_t seed = 0; seed < 100; seed++) {
        Run run = begin(MODE_VERSUS, MIN_PLAYERS, seed);
        const GalleryContent *content = run.content;
        assert_int_equal(content->level_count, 3);
        for (int32_t i = 0; i < content->level_count; i++) {
            const char *id = content->levels[i].id;
            assert_string_not_equal(id, content->levels[(i + 1) % 3].id);
            text_append(seen, sizeof seen, "%s", strstr(seen, id) == NULL ? id : "");
        }
        run_destroy(&run);
    }
    for (int32_t i = 0; i < stages.count; i++) {
        assert_contains(seen, MIDWAY_STAGE_IDS[stages.list[i].stage]);
    }
}

static void only_a_gun_that_fires_scores(void **state) {
    (void)state;
    for (int32_t firing = 0; firing < MAX_PLAYERS; firing++) {
        Run run = begin(MODE_VERSUS, MAX_PLAYERS, 122);
        GalleryCommand command = {0};
        command.guns[firing] =
            (GunCommand){.aim = gallery_of(&run).state->shooters[1].aim, .fire_held = true};
        for (int32_t tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            run_apply(&run, &command);
        }
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            const Standing standing = run_standing(&run, seat);
            assert_int_equal(standing.score > 0, seat == firing);
            assert_int_equal(standing.shots > 0, seat == firing);
        }
        run_destroy(&run);
    }
}

static void a_handicap_adds_to_its_players_score_and_changes_no_play(void **state) {
    (void)state;
    Run even = begin(MODE_VERSUS, 2, 5);
    Run helped = begin(MODE_VERSUS, 2, 5);
    helped.party.seats[1].handicap_percent = 100;
    bot_play(&even, BOT_EXPERT, DEVICE_MOUSE);
    bot_play(&helped, BOT_EXPERT, DEVICE_MOUSE);
    assert_int_equal(archiving_state_hash(&helped), archiving_state_hash(&even));
    assert_true(run_standing(&even, 1).score > 0);
    assert_int_equal(run_standing(&helped, 1).score, 2 * run_standing(&even, 1).score);
    assert_int_equal(run_standing(&helped, 0).score, run_standing(&even, 0).score);
    run_destroy(&even);
    run_destroy(&helped);
}

static void a_larger_team_meets_quicker_and_smaller_targets(void **state) {
    (void)state;
    float speed = 1.0F;
    float size = 1.0F;
    for (int32_t players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        Run run = begin(MODE_COOP, players, 1);
        assert_true(pace_speed(gallery_of(&run)) > speed && pace_size(gallery_of(&run)) < size);
        speed = pace_speed(gallery_of(&run));
        size = pace_size(gallery_of(&run));
        run_destroy(&run);
    }
}

static void a_party_saved_at_any_tick_plays_on_like_one_never_saved(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed += SWEEP_STEP) {
        Random random = {seed};
        Run run = begin(seed % 2 == 0 ? MODE_VERSUS : MODE_COOP, 2 + (int32_t)(seed % 3), seed);
        Run loaded = run_create(run.rules);
        play_wildly(&run, &random, random_below(&random, 60 * TICKS_PER_SECOND));
        archiving_copy(&loaded, &run);
        Random same = random;
        play_wildly(&run, &random, 10 * TICKS_PER_SECOND);
        play_wildly(&loaded, &same, 10 * TICKS_PER_SECOND);
        assert_int_equal(archiving_state_hash(&loaded), archiving_state_hash(&run));
        run_destroy(&run);
        run_destroy(&loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thirty_stages_or_more_serve_and_a_team_wins_each_within_the_view),
        cmocka_unit_test(a_draw_has_no_stage_twice_and_the_seeds_reach_them_all),
        cmocka_unit_test(only_a_gun_that_fires_scores),
        cmocka_unit_test(a_handicap_adds_to_its_players_score_and_changes_no_play),
        cmocka_unit_test(a_larger_team_meets_quicker_and_smaller_targets),
        cmocka_unit_test(a_party_saved_at_any_tick_plays_on_like_one_never_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
