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
        ConfettiPiece *piece = &confetti->pieces[confetti->next++ % MAX_CONFETTI];
        piece->position = from;
        piece->velocity =
            glms_vec3_add(scatter(&confetti->random, speed), vector(0.0F, 1.5F, 1.0F));
        piece->axis = glms_vec3_normalize(scatter(&confetti->random, 1.0F));
        piece->color = colors[(size_t)i % COUNT_OF(colors)];
        piece->seconds_left = seconds * random_between(&confetti->random, 0.6F, 1.0F);
    }
}

bool confetti_advance(Confetti *confetti, float seconds) {
    bool moving = false;
    for (ConfettiPiece *piece = confetti->pieces; piece < confetti->pieces + MAX_CONFETTI;
         piece++) {
        if (ease_toward(&piece->seconds_left, 0.0F, seconds)) {
            piece->velocity = glms_vec3_scale(piece->velocity, expf(-CONFETTI_DRAG * seconds));
            piece->velocity.y -= CONFETTI_GRAVITY * seconds;
            piece->position = vector_step(piece->position, piece->velocity, seconds);
            moving = true;
        }
    }
    return moving;
}

void confetti_draw(const Confetti *confetti, Scene *scene) {
    for (const ConfettiPiece *piece = confetti->pieces; piece < confetti->pieces + MAX_CONFETTI;
         piece++) {
        if (piece->seconds_left > 0.0F) {
            const float size = CONFETTI_SIZE * ease_out(piece->seconds_left * 3.0F);
            const float spin = 11.0F * piece->seconds_left;
            triangles_add_sprite(
                &scene->blended, (Sprite){0}, BLEND_OVER, piece->position,
                glms_vec3_rotate(vector(size, 0.0F, 0.0F), spin, piece->axis),
                glms_vec3_rotate(vector(0.0F, 0.6F * size, 0.0F), spin, piece->axis), piece->color);
        }
    }
}
