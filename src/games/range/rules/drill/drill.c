#include "drill.h"

#include "boardwalk/base/translate.h"

#include <cglm/util.h>

const char *const FAMILY_IDS[] = {"static",    "dynamic", "smooth", "reactive",
                                  "switching", "spray",   NULL};

// Translators: kinds of aiming drill. To click is to fire single shots, to track is to keep held
// fire on a moving target, and to switch is to go from one target to the next.
const char *const FAMILY_NAMES[FAMILY_COUNT] = {
    TR_NOOP("Static clicking"),   TR_NOOP("Dynamic clicking"), TR_NOOP("Smooth tracking"),
    TR_NOOP("Reactive tracking"), TR_NOOP("Target switching"), TR_NOOP("Recoil control"),
};

const char *const SKILL_IDS[] = {"static",  "dynamic", "linear",  "precise",   "reactive",
                                 "control", "speed",   "evasive", "stability", NULL};

const char *const SKILL_NAMES[SKILL_COUNT] = {
    TR_NOOP("Static clicking"),  TR_NOOP("Dynamic clicking"),  TR_NOOP("Linear clicking"),
    TR_NOOP("Precise tracking"), TR_NOOP("Reactive tracking"), TR_NOOP("Control tracking"),
    TR_NOOP("Speed switching"),  TR_NOOP("Evasive switching"), TR_NOOP("Stability switching"),
};

Skill drill_usual_skill(Family family) {
    static const Skill SKILLS[FAMILY_COUNT] = {SKILL_STATIC,   SKILL_DYNAMIC, SKILL_PRECISE,
                                               SKILL_REACTIVE, SKILL_SPEED,   SKILL_CONTROL};
    return SKILLS[family];
}

float drill_radius(const Drill *drill) {
    return drill_has_figures(drill)
               ? glm_deg(FIGURE_HEAD_RADIUS * drill->figure.girth / drill->figure.distance)
               : drill->radius;
}

// Held fire misses on its way between targets, so those families aim for less.
static int32_t usual_adaptive_percent(Family family) {
    static const int32_t PERCENTS[FAMILY_COUNT] = {80, 80, 65, 65, 45, 60};
    return PERCENTS[family];
}

static void change_speed(Drill *drill, float factor) {
    const bool is_still = drill->speed == 0.0F && drill->climb == 0.0F;
    drill->speed = fminf(drill->speed * factor, DRILL_MAX_SPEED);
    drill->climb = fminf(drill->climb * factor, DRILL_MAX_SPEED);
    drill->life_seconds /= factor;
    drill->walk.speed *= factor;
    if (drill->family == FAMILY_SPRAY) {
        drill->gun.rate *= factor;
    } else if (is_still && drill->life_seconds == 0.0F) {
        // Only the hand moves, and it goes faster the farther it has to go.
        drill->spacing *= factor;
    }
}

Drill drill_varied(const Drill *drill, Variant variant) {
    static const float FACTORS[] = {0.64F, 0.8F, 1.0F, 1.25F, 1.5F};
    Drill varied = *drill;
    const float size = FACTORS[variant.size_steps + VARIANT_STEPS];
    *(drill_has_figures(drill) ? &varied.figure.girth : &varied.radius) *= size;
    change_speed(&varied, FACTORS[variant.speed_steps + VARIANT_STEPS]);
    varied.seconds = variant.seconds != 0 ? variant.seconds : drill->seconds;
    if (variant.is_adaptive && drill->adaptive_percent == 0) {
        varied.adaptive_percent = usual_adaptive_percent(drill->family);
    }
    varied.rank_count = variant_is_usual(variant) ? drill->rank_count : 0;
    return varied;
}

int32_t drill_ranks_earned(const Drill *drill, int32_t score) {
    int32_t count = 0;
    while (count < drill->rank_count && score >= drill->ranks[count].score) {
        count++;
    }
    return count;
}

const char *drill_rank_name(const Drill *drill, int32_t score) {
    const int32_t count = drill_ranks_earned(drill, score);
    return count > 0 ? drill->ranks[count - 1].name : untranslated(TR_NOOP_IN("rank", "Unranked"));
}
