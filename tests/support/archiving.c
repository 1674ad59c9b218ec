#include "archiving.h"

#include "testing.h"

#include <string.h>

cJSON *archiving_save(Run *run) {
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    run_sync(&writer, "run", run);
    return root;
}

Error archiving_load(Run *run, cJSON *root) {
    Error error = {0};
    memset(run->content, 0, run->rules->content_size);
    memset(run->state, 0, run->rules->state_size);
    Archive reader = archive_reader(root, &error);
    run_sync(&reader, "run", run);
    cJSON_Delete(root);
    return error;
}

void archiving_copy(Run *copy, Run *original) {
    const Error error = archiving_load(copy, archiving_save(original));
    assert_string_equal(error.message, "");
}

uint64_t archiving_hash(Run *run) {
    Archive hasher = archive_hasher();
    run_sync(&hasher, "run", run);
    return hasher.hash;
}

uint64_t archiving_state_hash(Run *run) {
    Archive hasher = archive_hasher();
    run->rules->sync_state(&hasher, run->content, run->state);
    return hasher.hash;
}
