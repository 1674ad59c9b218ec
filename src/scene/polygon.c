#include "polygon.h"

TriangleIndices polygon_triangle(size_t count, size_t index) {
    // The first corner and one other are never clipped.
    size_t last_standing = 1;
    while (2 * last_standing < count) {
        last_standing *= 2;
    }
    const size_t corner = index + 1 + (index + 1 >= last_standing);
    // A corner goes in the round that its lowest set bit names.
    const size_t step = corner & (~corner + 1);
    return (TriangleIndices){{corner - step, corner, corner + step < count ? corner + step : 0}};
}
