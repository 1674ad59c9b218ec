#include "rounds.h"

#define HINT_SECONDS 1.5F
// While the player is this close to the middle, the gold target may hang on either side.
#define MIDDLE_HALF_WIDTH 0.5F

enum {
    TICKS_PER_TENTH = TICKS_PER_SECOND / 10,
};

// Selection sampling: called once for each candidate, it picks exactly `wanted` of them, uniformly.
static bool sample(Random *random, int32_t *wanted, int32_t *candidates) {
    const bool taken = random_below(random, *candidates) < *wanted;
    *wanted -= taken;
    *candidates -= 1;
    return taken;
}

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

static void spawn_mount(const Layout *layout, Mount mount, int32_t wanted, GalleryState *state) {
    const bool move_together = mount == MOUNT_WAVES || mount == MOUNT_WHEEL;
    const Target leader = random_target(&state->random);
    int32_t candidates = layout_count(layout, mount);
    for (int32_t i = 0; i < layout->target_count; i++) {
        if (layout->targets[i].mount != mount) {
            continue;
        }
        Target *target = &state->targets[i];
        *target = move_together ? leader : random_target(&state->random);
        target->role = sample(&state->random, &wanted, &candidates) ? ROLE_TARGET : ROLE_EMPTY;
        // A shot banks best off the farther wall.
        if (mount == MOUNT_SHIELD && fabsf(state->eye.x) > MIDDLE_HALF_WIDTH) {
            target->reversed = state->eye.x > 0.0F;
        }
    }
}

static bool is_required(const TargetDef *place, const Target *target) {
    return target->role == ROLE_TARGET && place->mount != MOUNT_SHIELD;
}

static int32_t count_standing(const Layout *layout, const GalleryState *state) {
    int32_t count = 0;
    for (int32_t i = 0; i < layout->target_count; i++) {
        count += is_required(&layout->targets[i], &state->targets[i]) && !state->targets[i].down;
    }
    return count;
}

static void plant_bombs(const Layout *layout, int32_t wanted, GalleryState *state) {
    int32_t candidates = count_standing(layout, state);
    for (int32_t i = 0; i < layout->target_count; i++) {
        if (is_required(&layout->targets[i], &state->targets[i]) &&
            sample(&state->random, &wanted, &candidates)) {
            state->targets[i].role = ROLE_BOMB;
        }
    }
}

void rounds_spawn_next(const Endless *endless, GalleryState *state) {
    state->round = (Round){
        .number = state->round.number + (state->round.number < MAX_ROUND),
        .def_index = next_round_def(endless, state),
        .spawn_tick = state->tick,
    };
    const RoundDef *def = &endless->round_defs[state->round.def_index];
    for (Mount mount = 0; mount < MOUNT_COUNT; mount++) {
        // Each call draws random numbers. Released replays count on one for each mount up to the
        // shield, and on none for a later mount that their content does not use.
        if (mount <= MOUNT_SHIELD || layout_count(&endless->layout, mount) > 0) {
            spawn_mount(&endless->layout, mount, def->counts[mount], state);
        }
    }
    plant_bombs(&endless->layout, def->bombs, state);
}

void rounds_advance(World world) {
    GalleryState *state = world.state;
    Round *round = &state->round;
    if (!round->cleared && rounds_targets_left(world_read(world)) == 0) {
        round->cleared = true;
        round->cleared_tick = state->tick;
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_ROUND_CLEARED});
    } else if (round->cleared &&
               state->tick - round->cleared_tick >= ticks_in(ROUND_LEAVING_SECONDS)) {
        rounds_spawn_next(&world.content->endless, state);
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

static float ramped(Gallery gallery, Ramp ramp) {
    const float share =
        (float)(gallery.state->round.number - 1) / (float)(gallery.content->endless.last_round - 1);
    return ramp.first + (ramp.last - ramp.first) * fminf(share, 1.0F);
}

float rounds_speed_scale(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.speed)
                                               : 1.0F;
}

float rounds_size_scale(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.size)
                                               : 1.0F;
}

// Rounded to tenths of a second, so that the number on screen is exact.
int32_t rounds_ticks_gained(Gallery gallery, int32_t target) {
    if (gallery.state->mode != MODE_ENDLESS) {
        return 0;
    }
    const Endless *endless = &gallery.content->endless;
    const float first = gallery_target_def(gallery, target)->mount == MOUNT_SHIELD
                            ? endless->gold_seconds
                            : endless->hit_seconds;
    return (ticks_in(ramped(gallery, (Ramp){first, 0.0F})) + TICKS_PER_TENTH / 2) /
           TICKS_PER_TENTH * TICKS_PER_TENTH;
}

int32_t rounds_targets_left(Gallery gallery) {
    return count_standing(gallery_layout(gallery), gallery.state);
}
