#include "saving.h"
#include "testing.h"

#include "games/slide/rules/play.h"
#include "games/slide/rules/solver/solver.h"

#include <cJSON.h>

#include <string.h>

static void begin(Run *run, int32_t side, uint64_t seed) {
    Error error;
    run->options.values[SLIDE_OPTION_SIZE] = side - SLIDE_MIN_SIDE;
    assert_true(run_begin(run, seed, seed, SLIDE_POSTCARDS, &error));
}

static SlideEvent act(Run *run, SlideCommandKind kind, int32_t cell) {
    run_apply(run, &(SlideCommand){.kind = kind, .cell = cell});
    return *(const SlideEvent *)run->events;
}

static void wait_ticks(Run *run, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        run_apply(run, &(SlideCommand){.is_tick = true});
    }
}

static void solve(Run *run, SlideCommandKind kind) {
    const SlideState *state = run->state;
    act(run, SLIDE_SCATTER, 0);
    while (!slide_is_solved(state)) {
        assert_int_equal(act(run, kind, solver_hint(&state->board)).kind, SLIDE_EVENT_PUSHED);
    }
}

static void every_shuffle_can_be_solved_and_is_far_from_it(void **context) {
    (void)context;
    static const int32_t LEAST_DISTANCE[] = {[3] = 14, [4] = 32, [5] = 63, [6] = 108};
    Run run = run_create(&SLIDE_RULES);
    const SlideState *state = run.state;
    for (int32_t i = 0; i < 2000; i++) {
        const int32_t side = SLIDE_MIN_SIDE + i % 4;
        begin(&run, side, (uint64_t)i);
        assert_true(board_is_valid(&state->board) && board_is_solvable(&state->board));
        assert_int_equal(state->board.gap, side * side - 1);
        assert_true(board_distance(&state->board) >= LEAST_DISTANCE[side]);
    }
    run_destroy(&run);
}

// People share ids, so this may change only with the version of the rules.
static void an_id_gives_the_same_board_everywhere(void **context) {
    (void)context;
    static const uint8_t TILES[] = {1, 5, 13, 8, 11, 6, 2, 9, 3, 7, 12, 10, 14, 4, 15, 0};
    Run run = run_create(&SLIDE_RULES);
    const SlideState *state = run.state;
    for (int32_t picture = 0; picture <= SLIDE_PICTURE_COUNT; picture++) {
        run.options.values[SLIDE_OPTION_PICTURE] = picture;
        begin(&run, 4, 30218);
        assert_string_equal(run_game_id(&run).text, "12-30218");
        assert_memory_equal(state->board.tiles, TILES, sizeof TILES);
        assert_true(picture == 0 || state->picture == picture - 1);
    }
    run_destroy(&run);
}

static void a_row_counts_each_tile_and_is_undone_as_one(void **context) {
    (void)context;
    Run run = run_create(&SLIDE_RULES);
    const SlideState *state = run.state;
    begin(&run, 4, 30218);
    assert_int_equal(act(&run, SLIDE_PUSH, 12).kind, SLIDE_EVENT_NONE);
    act(&run, SLIDE_SCATTER, 0);
    assert_int_equal(act(&run, SLIDE_PUSH, 5).kind, SLIDE_EVENT_BLOCKED);
    act(&run, SLIDE_PUSH, 12);
    assert_memory_equal(state->board.tiles + 12, ((uint8_t[]){0, 14, 4, 15}), 4);
    assert_int_equal(state->moves, 3);
    act(&run, SLIDE_UNDO, 0);
    assert_int_equal(state->moves, 0);
    assert_false(undo_stack_can_undo(&state->undo));
    run_destroy(&run);
}

typedef struct Snapshot {
    Board board;
    int32_t moves;
} Snapshot;

static void expect_snapshot(const SlideState *state, const Snapshot *snapshot) {
    assert_memory_equal(&state->board, &snapshot->board, sizeof(Board));
    assert_int_equal(state->moves, snapshot->moves);
}

static void undo_and_redo_restore_every_board_exactly(void **context) {
    (void)context;
    Run run = run_create(&SLIDE_RULES);
    const SlideState *state = run.state;
    Random random = {5};
    for (int32_t game = 0; game < 40; game++) {
        Snapshot trail[100] = {0};
        begin(&run, SLIDE_MIN_SIDE + game % 4, (uint64_t)game);
        act(&run, SLIDE_SCATTER, 0);
        while (state->undo.done < (int32_t)COUNT_OF(trail)) {
            trail[state->undo.done] = (Snapshot){state->board, state->moves};
            act(&run, SLIDE_PUSH, random_below(&random, board_cell_count(&state->board)));
        }
        for (size_t i = COUNT_OF(trail); i-- > 0;) {
            act(&run, SLIDE_UNDO, 0);
            expect_snapshot(state, &trail[i]);
        }
        for (size_t i = 1; i < COUNT_OF(trail); i++) {
            act(&run, SLIDE_REDO, 0);
            expect_snapshot(state, &trail[i]);
        }
    }
    run_destroy(&run);
}

static void only_a_solved_game_has_a_result_and_its_clock_ran_only_while_sliding(void **context) {
    (void)context;
    Run run = run_create(&SLIDE_RULES);
    const SlideState *state = run.state;
    Record record = {0};
    begin(&run, 3, 1);
    wait_ticks(&run, 5 * TICKS_PER_SECOND);
    act(&run, SLIDE_SCATTER, 0);
    wait_ticks(&run, 2 * TICKS_PER_SECOND);
    assert_false(SLIDE_RULES.result(run.content, state, &record));
    solve(&run, SLIDE_PUSH);
    wait_ticks(&run, SLIDE_ENDING_TICKS);
    assert_int_equal(run_stage(&run), RUN_LIVE);
    wait_ticks(&run, 1);
    assert_int_equal(run_stage(&run), RUN_OVER);
    assert_true(SLIDE_RULES.result(run.content, state, &record));
    assert_int_equal(record.score, state->undo.done);
    assert_int_equal(record.stats[SLIDE_STAT_SECONDS], 2);
    assert_false(record.assisted);
    act(&run, SLIDE_UNDO, 0);
    assert_int_equal(run_stage(&run), RUN_LIVE);
    run_destroy(&run);
}

static void help_marks_a_game_even_after_it_is_tried_again(void **context) {
    (void)context;
    Run run = run_create(&SLIDE_RULES);
    const SlideState *state = run.state;
    Record record = {0};
    begin(&run, 3, 1);
    solve(&run, SLIDE_PUSH_HINTED);
    act(&run, SLIDE_RETRY, 0);
    expect_snapshot(state, &(Snapshot){state->initial, 0});
    solve(&run, SLIDE_PUSH);
    assert_true(SLIDE_RULES.result(run.content, state, &record) && record.assisted);
    run_destroy(&run);
}

static void play_at_random(Run *run, Random *random, int32_t commands) {
    for (int32_t i = 0; i < commands; i++) {
        const SlideCommandKind kind =
            (SlideCommandKind)random_below(random, SLIDE_RETRY + (i % 50 == 0));
        run_apply(run, &(SlideCommand){random_below(random, 2) == 0, kind,
                                       random_below(random, SLIDE_MAX_CELLS + 1) - 1,
                                       random_below(random, BOARD_MAX_PAR + 1)});
    }
}

static void expect_same_state(const Run *first, const Run *second) {
    const SlideState *one = first->state;
    const SlideState *other = second->state;
    assert_memory_equal(one, other, offsetof(SlideState, undo.moves));
    assert_memory_equal(one->undo.moves, other->undo.moves, (size_t)one->undo.count);
}

static void a_save_and_a_replay_both_give_back_the_state(void **context) {
    Scratch *scratch = *context;
    Random random = {9};
    for (int32_t side = SLIDE_MIN_SIDE; side <= SLIDE_MAX_SIDE; side++) {
        SaveGame save = save_game_create(&SLIDE_RULES);
        SaveGame loaded = save_game_create(&SLIDE_RULES);
        begin(&save.run, side, (uint64_t)side);
        play_at_random(&save.run, &random, 3000);
        saving_store(scratch, &save);
        assert_int_equal(save_game_load(&loaded, &scratch->folder, SAVE_READ_WRITE, (Warnings){0}),
                         SAVE_LOADED);
        expect_same_state(&loaded.run, &save.run);

        run_rewind(&save.run);
        while (!run_has_caught_up(&save.run, &loaded.run)) {
            assert_true(run_follow(&save.run, &loaded.run));
        }
        expect_same_state(&save.run, &loaded.run);
        save_game_destroy(&save);
        save_game_destroy(&loaded);
    }
}

static bool survives_saving(Run *run) {
    cJSON *saved = cJSON_CreateObject();
    Error error;
    Archive writer = archive_writer(saved);
    slide_state_sync(&writer, NULL, run->state);
    Archive reader = archive_reader(saved, &error);
    slide_state_sync(&reader, NULL, run->state);
    cJSON_Delete(saved);
    return !reader.failed;
}

static void a_tampered_board_is_refused_and_a_tampered_undo_stack_does_no_harm(void **context) {
    (void)context;
    Run run = run_create(&SLIDE_RULES);
    SlideState *state = run.state;
    Random random = {3};
    begin(&run, 4, 30218);
    act(&run, SLIDE_SCATTER, 0);
    state->undo.count = 2000;
    state->undo.done = 1000;
    for (int32_t i = 0; i < state->undo.count; i++) {
        state->undo.moves[i] = (uint8_t)random_below(&random, i % 2 == 0 ? 16 : 256);
    }
    for (int32_t i = 0; i < 3000; i++) {
        act(&run, i < 1000 ? SLIDE_UNDO : SLIDE_REDO, 0);
    }
    assert_true(survives_saving(&run));

    begin(&run, 4, 30218);
    memcpy(state->board.tiles, (uint8_t[]){5, 1}, 2);
    assert_false(survives_saving(&run));
    state->board.tiles[0] = 1;
    assert_false(survives_saving(&run));
    state->board = board_solved(4);
    assert_false(survives_saving(&run));
    run_destroy(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shuffle_can_be_solved_and_is_far_from_it),
        cmocka_unit_test(an_id_gives_the_same_board_everywhere),
        cmocka_unit_test(a_row_counts_each_tile_and_is_undone_as_one),
        cmocka_unit_test(undo_and_redo_restore_every_board_exactly),
        cmocka_unit_test(only_a_solved_game_has_a_result_and_its_clock_ran_only_while_sliding),
        cmocka_unit_test(help_marks_a_game_even_after_it_is_tried_again),
        scratch_test(a_save_and_a_replay_both_give_back_the_state),
        cmocka_unit_test(a_tampered_board_is_refused_and_a_tampered_undo_stack_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
