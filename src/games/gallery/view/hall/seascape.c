// What the windows look out on. Bearings are in degrees, to the right of straight ahead.

#include "hall.h"

#define SUN_DISTANCE 77.0F
#define SUN_RADIUS 3.6F
#define WINDOW_GLOW_HEIGHT 1.9F
#define SEA_LEVEL 0.0F
#define SUN_BEARING (-35.5F)
#define LIGHTHOUSE_BEARING 35.5F

enum {
    GLINTS = 24,
};

typedef struct Band {
    Rect area;
    Color bottom;
    Color top;
} Band;

static void band_shape(const void *context, float u, float v, Vertex *vertex) {
    const Band *band = context;
    vertex->position =
        vector(band->area.x + u * band->area.width, band->area.y + v * band->area.height, 0.0F);
    vertex->paint = paint_glow(color_mix(band->bottom, band->top, v));
}

// The sky and the sea are painted in each window's own opening, so that they cover no pixel that
// a wall covers too. The eye never changes height, so the horizon stays true from everywhere.
static void add_band(MeshPen pen, Rect area, Color bottom, Color top) {
    mesh_flat_surface(pen, 1, 1, band_shape, &(Band){area, bottom, top});
}

void hall_add_window_view(MeshPen pen, float left, float right, float bottom, float top) {
    const bool faces_sunset = glms_mat4_mulv3(pen.transform, GLMS_VEC3_ZERO, 1.0F).x < -1.0F;
    const Color glow = color_mix(COLOR_DUSK_HIGH, COLOR_DUSK_LOW, faces_sunset ? 1.0F : 0.6F);
    const float width = right - left;
    add_band(pen, (Rect){left, bottom, width, EYE_HEIGHT - bottom},
             color_mix(COLOR_SEA, COLOR_NIGHT, 0.35F), color_mix(COLOR_SEA, glow, 0.2F));
    const float dark = EYE_HEIGHT + WINDOW_GLOW_HEIGHT;
    add_band(pen, (Rect){left, EYE_HEIGHT, width, WINDOW_GLOW_HEIGHT}, glow,
             hall_is_low_detail(pen) ? HALL_BACKGROUND : COLOR_DUSK_HIGH);
    if (!hall_is_low_detail(pen)) {
        add_band(pen, (Rect){left, dark, width, top - dark}, COLOR_DUSK_HIGH,
                 color_mix(COLOR_DUSK_HIGH, COLOR_NIGHT, 0.4F));
    }
}

// A pen that stands on the sea and faces the hall.
static MeshPen pen_out_at(Mesh *mesh, float bearing, float distance, Color color) {
    const MeshPen turned = pen_turned(pen_for(mesh), -bearing, GLMS_YUP);
    return pen_painted(pen_moved(turned, vector(0.0F, SEA_LEVEL, -distance)), paint_glow(color));
}

static void add_tier(MeshPen pen, float bottom, float height, float half_below, float half_above) {
    const float top = bottom + height;
    const vec3s corners[] = {vector(-half_below, bottom, 0.0F), vector(half_below, bottom, 0.0F),
                             vector(half_above, top, 0.0F), vector(-half_above, top, 0.0F)};
    mesh_panel(pen, corners, 1, 1);
}

static void add_lighthouse(Mesh *mesh) {
    const Color cream = color_mix(COLOR_CANVAS, COLOR_DUSK_HIGH, 0.3F);
    const Color red = color_mix(COLOR_STRIPE, COLOR_DUSK_HIGH, 0.35F);
    const MeshPen pen =
        pen_out_at(mesh, LIGHTHOUSE_BEARING, 68.0F, color_mix(COLOR_NIGHT, COLOR_DUSK_HIGH, 0.35F));
    for (int32_t i = 0; i < 5; i++) {
        const float band = (float)i;
        add_tier(pen_painted(pen, paint_glow(i % 2 == 0 ? cream : red)), 2.0F + 1.6F * band, 1.6F,
                 1.4F - 0.13F * band, 1.27F - 0.13F * band);
    }
    add_tier(pen_painted(pen, paint_glow(COLOR_BULB)), 10.0F, 1.1F, 0.6F, 0.6F);
    add_tier(pen, 0.0F, 1.4F, 4.0F, 2.8F);
    add_tier(pen, 1.4F, 0.7F, 2.8F, 1.6F);
    add_tier(pen, 9.8F, 0.3F, 1.1F, 1.1F);
    add_tier(pen, 11.1F, 1.2F, 1.1F, 0.0F);
}

// Thin slivers on the water: a path of gold under the sun, and ripples elsewhere.
static void add_glints(Mesh *mesh) {
    Random random = {3};
    for (int32_t i = 0; i < GLINTS; i++) {
        const bool sunlit = i % 3 == 0;
        const float bearing = sunlit ? SUN_BEARING + random_between(&random, -2.0F, 2.0F)
                                     : random_between(&random, -110.0F, 110.0F);
        const float distance = random_between(&random, 20.0F, 60.0F);
        // Straight ahead, the low-detail backdrop would not hide it.
        if (!sunlit && hall_is_low_detail(pen_for(mesh))) {
            continue;
        }
        const float half = distance * random_between(&random, 0.015F, 0.035F);
        const MeshPen pen =
            pen_out_at(mesh, bearing, distance,
                       sunlit ? COLOR_BULB : color_mix(COLOR_SEA, COLOR_CANVAS, 0.2F));
        mesh_triangle(pen, (vec2s){{-half, 0.02F}}, (vec2s){{half, 0.02F}},
                      (vec2s){{0.0F, 0.0045F * distance}});
    }
}

// The half of it that has not yet set.
static void sun_shape(const void *context, float u, float v, Vertex *vertex) {
    (void)context;
    vertex->position = vector(-SUN_RADIUS * cosf(u * GLM_PIf),
                              EYE_HEIGHT + v * SUN_RADIUS * sinf(u * GLM_PIf), 0.0F);
    vertex->paint.color = color_mix(COLOR_BULB, COLOR_CANVAS, 0.3F + 0.5F * v * sinf(u * GLM_PIf));
}

void hall_build_seascape(Mesh *mesh) {
    add_glints(mesh);
    add_lighthouse(mesh);
    mesh_surface(pen_out_at(mesh, SUN_BEARING, SUN_DISTANCE, COLOR_BULB), 10, 1, sun_shape, NULL);
}
