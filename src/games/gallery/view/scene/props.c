#include "props.h"

#include "boardwalk/base/memory.h"

#define ROOM_HEIGHT 6.0F

enum {
    TARGET_SEGMENTS = 24,
    PILLAR_BANDS = 5,
    PILLAR_SEGMENTS = 6,
};

static const char *const TEXTURE_PATHS[TEXTURE_COUNT] = {
    [TEXTURE_FACES] = "assets/gallery/faces.png",
    [TEXTURE_FLATS] = "assets/gallery/flats.png",
    [TEXTURE_MARKS] = "assets/gallery/marks.png",
    [TEXTURE_GRAIN] = "assets/wood-grain.png",
};

// A fairground popgun: a brass bell, a striped barrel and a wooden stock.
static void build_gun(Mesh *mesh) {
    const vec2s bell[] = {{{0.034F, -0.11F}},  {{0.027F, -0.095F}}, {{0.031F, -0.05F}},
                          {{0.048F, -0.012F}}, {{0.052F, 0.0F}},    {{0.04F, 0.0F}}};
    const vec2s collar[] = {
        {{0.036F, -0.3F}}, {{0.041F, -0.29F}}, {{0.041F, -0.275F}}, {{0.03F, -0.262F}}};
    const vec2s stock[] = {
        {{0.0F, -0.62F}}, {{0.046F, -0.58F}}, {{0.042F, -0.4F}}, {{0.036F, -0.3F}}};
    const int32_t segments = mesh->extra_cuts == 0 ? 8 : 10;
    // The lathe's axis is y. The gun lies along -z, and toes in towards the crosshair.
    const MeshPen pen = pen_turned(pen_turned(pen_for(mesh), 12.0F, GLMS_YUP), -76.0F, GLMS_XUP);
    const MeshPen brass = pen_painted(pen, paint_gloss(COLOR_BRASS));
    mesh_lathe(pen_painted(pen, paint_gloss(COLOR_WOOD)), stock, COUNT_OF(stock), segments);
    mesh_lathe(brass, collar, COUNT_OF(collar), segments);
    for (int32_t i = 0; i < 5; i++) {
        const float y = -0.265F + 0.032F * (float)i;
        const Paint paint = paint_gloss(i % 2 == 0 ? COLOR_STRIPE : COLOR_CANVAS);
        mesh_tube(pen_painted(pen, paint), vector(0.0F, y, 0.0F), vector(0.0F, y + 0.032F, 0.0F),
                  0.03F, segments);
    }
    mesh_lathe(brass, bell, COUNT_OF(bell), segments);
}

// Both faces read the right way round. Only x and y are scaled to a target's size.
static void build_target(Mesh *faces, Mesh *rim) {
    const float z = TARGET_HALF_THICKNESS;
    for (int32_t side = 0; side < 2; side++) {
        const MeshPen turned = pen_turned(pen_for(faces), 180.0F * (float)side, GLMS_YUP);
        const MeshPen pen = pen_moved(turned, vector(0.0F, 0.0F, z));
        if (faces->extra_cuts == 0) {
            mesh_square(pen, 1.0F);
        } else {
            mesh_disc(pen, 1.0F, TARGET_SEGMENTS);
        }
    }
    const MeshPen brass = pen_painted(pen_for(rim), paint_gloss(COLOR_BRASS));
    mesh_tube(brass, vector(0.0F, 0.0F, -z), vector(0.0F, 0.0F, z), 1.0F, TARGET_SEGMENTS);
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
    const float cap = 0.25F;
    const float flare = 1.25F;
    const float band = (ROOM_HEIGHT - 2.0F * cap) / (float)PILLAR_BANDS;
    add_drum(brass, (Drum){0.0F, cap, flare, 1.0F});
    add_drum(brass, (Drum){ROOM_HEIGHT - cap, cap, 1.0F, flare});
    for (int32_t i = 0; i < PILLAR_BANDS; i++) {
        const Color color = i % 2 == 0 ? COLOR_SEA : color_shade(COLOR_CANVAS, 0.92F);
        add_drum(pen_painted(pen, paint_gloss(color)),
                 (Drum){cap + band * (float)i, band, 1.0F, 1.0F});
    }
    // The ends show while a pillar arrives, and close it for the shadow map.
    if (mesh->extra_cuts > 0) {
        add_drum(brass, (Drum){0.0F, 0.0F, 0.0F, flare});
        add_drum(brass, (Drum){ROOM_HEIGHT, 0.0F, flare, 0.0F});
    }
}

void props_load(Props *props, int32_t extra_cuts) {
    for (size_t i = 0; i < TEXTURE_COUNT; i++) {
        props->textures[i] = image_load(TEXTURE_PATHS[i]);
    }
    props->textures[TEXTURE_GRAIN].tiles = true;
    if (extra_cuts == 0) {
        // At the sizes that low quality is for, no target is drawn large enough to show it.
        image_drop_first_level(&props->textures[TEXTURE_FACES]);
    }
    Mesh *meshes = props->meshes;
    for (size_t i = 0; i < PROP_COUNT; i++) {
        meshes[i].extra_cuts = extra_cuts;
    }
    build_gun(&meshes[PROP_GUN]);
    mesh_sphere(pen_painted(pen_for(&meshes[PROP_BALL]), paint_gloss(COLOR_WHITE)), 1.0F, 8);
    build_target(&meshes[PROP_FACES], &meshes[PROP_RIM]);
    // Turned so that, of its three sides, the player sees one rather than two.
    mesh_tube(pen_turned(pen_for(&meshes[PROP_ROD]), 60.0F, GLMS_YUP), GLMS_VEC3_ZERO, GLMS_YUP,
              1.0F, 3);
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

Model props_model(const Props *props, PropMesh mesh_id) {
    const bool pictured = mesh_id == PROP_FACES;
    return (Model){
        .mesh = &props->meshes[mesh_id],
        .material = pictured ? MATERIAL_PICTURED : MATERIAL_LIT,
        .image = pictured ? &props->textures[TEXTURE_FACES] : NULL,
        .casts_shadow = mesh_id != PROP_GUN,
    };
}

Sprite props_mark(const Props *props, Mark mark) {
    return image_cell(&props->textures[TEXTURE_MARKS], 3, 2, (int32_t)mark);
}

Sprite props_target_sprite(const Props *props, TargetSprite sprite, bool colour_blind) {
    const bool in_blue = colour_blind && sprite <= SPRITE_FISH_HIT;
    return image_cell(&props->textures[TEXTURE_FLATS], 4, 3,
                      (int32_t)sprite + (in_blue ? TARGET_SPRITE_COUNT : 0));
}

Rect props_face(const Props *props, Face face, bool colour_blind) {
    return image_cell(&props->textures[TEXTURE_FACES], 6, 4,
                      (int32_t)face + (colour_blind ? FACE_COUNT : 0))
        .area;
}
