#include "content.h"

#include <string.h>

#define TOUR_PATH "assets/snail/tour.json"
#define LEVELS_FOLDER "assets/snail/levels/"

enum {
    MAX_POINTS = 1000000,
};

static void sync_points(Archive *archive, SnailPoints *points) {
    archive_open(archive, "points");
    archive_int(archive, "pearl", &points->pearl, 0, MAX_POINTS);
    archive_int(archive, "starfish", &points->starfish, 0, MAX_POINTS);
    archive_int(archive, "first_squid", &points->first_squid, 0, MAX_POINTS);
    archive_int(archive, "level", &points->level, 0, MAX_POINTS);
    archive_int(archive, "flawless", &points->flawless, 0, MAX_POINTS);
    archive_int(archive, "extra_life_every", &points->extra_life_every, 1, MAX_POINTS);
    archive_close(archive);
}

static void sync_difficulty(Archive *archive, SnailDifficulty *difficulty) {
    archive_open(archive, NULL);
    archive_int(archive, "snail_speed", &difficulty->snail_speed, MIN_SPEED, MAX_SPEED);
    archive_int(archive, "squid_speed", &difficulty->squid_speed, MIN_SPEED, MAX_SPEED);
    archive_int(archive, "frightened_speed", &difficulty->frightened_speed, MIN_SPEED, MAX_SPEED);
    archive_int(archive, "fright_seconds", &difficulty->fright_seconds, 1, MAX_TIMER_SECONDS);
    archive_int(archive, "scatter_seconds", &difficulty->scatter_seconds, 1, MAX_TIMER_SECONDS);
    archive_int(archive, "chase_seconds", &difficulty->chase_seconds, 1, MAX_TIMER_SECONDS);
    archive_int(archive, "release_seconds", &difficulty->release_seconds, 0, MAX_TIMER_SECONDS);
    archive_close(archive);
}

void snail_tuning_sync(Archive *archive, SnailContent *content) {
    sync_points(archive, &content->points);
    archive_open_list(archive, "paces", &content->difficulty_count, 1, SNAIL_MAX_DIFFICULTIES);
    for (int32_t i = 0; i < content->difficulty_count; i++) {
        sync_difficulty(archive, &content->difficulties[i]);
    }
    archive_close(archive);
}

static void sync_texts(Archive *archive, SnailMap *map) {
    archive_text(archive, "name", map->name, sizeof map->name);
    archive_text(archive, "hint", map->hint, sizeof map->hint);
}

// Sets a map's floor offset, after the one before, and returns how many bytes its floor may take.
static size_t allocate_floor(SnailContent *content, int32_t index) {
    SnailMap *map = &content->maps[index];
    map->floor_offset = 0;
    if (index > 0) {
        const SnailMap *before = map - 1;
        map->floor_offset =
            before->floor_offset + bits_size(before->layout.width * before->layout.height);
    }
    return sizeof content->floors - map->floor_offset - (size_t)(SNAIL_MAX_MAPS - 1 - index);
}

static void sync_maze(Archive *archive, SnailContent *content, int32_t index) {
    SnailMap *map = &content->maps[index];
    const size_t room = allocate_floor(content, index);
    maze_sync(archive, &map->layout, content->floors + map->floor_offset, room);
}

void snail_content_sync(Archive *archive, void *saved) {
    SnailContent *content = saved;
    snail_tuning_sync(archive, content);
    archive_open_list(archive, "maps", &content->map_count, 1, SNAIL_MAX_MAPS);
    for (int32_t i = 0; i < content->map_count; i++) {
        archive_open(archive, NULL);
        sync_texts(archive, &content->maps[i]);
        sync_maze(archive, content, i);
        archive_close(archive);
    }
    archive_close(archive);
}

static void sync_custom_maze(Archive *archive, void *content) {
    sync_maze(archive, content, 0);
}

uint64_t snail_content_hash_maze(void *content) {
    return archive_fingerprint(sync_custom_maze, content);
}

static void copy_level(const LevelLayout *level, MazeLayout *layout, uint8_t *floor) {
    layout->width = level->width;
    layout->height = level->height;
    layout->start = level->start;
    layout->squid_count = level->squid_count;
    layout->pearl_count = level->pearl_count;
    layout->starfish_count = level->starfish_count;
    memcpy(layout->homes, level->squids, sizeof layout->homes);
    memcpy(layout->pearls, level->pearls, sizeof layout->pearls);
    memcpy(layout->starfish, level->starfish, sizeof layout->starfish);
    memcpy(floor, level->floor, bits_size(level->width * level->height));
}

static bool load_map(SnailContent *content, int32_t index, Source source, Error *error) {
    TileMap tiles;
    if (!map_read(source, (Warnings){0}, &tiles, error)) {
        return false;
    }
    LevelLayout level;
    const bool playable = level_layout_from_map(&tiles, (Warnings){0}, &level, error);
    map_free(&tiles);
    if (!playable) {
        return error_prefix(error, source.path);
    }
    SnailMap *map = &content->maps[index];
    const bool fits = bits_size(level.width * level.height) <= allocate_floor(content, index);
    if (fits) {
        copy_level(&level, &map->layout, content->floors + map->floor_offset);
    }
    level_layout_free(&level);
    return fits || error_set(error, "%s: the tour's maps are too large together", source.path);
}

typedef struct Tour {
    SnailContent *content;
    Phrase files[SNAIL_MAX_MAPS];
} Tour;

static void read_tour(Archive *archive, void *context) {
    Tour *tour = context;
    SnailContent *content = tour->content;
    snail_tuning_sync(archive, content);
    archive_open_list(archive, "levels", &content->map_count, 1, SNAIL_MAX_MAPS);
    for (int32_t i = 0; i < content->map_count; i++) {
        archive_open(archive, NULL);
        archive_text(archive, "file", tour->files[i].text, sizeof tour->files[i].text);
        sync_texts(archive, &content->maps[i]);
        archive_close(archive);
    }
    archive_close(archive);
}

bool snail_content_load(void *blank, GameSetup setup, const Source *custom, Error *error) {
    (void)setup;
    SnailContent *content = blank;
    Tour tour = {.content = content};
    bool loaded = archive_read_asset(TOUR_PATH, read_tour, &tour, error);
    if (loaded && custom != NULL) {
        memset(content->maps, 0, sizeof content->maps);
        content->map_count = 1;
        return load_map(content, 0, *custom, error);
    }
    for (int32_t i = 0; loaded && i < content->map_count; i++) {
        const Phrase path = phrase(LEVELS_FOLDER "%s", tour.files[i].text);
        loaded = load_map(content, i, source_of_asset(path.text), error);
    }
    return loaded;
}
