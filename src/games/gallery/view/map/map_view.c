#include "map_view.h"

#include <string.h>

void map_view_load(MapView *map) {
    if (map->backdrop == NULL) {
        map->backdrop = backdrop_load();
        map->promenade.all_levels = image_load("assets/gallery/map/promenade.png");
        map->miniatures.all_levels = map->promenade.all_levels;
        map->icons = image_load("assets/gallery/map/icons.png");
    }
}

void map_view_free(MapView *map) {
    if (map->backdrop != NULL) {
        backdrop_free(map->backdrop);
    }
    image_free(&map->promenade.all_levels);
    image_free(&map->icons);
    for (size_t i = 0; i < COUNT_OF(map->looks); i++) {
        look_free(&map->looks[i]);
    }
    *map = (MapView){0};
}

Difficulty map_view_difficulty(const MapView *map, const Run *run) {
    return map->has_difficulty ? map->difficulty
                               : (Difficulty)run->options.values[GALLERY_OPTION_DIFFICULTY];
}

void map_view_set_difficulty(MapView *map, Difficulty difficulty) {
    map->has_difficulty = true;
    map->difficulty = difficulty;
}

const TargetLook *map_view_look(MapView *map, int32_t slot, const char *name) {
    TargetLook *look = &map->looks[slot];
    if (strcmp(look->name, name) != 0) {
        look_free(look);
        look_load(look, name, QUALITY_HIGH);
    }
    return look;
}

void map_view_draw_icon(const MapView *map, Canvas *canvas, MapIcon icon, vec2s centre, float size,
                        Color tint) {
    canvas_sprite(canvas, image_cell(&map->icons, 4, 3, (int32_t)icon),
                  rect_around(centre.x, centre.y, size, size), tint);
}
