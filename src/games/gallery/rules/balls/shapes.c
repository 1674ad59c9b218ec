#include "shapes.h"

#define TINY 1e-6F

// `escape` is the way out for a ball whose centre is exactly on `nearest`.
static Contact contact_with_point(vec3s nearest, float reach, vec3s ball, vec3s escape) {
    const vec3s away = glms_vec3_sub(ball, nearest);
    const float distance = glms_vec3_norm(away);
    return (Contact){distance > TINY ? glms_vec3_scale(away, 1.0F / distance) : escape,
                     reach - distance};
}

Contact sphere_contact(vec3s centre, float radius, vec3s ball) {
    return contact_with_point(centre, radius + BALL_RADIUS, ball, GLMS_XUP);
}

static vec3s across_disc(Disc disc, vec3s point) {
    const vec3s offset = glms_vec3_sub(point, disc.centre);
    return vector_step(offset, disc.normal, -glms_vec3_dot(offset, disc.normal));
}

float disc_off_centre(Disc disc, vec3s point) {
    return glms_vec3_norm(across_disc(disc, point));
}

float disc_plane_distance(Disc disc, vec3s origin, vec3s direction) {
    const float closing = glms_vec3_dot(direction, disc.normal);
    return fabsf(closing) < TINY
               ? -1.0F
               : glms_vec3_dot(glms_vec3_sub(disc.centre, origin), disc.normal) / closing;
}

// A solid that comes down on a ball near the floor, or up under one near the ceiling, would crush
// it into itself. The ball goes out along `sideways` instead, at least as fast as the solid moves.
static Contact avoid_crushing(Contact contact, const Block *room, vec3s ball, vec3s sideways) {
    const float pushed_to = ball.y + contact.normal.y * contact.depth;
    if (contact.depth > 0.0F &&
        (pushed_to < room->low.y + BALL_RADIUS || pushed_to > room->high.y - BALL_RADIUS)) {
        return (Contact){sideways, fminf(4.0F * contact.depth, BALL_RADIUS / 2.0F)};
    }
    return contact;
}

Contact disc_contact(Disc disc, const Block *room, vec3s ball) {
    const vec3s across = across_disc(disc, ball);
    const float core_radius = disc.radius - TARGET_HALF_THICKNESS;
    const vec3s nearest =
        vector_step(disc.centre, across, core_radius / fmaxf(glms_vec3_norm(across), core_radius));
    const Contact contact =
        contact_with_point(nearest, BALL_RADIUS + TARGET_HALF_THICKNESS, ball, disc.normal);
    const bool in_front = glms_vec3_dot(contact.normal, disc.normal) >= 0.0F;
    return avoid_crushing(contact, room, ball,
                          in_front ? disc.normal : glms_vec3_negate(disc.normal));
}

Contact rod_contact(Rod rod, vec3s ball) {
    const vec3s along = glms_vec3_sub(rod.to, rod.from);
    const float share =
        glms_vec3_dot(glms_vec3_sub(ball, rod.from), along) / fmaxf(glms_vec3_norm2(along), TINY);
    const vec3s nearest = vector_step(rod.from, along, glm_clamp_zo(share));
    return contact_with_point(nearest, BALL_RADIUS + ROD_RADIUS, ball, GLMS_ZUP);
}

Contact pillar_contact(Pillar pillar, const Block *room, vec3s ball) {
    const float level =
        glm_clamp(ball.y, pillar.foot.y, pillar.foot.y + (room->high.y - room->low.y));
    const vec3s on_axis = vector(pillar.foot.x, level, pillar.foot.z);
    const Contact side = contact_with_point(on_axis, pillar.radius + BALL_RADIUS,
                                            vector(ball.x, level, ball.z), GLMS_ZUP);
    if (level == ball.y) {
        return side;
    }
    // Above or below it, the nearest point is on an end cap.
    const float off_axis = pillar.radius + BALL_RADIUS - side.depth;
    const vec3s nearest = vector_step(on_axis, side.normal, fminf(off_axis, pillar.radius));
    return avoid_crushing(contact_with_point(nearest, BALL_RADIUS, ball, side.normal), room, ball,
                          side.normal);
}

Contact block_contact(Block block, vec3s ball) {
    const vec3s nearest = glms_vec3_minv(glms_vec3_maxv(ball, block.low), block.high);
    return contact_with_point(nearest, BALL_RADIUS, ball, GLMS_YUP);
}

bool block_contains(Block block, vec3s point) {
    return glms_vec3_min(glms_vec3_sub(point, block.low)) >= 0.0F &&
           glms_vec3_min(glms_vec3_sub(block.high, point)) >= 0.0F;
}
