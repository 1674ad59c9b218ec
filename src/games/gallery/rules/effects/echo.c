// Targets that play a tune, which must be played back. It grows by a note each round.
// SetState.goal is its length, `step` the notes played back, and `step_tick` when it begins.

#include "effect_type.h"

#include "boardwalk/base/integer.h"

#define NOTE_SECONDS 0.5F
#define LIT_SECONDS 0.36F
#define PAUSE_SECONDS 0.8F

enum {
    FIRST_LENGTH = 2,
};

static void play_again(World world, SetState *tune) {
    tune->goal = int_min(FIRST_LENGTH + tune->rounds, MAX_SEQUENCE);
    tune->step = 0;
    tune->step_tick = int_max(world.state->tick, tune->start_tick) + ticks_in(PAUSE_SECONDS);
}

static void deal(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    for (int32_t i = 0; i < set->count; i++) {
        world.state->targets[set->first + i].number = i + 1;
    }
    world.state->sets[index].sequence = random_next(&world.state->random);
    play_again(world, &world.state->sets[index]);
}

// The target that sounds a note. None sounds twice running, which would be easy to miss.
static int32_t note_at(const TargetSet *set, const SetState *tune, int32_t place) {
    Random random = {tune->sequence};
    int32_t note = random_below(&random, set->count);
    for (int32_t i = 0; i < place; i++) {
        note = (note + 1 + random_below(&random, set->count - 1)) % set->count;
    }
    return set->first + note;
}

bool echo_is_playing(Gallery gallery, const SetState *tune) {
    return gallery.state->tick - tune->step_tick < tune->goal * ticks_in(NOTE_SECONDS);
}

static void advance(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    const SetState *tune = &world.state->sets[index];
    const int32_t ticks = world.state->tick - tune->step_tick;
    const bool sounds = ticks >= 0 && echo_is_playing(world_read(world), tune) &&
                        ticks % ticks_in(NOTE_SECONDS) < ticks_in(LIT_SECONDS);
    const int32_t lit = sounds ? note_at(set, tune, ticks / ticks_in(NOTE_SECONDS)) : -1;
    for (int32_t i = set->first; i < set->first + set->count; i++) {
        if (i == lit && !world.state->targets[i].is_marked) {
            outcome_announce(world, GALLERY_EVENT_NOTE, i);
        }
        world.state->targets[i].is_marked = i == lit;
    }
}

static bool is_wanted(Gallery gallery, int32_t target) {
    const SetState *tune = gallery_set_state_of(gallery, target);
    return !echo_is_playing(gallery, tune) &&
           target == note_at(gallery_set_of(gallery, target), tune, tune->step);
}

static Verdict strike(World world, Hit hit) {
    SetState *tune = world_set_state_of(world, hit.target);
    if (echo_is_playing(world_read(world), tune)) {
        return VERDICT_WRONG;
    }
    outcome_announce(world, GALLERY_EVENT_NOTE, hit.target);
    if (!is_wanted(world_read(world), hit.target)) {
        outcome_penalty(world, hit);
        play_again(world, tune);
        return VERDICT_MISS;
    }
    outcome_award(world, hit, tune->step);
    if (++tune->step >= tune->goal) {
        effect_end_round(world, world_stage(world)->set_of_target[hit.target]);
        play_again(world, tune);
    }
    return VERDICT_HIT;
}

const EffectType ECHO_EFFECT = {.name = "echo",
                                .fewest_targets = 3,
                                .most_targets = MAX_NUMBER,
                                .takes_one_hit = true,
                                .sync = effect_sync_rounds,
                                .deal = deal,
                                .advance = advance,
                                .strike = strike,
                                .is_wanted = is_wanted};
