// Heap memory. Every input has a size limit, so running out is not something that a caller can
// mend: these functions end the program instead of returning NULL.
#ifndef BOARDWALK_BASE_MEMORY_H
#define BOARDWALK_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Returns `size` zeroed bytes, to be released with free().
void *memory_new(size_t size);

// Returns `items`, moved if need be so that it has room for `count` items, and updates `capacity`.
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t item_size);

// Adds an item to the end of such an array. The first three arguments are evaluated more than once.
#define MEMORY_APPEND(items, count, capacity, item)                              \
    ((items) = memory_reserve(items, &(capacity), (count) + 1, sizeof *(items)), \
     (items)[(count)++] = (item))

// How many heap allocations those two have made on this thread.
uint64_t memory_allocation_count(void);

// A growing block of bytes. Zeroed is empty. A NUL follows the last byte, for use as text.
typedef struct Bytes {
    uint8_t *data;
    size_t size;
    size_t capacity;
} Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_append_text(Bytes *bytes, const char *text);
void bytes_free(Bytes *bytes);

#endif
