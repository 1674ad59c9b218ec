#include "effect_type.h"

#include "../targets/spawn.h"

void effect_sync_rounds(Archive *archive, TargetSet *set) {
    archive_optional_int(archive, "rounds", &set->effect.rounds, 0, 0, MAX_TARGET_HITS);
    archive_require(archive, set->decoys == 0, "cannot have decoys");
}

void effect_end_round(World world, int32_t set) {
    if (++world.state->sets[set].rounds == world_stage(world)->sets[set].effect.rounds) {
        spawn_hide_set(world, set);
    }
}
