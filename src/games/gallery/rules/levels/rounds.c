#include "rounds.h"

#include "../targets/bodies.h"
#include "../targets/spawn.h"
#include "goal.h"

#define HINT_SECONDS 1.5F
// While the player is this close to the middle, a target may hang on either side.
#define MIDDLE_HALF_WIDTH 0.5F

static int32_t next_round_def(const Endless *endless, GalleryState *state) {
    if (state->round.number < endless->round_def_count) {
        return state->round.number;
    }
    // Never the same one twice running.
    const int32_t first = endless->round_def_count - endless->shuffled_count;
    const int32_t def = first + random_below(&state->random, endless->shuffled_count - 1);
    return def + (def >= state->round.def_index);
}

static Target random_target(Random *random) {
    Target target = {.lap_start = random_between(random, 0.0F, 1.0F)};
    target.reversed = random_below(random, 2) == 1;
    return target;
}

static void fill_pool(World world, const Pool *pool, int32_t wanted) {
    const Stage *stage = world_stage(world);
    GalleryState *state = world.state;
    const Target leader = random_target(&state->random);
    int32_t candidates = stage_count_targets(stage, &pool->group);
    for (int32_t i = 0; i < stage->target_count; i++) {
        const TargetSet *set = gallery_set_of(world_read(world), i);
        if (!group_has(&pool->group, stage->set_of_target[i])) {
            continue;
        }
        Target *target = &state->targets[i];
        *target = pool->moves_together ? leader : random_target(&state->random);
        target->role =
            spawn_sample(&state->random, &wanted, &candidates) ? ROLE_TARGET : ROLE_EMPTY;
        target->origin = clamped_to_state(spawn_place(set, i - set->first));
        target->start_tick = state->tick;
        *world_set_state_of(world, i) = (SetState){.start_tick = state->tick};
        // A shot banks best off the farther wall.
        if (set->formation.either_side && fabsf(state->eye.x) > MIDDLE_HALF_WIDTH) {
            target->reversed = state->eye.x > 0.0F;
        }
    }
}

static void plant_bombs(World world, int32_t wanted) {
    const Gallery gallery = world_read(world);
    int32_t candidates = goal_targets_left(gallery);
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (goal_requires(gallery, i) && spawn_sample(&world.state->random, &wanted, &candidates)) {
            world.state->targets[i].role = ROLE_DECOY;
        }
    }
}

void rounds_spawn_next(World world) {
    const Endless *endless = &world.content->endless;
    GalleryState *state = world.state;
    state->round = (Round){
        .number = state->round.number + (state->round.number < MAX_ROUND),
        .def_index = next_round_def(endless, state),
        .spawn_tick = state->tick,
    };
    const RoundDef *def = &endless->round_defs[state->round.def_index];
    for (int32_t i = 0; i < endless->pool_count; i++) {
        fill_pool(world, &endless->pools[i], def->counts[i]);
    }
    plant_bombs(world, def->bombs);
}

void rounds_advance(World world) {
    GalleryState *state = world.state;
    Round *round = &state->round;
    if (!round->cleared && goal_targets_left(world_read(world)) == 0) {
        round->cleared = true;
        round->cleared_tick = state->tick;
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_ROUND_CLEARED});
    } else if (round->cleared &&
               state->tick - round->cleared_tick >= ticks_in(ROUND_LEAVING_SECONDS)) {
        rounds_spawn_next(world);
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_ROUND_SPAWNED});
    }
}

const RoundDef *rounds_current_def(Gallery gallery) {
    return &gallery.content->endless.round_defs[gallery.state->round.def_index];
}

bool rounds_gives_hint(Gallery gallery) {
    return gallery.state->round.number <= gallery.content->endless.round_def_count &&
           rounds_current_def(gallery)->hint[0] != '\0';
}

int32_t rounds_opening_tick(Gallery gallery) {
    return gallery.state->round.spawn_tick +
           ticks_in(ROUND_ARRIVING_SECONDS + (rounds_gives_hint(gallery) ? HINT_SECONDS : 0.0F));
}

bool rounds_is_open(Gallery gallery) {
    const GalleryState *state = gallery.state;
    return state->mode != MODE_ENDLESS ||
           (!state->round.cleared && state->tick >= rounds_opening_tick(gallery));
}
