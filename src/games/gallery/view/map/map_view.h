// What the map and the ending keep in the gallery's view: their pictures, and the player's choices.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_MAP_VIEW_H
#define BOARDWALK_GALLERY_VIEW_MAP_MAP_VIEW_H

#include "../../rules/midway.h"
#include "../targets/looks.h"

#include "boardwalk/art/backdrop.h"
#include "boardwalk/scene/scaled_image.h"
#include "boardwalk/sim/run.h"

// The map's path has a stop for each stage, and two more at the end of the pier. Its places are the
// venues, and that end.
enum {
    STOP_ENDING = MIDWAY_STAGES,
    STOP_MIX,
    STOP_COUNT,
    PLACE_COUNT = VENUE_COUNT + 1,
};

// The cells of map/icons.png.
typedef enum MapIcon {
    MAP_ICON_TOKEN, // Then one for each medal, in the order of Medal.
    MAP_ICON_CLOSED = MEDAL_COUNT,
    MAP_ICON_PADLOCK,
    MAP_ICON_STAR,
    MAP_ICON_NO_STAR,
    MAP_ICON_SECRET,
    MAP_ICON_CROWN,
    MAP_ICON_POINTER,
    MAP_ICON_GIFT,
} MapIcon;

// Zeroed has loaded nothing.
typedef struct MapView {
    Backdrop *backdrop;
    ScaledImage promenade;
    ScaledImage miniatures; // It borrows the promenade's pixels.
    Image icons;
    TargetLook looks[VENUE_COUNT]; // Those that were last drawn.

    int32_t stop; // The one that is chosen.
    float camera_x;
    bool has_difficulty;
    Difficulty difficulty;
} MapView;

// Does nothing if it is loaded. The pictures are large, so they are kept only from when the map is
// opened until the next level is prepared.
void map_view_load(MapView *map);
// Leaves it zeroed.
void map_view_free(MapView *map);

// The one to play at, which is that of the latest run until the player changes it.
Difficulty map_view_difficulty(const MapView *map, const Run *run);
void map_view_set_difficulty(MapView *map, Difficulty difficulty);

// Loads it in place of whatever was in that slot, unless it is there.
const TargetLook *map_view_look(MapView *map, int32_t slot, const char *name);

void map_view_draw_icon(const MapView *map, Canvas *canvas, MapIcon icon, vec2s centre, float size,
                        Color tint);

#endif
