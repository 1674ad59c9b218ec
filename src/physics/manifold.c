#include "manifold.h"

// Level faces tie for their deepest corner. Leaning one way breaks the tie alike in every step,
// which keeps a stack still.
static const vec3s LEAN = {{0.0043F, 0.0029F, 0.0017F}};

// For the same reason, a later corner must beat an earlier one clearly.
#define CLEARLY_MORE 1.02F

// Nearer than a millimetre, a second point adds nothing.
#define MIN_SPREAD_SQUARED 1e-6F

static void add_corner(Polygon *polygon, vec3s corner) {
    if (polygon->count < MAX_CORNERS) {
        polygon->corners[polygon->count++] = corner;
    }
}

// Keeps what is behind a plane.
static void clip(const Polygon *whole, vec3s outward, float offset, Polygon *kept) {
    kept->count = 0;
    vec3s from = whole->corners[whole->count - 1];
    float from_height = dot(from, outward) - offset;
    for (int32_t i = 0; i < whole->count; i++) {
        const vec3s to = whole->corners[i];
        const float to_height = dot(to, outward) - offset;
        if ((from_height > 0) != (to_height > 0)) {
            const float share = from_height / (from_height - to_height);
            add_corner(kept, add_scaled(from, subtract(to, from), share));
        }
        if (to_height <= 0) {
            add_corner(kept, to);
        }
        from = to;
        from_height = to_height;
    }
}

static vec3s deepest_corner(const Polygon *polygon, vec3s normal) {
    const vec3s up = add(normal, LEAN);
    vec3s deepest = polygon->corners[0];
    for (int32_t i = 1; i < polygon->count; i++) {
        if (dot(polygon->corners[i], up) < dot(deepest, up)) {
            deepest = polygon->corners[i];
        }
    }
    return deepest;
}

// Adds the corner with the best score, unless all are next to nothing.
static void add_best(Manifold *manifold, const Polygon *polygon, const float *scores) {
    float to_beat = MIN_SPREAD_SQUARED;
    int32_t best = -1;
    for (int32_t i = 0; i < polygon->count; i++) {
        if (scores[i] > to_beat) {
            to_beat = scores[i] * CLEARLY_MORE;
            best = i;
        }
    }
    if (best >= 0) {
        manifold->points[manifold->count++] = polygon->corners[best];
    }
}

// Adds the corner that makes the largest triangle on the left of a line.
static void add_widest(Manifold *manifold, const Polygon *polygon, vec3s from, vec3s to) {
    const vec3s left = cross(manifold->normal, subtract(to, from));
    float areas[MAX_CORNERS];
    for (int32_t i = 0; i < polygon->count; i++) {
        areas[i] = dot(subtract(polygon->corners[i], from), left);
    }
    add_best(manifold, polygon, areas);
}

// The deepest corner, the furthest from that, and the furthest on each side of those two.
static void choose_points(Manifold *manifold, const Polygon *polygon) {
    const vec3s deepest = deepest_corner(polygon, manifold->normal);
    manifold->points[manifold->count++] = deepest;
    float distances[MAX_CORNERS];
    for (int32_t i = 0; i < polygon->count; i++) {
        const vec3s offset = subtract(polygon->corners[i], deepest);
        distances[i] = dot(offset, offset);
    }
    add_best(manifold, polygon, distances);
    if (manifold->count == 2) {
        add_widest(manifold, polygon, deepest, manifold->points[1]);
        add_widest(manifold, polygon, manifold->points[1], deepest);
    }
}

// Returns the part of `incident` that is over `reference`: itself, or one of the two buffers.
static const Polygon *overlap_of(const Polygon *reference, vec3s normal, const Polygon *incident,
                                 Polygon *buffers) {
    // Opposite corners of a face span a circle that holds it. Most sides miss that circle.
    const vec3s centre =
        scale(add(incident->corners[0], incident->corners[incident->count / 2]), 0.5F);
    const vec3s radius = subtract(incident->corners[0], centre);
    const Polygon *overlap = incident;
    vec3s from = reference->corners[reference->count - 1];
    for (int32_t i = 0; i < reference->count && overlap->count > 0; i++) {
        const vec3s to = reference->corners[i];
        const vec3s outward = cross(subtract(to, from), normal);
        const float inside = dot(outward, subtract(to, centre));
        if (inside < 0 || inside * inside < dot(radius, radius) * dot(outward, outward)) {
            Polygon *spare = overlap == &buffers[0] ? &buffers[1] : &buffers[0];
            clip(overlap, outward, dot(outward, to), spare);
            overlap = spare;
        }
        from = to;
    }
    return overlap;
}

Manifold manifold_between_faces(const Polygon *reference, vec3s normal, const Polygon *incident,
                                float margin) {
    Manifold manifold = {.normal = normal};
    Polygon buffers[2];
    const Polygon *overlap = overlap_of(reference, normal, incident, buffers);
    const float surface = dot(normal, reference->corners[0]);
    Polygon within_margin;
    within_margin.count = 0;
    for (int32_t i = 0; i < overlap->count; i++) {
        if (dot(overlap->corners[i], normal) - surface <= margin) {
            add_corner(&within_margin, overlap->corners[i]);
        }
    }
    if (within_margin.count > 0) {
        choose_points(&manifold, &within_margin);
    }
    for (int32_t i = 0; i < manifold.count; i++) {
        manifold.separations[i] = dot(manifold.points[i], normal) - surface;
    }
    return manifold;
}

Manifold manifold_between_edges(Edge first, Edge second, vec3s normal) {
    const vec3s offset = subtract(second.middle, first.middle);
    const vec3s across_second = cross(normal, second.direction);
    const float along = dot(offset, across_second) / dot(first.direction, across_second);
    const float within = clamp(along, -first.half_length, first.half_length);
    return (Manifold){
        .normal = normal,
        .points = {add_scaled(first.middle, first.direction, within)},
        .separations = {dot(offset, normal)},
        .count = 1,
    };
}
