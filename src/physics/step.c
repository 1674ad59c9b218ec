// One step of a world, in which a moving body is an upright ball.

#include "body.h"
#include "geometry.h"

void rigid_step(RigidWorld *world, float gravity, float seconds, RigidScratch *scratch,
                RigidImpacts *impacts) {
    impacts->count = 0;
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES; slot++) {
        RigidBody *body = &world->bodies[slot];
        if (!body->used || body->asleep) {
            continue;
        }
        scratch->starts[slot] = body->position;
        body->velocity.y = greater(body->velocity.y - gravity * seconds, -MAX_SPEED);
        body->position = clamp_each(add_scaled(body->position, body->velocity, seconds),
                                    -MAX_POSITION, MAX_POSITION);
        for (int32_t other = 0; other < RIGID_MAX_BODIES; other++) {
            const RigidTouch touch =
                rigid_touch(&world->bodies[other], body->position, body->half_size.y);
            if (other != slot && touch.depth > 0 && dot(touch.normal, body->velocity) < 0) {
                body->position = scratch->starts[slot];
                body_put_to_sleep(body);
            }
        }
    }
}
