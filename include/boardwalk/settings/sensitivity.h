// Other games' numbers for the mouse and the field of view, to ours and back.

#ifndef BOARDWALK_SETTINGS_SENSITIVITY_H
#define BOARDWALK_SETTINGS_SENSITIVITY_H

#include "boardwalk/settings/settings.h"

#define MOUSE_MIN_SENSITIVITY 0.001
#define MOUSE_MAX_SENSITIVITY 1000.0

double mouse_degrees_per_count(const MouseSettings *mouse);

// How far the mouse travels for one whole turn.
double mouse_cm_per_360(const MouseSettings *mouse);

// Changes the sensitivity alone, as far as its limits allow.
void mouse_set_cm_per_360(MouseSettings *mouse, double centimetres);

// What a game means by its field of view: the angle across a picture of this shape.
typedef struct FovConvention {
    const char *label; // A message.
    double aspect;
} FovConvention;

// `screen_aspect` is the window's, which some games measure across.
FovConvention fov_convention(MouseScale scale, double screen_aspect);

// In the game's own convention. Zero for a scale that is no game's.
double fov_usual(MouseScale scale);

// Takes another game's scale, with the same distance for a whole turn. The field of view becomes
// that game's usual one, unless the player has chosen their own.
void settings_change_scale(Settings *settings, MouseScale scale, double screen_aspect);

double fov_from_vertical(FovConvention convention, double degrees);
double fov_to_vertical(FovConvention convention, double degrees);

#endif
