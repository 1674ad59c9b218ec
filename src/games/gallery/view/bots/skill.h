// How well a bot sees, thinks and aims.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_SKILL_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_SKILL_H

#include "../../rules/state.h"

enum {
    TICKS_PER_FRAME = 2,
    TICKS_PER_GLANCE = 6,
};

#define FRAME_SECONDS ((float)TICKS_PER_FRAME * TICK_SECONDS)
#define GLANCE_SECONDS ((float)TICKS_PER_GLANCE * TICK_SECONDS)
#define DEGREES_PER_RADIAN 57.29578F

typedef struct Skill {
    float reaction_seconds; // And up to a glance more.
    float thought_seconds;  // To take in one face, or one step of a puzzle.
    int32_t longest_tune;
    float shot_gap_seconds;
    // The aim closes on its mark by the same share each moment, which gives Fitts's law.
    float closing_seconds;
    // The standard deviation of its aim: so many degrees, and this share of the target's radius.
    float error_degrees;
    float error_share;
    // Of the right lead, with its standard deviation.
    float lead_share;
    float lead_error;
    // It weighs targets, times its shots, keeps clear of decoys and watches the heat.
    bool plans;
} Skill;

#endif
