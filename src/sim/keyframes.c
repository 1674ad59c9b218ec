#include "boardwalk/sim/keyframes.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_KEYFRAMES = 300,
    SHORTEST_INTERVAL_SECONDS = 2,
};

void keyframes_free(Keyframes *keyframes) {
    for (size_t i = 0; i < keyframes->count; i++) {
        free(keyframes->list[i].state);
    }
    free(keyframes->list);
    *keyframes = (Keyframes){0};
}

void keyframes_note(Keyframes *keyframes, const Run *run, const Run *recording) {
    const int32_t interval =
        int_max(recording->log.seconds / MOST_KEYFRAMES, SHORTEST_INTERVAL_SECONDS) *
        TICKS_PER_SECOND;
    if (keyframes->count > 0 &&
        run->played_ticks - keyframes->list[keyframes->count - 1].played_ticks < interval) {
        return;
    }
    const size_t size = run->rules->state_size;
    const Keyframe keyframe = {memcpy(memory_new(size), run->state, size), run->log, run->turns,
                               run->played_ticks};
    MEMORY_APPEND(keyframes->list, keyframes->count, keyframes->capacity, keyframe);
}

void keyframes_approach(const Keyframes *keyframes, Run *run, int32_t ticks, bool may_stay) {
    const Keyframe *keyframe = &keyframes->list[keyframes->count - 1];
    while (keyframe > keyframes->list && keyframe->played_ticks > ticks) {
        keyframe--;
    }
    if (may_stay && run->played_ticks <= ticks && run->played_ticks > keyframe->played_ticks) {
        return;
    }
    CommandLog log = keyframe->log;
    log.bytes = run->log.bytes;
    log.capacity = run->log.capacity;
    run->log = log;
    run->turns = keyframe->turns;
    run->played_ticks = keyframe->played_ticks;
    memcpy(run->state, keyframe->state, run->rules->state_size);
}
