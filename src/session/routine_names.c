// Which routine a name stands for.

#include "boardwalk/session/custom_files.h"
#include "boardwalk/session/routine_file.h"

#include <string.h>

// Leaves the list of them in `error`.
static Resemblance find_built_in(const RoutineSources *sources, const char *name,
                                 RoutineChoice *choice, Error *error) {
    const char *const *ids = sources->game->info->routines->ids;
    Resemblance best = RESEMBLANCE_NONE;
    error_set(error, "there is no routine called \"%s\". Give a file, or one of these:",
              phrase("%s", name).text);
    for (int32_t i = 0; i <= text_list_count(ids); i++) {
        const char *id = ids[i] != NULL ? ids[i] : DAILY_ROUTINE;
        const Resemblance resemblance = text_resemblance(name, id);
        choice->id = resemblance > best ? id : choice->id;
        best = closer_resemblance(best, resemblance);
        text_append(error->message, sizeof error->message, " %s", id);
    }
    return best;
}

// By the file's name, or by the one inside it.
static Resemblance find_in_folder(const RoutineSources *sources, const char *name, Path *found) {
    const Path folder = path_join(sources->data_folder, ROUTINES_FOLDER);
    Resemblance best = RESEMBLANCE_NONE;
    Bytes files = {0};
    custom_files_list_folder(&folder, ROUTINE_EXTENSION, &files);
    for (size_t at = 0; at < files.size; at += sizeof(FileName)) {
        const char *file = (const char *)files.data + at;
        const Path path = path_join(&folder, file);
        Routine routine;
        Resemblance resemblance = custom_files_resemblance(name, file, ROUTINE_EXTENSION);
        if (routine_read_file(&routine, sources, &path, &(Error){0})) {
            resemblance = closer_resemblance(resemblance, text_resemblance(name, routine.name));
        }
        *found = resemblance > best ? path : *found;
        best = closer_resemblance(best, resemblance);
    }
    bytes_free(&files);
    return best;
}

bool routine_find(const RoutineSources *sources, const char *name, RoutineChoice *choice,
                  Error *error) {
    Path path;
    *choice = (RoutineChoice){0};
    if (!path_from_text(name, &path, error)) {
        return false;
    }
    const Resemblance own = find_in_folder(sources, name, &choice->file);
    const Resemblance built_in = find_built_in(sources, name, choice, error);
    if (built_in != RESEMBLANCE_NONE && built_in >= own) {
        choice->file = (Path){0};
        return true;
    }
    const bool exists = file_exists(&path) && !file_is_folder(&path);
    choice->id = NULL;
    choice->file = exists || own == RESEMBLANCE_NONE ? path : choice->file;
    // If a path leads nowhere, the attempt to read it will say so.
    return exists || own != RESEMBLANCE_NONE || strpbrk(name, "./\\") != NULL;
}

bool routine_open(Routine *routine, const RoutineSources *sources, const char *name, Error *error) {
    RoutineChoice choice;
    if (!routine_find(sources, name, &choice, error)) {
        return false;
    }
    if (choice.id != NULL) {
        *routine = routine_built_in(sources, choice.id);
        return true;
    }
    return routine_read_file(routine, sources, &choice.file, error);
}
