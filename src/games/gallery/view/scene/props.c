#include "props.h"

#include "boardwalk/base/memory.h"

enum {
    RIM_SEGMENTS = 24,
    POST_BANDS = 8,
    PILLAR_BANDS = 5,
    PILLAR_SEGMENTS = 6,
};

static const char *const TEXTURE_PATHS[TEXTURE_COUNT] = {
    [TEXTURE_EFFECTS] = "assets/gallery/effects.png",
    [TEXTURE_MARKS] = "assets/gallery/marks.png",
    [TEXTURE_GRAIN] = "assets/wood-grain.png",
};

static void build_ring(Mesh *mesh) {
    const vec2s section[] = {
        {{0.72F, 0.0F}}, {{0.86F, -0.14F}}, {{1.0F, 0.0F}}, {{0.86F, 0.14F}}, {{0.72F, 0.0F}}};
    mesh_lathe(pen_painted(pen_for(mesh), paint_gloss(COLOR_WHITE)), section, COUNT_OF(section),
               14);
}

// Turned so that, of its three sides, the player sees one rather than two.
static MeshPen rod_pen(Mesh *mesh) {
    return pen_turned(pen_for(mesh), 60.0F, GLMS_YUP);
}

static void build_post(Mesh *mesh) {
    const vec2s foot[] = {{{5.5F, 0.0F}}, {{1.0F, 0.06F}}};
    mesh_lathe(pen_painted(pen_for(mesh), paint_gloss(COLOR_BRASS)), foot, COUNT_OF(foot), 8);
    for (int32_t i = 0; i < POST_BANDS; i++) {
        const Paint paint = paint_gloss(i % 2 == 0 ? COLOR_CANVAS : COLOR_STRIPE);
        mesh_tube(pen_painted(rod_pen(mesh), paint),
                  vector(0.0F, (float)i / (float)POST_BANDS, 0.0F),
                  vector(0.0F, (float)(i + 1) / (float)POST_BANDS, 0.0F), 1.15F, 3);
    }
}

// One length of a pillar.
typedef struct Drum {
    float bottom;
    float height;
    float radius_below;
    float radius_above;
} Drum;

// Shaded as if it were round, and lit from the left.
static void flat_drum_shape(const void *context, float u, float v, Vertex *vertex) {
    const Drum *drum = context;
    const float radius = glm_lerp(drum->radius_below, drum->radius_above, v);
    const float turn = glm_lerp(-0.4F, 1.5F, u);
    vertex->position = vector(radius * (2.0F * u - 1.0F), drum->bottom + v * drum->height, 0.0F);
    vertex->normal = vector(sinf(turn), 0.0F, cosf(turn));
}

// With no extra cuts it is flat, for a third of the edges, and must be turned to the eye.
static void add_drum(MeshPen pen, Drum drum) {
    if (pen.mesh->extra_cuts == 0) {
        mesh_surface(pen_painted(pen, paint_matte(pen.paint.color)), 1, 1, flat_drum_shape, &drum);
    } else {
        const vec2s outline[] = {{{drum.radius_below, drum.bottom}},
                                 {{drum.radius_above, drum.bottom + drum.height}}};
        mesh_lathe(pen, outline, COUNT_OF(outline), PILLAR_SEGMENTS);
    }
}

static void build_pillar(Mesh *mesh) {
    const MeshPen pen = pen_for(mesh);
    const MeshPen brass = pen_painted(pen, paint_matte(COLOR_BRASS));
    const float cap = 0.04F;
    const float flare = 1.25F;
    const float band = (1.0F - 2.0F * cap) / (float)PILLAR_BANDS;
    add_drum(brass, (Drum){0.0F, cap, flare, 1.0F});
    add_drum(brass, (Drum){1.0F - cap, cap, 1.0F, flare});
    for (int32_t i = 0; i < PILLAR_BANDS; i++) {
        const Color color = i % 2 == 0 ? COLOR_SEA : color_shade(COLOR_CANVAS, 0.92F);
        add_drum(pen_painted(pen, paint_gloss(color)),
                 (Drum){cap + band * (float)i, band, 1.0F, 1.0F});
    }
    // The ends show while a pillar arrives, and close it for the shadow map.
    if (mesh->extra_cuts > 0) {
        add_drum(brass, (Drum){0.0F, 0.0F, 0.0F, flare});
        add_drum(brass, (Drum){1.0F, 0.0F, flare, 0.0F});
    }
}

void props_load(Props *props, int32_t extra_cuts) {
    for (size_t i = 0; i < TEXTURE_COUNT; i++) {
        props->textures[i] = image_load(TEXTURE_PATHS[i]);
    }
    props->textures[TEXTURE_GRAIN].tiles = true;
    if (extra_cuts == 0) {
        // At low quality, memory matters more than the detail of a passing effect.
        image_drop_first_level(&props->textures[TEXTURE_EFFECTS]);
    }
    Mesh *meshes = props->meshes;
    for (size_t i = 0; i < PROP_COUNT; i++) {
        meshes[i].extra_cuts = extra_cuts;
    }
    mesh_tube(pen_painted(pen_for(&meshes[PROP_RIM]), paint_gloss(COLOR_WHITE)),
              vector(0.0F, 0.0F, -1.0F), GLMS_ZUP, 1.0F, RIM_SEGMENTS);
    mesh_tube(rod_pen(&meshes[PROP_ROD]), GLMS_VEC3_ZERO, GLMS_YUP, 1.0F, 3);
    build_ring(&meshes[PROP_RING]);
    build_post(&meshes[PROP_POST]);
    build_pillar(&meshes[PROP_PILLAR]);
}

void props_free(Props *props) {
    for (size_t i = 0; i < TEXTURE_COUNT; i++) {
        image_free(&props->textures[i]);
    }
    for (size_t i = 0; i < PROP_COUNT; i++) {
        mesh_free(&props->meshes[i]);
    }
}

Sprite props_mark(const Props *props, Mark mark) {
    return image_cell(&props->textures[TEXTURE_MARKS], 3, 2, (int32_t)mark);
}

Sprite props_effect(const Props *props, EffectSprite sprite) {
    return image_cell(&props->textures[TEXTURE_EFFECTS], 3, 3, (int32_t)sprite);
}
