// The picture of the Midway: its venues in a row along the pier, and the path of stages before
// them.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_PROMENADE_H
#define BOARDWALK_GALLERY_VIEW_MAP_PROMENADE_H

#include "../../rules/progress.h"
#include "map_view.h"

#define PLACE_PITCH 640.0F
#define PATH_HEIGHT 104.0F // From the foot of the buildings to the front of the deck.
#define STOP_PITCH 76.0F
#define STOP_GLANCE 0.3F // The highlight of a stop that is pointed out, but not chosen.

// One pass's view of it.
typedef struct Promenade {
    Canvas *canvas;
    MapView *map;
    MidwayProgress progress;
    float camera_x; // Zero has the first place in the middle of the window.
    float foot_y;   // Of the buildings.
    float scale;    // Of the buildings.
} Promenade;

// It leaves the lowest 240 units of the window to the page.
Promenade promenade_begin(Canvas *canvas, MapView *map, const Scoreboard *board);

static inline int32_t place_of_stop(int32_t stop) {
    return stop / STAGES_PER_VENUE;
}

static inline bool stop_is_boss(int32_t stop) {
    return stop % STAGES_PER_VENUE == STAGES_PER_VENUE - 1;
}

// Of the two that are not stages.
static inline MapIcon icon_of_last_stop(int32_t stop) {
    return stop == STOP_MIX ? MAP_ICON_GIFT : MAP_ICON_STAR;
}

bool promenade_is_open(const Promenade *promenade, int32_t stop);

// These two are in the window.
float promenade_place_x(const Promenade *promenade, int32_t place);
vec2s promenade_stop_centre(const Promenade *promenade, int32_t stop);

// Covers the window. `night` runs from 0, at dusk, to 1.
void promenade_draw(const Promenade *promenade, float night);

// A place's building, as wide as `area` and at the top of it.
void promenade_draw_miniature(const Promenade *promenade, int32_t place, Rect area);

// The dotted line between the stops.
void path_draw_trail(const Promenade *promenade);

// `highlight` runs from 0 to 1 as it is chosen.
void path_draw_stop(const Promenade *promenade, int32_t stop, Medal medal, float highlight);

#endif
