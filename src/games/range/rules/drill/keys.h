// The numbers of a drill. One table serves its file, its save, its hash and its editor.
#ifndef BOARDWALK_RANGE_RULES_DRILL_KEYS_H
#define BOARDWALK_RANGE_RULES_DRILL_KEYS_H

#include "drill.h"

enum {
    DRILL_KEY_COUNT = 31,
};

typedef enum KeyType {
    KEY_TYPE_FLOAT,
    KEY_TYPE_INT,
} KeyType;

typedef struct DrillKey {
    const char *section;
    const char *name;
    size_t offset; // In a Drill.
    KeyType type;
    float min;
    float max;
    float step; // In the editor.
    float usual;
    uint32_t uses; // A bit for each family that has it, and for balls and for figures.
    bool is_optional;
    const char *label; // This and the hint are messages.
    const char *unit;
    const char *hint;
} DrillKey;

extern const DrillKey DRILL_KEYS[DRILL_KEY_COUNT];

// Letter case and spacing make no difference. NULL if there is none.
const DrillKey *drill_key_named(const char *name);

bool drill_key_applies(const DrillKey *key, const Drill *drill);
float drill_key_get(const DrillKey *key, const Drill *drill);
void drill_key_set(const DrillKey *key, Drill *drill, float value);

// As it was typed: 0.1, and not the 0.100000001 that a float holds.
Phrase drill_number_text(float value);

// Gives each key that does not apply the value that leaves it without effect.
void drill_clear_unused(Drill *drill);

// Keys that are each in range, and do not go together. Zeroed is none.
typedef struct DrillFault {
    const char *key;
    const char *complaint; // It follows the key's name, in a diagnostic.
    const char *message;   // The same as a sentence, for the editor.
} DrillFault;

DrillFault drill_find_fault(const Drill *drill);

#endif
