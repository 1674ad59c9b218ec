#include "boardwalk/aiming/confetti.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/scene/ease.h"

#define CONFETTI_SIZE 0.05F
#define CONFETTI_GRAVITY 4.5F
#define CONFETTI_DRAG 2.4F

static vec3s scatter(Random *random, float reach) {
    const float x = random_between(random, -reach, reach);
    const float y = random_between(random, -reach, reach);
    return vector(x, y, random_between(random, -reach, reach));
}

void confetti_throw(Confetti *confetti, vec3s from, int32_t count, float speed, float seconds) {
    const Color colors[] = {COLOR_BULB, COLOR_STRIPE, COLOR_CANVAS, COLOR_SUCCESS};
    for (int32_t i = 0; i < count; i++) {
        Confetto *confetto = &confetti->pieces[confetti->next++ % MAX_CONFETTI];
        confetto->position = from;
        confetto->velocity =
            glms_vec3_add(scatter(&confetti->random, speed), vector(0.0F, 1.5F, 1.0F));
        confetto->axis = glms_vec3_normalize(scatter(&confetti->random, 1.0F));
        confetto->color = colors[(size_t)i % COUNT_OF(colors)];
        confetto->seconds_left = seconds * random_between(&confetti->random, 0.6F, 1.0F);
    }
}

bool confetti_advance(Confetti *confetti, float seconds) {
    bool moving = false;
    for (Confetto *confetto = confetti->pieces; confetto < confetti->pieces + MAX_CONFETTI;
         confetto++) {
        if (ease_toward(&confetto->seconds_left, 0.0F, seconds)) {
            confetto->velocity =
                glms_vec3_scale(confetto->velocity, expf(-CONFETTI_DRAG * seconds));
            confetto->velocity.y -= CONFETTI_GRAVITY * seconds;
            confetto->position = vector_step(confetto->position, confetto->velocity, seconds);
            moving = true;
        }
    }
    return moving;
}

void confetti_draw(const Confetti *confetti, Scene *scene) {
    for (const Confetto *confetto = confetti->pieces; confetto < confetti->pieces + MAX_CONFETTI;
         confetto++) {
        if (confetto->seconds_left > 0.0F) {
            const float size = CONFETTI_SIZE * ease_out(confetto->seconds_left * 3.0F);
            const float spin = 11.0F * confetto->seconds_left;
            triangles_add_sprite(
                &scene->blended, (Sprite){0}, BLEND_OVER, confetto->position,
                glms_vec3_rotate(vector(size, 0.0F, 0.0F), spin, confetto->axis),
                glms_vec3_rotate(vector(0.0F, 0.6F * size, 0.0F), spin, confetto->axis),
                confetto->color);
        }
    }
}
