#include "boardwalk/core/run.h"

#include "boardwalk/core/assets.h"
#include "boardwalk/core/memory.h"

#include <cJSON.h>

#include <stdlib.h>
#include <string.h>

// About 100 days, which leaves the counter as much again to grow into.
#define MAX_PLAYED_TICKS (INT32_MAX / 2)

Run run_create(const Rules *rules) {
    return (Run){
        .rules = rules,
        .content = memory_new(rules->content_size),
        .state = memory_new(rules->state_size),
        .events = memory_new(rules->events_size),
    };
}

void run_destroy(Run *run) {
    free(run->content);
    free(run->state);
    free(run->events);
    *run = (Run){0};
}

static bool load_content(Run *run, Error *error) {
    const Asset *asset = asset_find(run->rules->content_asset);
    cJSON *root = archive_parse((const char *)asset->data, asset->size, error);
    if (root == NULL) {
        return error_prefix(error, asset->path);
    }
    memset(run->content, 0, run->rules->content_size);
    Archive reader = archive_reader(root, error);
    run->rules->sync_content(&reader, run->content);
    cJSON_Delete(root);
    return !reader.failed || error_prefix(error, asset->path);
}

bool run_begin(Run *run, uint64_t id, uint64_t seed, int32_t mode, Error *error) {
    if (!load_content(run, error)) {
        return false;
    }
    run->id = id;
    run->seed = seed;
    run->mode = mode;
    run->played_ticks = 0;
    memset(run->state, 0, run->rules->state_size);
    run->rules->begin(run->content, run->state, seed, mode);
    return true;
}

void run_copy(Run *copy, const Run *original) {
    copy->id = original->id;
    copy->seed = original->seed;
    copy->mode = original->mode;
    copy->played_ticks = original->played_ticks;
    memcpy(copy->content, original->content, original->rules->content_size);
    memcpy(copy->state, original->state, original->rules->state_size);
}

void run_apply(Run *run, const void *command) {
    memset(run->events, 0, run->rules->events_size);
    run->rules->apply(run->content, run->state, command, run->events);
}

RunStage run_stage(const Run *run) {
    return run->rules->stage(run->state);
}

bool run_in_progress(const Run *run) {
    return run->played_ticks > 0 && run_stage(run) != RUN_OVER;
}

void run_sync(Archive *archive, const char *name, Run *run) {
    archive_open(archive, name);
    archive_u64(archive, "id", &run->id);
    archive_u64(archive, "seed", &run->seed);
    run->mode = (int32_t)archive_choice(archive, "mode", (uint32_t)run->mode, run->rules->mode_ids);
    archive_int(archive, "played_ticks", &run->played_ticks, 0, MAX_PLAYED_TICKS);
    archive_open(archive, "content");
    run->rules->sync_content(archive, run->content);
    archive_close(archive);
    archive_open(archive, "state");
    run->rules->sync_state(archive, run->content, run->state);
    archive_close(archive);
    archive_close(archive);
}
