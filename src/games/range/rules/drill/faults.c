// The rules that span several keys of a drill.

#include "keys.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/base/translate.h"

#include <cglm/util.h>

// Closer than this, in radii, two new targets would all but touch.
#define LEAST_SPACING 3.0F
// Each screen needs this much of the field, for a figure to be seen beside it: metres for one that
// peeks, and degrees where the player looks round it.
#define ROOM_TO_PEEK 3.5F
#define ROOM_TO_CLEAR 27.0F
#define NEAREST_TO_CLEAR 10.0F

typedef struct Rule {
    bool holds;
    DrillFault fault;
} Rule;

// There must be room for every target, and for a new one beside the spot of the last kill.
static bool has_room(const Drill *drill) {
    const float columns = floorf(drill->width / drill->spacing) + 1.0F;
    const float rows = floorf(drill->height / drill->spacing) + 1.0F;
    return columns * rows > 1.5F * (float)drill->target_count;
}

static bool screens_fit(const Drill *drill) {
    const float degrees = drill->width / (float)drill->screen_count;
    return drill_walks(drill) ? degrees >= ROOM_TO_CLEAR
                              : glm_rad(degrees) * drill->figure.distance >= ROOM_TO_PEEK;
}

DrillFault drill_find_fault(const Drill *drill) {
    const bool has_screens = drill->screen_count > 0;
    // A lone target that is gone for a while may come back in the same place.
    const bool is_spaced = !drill_is_tracking(drill) && !has_screens &&
                           (drill->target_count > 1 || drill->longest_wait_seconds == 0.0F);
    const Rule rules[] = {
        {!drill_has_figures(drill) || drill->figure.distance >= FIGURE_NEAREST,
         {"distance", "must be at least 5 metres",
          TR_NOOP("Figures must be at least 5 metres away")}},
        {drill->longest_leg_seconds >= drill->shortest_leg_seconds,
         {"longest_leg", "is less than shortest_leg",
          TR_NOOP("The longest leg is shorter than the shortest")}},
        {drill->longest_wait_seconds >= drill->shortest_wait_seconds,
         {"shortest_wait", "is more than longest_wait",
          TR_NOOP("The longest wait is shorter than the shortest")}},
        {!is_spaced || drill->spacing >= LEAST_SPACING * drill_radius(drill),
         {"spacing", "must be at least three times the radius",
          TR_NOOP("Spacing must be at least three times the radius")}},
        {!is_spaced || has_room(drill),
         {"spacing", "leaves no room for that many targets: lower it, or widen the field",
          TR_NOOP("Spacing leaves no room for that many targets: lower it, or widen the field")}},
        {drill->walk.stride == 0.0F || drill_walks(drill),
         {"stride", "needs a player who walks", TR_NOOP("Stride needs a player who walks")}},
        {!has_screens || drill->screen_count >= drill->target_count,
         {"screens", "must be at least as many as the figures",
          TR_NOOP("Huts must be at least as many as the figures")}},
        {!has_screens || screens_fit(drill),
         {"screens", "leave no gaps: have fewer, or widen the field",
          TR_NOOP("Huts leave no gaps: have fewer, or widen the field")}},
        {!drill_has_peeks(drill) || (drill->speed > 0.0F && drill->life_seconds > 0.0F),
         {"screens", "need a player who walks, or figures with a speed and a life",
          TR_NOOP("Huts need a player who walks, or figures with a speed and a life")}},
        {!has_screens || !drill_walks(drill) || drill->figure.distance >= NEAREST_TO_CLEAR,
         {"distance", "must be at least 10 metres, for a player who walks round cover",
          TR_NOOP("Figures must be at least 10 metres away, for a player who walks round huts")}},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (!rules[i].holds) {
            return rules[i].fault;
        }
    }
    return (DrillFault){0};
}
