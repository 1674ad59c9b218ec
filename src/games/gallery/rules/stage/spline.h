// A smooth curve through a list of points (Catmull-Rom).
#ifndef BOARDWALK_GALLERY_RULES_STAGE_SPLINE_H
#define BOARDWALK_GALLERY_RULES_STAGE_SPLINE_H

#include "boardwalk/base/vector.h"

#include <stdint.h>

// `along` runs from 0 at the first point to `count` - 1 at the last. `count` is at least 2.
vec3s spline_point(const vec3s *points, int32_t count, float along);

#endif
