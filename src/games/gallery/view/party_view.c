#include "party_view.h"

#include "../rules/levels/player.h"

// Half the framing's width and height, at a depth of one.
static vec2s reach_of(Gallery gallery) {
    const Framing *framing = &gallery.content->framings[gallery.state->level];
    return point(tanf(glm_rad(framing->width) / 2.0F), tanf(glm_rad(framing->height) / 2.0F));
}

Camera party_view(Gallery gallery, vec3s eye, float aspect) {
    const vec2s reach = reach_of(gallery);
    const float degrees = glm_deg(2.0F * atanf(fmaxf(reach.y, reach.x / aspect)));
    return (Camera){eye, aim_axes(player_view(gallery)), degrees, aspect};
}

Camera party_view_tightest(Gallery gallery) {
    const vec2s reach = reach_of(gallery);
    return party_view(gallery, gallery.state->eye, reach.y > 0.0F ? reach.x / reach.y : 1.0F);
}
