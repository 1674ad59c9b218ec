#include "stalls.h"

#include "registry.h"

#include "boardwalk/core/random.h"
#include "boardwalk/platform/events.h"

#include <assert.h>

// Short enough to read out to a friend.
enum {
    SEED_LIMIT = 1000000,
};

void stalls_create(Stalls *stalls, const Settings *settings, Quality quality) {
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        assert(stalls->count < MAX_STALLS);
        stalls->list[stalls->count++] = (Stall){.booth = booth_create(*game, settings, quality)};
    }
}

void stalls_flush(Stalls *stalls) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (stall->saver != NULL) {
            saver_flush(stall->saver);
        }
    }
}

bool stalls_destroy(Stalls *stalls, Error *error) {
    stalls_flush(stalls);
    const bool saved =
        !stalls_are_failing(stalls, error) || error_prefix(error, "the game was not saved");
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (stall->saver != NULL) {
            saver_destroy(stall->saver);
        }
        booth_destroy(&stall->booth);
    }
    stalls->count = 0;
    return saved;
}

Stall *stalls_find(Stalls *stalls, const char *id) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (text_matches(stall->booth.game->rules->id, id)) {
            return stall;
        }
    }
    return NULL;
}

bool stall_begin_run(Stall *stall, int32_t mode, const uint64_t *seed, Error *error) {
    if (stall->saver != NULL) {
        saver_flush(stall->saver);
    }
    const uint64_t id = (uint64_t)clock_calendar();
    const uint64_t any_seed = (uint64_t)random_below(&(Random){id}, SEED_LIMIT);
    return run_begin(&stall->booth.slot.run, id, seed != NULL ? *seed : any_seed, mode, error);
}

// A first start and a start after being killed both come this way.
bool stalls_open_saves(Stalls *stalls, const Path *data_folder, const uint64_t *seed,
                       Warnings warnings, Error *error) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        const SlotLoad found = slot_load(&stall->booth.slot, data_folder, SLOT_OWN, warnings);
        if (found != SLOT_LOADED && !stall_begin_run(stall, 0, seed, error)) {
            return false;
        }
        if (found != SLOT_OFF_LIMITS) {
            stall->saver = saver_create(data_folder, &stall->booth.slot, events_wake, error);
            if (stall->saver == NULL) {
                return false;
            }
        }
    }
    return true;
}

bool stalls_are_failing(Stalls *stalls, Error *cause) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (stall->saver != NULL && saver_is_failing(stall->saver, cause)) {
            return true;
        }
    }
    return false;
}
