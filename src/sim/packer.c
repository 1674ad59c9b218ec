#include "boardwalk/sim/packer.h"

#include "boardwalk/base/error.h"

#define QUARTER_TURN (1 << 30)

// C leaves it to the compiler what a cast would make of the upper half.
static int32_t as_signed(uint32_t word) {
    return word <= INT32_MAX ? (int32_t)word : -(int32_t)~word - 1;
}

int32_t packer_int(Packer *packer, int32_t value, int32_t min, int32_t max) {
    if (packer->count == COMMAND_MAX_WORDS) {
        fatal("a command has more than %d fields", COMMAND_MAX_WORDS);
    }
    uint32_t *word = &packer->words.list[packer->count++];
    if (!packer->unpacking) {
        *word = (uint32_t)value;
        return value;
    }
    const int32_t unpacked = as_signed(*word);
    const bool in_range = unpacked >= min && unpacked <= max;
    packer->failed |= !in_range;
    return in_range ? unpacked : min;
}

bool packer_bool(Packer *packer, bool value) {
    return packer_int(packer, value, 0, 1) == 1;
}

Aim packer_aim(Packer *packer, Aim aim) {
    aim.yaw = (Angle)packer_int(packer, as_signed(aim.yaw), INT32_MIN, INT32_MAX);
    aim.pitch = (Angle)packer_int(packer, as_signed(aim.pitch), 1 - QUARTER_TURN, QUARTER_TURN - 1);
    return aim;
}

Click packer_click(Packer *packer, Click click) {
    click.aim = packer_aim(packer, click.aim);
    click.tick_fraction = (uint8_t)packer_int(packer, click.tick_fraction, 0, UINT8_MAX);
    return click;
}
