// Going over to another game's scale.

#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/settings/settings_table.h"

#include <math.h>

static double usual_vertical_fov(MouseScale scale, double screen_aspect) {
    const Limits limits = setting_named(SECTION_VIEW, "field_of_view")->bounds;
    const double degrees = fov_to_vertical(fov_convention(scale, screen_aspect), fov_usual(scale));
    return fmax(limits.min, fmin(degrees, limits.max));
}

void settings_change_scale(Settings *settings, MouseScale scale, double screen_aspect) {
    double *fov = &settings->view.field_of_view;
    bool is_usual = *fov == settings_defaults().view.field_of_view;
    for (MouseScale each = 0; each < MOUSE_SCALE_CUSTOM; each++) {
        is_usual |= fabs(*fov - usual_vertical_fov(each, screen_aspect)) < 1e-6;
    }
    if (is_usual && fov_usual(scale) > 0.0) {
        *fov = usual_vertical_fov(scale, screen_aspect);
    }
    const double centimetres = mouse_cm_per_360(&settings->mouse);
    settings->mouse.scale = scale;
    mouse_set_cm_per_360(&settings->mouse, centimetres);
}
