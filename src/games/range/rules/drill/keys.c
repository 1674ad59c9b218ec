#include "keys.h"

#include "boardwalk/base/translate.h"

#include <math.h>
#include <string.h>

#define REAL(field) offsetof(Drill, field), KEY_TYPE_FLOAT
#define WHOLE(field) offsetof(Drill, field), KEY_TYPE_INT
#define NEEDED false
#define OPTIONAL true

enum {
    BALLS = 1 << FAMILY_COUNT,
    FIGURES = BALLS << 1,
    TARGETS = BALLS | FIGURES,

    ALL = BALLS - 1,
    MOVING = ALL - (1 << FAMILY_STATIC),
    CLICKING = 1 << FAMILY_STATIC | 1 << FAMILY_DYNAMIC,
    SPRAY = 1 << FAMILY_SPRAY,
    WORN_DOWN = 1 << FAMILY_SWITCHING | SPRAY,
    SEVERAL = CLICKING | WORN_DOWN,
};

// Section, name, field; least, most, step, usual; uses; label, unit and hint. The distance comes
// first, since it decides which of the rest apply. The needed keys' order is part of a drill's
// hash.
const DrillKey DRILL_KEYS[DRILL_KEY_COUNT] = {
    {"figure", "distance", REAL(figure.distance), 0, 30, 1, 0, ALL | TARGETS, OPTIONAL,
     // Translators: a figure is a target shaped like a person. A distance follows.
     TR_NOOP_IN("drill editor", "Figures at"), " m",
     TR_NOOP("Metres away, from 5. At 0 the targets are balls.")},
    {"figure", "girth", REAL(figure.girth), 0.5F, 1.5F, 0.05F, 1, ALL | FIGURES, OPTIONAL,
     TR_NOOP_IN("drill editor", "Girth"), "",
     TR_NOOP("The size of the head, and the width of the rest.")},
    {"figure", "body", REAL(figure.body_worth), 0, 1, 0.01F, 0.34F, ALL | FIGURES, OPTIONAL,
     TR_NOOP_IN("drill editor", "Body shots"), "",
     TR_NOOP("What one is worth, where the head is 1. Legs are worth half as much.")},
    {"figure", "crouch", REAL(figure.crouch_share), 0, 1, 0.05F, 0, MOVING | FIGURES, OPTIONAL,
     TR_NOOP_IN("drill editor", "Crouches"), "",
     TR_NOOP("The share of its turns at which a figure crouches.")},
    {"figure", "jump", REAL(figure.jump_share), 0, 1, 0.05F, 0, MOVING | FIGURES, OPTIONAL,
     TR_NOOP_IN("drill editor", "Jumps"), "",
     TR_NOOP("The share of its turns at which a figure jumps.")},

    {"targets", "radius", REAL(radius), 0.1F, 6, 0.1F, 1.5F, ALL | BALLS, NEEDED,
     TR_NOOP_IN("drill editor", "Radius"), "°", TR_NOOP("In degrees, as you see it.")},
    {"targets", "count", WHOLE(target_count), 1, DRILL_MAX_TARGETS, 1, 1, SEVERAL | TARGETS, NEEDED,
     TR_NOOP_IN("drill editor", "Count"), "", TR_NOOP("How many are up at once.")},
    {"targets", "spacing", REAL(spacing), 0.5F, 60, 0.5F, 10, SEVERAL | TARGETS, NEEDED,
     TR_NOOP_IN("drill editor", "Spacing"), "°",
     TR_NOOP("Degrees from a new target to its nearest neighbour.")},
    {"targets", "health", REAL(health_seconds), 0.05F, DRILL_MAX_SECONDS, 0.05F, 0.4F,
     WORN_DOWN | TARGETS, NEEDED, TR_NOOP_IN("drill editor", "Health"), " s",
     TR_NOOP("The seconds of unbroken fire that down one.")},
    {"targets", "life", REAL(life_seconds), 0, DRILL_MAX_SECONDS, 0.1F, 0, CLICKING | TARGETS,
     OPTIONAL,
     // Translators: how long a target stays.
     TR_NOOP_IN("drill editor", "Life"), " s",
     TR_NOOP("Seconds until it escapes; a sooner kill scores more. At 0 it stays.")},
    {"targets", "shortest_wait", REAL(shortest_wait_seconds), 0, 5, 0.1F, 0, CLICKING | TARGETS,
     OPTIONAL, TR_NOOP_IN("drill editor", "Shortest wait"), " s",
     TR_NOOP("Seconds before the next one appears.")},
    {"targets", "longest_wait", REAL(longest_wait_seconds), 0, 5, 0.1F, 0, CLICKING | TARGETS,
     OPTIONAL, TR_NOOP_IN("drill editor", "Longest wait"), " s",
     TR_NOOP("Seconds before the next one appears.")},

    {"field", "width", REAL(width), 0, DRILL_MAX_WIDTH, 2, 50, ALL | TARGETS, NEEDED,
     TR_NOOP_IN("drill editor", "Width"), "°",
     TR_NOOP("The targets keep within this many degrees.")},
    {"field", "height", REAL(height), 0, DRILL_MAX_HEIGHT, 2, 20, ALL | BALLS, NEEDED,
     TR_NOOP_IN("drill editor", "Height"), "°",
     TR_NOOP("The targets keep within this many degrees.")},
    {"field", "screens", WHOLE(screen_count), 0, DRILL_MAX_SCREENS, 1, 0, CLICKING | FIGURES,
     OPTIONAL, TR_NOOP_IN("drill editor", "Huts"), "",
     TR_NOOP("Figures peek from behind them; or, if you walk, wait behind them.")},

    {"motion", "speed", REAL(speed), 0, DRILL_MAX_SPEED, 1, 15, MOVING | TARGETS, NEEDED,
     TR_NOOP("Speed"), "°/s", TR_NOOP("Degrees a second, sideways.")},
    {"motion", "climb", REAL(climb), 0, DRILL_MAX_SPEED, 1, 4, MOVING | BALLS, NEEDED,
     TR_NOOP_IN("drill editor", "Climb"), "°/s", TR_NOOP("Degrees a second, up and down.")},
    {"motion", "shortest_leg", REAL(shortest_leg_seconds), 0.1F, DRILL_MAX_SECONDS, 0.1F, 1,
     MOVING | TARGETS, NEEDED,
     // Translators: a leg is the time between two turns of a moving target.
     TR_NOOP_IN("drill editor", "Shortest leg"), " s",
     TR_NOOP("Seconds for which a target keeps going one way.")},
    {"motion", "longest_leg", REAL(longest_leg_seconds), 0.1F, DRILL_MAX_SECONDS, 0.1F, 2,
     MOVING | TARGETS, NEEDED, TR_NOOP_IN("drill editor", "Longest leg"), " s",
     TR_NOOP("Seconds for which a target keeps going one way.")},
    {"motion", "turn", REAL(turn_seconds), 0, 3, 0.05F, 0.4F, MOVING | TARGETS, NEEDED,
     // Translators: how long a target takes to reverse.
     TR_NOOP_IN("drill editor", "Turn"), " s", TR_NOOP("The seconds that it takes to reverse.")},
    {"motion", "stop", REAL(stop_seconds), 0, 3, 0.05F, 0, MOVING | TARGETS, OPTIONAL,
     TR_NOOP_IN("drill editor", "Stop"), " s",
     TR_NOOP("Seconds for which it stops between legs, as after a counter-strafe.")},

    {"player", "walk", REAL(walk.speed), 0, 8, 0.2F, 0, CLICKING | SPRAY | FIGURES, OPTIONAL,
     TR_NOOP_IN("drill editor", "Your speed"), " m/s",
     TR_NOOP("Metres a second. At 0 you stand still.")},
    {"player", "spread", REAL(walk.spread), 0, 10, 0.5F, 5, CLICKING | SPRAY | FIGURES, OPTIONAL,
     TR_NOOP_IN("drill editor", "Spread"), "°",
     TR_NOOP("Degrees that a shot strays while you run.")},
    {"player", "stride", REAL(walk.stride), 0, 3, 0.1F, 0, CLICKING | FIGURES, OPTIONAL,
     TR_NOOP_IN("drill editor", "Stride"), " m",
     TR_NOOP("Metres to go sideways before the next figure appears.")},

    {"gun", "rate", REAL(gun.rate), 4, 20, 0.5F, 10, SPRAY | TARGETS, OPTIONAL,
     TR_NOOP_IN("drill editor", "Rate"), "/s", TR_NOOP("Shots a second.")},
    {"gun", "rounds", WHOLE(gun.rounds), 5, DRILL_MAX_ROUNDS, 1, 25, SPRAY | TARGETS, OPTIONAL,
     // Translators: bullets in the magazine.
     TR_NOOP_IN("drill editor", "Rounds"), "", TR_NOOP("Shots before a reload.")},
    {"gun", "rise", REAL(gun.rise), 0, 15, 0.5F, 6, SPRAY | TARGETS, OPTIONAL,
     // Translators: a spray is a burst of held fire, which the recoil moves.
     TR_NOOP_IN("drill editor", "Rise"), "°",
     TR_NOOP("Degrees that a spray climbs over its first shots.")},
    {"gun", "sway", REAL(gun.sway), -8, 8, 0.25F, 2, SPRAY | TARGETS, OPTIONAL,
     TR_NOOP_IN("drill editor", "Sway"), "°",
     TR_NOOP("Degrees that it then swings: to the right first, or below 0 to the left.")},
    {"gun", "swing", WHOLE(gun.swing_shots), 4, DRILL_MAX_ROUNDS, 1, 16, SPRAY | TARGETS, OPTIONAL,
     TR_NOOP_IN("drill editor", "Swing"), "", TR_NOOP("Shots in one swing, there and back.")},

    {"drill", "seconds", WHOLE(seconds), VARIANT_MIN_SECONDS, VARIANT_MAX_SECONDS, 5,
     DRILL_USUAL_SECONDS, ALL | TARGETS, OPTIONAL, TR_NOOP_IN("in time", "Length"), " s",
     TR_NOOP("How long a run lasts.")},
    {"drill", "adaptive", WHOLE(adaptive_percent), 0, 95, 5, 0, ALL | TARGETS, OPTIONAL,
     TR_NOOP("Adaptive"), "%",
     TR_NOOP("Targets shrink and grow to hold you near this percentage. 0 is off.")},
};

// The exact name is tried first, which is much quicker for the built-in drills.
const DrillKey *drill_key_named(const char *name) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (const DrillKey *key = DRILL_KEYS; key < DRILL_KEYS + DRILL_KEY_COUNT; key++) {
            if (pass == 0 ? strcmp(key->name, name) == 0 : text_resembles(key->name, name)) {
                return key;
            }
        }
    }
    return NULL;
}

bool drill_key_applies(const DrillKey *key, const Drill *drill) {
    const uint32_t needed = 1U << drill->family | (drill_has_figures(drill) ? FIGURES : BALLS);
    return (key->uses & needed) == needed;
}

float drill_key_get(const DrillKey *key, const Drill *drill) {
    const void *field = (const char *)drill + key->offset;
    return key->type == KEY_TYPE_INT ? (float)*(const int32_t *)field : *(const float *)field;
}

void drill_key_set(const DrillKey *key, Drill *drill, float value) {
    void *field = (char *)drill + key->offset;
    if (key->type == KEY_TYPE_INT) {
        *(int32_t *)field = (int32_t)lroundf(value);
    } else {
        *(float *)field = value;
    }
}

void drill_clear_unused(Drill *drill) {
    for (const DrillKey *key = DRILL_KEYS; key < DRILL_KEYS + DRILL_KEY_COUNT; key++) {
        if (!drill_key_applies(key, drill)) {
            drill_key_set(key, drill,
                          key->is_optional || key->type == KEY_TYPE_INT ? key->usual : 0.0F);
        }
    }
}
