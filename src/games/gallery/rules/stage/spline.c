#include "spline.h"

#include "boardwalk/base/integer.h"

// At either end it follows the leg, so a curve of two points is straight and even.
static vec3s tangent(const vec3s *points, int32_t count, int32_t index) {
    const int32_t before = int_max(index - 1, 0);
    const int32_t after = int_min(index + 1, count - 1);
    return glms_vec3_divs(glms_vec3_sub(points[after], points[before]), (float)(after - before));
}

vec3s spline_point(const vec3s *points, int32_t count, float along) {
    const float clamped = glm_clamp(along, 0.0F, (float)(count - 1));
    const int32_t leg = int_min((int32_t)clamped, count - 2);
    const float share = clamped - (float)leg;
    const float rest = 1.0F - share;
    const vec3s eased =
        vector_between(points[leg], points[leg + 1], share * share * (3.0F - 2.0F * share));
    return vector_step(vector_step(eased, tangent(points, count, leg), share * rest * rest),
                       tangent(points, count, leg + 1), -share * share * rest);
}
