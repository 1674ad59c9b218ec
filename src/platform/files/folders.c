// Going through folders, and moving files into them.

#include "boardwalk/platform/files.h"

#include <string.h>

enum {
    MOST_LEVELS = 8,
    LARGEST_COMPARED = 128 << 20,
};

typedef struct Walk {
    const Path *root;
    Path folder; // From the root, and ending with a slash unless it is empty.
    int32_t level;
    void (*visit)(void *context, const char *path);
    void *context;
} Walk;

static void walk_entry(void *context, const char *name) {
    const Walk *walk = context;
    const Path relative = path_with_suffix(&walk->folder, name);
    const Path path = path_join(walk->root, relative.text);
    if (name[0] == '.') {
        return;
    }
    if (!file_is_folder(&path)) {
        walk->visit(walk->context, relative.text);
    } else if (walk->level < MOST_LEVELS && !file_is_link(&path)) {
        Walk inner = *walk;
        inner.folder = path_with_suffix(&relative, "/");
        inner.level++;
        folder_list(&path, walk_entry, &inner);
    }
}

void folder_walk(const Path *folder, void (*visit)(void *context, const char *path),
                 void *context) {
    folder_list(folder, walk_entry, &(Walk){.root = folder, .visit = visit, .context = context});
}

bool file_holds(const Path *path, const Bytes *bytes) {
    Bytes held = {0};
    const bool holds = file_read(path, bytes->size, &held, &(Error){0}) == FILE_READ &&
                       held.size == bytes->size &&
                       (held.size == 0 || memcmp(held.data, bytes->data, held.size) == 0);
    bytes_free(&held);
    return holds;
}

bool files_are_alike(const Path *first, const Path *second) {
    Bytes bytes = {0};
    const bool alike = file_read(first, LARGEST_COMPARED, &bytes, &(Error){0}) == FILE_READ &&
                       file_holds(second, &bytes);
    bytes_free(&bytes);
    return alike;
}

bool file_move_beside(const Path *from, Path *to, Error *error) {
    const Path wanted = *to;
    const Path folder = path_folder(to);
    const char *extension = path_extension(wanted.text);
    for (int32_t number = 2; file_exists(to); number++) {
        if (files_are_alike(from, to)) {
            return file_remove(from, error);
        }
        text_format(to->text, sizeof to->text, "%.*s (%d)%s", (int)(extension - wanted.text),
                    wanted.text, number, extension);
        if (strlen(to->text) + sizeof(uint32_t) >= sizeof to->text) {
            return error_set(error, "%s: the path is too long", wanted.text);
        }
    }
    return folder_create(&folder, error) && file_rename(from, to, error);
}
