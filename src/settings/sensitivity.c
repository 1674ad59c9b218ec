#include "boardwalk/settings/sensitivity.h"

#include <cglm/common.h>

#define DEGREE_CM_PER_INCH (360.0 * 2.54)
#define HALF_RADIANS_PER_DEGREE (GLM_PI / 360.0)

static const FovConvention VERTICAL = {TR_NOOP("Field of view, vertical"), 1.0};
static const FovConvention AT_4_TO_3 = {TR_NOOP("Field of view, across 4:3"), 4.0 / 3.0};
static const FovConvention AT_16_TO_9 = {TR_NOOP("Field of view, across 16:9"), 16.0 / 9.0};
static const FovConvention AT_SCREEN = {TR_NOOP("Field of view, full width"), 0.0};

typedef struct ScaleInfo {
    double yaw; // Degrees a count at sensitivity 1.
    const FovConvention *field;
    double usual_fov; // Zero if there is none.
} ScaleInfo;

// docs/settings.md gives the source of each.
static const ScaleInfo SCALES[] = {
    [MOUSE_SCALE_SOURCE] = {0.022, &AT_4_TO_3, 90},
    [MOUSE_SCALE_VALORANT] = {0.07, &AT_16_TO_9, 103},
    [MOUSE_SCALE_APEX] = {0.022, &AT_4_TO_3, 90},
    [MOUSE_SCALE_OVERWATCH] = {0.0066, &AT_16_TO_9, 103},
    [MOUSE_SCALE_CALL_OF_DUTY] = {0.0066, &AT_SCREEN, 100},
    [MOUSE_SCALE_FORTNITE] = {0.005555, &AT_16_TO_9, 80},
    [MOUSE_SCALE_RAINBOW_SIX] = {0.00572958, &VERTICAL, 75},
    [MOUSE_SCALE_DESTINY] = {0.0066, &AT_16_TO_9, 100},
    [MOUSE_SCALE_HALO] = {0.0222222, &AT_SCREEN, 100},
    [MOUSE_SCALE_RUST] = {0.1125, &AT_16_TO_9, 90},
    [MOUSE_SCALE_TEAM_FORTRESS] = {0.022, &AT_4_TO_3, 90},
    [MOUSE_SCALE_TITANFALL] = {0.022, &AT_4_TO_3, 90},
    [MOUSE_SCALE_QUAKE] = {0.022, &AT_4_TO_3, 90},
    [MOUSE_SCALE_CUSTOM] = {.field = &VERTICAL},
    [MOUSE_SCALE_CM_PER_360] = {.field = &VERTICAL},
};

static double yaw_of(const MouseSettings *mouse) {
    return mouse->scale == MOUSE_SCALE_CUSTOM ? mouse->yaw : SCALES[mouse->scale].yaw;
}

double mouse_degrees_per_count(const MouseSettings *mouse) {
    if (mouse->scale == MOUSE_SCALE_CM_PER_360) {
        return DEGREE_CM_PER_INCH / (mouse->dpi * mouse->sensitivity);
    }
    return mouse->sensitivity * yaw_of(mouse);
}

double mouse_cm_per_360(const MouseSettings *mouse) {
    return DEGREE_CM_PER_INCH / (mouse->dpi * mouse_degrees_per_count(mouse));
}

void mouse_set_cm_per_360(MouseSettings *mouse, double centimetres) {
    const double sensitivity =
        mouse->scale == MOUSE_SCALE_CM_PER_360
            ? centimetres
            : DEGREE_CM_PER_INCH / (mouse->dpi * centimetres * yaw_of(mouse));
    mouse->sensitivity = fmax(MOUSE_MIN_SENSITIVITY, fmin(sensitivity, MOUSE_MAX_SENSITIVITY));
}

FovConvention fov_convention(MouseScale scale, double screen_aspect) {
    const FovConvention *field = SCALES[scale].field;
    // In a window that is taller than it is wide, our own angle is across it.
    return field == &AT_SCREEN ? (FovConvention){field->label, fmax(screen_aspect, 1.0)} : *field;
}

static double widened(double degrees, double aspect) {
    return atan(tan(degrees * HALF_RADIANS_PER_DEGREE) * aspect) / HALF_RADIANS_PER_DEGREE;
}

double fov_from_vertical(FovConvention convention, double degrees) {
    return widened(degrees, convention.aspect);
}

double fov_to_vertical(FovConvention convention, double degrees) {
    return widened(degrees, 1.0 / convention.aspect);
}

double fov_usual(MouseScale scale) {
    return SCALES[scale].usual_fov;
}
