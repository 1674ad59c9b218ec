#include "fizz.h"

#include "flock.h"

#include "boardwalk/scene/ease.h"

#define PRIZE_SECONDS 0.9F
#define STRESS_SECONDS 0.5F
#define GLOW_SECONDS 0.14F
#define CHEER_SECONDS 1.5F
#define SCORE_RATE 10.0F    // The share of the difference that is counted up each second,
#define SLOWEST_COUNT 30.0F // and points a second on top of that.

enum {
    DROPS_PER_BUBBLE = 5,
    SPARKLING_GROUP = 6,
    CHEER_MOTES = 90,
};

static float dimness_for(const BubblesState *state) {
    return state->chosen != NO_CELL ? 1.0F : 0.0F;
}

void fizz_begin(Fizz *fizz, const BubblesState *state) {
    *fizz = (Fizz){
        .random = {state->setup.seed},
        .shown_score = (float)state->board.score,
        .glow = 1.0F,
        .dimness = dimness_for(state),
    };
}

static void add_mote(Fizz *fizz, Mote mote, float delay_seconds) {
    mote.seconds_left = mote.life_seconds + delay_seconds;
    fizz->motes[fizz->next_mote++ % FIZZ_MAX_MOTES] = mote;
}

static void throw_out(Fizz *fizz, Mote mote, float delay_seconds) {
    Random *random = &fizz->random;
    const float speed = random_between(random, 2.0F, 5.0F);
    mote.velocity = glms_vec2_rotate(point(speed, 0.0F), random_between(random, 0.0F, 2 * GLM_PIf));
    mote.velocity.y += 1.5F;
    mote.size *= random_between(random, 0.6F, 1.2F);
    mote.life_seconds = random_between(random, 0.3F, 0.55F);
    add_mote(fizz, mote, delay_seconds);
}

static void burst(Fizz *fizz, const BubblesEvent *event, int32_t index) {
    const int32_t colour = bubble_colour(event->bubbles[index]);
    const vec2s place = lattice_place_of(event->group.cells[index]);
    const float delay = flock_burst_delay(&event->group, index);
    add_mote(fizz, (Mote){MOTE_RING, colour, place, .size = 1.5F, .life_seconds = 0.26F}, delay);
    for (int32_t i = 0; i < DROPS_PER_BUBBLE; i++) {
        throw_out(fizz, (Mote){MOTE_DROP, colour, place, .size = 0.2F}, delay);
    }
    if (event->group.size >= SPARKLING_GROUP) {
        throw_out(fizz, (Mote){MOTE_SPARKLE, colour, place, .size = 0.8F}, delay);
    }
}

// A fountain of the colours that were played with.
static void cheer(Fizz *fizz, const Stock *stock) {
    Random *random = &fizz->random;
    const float width = (float)stock->width;
    const float lift = sqrtf((float)stock->height);
    fizz->cheer_left = 1.0F;
    for (int32_t i = 0; i < CHEER_MOTES; i++) {
        const int32_t number = i % stock->width * BOARD_STRIDE + i / stock->width % stock->height;
        Mote mote = {.kind = i % 3 == 0 ? MOTE_SPARKLE : MOTE_BUBBLE,
                     .colour = bubble_colour(stock->bubbles[number]),
                     .start = point((width - 1.0F) / 2, 0.0F),
                     .life_seconds = 1.2F};
        mote.velocity.x = width * random_between(random, -0.45F, 0.45F);
        mote.velocity.y = lift * random_between(random, 3.0F, 5.4F);
        mote.size = width * random_between(random, 0.04F, 0.09F);
        add_mote(fizz, mote, random_between(random, 0.1F, 0.5F));
    }
}

static void pop(Fizz *fizz, const BubblesState *state, const BubblesEvent *event) {
    for (int32_t i = 0; i < event->group.size; i++) {
        burst(fizz, event, i);
    }
    fizz->prizes[fizz->next_prize++ % FIZZ_MAX_PRIZES] =
        (Prize){group_worth(&event->group), lattice_place_of(event->group.cells[0]), 1.0F};
    fizz->score_stress = 1.0F;
    if (state->board.left == 0) {
        cheer(fizz, &state->stock);
    }
}

void fizz_react(Fizz *fizz, const BubblesState *state, const BubblesEvent *event) {
    if (event->kind == BUBBLES_EVENT_POPPED) {
        pop(fizz, state, event);
    } else if (event->kind == BUBBLES_EVENT_CHOSEN || event->kind == BUBBLES_EVENT_HINTED) {
        fizz->glow = 0.0F;
    } else if (event->kind == BUBBLES_EVENT_UNDONE || event->kind == BUBBLES_EVENT_RETRIED) {
        fizz_begin(fizz, state);
    }
}

bool fizz_advance(Fizz *fizz, const BubblesState *state, float seconds) {
    const float score = (float)state->board.score;
    const float count_rate = SCORE_RATE * fabsf(score - fizz->shown_score) + SLOWEST_COUNT;
    bool moving = ease_toward(&fizz->shown_score, score, count_rate * seconds);
    moving |= ease_toward(&fizz->score_stress, 0.0F, seconds / STRESS_SECONDS);
    moving |= ease_toward(&fizz->cheer_left, 0.0F, seconds / CHEER_SECONDS);
    moving |= ease_toward(&fizz->glow, 1.0F, seconds / GLOW_SECONDS);
    moving |= ease_toward(&fizz->dimness, dimness_for(state), seconds / GLOW_SECONDS);
    for (size_t i = 0; i < FIZZ_MAX_MOTES; i++) {
        moving |= ease_toward(&fizz->motes[i].seconds_left, 0.0F, seconds);
    }
    for (size_t i = 0; i < FIZZ_MAX_PRIZES; i++) {
        moving |= ease_toward(&fizz->prizes[i].freshness, 0.0F, seconds / PRIZE_SECONDS);
    }
    return moving;
}
