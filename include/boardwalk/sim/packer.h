// One field list for turning a command into words, and words back into a command.
//
// Each function takes a field's value, and returns the value for the caller to store. A field
// that is unpacked comes back inside its range, even when the word was not.

#ifndef BOARDWALK_SIM_PACKER_H
#define BOARDWALK_SIM_PACKER_H

#include "boardwalk/sim/click.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    COMMAND_MAX_WORDS = 56,
};

// Zero after the last field.
typedef struct Words {
    uint32_t list[COMMAND_MAX_WORDS];
} Words;

// Zeroed is ready to pack.
typedef struct Packer {
    Words words;
    int32_t count;
    bool unpacking;
    bool failed; // A word was out of range.
} Packer;

int32_t packer_int(Packer *packer, int32_t value, int32_t min, int32_t max);
bool packer_bool(Packer *packer, bool value);

// Any yaw, and a pitch short of the vertical.
Aim packer_aim(Packer *packer, Aim aim);

Click packer_click(Packer *packer, Click click);

#endif
