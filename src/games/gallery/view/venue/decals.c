// The shapes that are blended over the meshes: pictures, soft spots, bulbs and fireworks.
#include "build.h"

static Decal decal_of(const Node *node, DecalKind kind, vec3s place, vec2s half_size, Paint paint) {
    paint.color = color_fade(paint.color, node_number(node, "opacity", 1.0F));
    return (Decal){
        .kind = kind,
        .section = parts_section(node),
        .centre = node_locate(node, place),
        .right = glms_mat4_mulv3(node->transform, vector(half_size.x, 0.0F, 0.0F), 0.0F),
        .up = glms_mat4_mulv3(node->transform, vector(0.0F, half_size.y, 0.0F), 0.0F),
        .paint = paint,
        .twinkle = node_number(node, "twinkle", kind == DECAL_BULB ? 0.24F : 0.0F),
    };
}

static void add_decal(const Node *node, Decal decal) {
    Venue *venue = node->builder->venue;
    MEMORY_APPEND(venue->decals, venue->decal_count, venue->decal_capacity, decal);
}

static vec2s half_size_of(const Node *node, const char *key) {
    return glms_vec2_scale(node_pair(node, key, point(1.0F, 1.0F)), 0.5F);
}

void shape_picture(const Node *node) {
    Venue *venue = node->builder->venue;
    if (venue->pictures.pixels == NULL) {
        venue->pictures =
            image_load(phrase("assets/gallery/venues/%s/pictures.png", venue->id.text).text);
    }
    float pixels[4] = {0};
    node_read_numbers(node, "picture", node_field(node, "picture"), pixels, 4, 4);
    const float width = (float)venue->pictures.width;
    const float height = (float)venue->pictures.height;
    Decal decal = decal_of(node, DECAL_PICTURE, GLMS_VEC3_ZERO, half_size_of(node, "size"),
                           node_paint(node, 0));
    decal.area =
        (Rect){pixels[0] / width, pixels[1] / height, pixels[2] / width, pixels[3] / height};
    // Its place may be mirrored, but its lettering is not.
    if (glms_mat4_det(node->transform) < 0.0F) {
        decal.right = glms_vec3_negate(decal.right);
    }
    add_decal(node, decal);
}

void shape_spot(const Node *node) {
    const Paint paint = node_paint(node, 0);
    add_decal(node, decal_of(node, paint.finish.glow > 0 ? DECAL_GLOW : DECAL_SPOT, GLMS_VEC3_ZERO,
                             half_size_of(node, "spot"), paint));
}

void decals_add_bulb(const Node *node, vec3s place, float radius, Paint paint) {
    add_decal(node, decal_of(node, DECAL_BULB, place, point(radius, radius), paint));
}

void shape_bulb(const Node *node) {
    decals_add_bulb(node, GLMS_VEC3_ZERO, node_number(node, "bulb", 0.1F), node_paint(node, 0));
}

void shape_firework(const Node *node) {
    const float radius = node_number(node, "firework", 1.0F);
    add_decal(node, decal_of(node, DECAL_FIREWORK, GLMS_VEC3_ZERO, point(radius, radius),
                             node_paint(node, 0)));
}
