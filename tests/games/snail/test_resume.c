#include "archiving.h"
#include "players/snail_bot.h"
#include "players/snail_rig.h"

#include "boardwalk/base/memory.h"

#include <cJSON.h>

#include <string.h>

static void play_at_random(Run *run, uint64_t seed, int32_t commands) {
    Random random = {seed};
    for (int32_t i = 0; i < commands; i++) {
        const SnailCommand command = snail_rig_random_command(&random);
        run_apply(run, &command);
    }
}

static void saved_at_any_tick_and_loaded_a_run_stays_equal(void **state) {
    Run *run = *state;
    Run copy = run_create(run->rules);
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        snail_rig_begin(run, seed, seed % 2 == 0 ? SNAIL_TOUR : SNAIL_ENDLESS);
        snail_bot_play(run, SNAIL_BOT_SLOW, random_below(&random, 90 * TICKS_PER_SECOND));
        play_at_random(run, seed, random_below(&random, 5 * TICKS_PER_SECOND));
        archiving_copy(&copy, run);
        assert_memory_equal(copy.content, run->content, run->rules->content_size);
        assert_int_equal(snail_game_of(&copy).state->pearls_left,
                         snail_game_of(run).state->pearls_left);

        memset(copy.scratch, (int)seed + 1, run->rules->scratch_size);
        play_at_random(run, seed, 20 * TICKS_PER_SECOND);
        play_at_random(&copy, seed, 20 * TICKS_PER_SECOND);
        assert_true(archiving_hash(&copy) == archiving_hash(run));
    }
    run_destroy(&copy);
}

static void a_replay_of_a_whole_game_verifies(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_begin(run, 7, SNAIL_ENDLESS);
    snail_bot_play(run, SNAIL_BOT_HUMAN, 300 * TICKS_PER_SECOND);
    play_at_random(run, 7, 200 * TICKS_PER_SECOND);
    assert_true(now->level > 0 && run_stage(run) == RUN_OVER);

    Run replay = run_create(run->rules);
    run_copy(&replay, run);
    run_rewind(&replay);
    while (!run_has_caught_up(&replay, run)) {
        assert_true(run_follow(&replay, run));
    }
    assert_int_equal(snail_game_of(&replay).state->score, now->score);
    run_destroy(&replay);
}

static void a_save_holds_only_the_bytes_in_use(void **state) {
    Run *run = *state;
    snail_rig_begin(run, 1, SNAIL_ENDLESS);
    cJSON *root = archiving_save(run);
    char *text = cJSON_PrintUnformatted(root);
    assert_between(strlen(text), 1, 20000);
    cJSON_free(text);
    cJSON_Delete(root);
}

static void assert_refused(Run *run, const char *complaint) {
    const Error error = archiving_load(run, archiving_save(run));
    assert_contains(error.message, complaint);
}

static void a_save_with_anything_in_a_wall_is_refused(void **state) {
    Run *run = *state;
    snail_rig_begin(run, 1, SNAIL_TOUR)->snail.mover.square = (Square){0, 0};
    assert_refused(run, "run.state.snail is in a wall");
    snail_rig_begin(run, 1, SNAIL_TOUR)->squids[1].mover =
        (Mover){.square = {1, 1}, .facing = HEADING_UP, .progress = 1};
    assert_refused(run, "run.state.squids[1] is in a wall");
    snail_rig_begin(run, 1, SNAIL_ENDLESS)->generated.layout.pearls[0] = 0;
    assert_refused(run, "run.state.maze has something in a wall");
}

// False if there are not that many numbers.
static bool change_number(cJSON *root, int32_t index, double value) {
    cJSON *stack[ARCHIVE_MAX_DEPTH] = {root};
    for (int32_t depth = 0; depth >= 0 && index >= 0;) {
        cJSON *item = stack[depth];
        if (item == NULL) {
            depth--;
            continue;
        }
        if (cJSON_IsNumber(item) && index-- == 0) {
            item->valuedouble = value;
        }
        stack[depth] = item->next;
        stack[++depth] = item->child;
    }
    return index < 0;
}

static void a_save_with_any_number_changed_is_refused_or_plays_on_and_saves_again(void **state) {
    static const double VALUES[] = {0, 3, 999999999};
    Run *run = *state;
    Run copy = run_create(run->rules);
    snail_rig_begin(run, 1, SNAIL_ENDLESS);
    ((SnailContent *)run->content)->map_count = 1;
    ((SnailContent *)run->content)->difficulty_count = 1;
    snail_bot_play(run, SNAIL_BOT_SLOW, 20 * TICKS_PER_SECOND);
    bool changed = true;
    int32_t refused = 0;
    int32_t played = 0;
    for (size_t i = 0; changed; i++) {
        cJSON *root = archiving_save(run);
        changed =
            change_number(root, (int32_t)(i / COUNT_OF(VALUES)), VALUES[i % COUNT_OF(VALUES)]);
        if (archiving_load(&copy, root).message[0] == '\0') {
            play_at_random(&copy, i, 5 * TICKS_PER_SECOND);
            archiving_copy(&copy, &copy);
            played++;
        } else {
            refused++;
        }
    }
    // The save has some eighty numbers, and about half of the changes are out of range.
    assert_true(played > 50);
    assert_true(refused > 50);
    run_destroy(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snail_test(saved_at_any_tick_and_loaded_a_run_stays_equal),
        snail_test(a_replay_of_a_whole_game_verifies),
        snail_test(a_save_holds_only_the_bytes_in_use),
        snail_test(a_save_with_anything_in_a_wall_is_refused),
        snail_test(a_save_with_any_number_changed_is_refused_or_plays_on_and_saves_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
