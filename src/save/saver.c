#include "boardwalk/save/saver.h"

#include "boardwalk/platform/thread.h"

#include <stdlib.h>

#define RETRY_INTERVAL (3 * SECOND)

struct Saver {
    Path data_folder;
    void (*notify)(void);
    Thread *thread;
    Monitor *monitor;

    // Behind the monitor.
    Slot submitted;
    uint64_t submissions;
    uint64_t attempted; // The number of the last submission that was written, or failed.
    bool stopping;
    bool failing;
    Error failure;

    // The worker's own.
    Slot writing;
    uint64_t hash_on_disk;
};

static bool write_if_changed(Saver *saver, Error *error) {
    const uint64_t hash = slot_hash(&saver->writing);
    if (hash != saver->hash_on_disk && !slot_store(&saver->writing, &saver->data_folder, error)) {
        return false;
    }
    saver->hash_on_disk = hash;
    return true;
}

// Called inside the monitor, which it leaves while the disk is busy.
static void attempt(Saver *saver) {
    const uint64_t submission = saver->submissions;
    slot_copy(&saver->writing, &saver->submitted);
    monitor_leave(saver->monitor);
    Error error = {0};
    const bool failed = !write_if_changed(saver, &error);
    monitor_enter(saver->monitor);

    const bool is_news = failed != saver->failing;
    saver->failing = failed;
    saver->failure = error;
    saver->attempted = submission;
    monitor_notify(saver->monitor);
    if (is_news) {
        saver->notify();
    }
}

static void work(void *context) {
    Saver *saver = context;
    monitor_enter(saver->monitor);
    while (!saver->stopping) {
        if (saver->attempted == saver->submissions) {
            monitor_wait(saver->monitor, saver->failing ? RETRY_INTERVAL : NEVER);
        }
        if (saver->attempted != saver->submissions || saver->failing) {
            attempt(saver);
        }
    }
    monitor_leave(saver->monitor);
}

static void release(Saver *saver) {
    slot_destroy(&saver->submitted);
    slot_destroy(&saver->writing);
    monitor_destroy(saver->monitor);
    free(saver);
}

Saver *saver_create(const Path *data_folder, const Slot *on_disk, void (*notify)(void),
                    Error *error) {
    Saver *saver = memory_new(sizeof *saver);
    saver->data_folder = *data_folder;
    saver->notify = notify;
    saver->monitor = monitor_create();
    saver->submitted = slot_create(on_disk->run.rules);
    saver->writing = slot_create(on_disk->run.rules);
    slot_copy(&saver->submitted, on_disk);
    saver->hash_on_disk = slot_hash(&saver->submitted);
    saver->thread = thread_start("saver", work, saver, error);
    if (saver->thread == NULL) {
        release(saver);
        return NULL;
    }
    return saver;
}

void saver_destroy(Saver *saver) {
    saver_flush(saver);
    monitor_enter(saver->monitor);
    saver->stopping = true;
    monitor_notify(saver->monitor);
    monitor_leave(saver->monitor);
    thread_join(saver->thread);
    release(saver);
}

void saver_submit(Saver *saver, const Slot *slot) {
    monitor_enter(saver->monitor);
    slot_copy(&saver->submitted, slot);
    saver->submissions++;
    monitor_notify(saver->monitor);
    monitor_leave(saver->monitor);
}

void saver_flush(Saver *saver) {
    monitor_enter(saver->monitor);
    while (saver->attempted != saver->submissions) {
        monitor_wait(saver->monitor, NEVER);
    }
    monitor_leave(saver->monitor);
}

bool saver_is_failing(Saver *saver, Error *error) {
    monitor_enter(saver->monitor);
    const bool failing = saver->failing;
    *error = saver->failure;
    monitor_leave(saver->monitor);
    return failing;
}
