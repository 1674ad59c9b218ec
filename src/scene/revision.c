#include "boardwalk/scene/revision.h"

#include <stdatomic.h>

uint32_t revision_next(void) {
    static atomic_uint last;
    return atomic_fetch_add(&last, 1) + 1;
}
