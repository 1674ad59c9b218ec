#include "boardwalk/scene/stamp.h"

#include <stdatomic.h>

uint32_t stamp_next(void) {
    static atomic_uint last;
    return atomic_fetch_add(&last, 1) + 1;
}
