// Changing bytes at random seldom leaves JSON valid, and hardly ever finds the end of a range. So
// most changes are made to one of the values.

#include "harness.h"

#include "boardwalk/sim/random.h"

#include <string.h>

enum {
    MAX_VALUES = 8192,
};

typedef struct Value {
    cJSON *item;
    cJSON *parent;
} Value;

typedef struct Values {
    Value list[MAX_VALUES];
    int32_t count;
} Values;

static void gather(Values *values, cJSON *root) {
    values->list[0] = (Value){root, NULL};
    values->count = 1;
    for (int32_t i = 0; i < values->count; i++) {
        cJSON *parent = values->list[i].item;
        for (cJSON *item = parent->child; item != NULL && values->count < MAX_VALUES;
             item = item->next) {
            values->list[values->count++] = (Value){item, parent};
        }
    }
}

static double other_number(Random *random, double number) {
    static const double EDGES[] = {0,     1,   2,   0.001,    0.01,      0.1,       0.5,
                                   1e-30, 10,  30,  60,       100,       600,       1e4,
                                   1e6,   1e8, 1e9, 99999999, INT32_MAX, UINT32_MAX};
    const double edge = EDGES[random_below(random, COUNT_OF(EDGES))];
    const double choices[] = {edge,       edge,       -edge,      number + 1,
                              number - 1, number * 2, number / 2, random_below(random, 33)};
    return choices[random_below(random, COUNT_OF(choices))];
}

// Another value of the same name, as far as there is one: another list's, or another choice.
static const cJSON *namesake(Random *random, const Values *values, const cJSON *item) {
    const int32_t start = random_below(random, values->count);
    for (int32_t i = 0; i < values->count && item->string != NULL; i++) {
        const cJSON *other = values->list[(start + i) % values->count].item;
        if (other->string != NULL && strcmp(other->string, item->string) == 0) {
            return other;
        }
    }
    return item;
}

static void change_value(Random *random, cJSON *root) {
    static Values values;
    gather(&values, root);
    const Value value = values.list[random_below(random, values.count)];
    cJSON *item = value.item;
    if (cJSON_IsNumber(item)) {
        cJSON_SetNumberHelper(item, other_number(random, item->valuedouble));
    } else if (cJSON_IsBool(item)) {
        item->type ^= cJSON_True | cJSON_False;
    } else if (cJSON_IsArray(item) && random_below(random, 2) == 0) {
        cJSON_AddItemToArray(item, cJSON_Duplicate(item->child, true));
    } else if (cJSON_IsArray(item)) {
        cJSON_DeleteItemFromArray(item, 0);
    } else if (value.parent != NULL) {
        cJSON_ReplaceItemViaPointer(value.parent, item,
                                    cJSON_Duplicate(namesake(random, &values, item), true));
    }
}

// Returns the input's new size, or zero if it cannot be changed this way.
static size_t mutate_json(Random *random, uint8_t *data, size_t size, size_t capacity) {
    const size_t text_size = harness_text_size(data, size);
    cJSON *root = cJSON_ParseWithLength((const char *)data, text_size);
    if (root == NULL) {
        return 0;
    }
    for (int32_t changes = random_below(random, 3); changes >= 0; changes--) {
        change_value(random, root);
    }
    char *text = cJSON_PrintUnformatted(root);
    Bytes changed = {0};
    bytes_append(&changed, text, strlen(text));
    bytes_append(&changed, data + text_size, size - text_size);
    const size_t new_size = changed.size <= capacity ? changed.size : 0;
    memcpy(data, changed.data, new_size);
    bytes_free(&changed);
    cJSON_free(text);
    cJSON_Delete(root);
    return new_size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned int seed) {
    Random random = {seed};
    const size_t new_size =
        random_below(&random, 4) == 0 ? 0 : mutate_json(&random, data, size, capacity);
    return new_size > 0 ? new_size : LLVMFuzzerMutate(data, size, capacity);
}
