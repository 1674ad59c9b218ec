// Canvas, curtains, and whatever is slung on a cord.
#include "build.h"

#include "boardwalk/base/integer.h"

enum {
    CURTAIN_ROWS = 5,
    PLAIN_CORD_PIECES = 8,
};

typedef struct Stripe {
    Rect area;
    float sag;
    float spans;
} Stripe;

static void stripe_shape(const void *context, float u, float v, Vertex *vertex) {
    const Stripe *stripe = context;
    vertex->position = vector(stripe->area.x + u * stripe->area.width,
                              -stripe->sag * fabsf(sinf(v * GLM_PIf * stripe->spans)),
                              stripe->area.y + v * stripe->area.height);
}

// A canopy, seen from below. Its stripes run along z, and sag between the rafters.
void shape_cloth(const Node *node) {
    const vec2s size = node_pair(node, "cloth", point(1.0F, 1.0F));
    const int32_t stripes = node_count(node, "stripes", 1);
    const float width = size.x / (float)stripes;
    for (int32_t i = 0; i < stripes; i++) {
        const Stripe stripe = {{width * (float)i - size.x / 2, -size.y / 2, width, size.y},
                               node_number(node, "sag", 0.0F),
                               node_number(node, "spans", 1.0F)};
        mesh_surface(node_pen(node, i), 1, node_count(node, "cuts", 2), stripe_shape, &stripe);
    }
}

// Half an ellipse, which hangs down from the y of a Rect.
static void hem_outline(const void *context, float u, float v, Vertex *vertex) {
    (void)v;
    const Rect *scallop = context;
    const float angle = u * GLM_PIf;
    vertex->position = vector(scallop->x + scallop->width * (1.0F - cosf(angle)) / 2,
                              scallop->y - scallop->height * sinf(angle), 0.0F);
}

void shape_valance(const Node *node) {
    const vec2s size = node_pair(node, "valance", point(1.0F, 1.0F));
    const int32_t stripes = node_count(node, "stripes", 1);
    const float each = size.x / (float)stripes;
    const float straight = fmaxf(size.y - 0.4F * each, 0.0F);
    for (int32_t i = 0; i < stripes; i++) {
        const float left = each * (float)i - size.x / 2;
        mesh_board(node_pen(node, i), (Rect){left, -straight, each, straight}, 1, 1);
        mesh_fill(node_pen(node, i), node_count(node, "sides", 4), hem_outline,
                  &(Rect){left, 0.002F - straight, each, size.y - straight});
    }
}

typedef struct Curtain {
    vec2s size;
    float folds;
    float tie; // How far up it is tied back, as a share of its height. At 0 it hangs straight.
} Curtain;

// Where it is planked, each plank is a pleat.
static void flat_curtain_shape(const void *context, float u, float v, Vertex *vertex) {
    const Curtain *curtain = context;
    float width = 1.0F;
    if (curtain->tie > 0.0F) {
        const float above = fmaxf(v - curtain->tie, 0.0F) / (1.0F - curtain->tie);
        const float below = fmaxf(curtain->tie - v, 0.0F) / curtain->tie;
        width = 0.36F + 0.64F * sinf(above * GLM_PI_2f) + 0.16F * sqrtf(below);
    }
    vertex->position = vector(u * width * curtain->size.x, v * curtain->size.y, 0.0F);
    vertex->uv.x = u * curtain->folds;
}

static void folded_curtain_shape(const void *context, float u, float v, Vertex *vertex) {
    const Curtain *curtain = context;
    const float fold = cosf(u * curtain->folds * 2.0F * GLM_PIf);
    flat_curtain_shape(context, u, v, vertex);
    vertex->position.z = 0.04F * fold;
    vertex->paint.color = color_shade(vertex->paint.color, 0.8F + 0.2F * fold);
}

// It hangs to the right of x = 0.
void shape_curtain(const Node *node) {
    const int32_t folds = node_count(node, "folds", 3);
    const Curtain curtain = {node_pair(node, "curtain", point(1.0F, 1.0F)), (float)folds,
                             glm_clamp(node_number(node, "tie", 0.0F), 0.0F, 0.9F)};
    const int32_t rows = curtain.tie > 0.0F ? CURTAIN_ROWS : 2;
    const MeshPen pen = node_pen(node, 0);
    if (node->builder->venue->quality == QUALITY_LOW) {
        mesh_surface(pen_painted(pen, paint_planks(color_shade(pen.paint.color, 0.9F))), 1, rows,
                     flat_curtain_shape, &curtain);
    } else {
        mesh_surface(pen, 2 * folds, rows, folded_curtain_shape, &curtain);
    }
}

static vec3s slung(const Points *ends, float sag, float share) {
    return vector_step(vector_between(ends->list[0], ends->list[1], share), GLMS_YUP,
                       -sag * 4.0F * share * (1.0F - share));
}

static void add_both_faces(MeshPen pen, vec3s first, vec3s second, vec3s third, vec3s fourth) {
    mesh_panel(pen, (vec3s[]){first, second, third, fourth}, 1, 1);
    mesh_panel(pen, (vec3s[]){second, first, fourth, third}, 1, 1);
}

// The cord takes the first paint, and its bulbs or flags take the others in turn.
void shape_string(const Node *node) {
    const Points ends = node_points(node, "string", 2);
    const float sag = node_number(node, "sag", 0.4F);
    const float thickness = 2.0F * node_number(node, "radius", 0.011F);
    const bool has_bulbs = node_field(node, "bulbs") != NULL;
    const bool has_flags = node_field(node, "flags") != NULL;
    const int32_t pieces =
        has_bulbs ? node_count(node, "bulbs", 1) + 1 : node_count(node, "flags", PLAIN_CORD_PIECES);
    const float size = node_number(node, "size", has_bulbs ? 0.15F : 0.42F);
    for (int32_t i = 0; i < pieces; i++) {
        const vec3s from = slung(&ends, sag, (float)i / (float)pieces);
        const vec3s to = slung(&ends, sag, (float)(i + 1) / (float)pieces);
        const MeshPen pen = node_pen(node, 1 + i % int_max(node->paints.count - 1, 1));
        add_both_faces(node_pen(node, 0), from, to, vector_step(to, GLMS_YUP, thickness),
                       vector_step(from, GLMS_YUP, thickness));
        if (has_bulbs && i > 0) {
            decals_add_bulb(node, vector_step(from, GLMS_YUP, -size / 2), size, pen.paint);
        } else if (has_flags) {
            const float flutter = 0.1F * sinf(2.4F * (float)i);
            const vec3s tip =
                vector_step(vector_between(from, to, 0.5F + flutter), GLMS_YUP, -size);
            add_both_faces(pen, to, from, tip, tip);
        }
    }
}
