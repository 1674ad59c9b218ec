#include "motion.h"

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
            goals[bubble_number(board->cells[cell])] = (Goal){true, layout_place_of((Cell)cell)};
        }
    }
    // All the spare columns stand in the tray, where only the next is seen.
    for (int32_t number = board->columns_taken * BOARD_STRIDE; number < STOCK_MAX_BUBBLES;
         number++) {
        const bool is_next = number / BOARD_STRIDE == board->columns_taken;
        const float y = ((float)(number % BOARD_STRIDE) + 0.5F) * TRAY_SCALE - 0.5F;
        goals[number] = (Goal){is_next && state->stock.bubbles[number] != 0,
                               point(layout_tray_x(&state->stock), y)};
    }
}

void board_motion_begin(BoardMotion *motion, const BubblesState *state, bool grows_in) {
    Goal goals[STOCK_MAX_BUBBLES];
    find_goals(state, goals);
    *motion = (BoardMotion){.since_pop_seconds = CLOSE_UP_SECONDS};
    for (size_t i = 0; i < STOCK_MAX_BUBBLES; i++) {
        BubbleSprite *sprite = &motion->sprites[i];
        sprite->place = goals[i].place;
        if (goals[i].is_shown && grows_in) {
            const float distance = sprite->place.x + sprite->place.y;
            sprite->wait_seconds = ENTRANCE_SECONDS_PER_CELL * fmaxf(distance, 0.0F);
        } else if (goals[i].is_shown) {
            sprite->opacity = 1.0F;
        }
    }
}

float burst_delay_seconds(const Group *group, int32_t index) {
    return RIPPLE_SECONDS * (float)index / (float)group->size;
}

void board_motion_react(BoardMotion *motion, const BubblesEvent *event) {
    for (int32_t i = 0; i < event->group.size; i++) {
        BubbleSprite *sprite = &motion->sprites[bubble_number(event->bubbles[i])];
        if (event->kind == BUBBLES_EVENT_POPPED) {
            sprite->bursting = true;
            sprite->wait_seconds = burst_delay_seconds(&event->group, i);
        } else if (event->kind == BUBBLES_EVENT_REFUSED) {
            sprite->shake = 1.0F;
        }
    }
    // Pops in quick succession must not keep the board hanging.
    if (event->kind == BUBBLES_EVENT_POPPED && motion->since_pop_seconds >= CLOSE_UP_SECONDS) {
        motion->since_pop_seconds = 0.0F;
    }
}

static bool glide(float *value, float goal, float seconds) {
    const float share = 1.0F - expf(-GLIDE_RATE * seconds);
    return ease_toward(value, goal, share * fabsf(goal - *value) + SLOWEST_GLIDE * seconds);
}

static void fall(BubbleSprite *sprite, float ground, float seconds) {
    sprite->fall_speed += GRAVITY * seconds;
    ease_toward(&sprite->place.y, ground, sprite->fall_speed * seconds);
    if (sprite->place.y == ground) {
        sprite->fall_speed = 0.0F;
        sprite->squash = 1.0F;
    }
}

static bool move_toward(BubbleSprite *sprite, vec2s goal, float since_pop_seconds, float seconds) {
    const bool moving = !glms_vec2_eqv(sprite->place, goal);
    const float sideways_seconds = since_pop_seconds >= CLOSE_UP_SECONDS ? seconds : 0.0F;
    const bool is_in_tray = fminf(sprite->place.x, goal.x) < 0.0F;
    if (sprite->place.y <= goal.y || is_in_tray) {
        sprite->fall_speed = 0.0F;
        glide(&sprite->place.y, goal.y, sideways_seconds);
    } else if (since_pop_seconds >= HANG_SECONDS || sprite->fall_speed > 0.0F) {
        fall(sprite, goal.y, seconds);
    }
    glide(&sprite->place.x, goal.x, sideways_seconds);
    return moving;
}

static bool fade(BubbleSprite *sprite, bool is_shown, float seconds) {
    const bool waited = ease_toward(&sprite->wait_seconds, 0.0F, seconds);
    if (sprite->wait_seconds > 0.0F) {
        return true;
    }
    const float step = seconds / (is_shown ? SWELL_SECONDS : BURST_SECONDS);
    return ease_toward(&sprite->opacity, is_shown ? 1.0F : 0.0F, step) || waited;
}

static bool advance(BubbleSprite *sprite, Goal goal, float since_pop_seconds, float seconds) {
    bool moving = ease_toward(&sprite->squash, 0.0F, seconds / SQUASH_SECONDS);
    moving |= ease_toward(&sprite->shake, 0.0F, seconds / SHAKE_SECONDS);
    if (goal.is_shown) {
        // A bubble that undo restores appears in its cell, without travelling.
        const bool returns =
            sprite->bursting || (sprite->opacity == 0.0F && sprite->place.x >= 0.0F);
        sprite->place = returns ? goal.place : sprite->place;
        sprite->bursting = false;
        moving |= move_toward(sprite, goal.place, since_pop_seconds, seconds);
    } else if (sprite->opacity == 0.0F) {
        sprite->place = goal.place;
    }
    return fade(sprite, goal.is_shown, seconds) || moving;
}

bool board_motion_advance(BoardMotion *motion, const BubblesState *state, float seconds) {
    Goal goals[STOCK_MAX_BUBBLES];
    find_goals(state, goals);
    bool moving = ease_toward(&motion->since_pop_seconds, CLOSE_UP_SECONDS, seconds);
    for (size_t i = 0; i < STOCK_MAX_BUBBLES; i++) {
        moving |= advance(&motion->sprites[i], goals[i], motion->since_pop_seconds, seconds);
    }
    return moving;
}
