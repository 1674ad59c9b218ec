#include "boardwalk/platform/path.h"

#include <string.h>

bool path_from_text(const char *text, Path *path, Error *error) {
    text_format(path->text, sizeof path->text, "%s", text);
    return strlen(text) < sizeof path->text ||
           error_set(error, "%s...: the path is over %zu bytes long", phrase_clipped(text, 60).text,
                     sizeof path->text - 1);
}

bool path_is_absolute(const Path *path) {
    const bool has_drive = path->text[0] != '\0' && path->text[1] == ':';
    const char first = path->text[has_drive ? 2 : 0];
    return first == '/' || first == '\\';
}

const char *path_file_name(const char *text) {
    const char *name = text + strlen(text);
    while (name > text && strchr("/\\", name[-1]) == NULL) {
        name--;
    }
    return name;
}

Path path_folder(const Path *path) {
    Path folder = *path;
    folder.text[path_file_name(path->text) - path->text] = '\0';
    return folder;
}

const char *path_extension(const char *text) {
    const char *dot = strrchr(path_file_name(text), '.');
    return dot != NULL ? dot : text + strlen(text);
}

void path_make_portable(char *text) {
    for (; *text != '\0'; text++) {
        if (strchr("\\:*?\"<>|", *text) != NULL) {
            *text = '_';
        }
    }
}

Path path_join(const Path *folder, const char *name) {
    const size_t length = strlen(folder->text);
    const bool has_separator = length > 0 && strchr("/\\", folder->text[length - 1]) != NULL;
    Path path;
    text_format(path.text, sizeof path.text, "%s%s%s", folder->text, has_separator ? "" : "/",
                name);
    return path;
}

Path path_with_suffix(const Path *path, const char *suffix) {
    Path longer = *path;
    text_append(longer.text, sizeof longer.text, "%s", suffix);
    return longer;
}
