// The files that a Tiled map names: tilesets, templates and images.

#ifndef BOARDWALK_MAPS_TILED_FILES_H
#define BOARDWALK_MAPS_TILED_FILES_H

#include "../builder.h"
#include "tree.h"

typedef struct FileName {
    char text[1024];
} FileName;

// Zeroed, but for `builder`, before the first is read.
typedef struct Files {
    MapBuilder *builder;
    size_t count;
    size_t byte_count;
    size_t value_count;
    cJSON *trees; // A list that owns every tree, to be released with cJSON_Delete().
} Files;

// Where `name` leads, from the file `holder`. Either kind of slash will do.
FileName files_resolve(const char *holder, const char *name);

// A file that is not at `path` is looked for beside the map, and `path` is changed if it is there.
bool files_read(Files *files, FileName *path, Bytes *bytes, Error *error);

// The tree lasts as long as `trees`. NULL on failure.
const cJSON *files_parse(Files *files, Bytes *file, MapFormat *format, Error *error);
const cJSON *files_read_tree(Files *files, FileName *path, Error *error);

#endif
