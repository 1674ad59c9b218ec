#include "players/snail_rig.h"

#include <cJSON.h>

static const char *const TUBE[] = {"S..*        0.", NULL};

static void a_run_waits_at_its_break_and_then_gets_ready(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_begin(run, 1, SNAIL_TOUR);
    run_apply(run, &(SnailCommand){SNAIL_HALT, HEADING_NONE});
    assert_int_equal(run_stage(run), RUN_AT_BREAK);
    snail_rig_play(run, HEADING_NONE, SNAIL_READY_TICKS);
    assert_true(now->stage == SNAIL_READY && run_stage(run) == RUN_LIVE);
    snail_rig_play(run, HEADING_NONE, 1);
    assert_int_equal(now->stage, SNAIL_PLAYING);
}

static void the_last_pearl_leads_to_the_same_map_again_but_faster(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_draw(run, TUBE);
    const SnailGame game = snail_game_of(run);
    const int32_t squid_speed = snail_difficulty(game)->squid_speed;
    snail_rig_play(run, HEADING_RIGHT, 1);
    assert_int_equal(snail_rig_await(run, SNAIL_EVENT_COMPLETE).points, 1500);
    assert_int_equal(now->score, 3 * 10 + 50 + 1500);

    snail_rig_await(run, SNAIL_EVENT_NEW_LEVEL);
    assert_int_equal(run_stage(run), RUN_AT_BREAK);
    assert_true(now->level == 1 && now->pearls_left == 3 && now->snail.mover.square.x == 0);
    assert_true(snail_has_starfish(game, (Square){3, 0}));
    assert_int_equal(now->previous_stats.points, now->score);
    assert_true(snail_difficulty(game)->squid_speed > squid_speed);
}

static void a_lost_life_keeps_the_pearls_eaten_and_flows_on_by_itself(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_draw(run, TUBE);
    snail_rig_release(run, SQUID_CHASER, (Square){3, 0}, HEADING_LEFT);
    snail_rig_play(run, HEADING_RIGHT, 1);
    snail_rig_await(run, SNAIL_EVENT_CAUGHT);
    assert_true(now->stage == SNAIL_FAILED && now->lives == 2);
    while (now->stage != SNAIL_PLAYING) {
        snail_rig_play(run, HEADING_NONE, 1);
        assert_int_equal(run_stage(run), RUN_LIVE);
    }
    assert_true(now->pearls_left == 2 && !snail_has_pearl(snail_game_of(run), (Square){1, 0}));
    assert_true(now->snail.mover.square.x == 0 && now->squids[0].mode == SQUID_BURIED);

    snail_rig_play(run, HEADING_RIGHT, 1);
    assert_int_equal(snail_rig_await(run, SNAIL_EVENT_COMPLETE).points, 500);
}

static void the_third_lost_life_ends_the_game_and_leaves_a_record(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_begin(run, 1, SNAIL_TOUR);
    Record record = {0};
    assert_false(run->rules->result(run->content, now, &record));
    snail_rig_play(run, HEADING_LEFT, 1);
    for (int32_t i = 0; i < SNAIL_FIRST_LIVES; i++) {
        snail_rig_await(run, SNAIL_EVENT_CAUGHT);
    }
    snail_rig_await(run, SNAIL_EVENT_OVER);
    snail_rig_play(run, HEADING_LEFT, TICKS_PER_SECOND);
    assert_int_equal(run_stage(run), RUN_OVER);
    assert_true(run->rules->result(run->content, now, &record));
    assert_int_equal(record.score, 10 * record.stats[SNAIL_STAT_PEARLS]);
    assert_int_equal(record.stats[SNAIL_STAT_LEVEL], 1);
}

static void each_squid_on_one_starfish_is_worth_double(void **state) {
    Run *run = *state;
    static const char *const QUEUE[] = {"S*        0123#.", NULL};
    snail_rig_draw(run, QUEUE);
    for (int32_t i = 0; i < MAZE_MAX_SQUIDS; i++) {
        snail_rig_release(run, (SquidCharacter)i, (Square){3 + i, 0}, HEADING_RIGHT);
    }
    snail_rig_play(run, HEADING_RIGHT, 1);
    for (int32_t points = 200; points <= 1600; points *= 2) {
        assert_int_equal(snail_rig_await(run, SNAIL_EVENT_SQUID_EATEN).points, points);
    }
}

static void extra_lives_come_with_the_score_up_to_a_limit(void **state) {
    Run *run = *state;
    for (int32_t lives = SNAIL_MAX_LIVES - 1; lives <= SNAIL_MAX_LIVES; lives++) {
        SnailState *now = snail_rig_draw(run, TUBE);
        now->lives = lives;
        now->score = snail_game_of(run).content->points.extra_life_every - 10;
        snail_rig_play(run, HEADING_RIGHT, 1);
        snail_rig_await(run, SNAIL_EVENT_PEARL);
        assert_int_equal(snail_rig_saw(run, SNAIL_EVENT_EXTRA_LIFE), lives < SNAIL_MAX_LIVES);
        assert_int_equal(now->lives, SNAIL_MAX_LIVES);
    }
}

static void the_report_says_where_the_snail_is(void **state) {
    Run *run = *state;
    snail_rig_draw(run, TUBE);
    snail_rig_play(run, HEADING_RIGHT, 30);
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    run->rules->report(&writer, run->content, run->state);
    char *text = cJSON_PrintUnformatted(root);
    assert_string_equal(text, "{\"level\":1,\"score\":10,\"lives\":3,\"pearls_left\":2,"
                              "\"stage\":\"playing\",\"x\":1.25,\"y\":0,\"heading\":\"right\"}");
    cJSON_free(text);
    cJSON_Delete(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snail_test(a_run_waits_at_its_break_and_then_gets_ready),
        snail_test(the_last_pearl_leads_to_the_same_map_again_but_faster),
        snail_test(a_lost_life_keeps_the_pearls_eaten_and_flows_on_by_itself),
        snail_test(the_third_lost_life_ends_the_game_and_leaves_a_record),
        snail_test(each_squid_on_one_starfish_is_worth_double),
        snail_test(extra_lives_come_with_the_score_up_to_a_limit),
        snail_test(the_report_says_where_the_snail_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
