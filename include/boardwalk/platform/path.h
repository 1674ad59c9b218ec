// A file's path, as UTF-8 text. Either kind of slash separates its parts.
#ifndef BOARDWALK_PLATFORM_PATH_H
#define BOARDWALK_PLATFORM_PATH_H

#include "boardwalk/base/error.h"

typedef struct Path {
    char text[1024];
} Path;

// Fails if the text is too long.
bool path_from_text(const char *text, Path *path, Error *error);

bool path_is_absolute(const Path *path);

// Makes it mean the same from any working folder. A path that would be too long stays as it is.
void path_make_absolute(Path *path);

// What follows the last separator.
const char *path_file_name(const char *text);

// All before that.
Path path_folder(const Path *path);

// From the last dot of the file's name, or the empty end of the text if it has none.
const char *path_extension(const char *text);

// Turns what Windows forbids in a relative path, backslashes included, into underscores.
void path_make_portable(char *text);

Path path_join(const Path *folder, const char *name);
Path path_with_suffix(const Path *path, const char *suffix);

#endif
