#include "archiving.h"
#include "players/stage_trial.h"
#include "scratch.h"
#include "testing.h"

#include <string.h>

#define STAGE(rest) "{\"name\": \"Test\", \"medals\": [100, 200, 300], " rest "}"

typedef struct Tally {
    int32_t counts[GALLERY_EVENT_KIND_COUNT];
    int32_t first_move_tick;
    int32_t first_shot_tick;
    int32_t shortest_gap_ticks; // Between two shots.
    bool has_walked;
    uint64_t hash;
} Tally;

static Tally tally_up(const Run *played) {
    Run run = run_create(played->rules);
    run_copy(&run, played);
    run_rewind(&run);
    const GalleryState *state = run.state;
    const GalleryEvents *events = run.events;
    const Aim start = state->shooters[0].aim;
    Tally tally = {.shortest_gap_ticks = INT32_MAX};
    int32_t shot_tick = -MAX_TICKS;
    while (!run_has_caught_up(&run, played)) {
        assert_true(run_follow(&run, played));
        tally.has_walked |= !glms_vec3_eqv(state->eye, state->previous_eye);
        if (tally.first_move_tick == 0 &&
            fabs(angle_degrees(state->shooters[0].aim.yaw - start.yaw)) > 0.01) {
            tally.first_move_tick = state->tick;
        }
        for (int32_t i = 0; i < events->count; i++) {
            tally.counts[events->list[i].kind]++;
            if (events->list[i].kind == GALLERY_EVENT_SHOT) {
                tally.first_shot_tick = shot_tick < 0 ? state->tick : tally.first_shot_tick;
                if (state->tick - shot_tick < tally.shortest_gap_ticks) {
                    tally.shortest_gap_ticks = state->tick - shot_tick;
                }
                shot_tick = state->tick;
            }
        }
    }
    tally.hash = archiving_state_hash(&run);
    run_destroy(&run);
    return tally;
}

static Tally play(const Scratch *scratch, const char *stage, BotKind kind, Device device) {
    scratch_write(scratch, "stage.json", stage, strlen(stage));
    Run run;
    assert_true(trial_begin(&run, path_join(&scratch->folder, "stage.json").text, &(Error){0}));
    bot_play(&run, kind, device);
    const Tally tally = tally_up(&run);
    run_destroy(&run);
    return tally;
}

static const char ROW[] = STAGE(
    "\"targets\": [{\"at\": [1, 2.5, -3], \"count\": 4, \"step\": [0.5, 0, 0], \"radius\": 0.2, "
    "\"start\": 1, \"effect\": {\"hits\": 3}}]");

static void a_bot_takes_a_persons_time_to_react_to_aim_and_to_fire_again(void **state) {
    const Tally expert = play(*state, ROW, BOT_EXPERT, DEVICE_MOUSE);
    assert_between(expert.first_move_tick, ticks_in(1.2F), ticks_in(1.28F));
    assert_true(expert.first_shot_tick >= expert.first_move_tick + ticks_in(0.2F));
    assert_between(expert.shortest_gap_ticks, TICKS_PER_SECOND / 3, TICKS_PER_SECOND / 2);
    const Tally novice = play(*state, ROW, BOT_NOVICE, DEVICE_MOUSE);
    assert_between(novice.first_move_tick, ticks_in(1.45F), ticks_in(1.53F));
}

static void a_bot_plays_the_same_game_every_time(void **state) {
    for (BotKind kind = 0; kind < BOT_KIND_COUNT; kind++) {
        assert_int_equal(play(*state, ROW, kind, DEVICE_PAD).hash,
                         play(*state, ROW, kind, DEVICE_PAD).hash);
    }
}

static void the_expert_fires_no_ball_at_what_another_will_fell(void **state) {
    const Tally tally = play(*state, STAGE("\"targets\": [{\"at\": [0, 2.5, -4], \"radius\": 1}]"),
                             BOT_EXPERT, DEVICE_MOUSE);
    assert_int_equal(tally.counts[GALLERY_EVENT_SHOT], 1);
    assert_int_equal(tally.counts[GALLERY_EVENT_CLEARED], 1);
}

static void the_expert_spares_a_decoy_behind_only_from_a_gun_that_pierces(void **state) {
#define IN_LINE                                                                     \
    "\"seconds\": 5, \"targets\": [{\"at\": [0, 1.7, -1]}, {\"at\": [0, 1.7, -3], " \
    "\"radius\": 1, \"effect\": {\"kind\": \"penalty\"}}]"
    const Tally cork = play(*state, STAGE(IN_LINE), BOT_EXPERT, DEVICE_MOUSE);
    assert_int_equal(cork.counts[GALLERY_EVENT_HIT], 1);
    const Tally rifle =
        play(*state, STAGE("\"gun\": \"rifle\", " IN_LINE), BOT_EXPERT, DEVICE_MOUSE);
    assert_int_equal(rifle.counts[GALLERY_EVENT_SHOT], 0);
}

static void the_expert_finds_what_is_hidden_on_the_roof_with_any_device(void **state) {
    static const char HUNT[] = STAGE(
        "\"venue\": \"roof\", \"walks\": true, \"seconds\": 60, \"targets\": [{\"count\": 2, "
        "\"shuffle\": true, \"places\": [[0, 1, 11], [-9, 1, -11], [9, 1, -11], [-9, 1, 11]]}]");
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Tally tally = play(*state, HUNT, BOT_EXPERT, device);
        assert_true(tally.has_walked);
        assert_int_equal(tally.counts[GALLERY_EVENT_CLEARED], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_bot_takes_a_persons_time_to_react_to_aim_and_to_fire_again),
        scratch_test(a_bot_plays_the_same_game_every_time),
        scratch_test(the_expert_fires_no_ball_at_what_another_will_fell),
        scratch_test(the_expert_spares_a_decoy_behind_only_from_a_gun_that_pierces),
        scratch_test(the_expert_finds_what_is_hidden_on_the_roof_with_any_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
