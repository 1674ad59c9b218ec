#include "players/game_rig.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/screens/labels.h"
#include "games/snail/rules/play.h"

#include <string.h>

static void only_a_score_that_enters_the_records_is_said_to_count(void **state) {
    GameRig *rig = *state;
    const Run *run = &rig->session.save.run;
    for (int32_t mode = MODE_CLASSIC; mode <= MODE_SINGLE; mode++) {
        game_rig_new_mode(rig, 1, mode);
        game_rig_play(rig, 0.1);
        assert_null(strstr(label_stakes(&rig->session), "counts"));

        ((GalleryState *)run->state)->level_stats[0].points = 100;
        session_submit_result(&rig->session);
        assert_int_equal(saving_table(&rig->session.save, mode)->count, mode != MODE_SINGLE);
        assert_int_equal(strstr(label_stakes(&rig->session), "counts") != NULL,
                         mode != MODE_SINGLE);
    }
}

static const char *purpose_of(const GameRig *rig, Intent intent) {
    Card card = game_rig_card(rig);
    card_add_choice(&card, "Leave", intent);
    return tr(label_purpose(&rig->session, &card, (int32_t)card.overlay.choice_count - 1));
}

static void only_a_game_that_can_go_on_is_said_to_wait_or_to_be_saved(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, MODE_SINGLE + 1);
    assert_string_equal(purpose_of(rig, INTENT_PIER), "leave");
    assert_true(game_rig_play(rig, 1.0));
    assert_contains(purpose_of(rig, INTENT_PIER), "will wait");
    assert_false(game_rig_play(rig, 60.0));
    assert_string_equal(purpose_of(rig, INTENT_PIER), "leave");
    assert_string_equal(purpose_of(rig, INTENT_QUIT), "quit");

    game_rig_new_game(rig, 1, 1);
    assert_false(game_rig_play(rig, 60.0));
    assert_contains(purpose_of(rig, INTENT_PIER), "retry later");
}

static void a_pause_after_the_last_life_promises_no_game_to_come_back_to(void **state) {
    const GameRig *rig = *state;
    GameSession session = session_create(registry_find("snail"), &rig->settings, QUALITY_LOW);
    Run *run = &session.save.run;
    assert_true(run_begin(run, 1, 1, SNAIL_TOUR, &(Error){0}));
    session_prepare(&session);
    while (((const SnailState *)run->state)->lives > 0) {
        run_apply(run, &(SnailCommand){0});
    }
    assert_true(run_in_progress(run));

    const ViewContext context = session_view_context(&session, DEVICE_KEYBOARD);
    Card card = {0};
    card_add_choice(&card, "Leave", INTENT_PIER);
    session.game->view->describe(session.view, &context, &card);
    assert_string_equal(tr(label_purpose(&session, &card, 0)), "leave");
    session_destroy(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        game_rig_test(only_a_score_that_enters_the_records_is_said_to_count),
        game_rig_test(only_a_game_that_can_go_on_is_said_to_wait_or_to_be_saved),
        game_rig_test(a_pause_after_the_last_life_promises_no_game_to_come_back_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
