#include "lookup.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/random.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 64,
};

uint64_t lookup_key_with(uint64_t key, uint64_t number) {
    return random_next(&(Random){key ^ number});
}

uint64_t lookup_key_of(const char *text) {
    uint64_t key = 0;
    for (; *text != '\0'; text++) {
        key = lookup_key_with(key, (uint8_t)*text);
    }
    return key;
}

static LookupEntry *entry_for(const Lookup *lookup, uint64_t key) {
    const size_t mask = lookup->capacity - 1;
    size_t at = (size_t)lookup_key_with(key, 0) & mask;
    while (lookup->entries[at].value != 0 && lookup->entries[at].key != key) {
        at = (at + 1) & mask;
    }
    return &lookup->entries[at];
}

static void grow(Lookup *lookup) {
    const Lookup old = *lookup;
    lookup->capacity = old.capacity == 0 ? FIRST_CAPACITY : 2 * old.capacity;
    lookup->entries = memory_new(lookup->capacity * sizeof(LookupEntry));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.entries[i].value != 0) {
            *entry_for(lookup, old.entries[i].key) = old.entries[i];
        }
    }
    free(old.entries);
}

uint32_t lookup_get(const Lookup *lookup, uint64_t key) {
    return lookup->count == 0 ? 0 : entry_for(lookup, key)->value;
}

void lookup_set(Lookup *lookup, uint64_t key, uint32_t value) {
    if (2 * lookup->count >= lookup->capacity) {
        grow(lookup);
    }
    LookupEntry *entry = entry_for(lookup, key);
    if (entry->value == 0) {
        lookup->count++;
    }
    *entry = (LookupEntry){key, value};
}

void lookup_free(Lookup *lookup) {
    free(lookup->entries);
    *lookup = (Lookup){0};
}
