#include "scratch.h"

#include "testing.h"

#include "boardwalk/platform/clock.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Under the working folder, where CTest clears them away after the run.
int scratch_set_up(void **state) {
    Scratch *scratch = memory_new(sizeof *scratch);
    *state = scratch;
    // Tests that run on a clock of their own get the same times, in each run and as each other.
    const char *test = getenv("TEST_NAME");
    text_format(scratch->folder.text, sizeof scratch->folder.text,
                "scratch/Björn 日本 %s %" PRId64 "-%" PRId64, test != NULL ? test : "",
                clock_calendar(), clock_now());
    folder_remove(&scratch->folder);
    Error error;
    return folder_create(&scratch->folder, &error) ? 0 : -1;
}

int scratch_tear_down(void **state) {
    free(*state);
    return 0;
}

static void collect(void *context, const Error *warning) {
    Scratch *scratch = context;
    text_append(scratch->warnings, sizeof scratch->warnings, "%s\n", warning->message);
}

Warnings scratch_warnings(Scratch *scratch) {
    scratch->warnings[0] = '\0';
    return (Warnings){collect, scratch};
}

Path scratch_path(const Scratch *scratch, const char *name) {
    return path_join(&scratch->folder, name);
}

bool scratch_has(const Scratch *scratch, const char *name) {
    const Path path = scratch_path(scratch, name);
    return file_exists(&path);
}

bool scratch_holds(const Scratch *scratch, const char *name, const void *data, size_t size) {
    Bytes held = scratch_read(scratch, name);
    const bool same = held.size == size && (size == 0 || memcmp(held.data, data, size) == 0);
    bytes_free(&held);
    return same;
}

void scratch_write(const Scratch *scratch, const char *name, const void *data, size_t size) {
    const Path path = scratch_path(scratch, name);
    Error error;
    assert_true(file_write(&path, data, size, &error));
}

bool scratch_holds_text(const Scratch *scratch, const char *name, const char *text) {
    return scratch_holds(scratch, name, text, strlen(text));
}

void scratch_put(const Scratch *scratch, const char *name, const char *text) {
    const Path path = scratch_path(scratch, name);
    const Path folder = path_folder(&path);
    assert_true(folder_create(&folder, &(Error){0}));
    scratch_write(scratch, name, text, strlen(text));
}

Bytes scratch_read(const Scratch *scratch, const char *name) {
    const Path path = scratch_path(scratch, name);
    Bytes bytes = {0};
    Error error;
    assert_int_equal(file_read(&path, SIZE_MAX, &bytes, &error), FILE_READ);
    return bytes;
}

typedef struct Copying {
    Path from;
    Path to;
} Copying;

static void copy_entry(void *context, const char *name) {
    const Copying *folders = context;
    Copying entry = {path_join(&folders->from, name), path_join(&folders->to, name)};
    Bytes bytes = {0};
    Error error;
    if (file_read(&entry.from, SIZE_MAX, &bytes, &error) == FILE_READ) {
        assert_true(file_write(&entry.to, bytes.data, bytes.size, &error));
    } else if (name[0] != '.') {
        assert_true(folder_create(&entry.to, &error));
        folder_list(&entry.from, copy_entry, &entry);
    }
    bytes_free(&bytes);
}

void scratch_fill(const Scratch *scratch, const char *folder) {
    Copying folders = {.to = scratch->folder};
    Error error;
    assert_true(path_from_text(folder, &folders.from, &error));
    folder_list(&folders.from, copy_entry, &folders);
}

static void count_entry(void *count, const char *name) {
    *(int32_t *)count += name[0] != '.';
}

int32_t scratch_count(const Scratch *scratch, const char *name) {
    const Path path = scratch_path(scratch, name);
    int32_t count = 0;
    folder_list(&path, count_entry, &count);
    return count;
}
