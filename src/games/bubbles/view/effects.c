#include "effects.h"

#include "motion.h"

#include "boardwalk/scene/ease.h"

#define POPUP_SECONDS 0.9F
#define HIGHLIGHT_SECONDS 0.5F
#define GLOW_SECONDS 0.14F
#define CELEBRATION_SECONDS 1.5F
#define SCORE_RATE 10.0F    // The share of the difference that is counted up each second,
#define SLOWEST_COUNT 30.0F // and points a second on top of that.

enum {
    DROPS_PER_BUBBLE = 5,
    SPARKLING_GROUP = 6,
    FOUNTAIN_PARTICLES = 90,
};

void bubble_effects_begin(BubbleEffects *effects, const BubblesState *state) {
    *effects = (BubbleEffects){
        .random = {state->setup.seed},
        .shown_score = (float)state->board.score,
        .glow = 1.0F,

    };
}

static void add_particle(BubbleEffects *effects, Particle particle, float delay_seconds) {
    particle.seconds_left = particle.life_seconds + delay_seconds;
    effects->particles[effects->next_particle++ % MAX_PARTICLES] = particle;
}

static void throw_out(BubbleEffects *effects, Particle particle, float delay_seconds) {
    Random *random = &effects->random;
    const float speed = random_between(random, 2.0F, 5.0F);
    particle.velocity =
        glms_vec2_rotate(point(speed, 0.0F), random_between(random, 0.0F, 2 * GLM_PIf));
    particle.velocity.y += 1.5F;
    particle.size *= random_between(random, 0.6F, 1.2F);
    particle.life_seconds = random_between(random, 0.3F, 0.55F);
    add_particle(effects, particle, delay_seconds);
}

static void burst(BubbleEffects *effects, const BubblesEvent *event, int32_t index) {
    const int32_t colour = bubble_colour(event->bubbles[index]);
    const vec2s place = layout_place_of(event->group.cells[index]);
    const float delay = burst_delay_seconds(&event->group, index);
    add_particle(effects,
                 (Particle){PARTICLE_RING, colour, place, .size = 1.5F, .life_seconds = 0.26F},
                 delay);
    for (int32_t i = 0; i < DROPS_PER_BUBBLE; i++) {
        throw_out(effects, (Particle){PARTICLE_DROP, colour, place, .size = 0.2F}, delay);
    }
    if (event->group.size >= SPARKLING_GROUP) {
        throw_out(effects, (Particle){PARTICLE_SPARKLE, colour, place, .size = 0.8F}, delay);
    }
}

// A fountain of the colours that were played with.
static void start_fountain(BubbleEffects *effects, const Stock *stock) {
    Random *random = &effects->random;
    const float width = (float)stock->width;
    const float lift = sqrtf((float)stock->height);
    effects->celebration_left = 1.0F;
    for (int32_t i = 0; i < FOUNTAIN_PARTICLES; i++) {
        const int32_t number = i % stock->width * BOARD_STRIDE + i / stock->width % stock->height;
        Particle particle = {.kind = i % 3 == 0 ? PARTICLE_SPARKLE : PARTICLE_BUBBLE,
                             .colour = bubble_colour(stock->bubbles[number]),
                             .start = point((width - 1.0F) / 2, 0.0F),
                             .life_seconds = 1.2F};
        particle.velocity.x = width * random_between(random, -0.45F, 0.45F);
        particle.velocity.y = lift * random_between(random, 3.0F, 5.4F);
        particle.size = width * random_between(random, 0.04F, 0.09F);
        add_particle(effects, particle, random_between(random, 0.1F, 0.5F));
    }
}

static void pop(BubbleEffects *effects, const BubblesState *state, const BubblesEvent *event) {
    for (int32_t i = 0; i < event->group.size; i++) {
        burst(effects, event, i);
    }
    effects->popups[effects->next_popup++ % MAX_SCORE_POPUPS] =
        (ScorePopup){group_worth(&event->group), layout_place_of(event->group.cells[0]), 1.0F};
    // Pops in quick succession must not make the gauge flicker.
    effects->score_highlight = effects->score_highlight > 0.0F ? effects->score_highlight : 1.0F;
    if (state->board.left == 0) {
        start_fountain(effects, &state->stock);
    }
}

void bubble_effects_react(BubbleEffects *effects, const BubblesState *state,
                          const BubblesEvent *event) {
    if (event->kind == BUBBLES_EVENT_POPPED) {
        pop(effects, state, event);
    } else if (event->kind == BUBBLES_EVENT_CHOSEN || event->kind == BUBBLES_EVENT_HINTED) {
        effects->glow = 0.0F;
    } else if (event->kind == BUBBLES_EVENT_UNDONE || event->kind == BUBBLES_EVENT_RETRIED) {
        bubble_effects_begin(effects, state);
    }
}

bool bubble_effects_advance(BubbleEffects *effects, const BubblesState *state, float seconds) {
    const float score = (float)state->board.score;
    const float count_rate = SCORE_RATE * fabsf(score - effects->shown_score) + SLOWEST_COUNT;
    bool moving = ease_toward(&effects->shown_score, score, count_rate * seconds);
    moving |= ease_toward(&effects->score_highlight, 0.0F, seconds / HIGHLIGHT_SECONDS);
    moving |= ease_toward(&effects->celebration_left, 0.0F, seconds / CELEBRATION_SECONDS);
    moving |= ease_toward(&effects->glow, 1.0F, seconds / GLOW_SECONDS);

    for (size_t i = 0; i < MAX_PARTICLES; i++) {
        moving |= ease_toward(&effects->particles[i].seconds_left, 0.0F, seconds);
    }
    for (size_t i = 0; i < MAX_SCORE_POPUPS; i++) {
        moving |= ease_toward(&effects->popups[i].life, 0.0F, seconds / POPUP_SECONDS);
    }
    return moving;
}
