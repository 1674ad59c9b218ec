#include "chain.h"

#include "../../rules/targets/pose.h"

Chain chain_from(Gallery gallery, int32_t target, double tick) {
    Chain chain = {{target}, 1};
    vec3s places[MAX_TARGETS];
    int32_t others[MAX_TARGETS];
    int32_t other_count = 0;
    places[target] = target_centre(gallery, target, tick);
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        const Target *other = &gallery.state->targets[i];
        if (i != target && target_is_standing(other) && other->role == ROLE_TARGET &&
            gallery_set_of(gallery, i)->effect.kind != EFFECT_NONE) {
            places[i] = target_centre(gallery, i, tick);
            others[other_count++] = i;
        }
    }
    for (int32_t link = 0; link < chain.count; link++) {
        const vec3s centre = places[chain.targets[link]];
        const float blast = gallery_set_of(gallery, chain.targets[link])->effect.blast;
        for (int32_t i = other_count - 1; i >= 0; i--) {
            if (glms_vec3_distance2(places[others[i]], centre) < blast * blast) {
                chain.targets[chain.count++] = others[i];
                others[i] = others[--other_count];
            }
        }
    }
    return chain;
}

bool chain_is_burning(Gallery gallery) {
    bool burns = false;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        burns |= gallery.state->targets[i].blast_tick != 0;
    }
    return burns;
}
