#include "flock.h"

#include "boardwalk/scene/ease.h"

#include <string.h>

// After a pop the bubbles hang, then fall, and then close up.
#define HANG_SECONDS 0.08F
#define CLOSE_UP_SECONDS 0.22F

#define GRAVITY 130.0F     // In cells a second, each second.
#define GLIDE_RATE 16.0F   // The share of the way that is left, each second,
#define SLOWEST_GLIDE 2.0F // and cells a second on top of that.
#define SWELL_SECONDS 0.18F
#define BURST_SECONDS 0.1F
#define RIPPLE_SECONDS 0.09F
#define SQUASH_SECONDS 0.16F
#define SHAKE_SECONDS 0.25F
#define ENTRANCE_SECONDS_PER_CELL 0.012F

typedef struct Goal {
    bool is_shown;
    vec2s place;
} Goal;

static void find_goals(const BubblesState *state, Goal goals[STOCK_MAX_BUBBLES]) {
    const Board *board = &state->board;
    memset(goals, 0, STOCK_MAX_BUBBLES * sizeof *goals);
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (board->cells[cell] != 0) {
            goals[bubble_number(board->cells[cell])] = (Goal){true, lattice_place_of((Cell)cell)};
        }
    }
    // All the spare columns stand in the tray, where only the next is seen.
    for (int32_t number = board->columns_taken * BOARD_STRIDE; number < STOCK_MAX_BUBBLES;
         number++) {
        const bool is_next = number / BOARD_STRIDE == board->columns_taken;
        const float y = ((float)(number % BOARD_STRIDE) + 0.5F) * TRAY_SCALE - 0.5F;
        goals[number] = (Goal){is_next && state->stock.bubbles[number] != 0,
                               point(lattice_tray_x(&state->stock), y)};
    }
}

void flock_begin(Flock *flock, const BubblesState *state, bool makes_entrance) {
    Goal goals[STOCK_MAX_BUBBLES];
    find_goals(state, goals);
    *flock = (Flock){.since_pop_seconds = CLOSE_UP_SECONDS};
    for (size_t i = 0; i < STOCK_MAX_BUBBLES; i++) {
        Floater *floater = &flock->floaters[i];
        floater->place = goals[i].place;
        if (goals[i].is_shown && makes_entrance) {
            const float distance = floater->place.x + floater->place.y;
            floater->wait_seconds = ENTRANCE_SECONDS_PER_CELL * fmaxf(distance, 0.0F);
        } else if (goals[i].is_shown) {
            floater->presence = 1.0F;
        }
    }
}

float flock_burst_delay(const Group *group, int32_t index) {
    return RIPPLE_SECONDS * (float)index / (float)group->size;
}

void flock_react(Flock *flock, const BubblesEvent *event) {
    for (int32_t i = 0; i < event->group.size; i++) {
        Floater *floater = &flock->floaters[bubble_number(event->bubbles[i])];
        if (event->kind == BUBBLES_EVENT_POPPED) {
            floater->bursting = true;
            floater->wait_seconds = flock_burst_delay(&event->group, i);
        } else if (event->kind == BUBBLES_EVENT_REFUSED) {
            floater->shake = 1.0F;
        }
    }
    // Pops in quick succession must not keep the board hanging.
    if (event->kind == BUBBLES_EVENT_POPPED && flock->since_pop_seconds >= CLOSE_UP_SECONDS) {
        flock->since_pop_seconds = 0.0F;
    }
}

static bool glide(float *value, float goal, float seconds) {
    const float share = 1.0F - expf(-GLIDE_RATE * seconds);
    return ease_toward(value, goal, share * fabsf(goal - *value) + SLOWEST_GLIDE * seconds);
}

static void fall(Floater *floater, float ground, float seconds) {
    floater->fall_speed += GRAVITY * seconds;
    ease_toward(&floater->place.y, ground, floater->fall_speed * seconds);
    if (floater->place.y == ground) {
        floater->fall_speed = 0.0F;
        floater->squash = 1.0F;
    }
}

static bool chase(Floater *floater, vec2s goal, float since_pop_seconds, float seconds) {
    const bool moving = !glms_vec2_eqv(floater->place, goal);
    const float sideways_seconds = since_pop_seconds >= CLOSE_UP_SECONDS ? seconds : 0.0F;
    const bool is_in_tray = fminf(floater->place.x, goal.x) < 0.0F;
    if (floater->place.y <= goal.y || is_in_tray) {
        floater->fall_speed = 0.0F;
        glide(&floater->place.y, goal.y, sideways_seconds);
    } else if (since_pop_seconds >= HANG_SECONDS || floater->fall_speed > 0.0F) {
        fall(floater, goal.y, seconds);
    }
    glide(&floater->place.x, goal.x, sideways_seconds);
    return moving;
}

static bool come_or_go(Floater *floater, bool is_shown, float seconds) {
    const bool waited = ease_toward(&floater->wait_seconds, 0.0F, seconds);
    if (floater->wait_seconds > 0.0F) {
        return true;
    }
    const float step = seconds / (is_shown ? SWELL_SECONDS : BURST_SECONDS);
    return ease_toward(&floater->presence, is_shown ? 1.0F : 0.0F, step) || waited;
}

static bool advance(Floater *floater, Goal goal, float since_pop_seconds, float seconds) {
    bool moving = ease_toward(&floater->squash, 0.0F, seconds / SQUASH_SECONDS);
    moving |= ease_toward(&floater->shake, 0.0F, seconds / SHAKE_SECONDS);
    if (goal.is_shown) {
        // One that undo brings back appears where it belongs.
        const bool returns =
            floater->bursting || (floater->presence == 0.0F && floater->place.x >= 0.0F);
        floater->place = returns ? goal.place : floater->place;
        floater->bursting = false;
        moving |= chase(floater, goal.place, since_pop_seconds, seconds);
    } else if (floater->presence == 0.0F) {
        floater->place = goal.place;
    }
    return come_or_go(floater, goal.is_shown, seconds) || moving;
}

bool flock_advance(Flock *flock, const BubblesState *state, float seconds) {
    Goal goals[STOCK_MAX_BUBBLES];
    find_goals(state, goals);
    bool moving = ease_toward(&flock->since_pop_seconds, CLOSE_UP_SECONDS, seconds);
    for (size_t i = 0; i < STOCK_MAX_BUBBLES; i++) {
        moving |= advance(&flock->floaters[i], goals[i], flock->since_pop_seconds, seconds);
    }
    return moving;
}
