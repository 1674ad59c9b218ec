#include "files.h"

#include <string.h>

#define SLASHES "/\\"

enum {
    MAX_FILES = 8192,
    MAX_BYTES = SOURCE_MAX_BYTES,
};

// Of the part up to and with the last slash, among the first `length` characters.
static size_t folder_length(const char *path, size_t length) {
    while (length > 0 && strchr(SLASHES, path[length - 1]) == NULL) {
        length--;
    }
    return length;
}

// False if the path ends in no folder that has a name.
static bool leave_folder(FileName *path) {
    const size_t length = strlen(path->text);
    char *last = path->text + folder_length(path->text, length == 0 ? 0 : length - 1);
    if (strspn(last, "." SLASHES) == strlen(last)) {
        return false;
    }
    *last = '\0';
    return true;
}

FileName files_resolve(const char *holder, const char *name) {
    FileName rest;
    text_format(rest.text, sizeof rest.text, "%.*s", (int)sizeof rest.text - 1, name);
    FileName path = {0};
    if (strspn(rest.text, SLASHES) > 0) {
        path.text[0] = '/';
    } else if (rest.text[0] == '\0' || rest.text[1] != ':') {
        text_format(path.text, sizeof path.text, "%.*s", (int)folder_length(holder, strlen(holder)),
                    holder);
    }
    for (const char *at = rest.text + strspn(rest.text, SLASHES); *at != '\0';
         at += strspn(at, SLASHES)) {
        const size_t length = strcspn(at, SLASHES);
        const bool is_dots = strspn(at, ".") == length;
        if (!is_dots || length > 2 || (length == 2 && !leave_folder(&path))) {
            text_append(path.text, sizeof path.text, "%.*s%s", (int)length, at,
                        at[length] == '\0' ? "" : "/");
        }
        at += length;
    }
    return path;
}

bool files_read(Files *files, FileName *path, Bytes *bytes, Error *error) {
    const Source source = files->builder->source;
    if (files->count++ >= MAX_FILES || files->byte_count > MAX_BYTES) {
        return error_set(error, "%s is past a map's limit of %s files and %d MiB", path->text,
                         phrase_grouped(MAX_FILES).text, MAX_BYTES >> 20);
    }
    bool found = source.read(source.context, path->text, bytes, error);
    if (!found) {
        // A map that has been passed on often still has its author's paths.
        const FileName beside =
            files_resolve(source.path, path->text + folder_length(path->text, strlen(path->text)));
        Error ignored;
        bytes_free(bytes);
        found = strcmp(beside.text, path->text) != 0 &&
                source.read(source.context, beside.text, bytes, &ignored);
        *path = found ? beside : *path;
    }
    files->byte_count += bytes->size;
    return found;
}

const cJSON *files_parse(Files *files, Bytes *file, MapFormat *format, Error *error) {
    cJSON *tree = tree_parse(file, &files->value_count, format, error);
    bytes_free(file);
    if (files->trees == NULL) {
        files->trees = cJSON_CreateArray();
    }
    cJSON_AddItemToArray(files->trees, tree);
    return tree;
}

const cJSON *files_read_tree(Files *files, FileName *path, Error *error) {
    Bytes file = {0};
    if (!files_read(files, path, &file, error)) {
        bytes_free(&file);
        return NULL;
    }
    MapFormat format = MAP_TMX;
    const cJSON *tree = files_parse(files, &file, &format, error);
    if (tree == NULL) {
        error_prefix(error, path->text);
    }
    return tree;
}
