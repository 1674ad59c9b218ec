// Players for the range. They use the mouse and keys, through the real input module, session and
// view.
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
    // If not zero, it does best at this multiple of the player's sensitivity, and worse the farther
    // the finder takes it from there. Otherwise it adjusts to any at once.
    double best_factor;
    bool never_stops; // Where it walks, it fires on the run.
    bool ignores_recoil;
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

// The skill of the bot whose mean score is that rank, from 0, of a drill of that level.
double marksman_skill_for(int32_t level, int32_t rank);

// MARKSMAN_NOISY with a steady hand, which leaves little but the luck of the targets.
Marksman marksman_steady(void);

typedef struct ScoreSpread {
    double mean;
    double deviation; // The standard one, as a share of the mean.
} ScoreSpread;

// Over the seeds from 1.
ScoreSpread marksman_measure(GameRig *rig, int32_t mode, Marksman marksman, int32_t seeds);

// Plays the rig's run to its end, and returns the score. What the bot does depends on the run's
// seed, and not on `frames_per_second`, which is 60 or more.
int32_t marksman_play(GameRig *rig, Marksman marksman, int32_t frames_per_second);

#endif
