// Draws a look in 2D, as it is seen from the front.
#include "looks.h"

enum {
    PLATE_SEGMENTS = 32,
};

typedef struct Icon {
    Sprite picture;
    vec2s centre;
    vec2s half_size;
} Icon;

static Corner icon_corner(const Icon *icon, vec2s place, vec2s uv, Color color) {
    const Rect area = icon->picture.area;
    return (Corner){
        .position = vector(icon->centre.x + icon->half_size.x * place.x,
                           icon->centre.y - icon->half_size.y * place.y, 0.0F),
        .uv = point(area.x + uv.x * area.width, area.y + uv.y * area.height),
        .color = color,
    };
}

static void add_plate(const Icon *icon, Color tint, Triangles *triangles) {
    for (int32_t i = 0; i < PLATE_SEGMENTS; i += 2) {
        Corner corners[4] = {icon_corner(icon, point(0.0F, 0.0F), point(0.5F, 0.5F), tint)};
        for (int32_t step = 0; step < 3; step++) {
            const float angle = 2.0F * GLM_PIf * (float)(i + step) / (float)PLATE_SEGMENTS;
            const vec2s rim = point(cosf(angle), sinf(angle));
            corners[step + 1] =
                icon_corner(icon, rim, point(0.5F + 0.5F * rim.x, 0.5F - 0.5F * rim.y), tint);
        }
        triangles_add_quad(triangles, icon->picture.image, BLEND_OVER, corners);
    }
}

// The triangles that face the viewer, lit from the upper left.
static void add_solid(const Icon *icon, const Mesh *mesh, Color tint, Triangles *triangles) {
    for (size_t first = 0; first < mesh->index_count; first += 3) {
        Corner corners[4];
        float facing = 0.0F;
        for (size_t i = 0; i < 3; i++) {
            const Vertex *vertex = &mesh->vertices[mesh->indices[first + i]];
            const float light = glms_vec3_dot(vertex->normal, vector(-0.35F, 0.35F, 0.87F));
            corners[i] = icon_corner(icon, glms_vec2(vertex->position), vertex->uv,
                                     color_shade(tint, 0.65F + 0.4F * light));
            facing += vertex->normal.z;
        }
        corners[3] = corners[2];
        if (facing > 0.0F) {
            triangles_add_quad(triangles, icon->picture.image, BLEND_OVER, corners);
        }
    }
}

void look_draw_icon(const TargetLook *look, bool colour_blind, vec2s centre, float radius,
                    Color tint, Triangles *triangles) {
    Icon icon = {.centre = centre, .half_size = point(look->width * radius, radius)};
    if (look->picture.pixels != NULL) {
        icon.picture = look_sprite(look, LOOK_STANDING, 0, 0, colour_blind);
    } else {
        tint = color_multiply(tint, look->colors[0]);
    }
    if (look->model == LOOK_FLAT) {
        triangles_add_sprite(triangles, icon.picture, BLEND_OVER, vector(centre.x, centre.y, 0.0F),
                             vector(FLAT_REACH * icon.half_size.x, 0.0F, 0.0F),
                             vector(0.0F, -FLAT_REACH * radius, 0.0F), tint);
    } else if (look->model == LOOK_PLATE) {
        add_plate(&icon, tint, triangles);
    } else {
        add_solid(&icon, &look->mesh, tint, triangles);
    }
}
