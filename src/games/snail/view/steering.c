#include "steering.h"

#include <string.h>

static Heading pop(Steering *steering) {
    const Heading heading = steering->queue[0];
    memmove(steering->queue, steering->queue + 1, --steering->count * sizeof(Heading));
    return heading;
}

void steering_take(Steering *steering, const Actions *actions) {
    for (int32_t i = 0; i < actions->heading_count; i++) {
        if (steering->count == STEERING_CAPACITY) {
            pop(steering);
        }
        steering->queue[steering->count++] = actions->headings[i];
    }
    steering->held = actions->heading_held;
    steering->stopped &= steering->held != HEADING_NONE;
}

Heading steering_next(Steering *steering, const Snail *snail) {
    if (steering->count > 0) {
        const Heading heading = pop(steering);
        steering->stopped = heading == HEADING_STOP;
        return heading;
    }
    const bool already_going = snail->crawling && snail->mover.facing == steering->held;
    if (steering->stopped || already_going || snail->queued_turn != HEADING_NONE) {
        return HEADING_NONE;
    }
    return steering->held;
}
