// Lamps, daylight and the shade of corners, and how they are baked into vertices.
#include "build.h"

#include "boardwalk/scene/bake.h"

#include <float.h>

// Keeps a surface that is right beside a lamp from burning out.
#define LAMP_SOFTNESS 0.9F
#define BRIGHTEST 1.25F
#define CORNER_REACH 1.1F
#define CORNER_SHADE 0.5F
#define ROOM_MARGIN 0.1F

// The far layer and the vehicle have their own frames, and so their own lamps.
static Layer frame_of(Layer layer) {
    return layer == LAYER_SHELL ? LAYER_FITTINGS : layer;
}

void shape_lamp(const Node *node) {
    Venue *venue = node->builder->venue;
    const Lamp lamp = {
        node_locate(node, GLMS_VEC3_ZERO),
        glms_vec3_scale(color_to_linear(node_paint(node, 0).color),
                        node_number(node, "lamp", 1.0F)),
        node_number(node, "reach", 16.0F),
        frame_of(node->section.layer),
    };
    MEMORY_APPEND(venue->lamps, venue->lamp_count, venue->lamp_capacity, lamp);
}

void shape_corners(const Node *node) {
    VolumeList *rooms = &node->builder->venue->rooms;
    const vec3s size = node_vector(node, "corners", GLMS_VEC3_ONE);
    const vec3s first = node_locate(node, vector(-size.x / 2, 0.0F, -size.z / 2));
    const vec3s second = node_locate(node, vector(size.x / 2, size.y, size.z / 2));
    const Volume room = {glms_vec3_minv(first, second), glms_vec3_maxv(first, second)};
    MEMORY_APPEND(rooms->items, rooms->count, rooms->capacity, room);
}

typedef struct Baking {
    const Venue *venue;
    Layer frame;
} Baking;

static float openness(const VolumeList *rooms, const Vertex *vertex) {
    for (size_t i = 0; i < rooms->count; i++) {
        const vec3s gaps = glms_vec3_minv(glms_vec3_sub(vertex->position, rooms->items[i].low),
                                          glms_vec3_sub(rooms->items[i].high, vertex->position));
        if (glms_vec3_min(gaps) > -ROOM_MARGIN) {
            return bake_openness(vertex->normal, gaps, CORNER_REACH, CORNER_SHADE);
        }
    }
    return 1.0F;
}

static vec3s lamplight(const Baking *baking, const Vertex *vertex) {
    vec3s sum = GLMS_VEC3_ZERO;
    for (size_t i = 0; i < baking->venue->lamp_count; i++) {
        const Lamp *lamp = &baking->venue->lamps[i];
        const vec3s offset = glms_vec3_sub(lamp->position, vertex->position);
        const float squared = glms_vec3_norm2(offset);
        const float spent = squared / (lamp->reach * lamp->reach);
        if (spent < 1.0F && lamp->layer == baking->frame) {
            // Some of it arrives by way of other surfaces, whichever way this one faces.
            const float facing =
                0.2F +
                0.8F * fmaxf(glms_vec3_dot(glms_vec3_normalize(offset), vertex->normal), 0.0F);
            sum = vector_step(sum, lamp->light,
                              facing * (1.0F - spent * spent) / (LAMP_SOFTNESS + squared));
        }
    }
    // Bright places level off, rather than clip and lose their colour.
    return glms_vec3_scale(sum, BRIGHTEST * (1.0F - expf(-glms_vec3_max(sum) / BRIGHTEST)) /
                                    fmaxf(glms_vec3_max(sum), FLT_EPSILON));
}

// Polished things catch a highlight from above, as seen from where the player stands.
static float sheen(const Vertex *vertex) {
    const float facing = fmaxf(glms_vec3_dot(vertex->normal, vector(0.0F, 0.7F, 0.7F)), 0.0F);
    const float gloss = (float)vertex->paint.finish.gloss / 255.0F;
    return gloss * gloss * powf(facing, 6.0F);
}

static Exposure exposure_of(const void *context, const Vertex *vertex) {
    const Baking *baking = context;
    const Venue *venue = baking->venue;
    const Daylight *day = &venue->daylight;
    vec3s light = vector_between(day->below, day->above, 0.5F + 0.5F * vertex->normal.y);
    light = vector_step(light, day->sun,
                        fmaxf(glms_vec3_dot(vertex->normal, venue->lighting.towards_key), 0.0F));
    light = vector_step(light, venue->lighting.key, sheen(vertex));
    return (Exposure){glms_vec3_add(light, lamplight(baking, vertex)),
                      baking->frame == LAYER_FITTINGS ? openness(&venue->rooms, vertex) : 1.0F};
}

void venue_bake(const Venue *venue, Mesh *mesh) {
    bake_light(mesh, exposure_of, &(Baking){venue, LAYER_FITTINGS});
}

// A picture is lit evenly, as its middle is.
static void bake_picture(const Venue *venue, Decal *picture) {
    Vertex middle = {.position = picture->centre,
                     .normal = glms_vec3_crossn(picture->right, picture->up),
                     .paint = picture->paint};
    bake_light(&(Mesh){.vertices = &middle, .vertex_count = 1}, exposure_of,
               &(Baking){venue, frame_of(venue->sections[picture->section].layer)});
    picture->paint = middle.paint;
}

void lamps_bake_scenery(Venue *venue) {
    for (size_t i = 0; i < venue->section_count; i++) {
        VenueSection *section = &venue->sections[i];
        bake_light(&section->mesh, exposure_of, &(Baking){venue, frame_of(section->layer)});
    }
    for (size_t i = 0; i < venue->decal_count; i++) {
        if (venue->decals[i].kind == DECAL_PICTURE) {
            bake_picture(venue, &venue->decals[i]);
        }
    }
}
