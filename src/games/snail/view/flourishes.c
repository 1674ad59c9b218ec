#include "flourishes.h"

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
    Figure figure;
    int32_t count;
    float speed;
    float size;
    float seconds;
} Burst;

static const Burst PEARL_BURST = {FIGURE_BUBBLE, 2, 1.6F, 0.24F, 0.6F};
static const Burst STARFISH_BURST = {FIGURE_SPARK, 14, 9.0F, 0.55F, 0.7F};
static const Burst SQUID_BURST = {FIGURE_BUBBLE, 12, 6.0F, 0.45F, 0.8F};
static const Burst SAND_BURST = {FIGURE_SPOT, 8, 3.5F, 0.7F, 0.6F};
static const Burst INK_BURST = {FIGURE_SPOT, 12, 6.0F, 1.3F, 1.2F};
static const Burst CHEER_BURST = {FIGURE_SPARK, 40, 22.0F, 0.7F, 1.6F};

static void scatter(Flourishes *flourishes, const Burst *burst, vec2s place, Color color) {
    Random *random = &flourishes->random;
    for (int32_t i = 0; i < burst->count; i++) {
        const float angle = random_between(random, 0.0F, 2.0F * GLM_PIf);
        const float speed = burst->speed * random_between(random, 0.35F, 1.0F);
        const float size = burst->size * random_between(random, 0.6F, 1.0F);
        const float seconds = burst->seconds * random_between(random, 0.7F, 1.0F);
        flourishes->motes[flourishes->next_mote] =
            (Mote){burst->figure, place,  {{speed * cosf(angle), speed * sinf(angle)}}, size, color,
                   seconds,       seconds};
        flourishes->next_mote = (flourishes->next_mote + 1) % MAX_MOTES;
    }
}

static void pop_up(Flourishes *flourishes, Phrase text, vec2s place) {
    flourishes->popups[flourishes->next_popup] = (Popup){text, place, POPUP_SECONDS};
    flourishes->next_popup = (flourishes->next_popup + 1) % MAX_POPUPS;
}

void flourishes_react(Flourishes *flourishes, SnailGame game, const SnailEvent *event) {
    const Pose pose = snail_pose(game, 1.0F);
    const vec2s snail = {{pose.x, pose.y}};
    const vec2s place = {{(float)event->square.x + 0.5F, (float)event->square.y + 0.5F}};
    const Phrase points = phrase("+%s", phrase_grouped(event->points).text);
    switch (event->kind) {
    case SNAIL_EVENT_PEARL:
        flourishes->gulp = 1.0F;
        scatter(flourishes, &PEARL_BURST, place, COLOR_WHITE);
        break;
    case SNAIL_EVENT_STARFISH:
        flourishes->gulp = 1.0F;
        scatter(flourishes, &STARFISH_BURST, place, COLOR_BULB);
        pop_up(flourishes, points, place);
        break;
    case SNAIL_EVENT_SQUID_EATEN:
        flourishes->gulp = 1.0F;
        scatter(flourishes, &SQUID_BURST, place, COLOR_WHITE);
        pop_up(flourishes, points, place);
        break;
    case SNAIL_EVENT_SQUID_EMERGED:
        scatter(flourishes, &SAND_BURST, place, color_fade(COLOR_CANVAS, 0.4F));
        break;
    case SNAIL_EVENT_BUMP:
        flourishes->bump = 1.0F;
        break;
    case SNAIL_EVENT_EXTRA_LIFE:
        flourishes->life_won = 1.0F;
        pop_up(flourishes, phrase("Extra life!"), (vec2s){{snail.x, snail.y - 1.0F}});
        break;
    case SNAIL_EVENT_CAUGHT:
        flourishes->shake = 1.0F;
        scatter(flourishes, &INK_BURST, snail, color_fade(COLOR_NIGHT, 0.8F));
        break;
    case SNAIL_EVENT_COMPLETE:
        scatter(flourishes, &CHEER_BURST, snail, COLOR_BULB);
        break;
    default:
        break;
    }
}

static bool turn_snail(Flourishes *flourishes, Heading facing, float seconds) {
    const Square way = square_toward((Square){0, 0}, facing, 1);
    if (way.x != 0 || !flourishes->posed) {
        flourishes->side_wanted = way.x < 0 ? -1.0F : 1.0F;
    }
    const float step = flourishes->posed ? seconds / TURN_SECONDS : 2.0F;
    flourishes->posed = true;
    const bool flipping = ease_toward(&flourishes->side, flourishes->side_wanted, 2.0F * step);
    return ease_toward(&flourishes->climb, (float)-way.y, step) || flipping;
}

bool flourishes_advance(Flourishes *flourishes, Heading facing, float seconds) {
    bool moving = turn_snail(flourishes, facing, seconds);
    moving |= ease_toward(&flourishes->gulp, 0.0F, seconds / GULP_SECONDS);
    moving |= ease_toward(&flourishes->bump, 0.0F, seconds / BUMP_SECONDS);
    moving |= ease_toward(&flourishes->shake, 0.0F, seconds / SHAKE_SECONDS);
    moving |= ease_toward(&flourishes->life_won, 0.0F, seconds / LIFE_SECONDS);
    for (size_t i = 0; i < MAX_POPUPS; i++) {
        moving |= ease_toward(&flourishes->popups[i].seconds_left, 0.0F, seconds);
    }
    const float drag = exp2f(-seconds / DRAG_HALF_LIFE_SECONDS);
    for (Mote *mote = flourishes->motes; mote < flourishes->motes + MAX_MOTES; mote++) {
        if (ease_toward(&mote->seconds_left, 0.0F, seconds)) {
            mote->velocity = glms_vec2_scale(mote->velocity, drag);
            mote->place = glms_vec2_add(mote->place, glms_vec2_scale(mote->velocity, seconds));
            mote->place.y -= RISE_SQUARES_A_SECOND * seconds;
            moving = true;
        }
    }
    return moving;
}
