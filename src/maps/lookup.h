// A hash table from keys to numbers, which keeps the readers' time linear.

#ifndef BOARDWALK_MAPS_LOOKUP_H
#define BOARDWALK_MAPS_LOOKUP_H

#include <stddef.h>
#include <stdint.h>

typedef struct LookupEntry {
    uint64_t key;
    uint32_t value; // 0 in a free entry.
} LookupEntry;

// Zeroed is empty.
typedef struct Lookup {
    LookupEntry *entries;
    size_t capacity;
    size_t count;
} Lookup;

// 0 if the key is not there.
uint32_t lookup_get(const Lookup *lookup, uint64_t key);

// `value` is not 0.
void lookup_set(Lookup *lookup, uint64_t key, uint32_t value);
void lookup_free(Lookup *lookup);

// Keys for what is longer than a key: one that is extended by a number, and one for a text.
uint64_t lookup_key_with(uint64_t key, uint64_t number);
uint64_t lookup_key_of(const char *text);

#endif
