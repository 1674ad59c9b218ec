// The four directions across a board or a maze.
#ifndef BOARDWALK_SIM_HEADING_H
#define BOARDWALK_SIM_HEADING_H

#include <cglm/types-struct.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum Heading {
    HEADING_NONE,
    HEADING_UP,
    HEADING_LEFT,
    HEADING_DOWN,
    HEADING_RIGHT,
    HEADING_STOP,
} Heading;

static inline bool heading_is_direction(Heading heading) {
    return heading >= HEADING_UP && heading <= HEADING_RIGHT;
}

// HEADING_NONE for one that is not a direction.
static inline Heading heading_opposite(Heading heading) {
    static const Heading OPPOSITES[HEADING_STOP + 1] = {
        [HEADING_UP] = HEADING_DOWN,
        [HEADING_LEFT] = HEADING_RIGHT,
        [HEADING_DOWN] = HEADING_UP,
        [HEADING_RIGHT] = HEADING_LEFT,
    };
    return OPPOSITES[heading];
}

// The step that a heading takes, with y downward.
static inline int32_t heading_dx(Heading heading) {
    return (heading == HEADING_RIGHT) - (heading == HEADING_LEFT);
}

static inline int32_t heading_dy(Heading heading) {
    return (heading == HEADING_DOWN) - (heading == HEADING_UP);
}

static inline vec2s heading_vector(Heading heading) {
    return (vec2s){{(float)heading_dx(heading), (float)heading_dy(heading)}};
}

#endif
