#include "rounds.h"

#define HINT_SECONDS 1.5F
// Within this of the room's middle, the gold one may hang on either side.
#define MIDDLE_HALF_WIDTH 0.5F

enum {
    TICKS_PER_TENTH = TICKS_PER_SECOND / 10,
};

// Asked of each candidate in turn, this takes exactly `wanted` of them, all equally likely.
static bool takes(Random *random, int32_t *wanted, int32_t *candidates) {
    const bool taken = random_below(random, *candidates) < *wanted;
    *wanted -= taken;
    *candidates -= 1;
    return taken;
}

static int32_t next_plan(const Endless *endless, GalleryState *state) {
    if (state->round.number < endless->plan_count) {
        return state->round.number;
    }
    // Never the same one twice running.
    const int32_t first = endless->plan_count - endless->shuffled_plans;
    const int32_t plan = first + random_below(&state->random, endless->shuffled_plans - 1);
    return plan + (plan >= state->round.plan);
}

static Target any_target(Random *random) {
    Target target = {.lap_start = random_between(random, 0.0F, 1.0F)};
    target.reversed = random_below(random, 2) == 1;
    return target;
}

static void fill_places(const Layout *places, Mount mount, int32_t wanted, GalleryState *state) {
    const bool keep_step = mount == MOUNT_WAVES || mount == MOUNT_WHEEL;
    const Target leader = any_target(&state->random);
    int32_t candidates = layout_count(places, mount);
    for (int32_t i = 0; i < places->target_count; i++) {
        if (places->targets[i].mount != mount) {
            continue;
        }
        Target *target = &state->targets[i];
        *target = keep_step ? leader : any_target(&state->random);
        target->role = takes(&state->random, &wanted, &candidates) ? ROLE_TARGET : ROLE_EMPTY;
        // A shot banks best off the farther wall.
        if (mount == MOUNT_SHIELD && fabsf(state->eye.x) > MIDDLE_HALF_WIDTH) {
            target->reversed = state->eye.x > 0.0F;
        }
    }
}

static bool is_required(const TargetPlan *place, const Target *target) {
    return target->role == ROLE_TARGET && place->mount != MOUNT_SHIELD;
}

static int32_t count_standing(const Layout *places, const GalleryState *state) {
    int32_t count = 0;
    for (int32_t i = 0; i < places->target_count; i++) {
        count += is_required(&places->targets[i], &state->targets[i]) && !state->targets[i].down;
    }
    return count;
}

static void plant_bombs(const Layout *places, int32_t wanted, GalleryState *state) {
    int32_t candidates = count_standing(places, state);
    for (int32_t i = 0; i < places->target_count; i++) {
        if (is_required(&places->targets[i], &state->targets[i]) &&
            takes(&state->random, &wanted, &candidates)) {
            state->targets[i].role = ROLE_BOMB;
        }
    }
}

void rounds_deal(const Endless *endless, GalleryState *state) {
    state->round = (Round){
        .number = state->round.number + (state->round.number < MAX_ROUND),
        .plan = next_plan(endless, state),
        .dealt_tick = state->tick,
    };
    const RoundPlan *plan = &endless->plans[state->round.plan];
    for (Mount mount = 0; mount < MOUNT_COUNT; mount++) {
        fill_places(&endless->places, mount, plan->counts[mount], state);
    }
    plant_bombs(&endless->places, plan->bombs, state);
}

void rounds_advance(World world) {
    GalleryState *state = world.state;
    Round *round = &state->round;
    if (!round->cleared && rounds_targets_left(world_read(world)) == 0) {
        round->cleared = true;
        round->cleared_tick = state->tick;
        world_announce(world, (GalleryEvent){.kind = GALLERY_EVENT_ROUND_CLEARED});
    } else if (round->cleared &&
               state->tick - round->cleared_tick >= ticks_in(ROUND_LEAVING_SECONDS)) {
        rounds_deal(&world.content->endless, state);
        world_announce(world, (GalleryEvent){.kind = GALLERY_EVENT_ROUND_DEALT});
    }
}

const RoundPlan *rounds_plan(Gallery gallery) {
    return &gallery.content->endless.plans[gallery.state->round.plan];
}

bool rounds_gives_hint(Gallery gallery) {
    return gallery.state->round.number <= gallery.content->endless.plan_count &&
           rounds_plan(gallery)->hint[0] != '\0';
}

int32_t rounds_opening_tick(Gallery gallery) {
    return gallery.state->round.dealt_tick +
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

float rounds_pace(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.pace)
                                               : 1.0F;
}

float rounds_size(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.size)
                                               : 1.0F;
}

// In whole tenths of a second, so that the figure which the player sees is exact.
int32_t rounds_ticks_bought(Gallery gallery, int32_t target) {
    if (gallery.state->mode != MODE_ENDLESS) {
        return 0;
    }
    const Endless *endless = &gallery.content->endless;
    const float first = gallery_mount(gallery, target) == MOUNT_SHIELD ? endless->gold_seconds
                                                                       : endless->hit_seconds;
    return (ticks_in(ramped(gallery, (Ramp){first, 0.0F})) + TICKS_PER_TENTH / 2) /
           TICKS_PER_TENTH * TICKS_PER_TENTH;
}

int32_t rounds_targets_left(Gallery gallery) {
    return count_standing(gallery_layout(gallery), gallery.state);
}
