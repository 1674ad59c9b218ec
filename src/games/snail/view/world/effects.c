#include "effects.h"

#include "boardwalk/scene/ease.h"

#include <math.h>

#define GULP_SECONDS 0.16F
#define BUMP_SECONDS 0.18F
#define SHAKE_SECONDS 0.4F
#define LIFE_SECONDS 1.0F
#define TURN_SECONDS 0.1F
#define DRAG_HALF_LIFE_SECONDS 0.14F
#define RISE_SQUARES_A_SECOND 0.7F

typedef struct Burst {
    SpriteId sprite_id;
    int32_t count;
    float speed;
    float size;
    float seconds;
} Burst;

static const Burst PEARL_BURST = {SPRITE_BUBBLE, 2, 1.6F, 0.24F, 0.6F};
static const Burst STARFISH_BURST = {SPRITE_SPARK, 14, 9.0F, 0.55F, 0.7F};
static const Burst SQUID_BURST = {SPRITE_BUBBLE, 12, 6.0F, 0.45F, 0.8F};
static const Burst SAND_BURST = {SPRITE_SPOT, 8, 3.5F, 0.7F, 0.6F};
static const Burst INK_BURST = {SPRITE_SPOT, 12, 6.0F, 1.3F, 1.2F};
static const Burst CHEER_BURST = {SPRITE_SPARK, 40, 22.0F, 0.7F, 1.6F};

static void scatter(SnailEffects *effects, const Burst *burst, vec2s place, Color color) {
    Random *random = &effects->random;
    for (int32_t i = 0; i < burst->count; i++) {
        const float angle = random_between(random, 0.0F, 2.0F * GLM_PIf);
        const float speed = burst->speed * random_between(random, 0.35F, 1.0F);
        const float size = burst->size * random_between(random, 0.6F, 1.0F);
        const float seconds = burst->seconds * random_between(random, 0.7F, 1.0F);
        effects->particles[effects->next_particle++ % MAX_PARTICLES] = (Particle){
            burst->sprite_id, place,  {{speed * cosf(angle), speed * sinf(angle)}}, size, color,
            seconds,          seconds};
    }
}

static void pop_up(SnailEffects *effects, const SnailEvent *event, vec2s place) {
    effects->popups[effects->next_popup++ % MAX_POPUPS] =
        (Popup){event->points, event->kind == SNAIL_EVENT_EXTRA_LIFE, place, POPUP_SECONDS};
    effects->big_score = 1.0F;
}

void snail_effects_react(SnailEffects *effects, SnailGame game, const SnailEvent *event) {
    const Pose pose = snail_pose(game, 1.0F);
    const vec2s snail = {{pose.x, pose.y}};
    const vec2s place = {{(float)event->square.x + 0.5F, (float)event->square.y + 0.5F}};

    switch (event->kind) {
    case SNAIL_EVENT_PEARL:
        effects->gulp = 1.0F;
        scatter(effects, &PEARL_BURST, place, COLOR_WHITE);
        break;
    case SNAIL_EVENT_STARFISH:
        effects->gulp = 1.0F;
        scatter(effects, &STARFISH_BURST, place, COLOR_BULB);
        pop_up(effects, event, place);
        break;
    case SNAIL_EVENT_SQUID_EATEN:
        effects->gulp = 1.0F;
        scatter(effects, &SQUID_BURST, place, COLOR_WHITE);
        pop_up(effects, event, place);
        break;
    case SNAIL_EVENT_SQUID_EMERGED:
        scatter(effects, &SAND_BURST, place, color_fade(COLOR_CANVAS, 0.4F));
        break;
    case SNAIL_EVENT_BUMP:
        effects->bump = 1.0F;
        break;
    case SNAIL_EVENT_EXTRA_LIFE:
        effects->life_won = 1.0F;
        pop_up(effects, event, (vec2s){{snail.x, snail.y - 1.0F}});
        break;
    case SNAIL_EVENT_CAUGHT:
        effects->shake = 1.0F;
        scatter(effects, &INK_BURST, snail, color_fade(COLOR_NIGHT, 0.8F));
        break;
    case SNAIL_EVENT_COMPLETE:
        scatter(effects, &CHEER_BURST, snail, COLOR_BULB);
        break;
    default:
        break;
    }
}

static bool turn_snail(SnailEffects *effects, Heading facing, float seconds) {
    const Square way = square_toward((Square){0, 0}, facing, 1);
    if (way.x != 0 || !effects->posed) {
        effects->side_wanted = way.x < 0 ? -1.0F : 1.0F;
    }
    const float step = effects->posed ? seconds / TURN_SECONDS : 2.0F;
    effects->posed = true;
    const bool flipping = ease_toward(&effects->side, effects->side_wanted, 2.0F * step);
    return ease_toward(&effects->climb, (float)-way.y, step) || flipping;
}

bool snail_effects_advance(SnailEffects *effects, Heading facing, float seconds) {
    bool moving = turn_snail(effects, facing, seconds);
    moving |= ease_toward(&effects->gulp, 0.0F, seconds / GULP_SECONDS);
    moving |= ease_toward(&effects->big_score, 0.0F, seconds / POPUP_SECONDS);
    moving |= ease_toward(&effects->bump, 0.0F, seconds / BUMP_SECONDS);
    moving |= ease_toward(&effects->shake, 0.0F, seconds / SHAKE_SECONDS);
    moving |= ease_toward(&effects->life_won, 0.0F, seconds / LIFE_SECONDS);
    for (size_t i = 0; i < MAX_POPUPS; i++) {
        moving |= ease_toward(&effects->popups[i].seconds_left, 0.0F, seconds);
    }
    const float drag = exp2f(-seconds / DRAG_HALF_LIFE_SECONDS);
    for (Particle *particle = effects->particles; particle < effects->particles + MAX_PARTICLES;
         particle++) {
        if (ease_toward(&particle->seconds_left, 0.0F, seconds)) {
            particle->velocity = glms_vec2_scale(particle->velocity, drag);
            particle->place =
                glms_vec2_add(particle->place, glms_vec2_scale(particle->velocity, seconds));
            particle->place.y -= RISE_SQUARES_A_SECOND * seconds;
            moving = true;
        }
    }
    return moving;
}
