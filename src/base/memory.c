#include "boardwalk/base/memory.h"

#include "boardwalk/base/error.h"

#include <stdlib.h>
#include <string.h>

static _Thread_local uint64_t allocation_count;

static void *checked(void *block) {
    allocation_count++;
    if (block == NULL) {
        fatal("out of memory");
    }
    return block;
}

void *memory_new(size_t size) {
    // Some systems answer a request for nothing with NULL.
    return checked(calloc(1, size > 0 ? size : 1));
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t item_size) {
    if (count <= *capacity) {
        return items;
    }
    *capacity = count > *capacity * 2 ? count : *capacity * 2;
    return checked(realloc(items, *capacity * item_size));
}

uint64_t memory_allocation_count(void) {
    return allocation_count;
}

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    bytes->data = memory_reserve(bytes->data, &bytes->capacity, bytes->size + size + 1, 1);
    if (size > 0) {
        memcpy(bytes->data + bytes->size, data, size);
    }
    bytes->size += size;
    bytes->data[bytes->size] = 0;
}

void bytes_append_text(Bytes *bytes, const char *text) {
    bytes_append(bytes, text, strlen(text));
}

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}
