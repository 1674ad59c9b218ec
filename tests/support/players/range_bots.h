// Players for the range. They use the mouse, through the real input module, session and view.
#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_RANGE_BOTS_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_RANGE_BOTS_H

#include "game_rig.h"

#include "games/range/rules/play.h"

// A cmocka setup, for a rig at the range. game_rig_new_mode() then chooses the drill.
int range_rig_set_up(void **state);

#define range_test(test) cmocka_unit_test_setup_teardown(test, range_rig_set_up, game_rig_tear_down)

typedef enum FiringHabit {
    TRIGGER_AIMED, // Clicks when it believes that it is on target, or holds fire.
    TRIGGER_NEVER,
    TRIGGER_WILD, // Clicks twenty times a second, or holds fire, wherever it points.
} FiringHabit;

// A hand and an eye. It sees the targets late, flicks, looks, and corrects until it is on one.
typedef struct Marksman {
    double reaction_seconds;
    double stroke_seconds; // For a flick of a few radii. Longer ones follow Fitts's law.
    double gain;           // How far its first stroke goes, where 1 is exactly to the target.
    double scatter;        // The standard deviation of a stroke's end, as a share of its length.
    double tremor_degrees;
    bool keeps_still;
    FiringHabit trigger;
} Marksman;

extern const Marksman MARKSMAN_PERFECT;
extern const Marksman MARKSMAN_NOISY;
extern const Marksman MARKSMAN_IDLE;
extern const Marksman MARKSMAN_OVERSHOOTING;
extern const Marksman MARKSMAN_UNDERSHOOTING;

// 0 is a casual player, and 1 an expert. The ranks of the built-in drills come from these.
Marksman marksman_of_skill(double skill);

// Plays the rig's run to its end, and returns the score. What the bot does depends on the run's
// seed, and not on `frames_per_second`, which is 60 or more.
int32_t marksman_play(GameRig *rig, Marksman marksman, int32_t frames_per_second);

#endif
