#include "stalls.h"

#include "registry.h"

#include "boardwalk/core/random.h"
#include "boardwalk/platform/events.h"
#include "boardwalk/save/prune.h"

#include <string.h>

// Short enough to read out to a friend.
enum {
    SEED_LIMIT = 1000000,
};

void stalls_create(Stalls *stalls, const Settings *settings, Quality quality) {
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        if (stalls->count == MAX_STALLS) {
            fatal("there are more than %d games", MAX_STALLS);
        }
        stalls->list[stalls->count++] = (Stall){.booth = booth_create(*game, settings, quality)};
    }
}

static void flush(const Stall *stall) {
    if (stall->saver != NULL) {
        saver_flush(stall->saver);
    }
}

void stalls_flush(Stalls *stalls) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        flush(stall);
    }
}

// A save that is left alone, or is behind, may name a copy that its slot does not.
static void prune(Stalls *stalls, const Path *data_folder) {
    const Slot *slots[MAX_STALLS + 1] = {NULL};
    stalls_flush(stalls);
    for (size_t i = 0; i < stalls->count; i++) {
        const Stall *stall = &stalls->list[i];
        if (stall->saver == NULL || saver_is_failing(stall->saver, &(Error){0})) {
            return;
        }
        slots[i] = &stall->booth.slot;
    }
    if (stalls->count > 0) {
        prune_copies(data_folder, slots, registry_find_rules);
    }
}

bool stalls_destroy(Stalls *stalls, const Path *data_folder, Error *error) {
    prune(stalls, data_folder);
    const bool saved =
        !stalls_are_failing(stalls, error) || error_prefix(error, "not everything was saved");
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

Stall *stalls_for_file(Stalls *stalls, const char *path) {
    const char *extension = strrchr(path_file_name(path), '.');
    for (Stall *stall = stalls->list; extension != NULL && stall < stalls->list + stalls->count;
         stall++) {
        const char *const *known = stall->booth.game->own_files.extensions;
        for (; known != NULL && *known != NULL; known++) {
            if (text_matches(extension, *known)) {
                return stall;
            }
        }
    }
    return NULL;
}

static uint64_t seed_for(uint64_t id, const Order *order) {
    return order->has_seed ? order->deal.seed : (uint64_t)random_below(&(Random){id}, SEED_LIMIT);
}

bool stall_begin_run(Stall *stall, const Order *order, Error *error) {
    Run *run = &stall->booth.slot.run;
    const uint64_t id = (uint64_t)clock_calendar();
    flush(stall);
    run->picks = order->deal.picks;
    if (order->deal.mode != run->mode || !run_is_own(run)) {
        return run_begin(run, id, seed_for(id, order), order->deal.mode, error);
    }
    run->id = id;
    run->seed = seed_for(id, order);
    run_rewind(run);
    return true;
}

bool offer_read(Offer *offer, const Game *game, const char *path, const Order *order,
                Error *error) {
    const uint64_t id = (uint64_t)clock_calendar();
    *offer = (Offer){run_create(game->rules), {.reduce = game->own_files.reduce}};
    offer->run.picks = order->deal.picks;
    Path file;
    if (!path_from_text(path, &file, error)) {
        return false;
    }
    // A restart reads it again, perhaps when the program has been started from another folder.
    path_make_absolute(&file);
    const Source source = bundle_gather(&offer->copy, file.text);
    if (!run_begin_own(&offer->run, id, seed_for(id, order), &source, error)) {
        return false;
    }
    run_name_file(&offer->run, offer->copy.hash, path_file_name(path));
    return true;
}

void offer_destroy(Offer *offer) {
    run_destroy(&offer->run);
    bundle_free(&offer->copy);
}

// Packing fails only for want of memory.
static void submit_copy(const Stall *stall) {
    const Booth *booth = &stall->booth;
    Error error;
    if (stall->saver != NULL && booth->copy.hash != 0 &&
        !saver_submit_copy(stall->saver, &booth->copy, &error)) {
        fatal("%s", error.message);
    }
}

void stall_keep_copy(Stall *stall, Offer *offer) {
    if (offer->copy.hash == 0) {
        return; // It has been taken already.
    }
    bundle_free(&stall->booth.copy);
    stall->booth.copy = offer->copy;
    offer->copy = (Bundle){0};
    submit_copy(stall);
}

void stalls_take_offer(Stalls *stalls, Stall *stall, Offer *offer, const Path *data_folder) {
    const bool is_another_file = stall->booth.slot.run.own.hash != offer->run.own.hash;
    flush(stall);
    stall_keep_copy(stall, offer);
    run_copy(&stall->booth.slot.run, &offer->run);
    if (is_another_file && stall->saver != NULL) {
        saver_submit(stall->saver, &stall->booth.slot, true);
        prune(stalls, data_folder);
    }
}

// A first start and a start after being killed both come this way.
bool stalls_open_saves(Stalls *stalls, const Path *data_folder, const Stall *seeded, uint64_t seed,
                       Warnings warnings, Error *error) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        const SlotLoad found = slot_load(&stall->booth.slot, data_folder, SLOT_OWN, warnings);
        const Order first = {
            .deal = {.picks = picks_usual(stall->booth.game->rules->picks), .seed = seed},
            .has_seed = stall == seeded};
        if (found != SLOT_LOADED && !stall_begin_run(stall, &first, error)) {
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

void stalls_check(Stalls *stalls) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (stall->saver != NULL) {
            saver_check(stall->saver);
        }
    }
}

void stalls_store_again(Stalls *stalls) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        submit_copy(stall);
        if (stall->saver != NULL) {
            saver_submit_rows(stall->saver, &stall->booth.journal);
        }
    }
}

SaverNews stalls_take_news(Stalls *stalls) {
    SaverNews all = {0};
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        const SaverNews news = stall->saver != NULL ? saver_take_news(stall->saver) : all;
        all.found_files_removed |= news.found_files_removed;
        all.log_became_full |= news.log_became_full;
    }
    return all;
}
