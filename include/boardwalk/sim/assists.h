// The help that a player may ask for in a game against a clock. See docs/accessibility.md.
#ifndef BOARDWALK_SIM_ASSISTS_H
#define BOARDWALK_SIM_ASSISTS_H

#include "boardwalk/sim/archive.h"

// Zeroed is none.
typedef struct Assists {
    double speed_percent;  // Of the game. Under 100 it is slower.
    double target_percent; // Of the targets' size. Over 100 they are larger.
    double aim_degrees;    // A shot that misses by no more than this is turned onto its target.
    bool has_no_time_limit;
    bool fires_by_itself; // Whenever the aim is on a target.
} Assists;

// The bits of an AssistSet. They are stored, so none may change.
enum {
    ASSIST_SPEED = 1,
    ASSIST_NO_TIME_LIMIT = 2,
    ASSIST_LARGER_TARGETS = 4,
    ASSIST_AIM = 8,
    ASSIST_AUTO_FIRE = 16,
    ASSIST_ALL = 31,
};

typedef int32_t AssistSet;

AssistSet assists_in_use(const Assists *assists);

// "Assisted: slower, aim assist". Empty for none.
Phrase assists_describe(AssistSet set);

// It is left out when it is empty.
void assists_sync(Archive *archive, AssistSet *set);

#endif
