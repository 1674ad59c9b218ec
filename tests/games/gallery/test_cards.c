#include "canvas_rig.h"
#include "players/screen_rig.h"
#include "testing.h"

#include "games/gallery/rules/levels/goal.h"
#include "games/gallery/rules/progress.h"
#include "games/gallery/view/map/catalogue.h"
#include "games/gallery/view/view.h"

#include "boardwalk/screens/labels.h"

#include <string.h>

#define ONE_TARGET "'targets': [{'at': [0, 2, -2]}]"
#define AT_REST 10.0F

static void begin_stage(ScreenRig *rig, int32_t stage) {
    Run *run = &rig->game->session.save.run;
    run->options = midway_options(stage, DIFFICULTY_HARD);
    game_rig_new_mode(rig->game, run->id + 1, MODE_MIDWAY);
}

// Ends the level with so many points, and with its bonuses if it is `cleared`.
static void end_with(ScreenRig *rig, int32_t points, bool cleared) {
    Run *run = &rig->game->session.save.run;
    const World world = {run->content, run->state, run->events, 0};
    game_rig_play(rig->game, 0.1);
    world_stats(world)->points = points;
    goal_stop_clock(world, cleared);
    screen_rig_play(rig, 2.0);
}

static void win(ScreenRig *rig, Medal medal) {
    const Gallery gallery = game_rig_gallery(rig->game);
    end_with(rig, scoring_points_for_medal(gallery, gallery.state->level, medal),
             !gallery_is_midway(gallery));
    screen_rig_show_card(rig, AT_REST);
}

static const char *first_choice(const ScreenRig *rig) {
    return game_rig_card(rig->game).overlay.choices[0];
}

static void the_card_before_a_stage_shows_what_to_hit_and_keeps_the_secret(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(
        rig, "'gun': 'rifle', 'ammo': 6, 'seconds': 20, 'targets': ["
             "{'look': 'duck', 'count': 3, 'decoys': 1, 'at': [0, 2, -2], 'step': [1, 0, 0]},"
             "{'look': 'coin', 'optional': true, 'at': [0, 4, -2]}]");
    screen_rig_show_card(rig, AT_REST);
    assert_string_equal(screen_rig_read(rig, "Hit"), "duck");
    assert_string_equal(screen_rig_read(rig, "Don’t hit"), "bomb");
    assert_string_equal(screen_rig_read(rig, "gun"), "Rifle");
    assert_string_equal(screen_rig_read(rig, "limits"), "20 seconds   ·   6 shots");
    assert_string_equal(screen_rig_read(rig, "Silver"), "2,000");
    assert_contains(game_rig_card(rig->game).overlay.kicker.text, "The Hall");
    assert_contains(game_rig_card(rig->game).overlay.kicker.text, "Normal");
}

static void the_card_does_not_forbid_a_look_that_it_also_asks_for(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, "'targets': [{'look': 'duck', 'at': [0, 2, -2]},"
                          "{'look': 'duck', 'count': 2, 'decoys': 1, 'decoy_look': 'duck'},"
                          "{'look': 'duck', 'start': 5, 'effect': {'kind': 'penalty'}},"
                          "{'look': 'bomb', 'effect': {'kind': 'penalty'}}]");
    screen_rig_show_card(rig, AT_REST);
    assert_string_equal(screen_rig_read(rig, "Hit"), "duck");
    assert_string_equal(screen_rig_read(rig, "Don’t hit"), "bomb");
}

static void the_score_counts_up_and_then_the_medal_lands_and_sounds_once(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig,
                     "'seconds': 10, 'ammo': 2, 'lives': 1, 'secret': 'Look up.', " ONE_TARGET);
    end_with(rig, 700, true);
    const Sound *silver = gallery_sound_of_medal(rig->game->session.sounds, MEDAL_SILVER);
    int32_t fanfares = 0;
    screen_rig_show_card(rig, 0.05F);
    assert_string_equal(screen_rig_read(rig, "Score"), "0");
    assert_true(find_widget(&rig->canvas.widgets, "Retry")->focused);
    for (int32_t frame = 0; frame < 100; frame++) {
        assert_int_equal(screen_rig_count(rig, "medal"), fanfares);
        screen_rig_show_card(rig, 0.05F);
        fanfares += rig->feedback.cue_count > 0 && rig->feedback.cues[0].sound == silver;
    }
    assert_int_equal(fanfares, 1);
    assert_string_equal(screen_rig_read(rig, "Time left"), "+990");
    assert_string_equal(screen_rig_read(rig, "Shots left"), "+200");
    assert_string_equal(screen_rig_read(rig, "Lives left"), "+300");
    assert_string_equal(screen_rig_read(rig, "Score"), "2,190");
    assert_string_equal(screen_rig_read(rig, "medal"), "Silver!");
    assert_string_equal(screen_rig_read(rig, "standing"), "810 more for Gold.");
    assert_string_equal(screen_rig_read(rig, "secret"), "Secret: Look up.");
    assert_int_equal(screen_rig_count(rig, "Next stage"), 0);
}

static void the_result_says_what_penalties_cost_and_why_it_ended(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, "'seconds': 2, 'targets': [{'at': [0, 2, -2]},"
                          "{'stay': 1, 'escape': {'points': 500}}], 'triggers': [{'points': 300}]");
    screen_rig_play(rig, 4.0);
    screen_rig_show_card(rig, AT_REST);
    assert_string_equal(screen_rig_read(rig, "Points"), "300");
    assert_string_equal(screen_rig_read(rig, "Penalties"), "-300");
    assert_string_equal(screen_rig_read(rig, "Score"), "0");
    assert_contains(screen_rig_read(rig, "standing"), "Time ran out.");
}

static void a_result_that_is_loaded_has_no_ceremony(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, ONE_TARGET);
    end_with(rig, 1500, false);
    session_unload(&rig->game->session, QUALITY_LOW);
    game_rig_prepare(rig->game);
    screen_rig_show_card(rig, 0.05F);
    assert_string_equal(screen_rig_read(rig, "Score"), "1,500");
    screen_rig_show_card(rig, AT_REST);
    assert_int_equal(rig->feedback.cue_count, 0);
}

static void only_a_first_medal_opens_a_stage_and_a_win_leads_on(void **state) {
    ScreenRig *rig = *state;
    begin_stage(rig, 1);
    end_with(rig, 1, false);
    screen_rig_show_card(rig, AT_REST);
    assert_string_equal(screen_rig_read(rig, "medal"), "No medal");
    assert_string_equal(first_choice(rig), "Retry");
    assert_int_equal(screen_rig_count(rig, "opened"), 0);

    begin_stage(rig, 1);
    win(rig, MEDAL_BRONZE);
    assert_contains(screen_rig_read(rig, "opened"), catalogue_stage(STAGES_OPEN_AHEAD)->name);
    assert_contains(screen_rig_read(rig, "standing"), "A new best!");
    const Card card = game_rig_card(rig->game);
    assert_int_equal(card.intents[0], INTENT_START);
    assert_int_equal(card.starts[0].options.values[GALLERY_OPTION_STAGE], 2);
    assert_int_equal(card.starts[0].options.values[GALLERY_OPTION_DIFFICULTY], DIFFICULTY_HARD);

    begin_stage(rig, 1);
    win(rig, MEDAL_GOLD);
    assert_int_equal(screen_rig_count(rig, "opened"), 0);
}

static void the_last_stages_first_medal_leads_to_the_ending(void **state) {
    ScreenRig *rig = *state;
    begin_stage(rig, MIDWAY_STAGES - 1);
    win(rig, MEDAL_BRONZE);
    assert_int_equal(game_rig_card(rig->game).intents[0], INTENT_ENDING);
    begin_stage(rig, MIDWAY_STAGES - 1);
    win(rig, MEDAL_SILVER);
    assert_int_equal(game_rig_card(rig->game).intents[0], INTENT_START);
}

static void the_mix_counts_its_lives_and_ends_with_a_shelf_of_medals(void **state) {
    ScreenRig *rig = *state;
    game_rig_new_mode(rig->game, 1, MODE_MIX);
    win(rig, MEDAL_SILVER);
    assert_contains(screen_rig_read(rig, "lives"), "3 lives left");
    assert_int_equal(game_rig_card(rig->game).intents[0], INTENT_NEXT_LEVEL);
    for (int32_t lost = 0; lost < 3; lost++) {
        game_rig_prepare(rig->game);
        screen_rig_play(rig, 0.1);
        assert_contains(screen_rig_read(rig, "mix"),
                        phrase("%d of 12, %d", lost + 2, 3 - lost).text);
        win(rig, MEDAL_NONE);
    }
    assert_contains(screen_rig_read(rig, "lives"), "That costs a life.  0 lives left");
    assert_string_equal(first_choice(rig), "Final score");
    game_rig_prepare(rig->game);
    screen_rig_show_card(rig, AT_REST);
    assert_string_equal(game_rig_card(rig->game).overlay.title.text, "Out of Lives");
    assert_string_equal(screen_rig_read(rig, "Stage 1"), "Silver");
    assert_string_equal(screen_rig_read(rig, "Stage 4"), "None");
    assert_int_equal(screen_rig_count(rig, "Stage 5"), 0);
}

static void a_tour_that_is_won_shows_each_levels_prize(void **state) {
    ScreenRig *rig = *state;
    game_rig_new_game(rig->game, 1, 0);
    for (int32_t level = 0; level < TOUR_LEVELS; level++) {
        win(rig, level == 2 ? MEDAL_GOLD : MEDAL_BRONZE);
        game_rig_prepare(rig->game);
    }
    screen_rig_show_card(rig, AT_REST);
    assert_string_equal(screen_rig_read(rig, "Level 2"), "Bronze");
    assert_string_equal(screen_rig_read(rig, "Level 3"), "Gold");
    assert_null(game_rig_card(rig->game).overlay.emblem.image);
}

static void every_stages_cards_fit_without_scrolling(void **state) {
    ScreenRig *rig = *state;
    for (int32_t stage = 0; stage < MIDWAY_STAGES; stage += SWEEP_STEP) {
        begin_stage(rig, stage);
        screen_rig_show_card(rig, AT_REST);
        assert_near(rig->ui.scroll.max_offset, 0.0, 0.01);
        assert_true(screen_rig_read(rig, "Hit")[0] != '\0');
        win(rig, MEDAL_BRONZE);
        assert_near(rig->ui.scroll.max_offset, 0.0, 0.01);
    }
}

static void walk_is_listed_only_where_the_stage_walks(void **state) {
    ScreenRig *rig = *state;
    const GameSession *session = &rig->game->session;
    screen_rig_begin(rig, ONE_TARGET);
    assert_null(strstr(label_controls(session, &rig->game->settings, DEVICE_PAD).text, "Walk"));
    screen_rig_begin(rig, "'walks': true, " ONE_TARGET);
    assert_contains(label_controls(session, &rig->game->settings, DEVICE_PAD).text,
                    "Walk: Left stick");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_rig_test(the_card_before_a_stage_shows_what_to_hit_and_keeps_the_secret),
        screen_rig_test(the_card_does_not_forbid_a_look_that_it_also_asks_for),
        screen_rig_test(the_score_counts_up_and_then_the_medal_lands_and_sounds_once),
        screen_rig_test(the_result_says_what_penalties_cost_and_why_it_ended),
        screen_rig_test(a_result_that_is_loaded_has_no_ceremony),
        screen_rig_test(only_a_first_medal_opens_a_stage_and_a_win_leads_on),
        screen_rig_test(the_last_stages_first_medal_leads_to_the_ending),
        screen_rig_test(the_mix_counts_its_lives_and_ends_with_a_shelf_of_medals),
        screen_rig_test(a_tour_that_is_won_shows_each_levels_prize),
        screen_rig_test(every_stages_cards_fit_without_scrolling),
        screen_rig_test(walk_is_listed_only_where_the_stage_walks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
