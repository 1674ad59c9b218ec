#include "../commands.h"

#include "boardwalk/maps/level_layout.h"
#include "boardwalk/save/bundle.h"

#include <cJSON.h>

static const char *const FORMATS[] = {[MAP_FMP] = "fmp", [MAP_TMX] = "tmx", [MAP_JSON] = "tmj"};

static const char *const SHAPES[] = {[MAP_ORTHOGONAL] = "orthogonal",
                                     [MAP_ISOMETRIC] = "isometric",
                                     [MAP_STAGGERED] = "staggered",
                                     [MAP_HEXAGONAL] = "hexagonal",
                                     [MAP_OBLIQUE] = "other"};

static const char *const WALL_ORIGINS[] = {[WALLS_MARKED] = "marks",
                                           [WALLS_FROM_COLLISIONS] = "collision data",
                                           [WALLS_FROM_LAYER_NAMES] = "layer names",
                                           [WALLS_GUESSED] = "commonest tile"};

static const char *const PIECES[] = {[MARK_START] = "start",
                                     [MARK_SQUID] = "squids",
                                     [MARK_PEARL] = "pearls",
                                     [MARK_STARFISH] = "starfish"};

// A file's name may be in any encoding, and JSON must be UTF-8.
static void list_warning(void *list, const Error *fault) {
    cJSON *warning = cJSON_CreateString(fault->message);
    text_make_valid(cJSON_GetStringValue(warning));
    cJSON_AddItemToArray(list, warning);
}

static void report_cells(cJSON *root, const TileMap *map) {
    const size_t cell_count = (size_t)map->width * (size_t)map->height;
    const bool is_fmp = map->format == MAP_FMP;
    int32_t count = 0;
    for (size_t layer = 0; layer < (is_fmp ? 1 : map->layer_count); layer++) {
        for (size_t i = 0; i < cell_count; i++) {
            const uint32_t tile = map->layers[layer].cells[i] & MAP_CELL_TILE;
            count += (is_fmp ? map->tiles[tile].collides : tile != 0) ? 1 : 0;
        }
    }
    cJSON_AddNumberToObject(root, is_fmp ? "collision_cells" : "nonempty_cells", count);
}

static void report_map(cJSON *root, const TileMap *map) {
    cJSON_AddStringToObject(root, "format", FORMATS[map->format]);
    cJSON_AddStringToObject(root, "orientation", SHAPES[map->shape]);
    cJSON_AddNumberToObject(root, "width", map->stated_width);
    cJSON_AddNumberToObject(root, "height", map->stated_height);
    cJSON_AddNumberToObject(root, "grid_width", map->width);
    cJSON_AddNumberToObject(root, "grid_height", map->height);
    cJSON_AddNumberToObject(root, "tile_width", map->tile_width);
    cJSON_AddNumberToObject(root, "tile_height", map->tile_height);
    cJSON_AddNumberToObject(root, "layers", (double)map->layer_count);
    report_cells(root, map);
}

static void report_layout(cJSON *root, const LevelLayout *level) {
    const int start[] = {level->start % level->width, level->start / level->width};
    cJSON_AddStringToObject(root, "walls_from", WALL_ORIGINS[level->walls]);
    cJSON_AddNumberToObject(root, "floor_cells", level->floor_count);
    cJSON_AddItemToObject(root, PIECES[MARK_START], cJSON_CreateIntArray(start, COUNT_OF(start)));
    cJSON_AddNumberToObject(root, PIECES[MARK_SQUID], level->squid_count);
    cJSON_AddNumberToObject(root, PIECES[MARK_PEARL], level->pearl_count);
    cJSON_AddNumberToObject(root, PIECES[MARK_STARFISH], level->starfish_count);
    cJSON *defaults = cJSON_AddArrayToObject(root, "defaults");
    for (Mark mark = MARK_START; mark <= MARK_STARFISH; mark++) {
        if (!level->marked[mark]) {
            cJSON_AddItemToArray(defaults, cJSON_CreateString(PIECES[mark]));
        }
    }
}

static void report_playability(cJSON *root, const TileMap *map, Warnings warnings) {
    LevelLayout level;
    Error reason;
    const bool playable = level_layout_from_map(map, warnings, &level, &reason);
    cJSON_AddBoolToObject(root, "playable", playable);
    if (playable) {
        report_layout(root, &level);
        level_layout_free(&level);
    } else {
        cJSON_AddStringToObject(root, "reason", reason.message);
    }
}

cJSON *check_map_report(const char *file, Error *error) {
    cJSON *warning_list = cJSON_CreateArray();
    const Warnings warnings = {list_warning, warning_list};
    TileMap map;
    Bundle bundle = {0};
    const bool read = map_read(bundle_gather(&bundle, file), warnings, &map, error);
    bundle_free(&bundle);
    if (!read) {
        cJSON_Delete(warning_list);
        return NULL;
    }
    cJSON *root = cJSON_CreateObject();
    report_map(root, &map);
    report_playability(root, &map, warnings);
    cJSON_AddItemToObject(root, "warnings", warning_list);
    map_free(&map);
    return root;
}

bool command_check_map(const Arguments *arguments, Error *error) {
    cJSON *root = check_map_report(arguments->shell.file, error);
    return root != NULL && print_report(root, error);
}
