// Gathers the sections that are near the eye into one mesh a layer, and draws those.
#include "build.h"

#include <cglm/struct/affine.h>

#define TWINKLE_RATE 3.0F

static bool is_animated(const VenueSection *section) {
    return section->animation.period_seconds > 0.0F;
}

static Layer drawn_with(const VenueSection *section) {
    return section->layer == LAYER_FITTINGS && is_animated(section) ? LAYER_VEHICLE
                                                                    : section->layer;
}

// Neighbours are out of step, by their places.
static mat4s animated_pose(const Animation *animation, float seconds) {
    const vec4s origin = animation->frame.col[3];
    const float phase = 2.0F * GLM_PIf * seconds / animation->period_seconds + origin.x + origin.z;
    const vec3s degrees = vector_step(glms_vec3_scale(animation->spin_degrees, seconds),
                                      animation->sway_degrees, sinf(phase));
    const mat4s raised = glms_translate_y(animation->frame, animation->bob * cosf(phase));
    return glms_mat4_mul(glms_mat4_mul(raised, parts_rotation(degrees)),
                         glms_mat4_inv(animation->frame));
}

static mat4s pose_of(const VenueSection *section, vec3s eye, float seconds) {
    const mat4s pose =
        is_animated(section) ? animated_pose(&section->animation, seconds) : glms_mat4_identity();
    return section->layer == LAYER_VEHICLE ? glms_mat4_mul(glms_translate_make(eye), pose) : pose;
}

// Where there is depth, wood goes last: all that lies between wood is drawn as slowly as wood.
static void gather(Venue *venue, Layer layer) {
    mesh_clear(&venue->layers[layer]);
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < venue->section_count; i++) {
            const VenueSection *section = &venue->sections[i];
            const bool waits = layer >= LAYER_FITTINGS && section->mesh.wood.end > 0;
            if (section->shown && drawn_with(section) == layer && waits == (pass == 1)) {
                mesh_append(&venue->layers[layer], &section->mesh, section->pose);
            }
        }
    }
}

void layers_reserve(Venue *venue) {
    for (size_t i = 0; i < venue->section_count; i++) {
        venue->sections[i].shown = true;
        venue->sections[i].pose = glms_mat4_identity();
    }
    for (Layer layer = LAYER_FAR; layer < LAYER_COUNT; layer++) {
        gather(venue, layer);
    }
}

void venue_update(Venue *venue, vec3s eye, float seconds) {
    bool stale[LAYER_COUNT] = {false};
    for (size_t i = 0; i < venue->section_count; i++) {
        VenueSection *section = &venue->sections[i];
        const bool shown = eye.z >= section->low_z && eye.z <= section->high_z;
        const bool moves = shown && (is_animated(section) || section->layer == LAYER_VEHICLE);
        stale[drawn_with(section)] |= moves || shown != section->shown;
        section->shown = shown;
        if (moves) {
            section->pose = pose_of(section, eye, seconds);
        }
    }
    for (Layer layer = LAYER_FAR; layer < LAYER_COUNT; layer++) {
        if (stale[layer]) {
            gather(venue, layer);
        }
    }
    venue->seconds = seconds;
}

// Where it is now, and as faint as the haze makes it.
static Decal decal_in_view(const Venue *venue, size_t index, vec3s eye) {
    Decal decal = venue->decals[index];
    const VenueSection *section = &venue->sections[decal.section];
    decal.centre = glms_mat4_mulv3(section->pose, decal.centre, 1.0F);
    decal.right = glms_mat4_mulv3(section->pose, decal.right, 0.0F);
    decal.up = glms_mat4_mulv3(section->pose, decal.up, 0.0F);
    const float flicker = 0.5F + 0.5F * sinf(TWINKLE_RATE * venue->seconds - 0.9F * (float)index);
    float opacity = 1.0F - decal.twinkle * flicker;
    if (section->layer == LAYER_FAR) {
        decal.centre = glms_vec3_add(decal.centre, eye);
    } else {
        const Haze *haze = &venue->lighting.haze;
        opacity *= 1.0F - (glms_vec3_distance(decal.centre, eye) - haze->start) * haze->density;
    }
    decal.paint.color = color_fade(decal.paint.color, opacity);
    return decal;
}

static void add_decal(const Venue *venue, size_t index, Scene *scene) {
    const Decal decal = decal_in_view(venue, index, scene->camera.eye);
    if (decal.kind == DECAL_FIREWORK) {
        firework_draw(scene, &decal, index, venue->seconds);
    } else if (decal.kind == DECAL_BULB) {
        scene_add_billboard(scene, SPRITE_SOFT_SPOT, BLEND_ADD, decal.centre,
                            glms_vec3_norm(decal.up), decal.paint.color);
    } else {
        const Sprite picture = {&venue->pictures, decal.area};
        triangles_add_sprite(&scene->blended,
                             decal.kind == DECAL_PICTURE ? picture : SPRITE_SOFT_SPOT,
                             decal.kind == DECAL_GLOW ? BLEND_ADD : BLEND_OVER, decal.centre,
                             decal.right, decal.up, decal.paint.color);
    }
}

// The pictures go first, so that they take one draw call.
static void add_decals(const Venue *venue, Scene *scene) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < venue->decal_count; i++) {
            const Decal *decal = &venue->decals[i];
            if (venue->sections[decal->section].shown &&
                (decal->kind == DECAL_PICTURE) == (pass == 0)) {
                add_decal(venue, i, scene);
            }
        }
    }
}

// Ahead of the camera, in whole metres so that the shadows' edges do not crawl.
static vec3s shadow_centre(const Camera *camera, float radius) {
    const vec3s ahead = vector_step(camera->eye, camera->axes.forward, radius / 2);
    return vector(roundf(ahead.x), roundf(camera->eye.y + 1.0F), roundf(ahead.z));
}

static Model model_of(const Venue *venue, Layer layer, const Image *wood_grain) {
    const Mesh *mesh = &venue->layers[layer];
    return (Model){mesh->index_count > 0 ? mesh : NULL, MATERIAL_BAKED, wood_grain,
                   venue->casts_shadows};
}

void venue_draw(const Venue *venue, const Image *wood_grain, Scene *scene) {
    scene->sky = model_of(venue, LAYER_FAR, wood_grain);
    scene->surround = model_of(venue, LAYER_SHELL, wood_grain);
    for (Layer layer = LAYER_FITTINGS; layer < LAYER_COUNT; layer++) {
        const Model model = model_of(venue, layer, wood_grain);
        if (model.mesh != NULL) {
            scene_add(scene, model, instance_at(glms_mat4_identity()));
        }
    }
    scene->background = venue->background;
    scene->lighting = venue->lighting;
    scene->lighting.shadow_centre = shadow_centre(&scene->camera, venue->lighting.shadow_radius);
    add_decals(venue, scene);
}
