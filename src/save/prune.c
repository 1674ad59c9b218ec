#include "boardwalk/save/prune.h"

#include "boardwalk/save/bundle.h"

#include <stdlib.h>
#include <string.h>

typedef struct Numbers {
    uint64_t *items;
    size_t count;
    size_t capacity;
} Numbers;

typedef struct Pruning {
    const Path *data_folder;
    RulesFinder find_rules;
    Numbers unreferenced; // Hashes of the bundles with no reference so far.
    Numbers known_runs;   // Sorted ids of runs whose records say all that their replays would.
} Pruning;

typedef struct Listing {
    Pruning *pruning;
    Path folder;
    bool is_top;
} Listing;

static void add(Numbers *numbers, uint64_t number) {
    MEMORY_APPEND(numbers->items, numbers->count, numbers->capacity, number);
}

static int compare_numbers(const void *first, const void *second) {
    const uint64_t one = *(const uint64_t *)first;
    const uint64_t other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

// Only files with the names that the program gives may be removed.
static void add_bundle(void *context, const char *name) {
    Pruning *pruning = context;
    const uint64_t hash = strtoull(name, NULL, 16);
    if (strcmp(path_file_name(bundle_path(pruning->data_folder, hash).text), name) == 0) {
        add(&pruning->unreferenced, hash);
    }
}

static void keep(Pruning *pruning, uint64_t hash) {
    Numbers *unreferenced = &pruning->unreferenced;
    for (size_t i = 0; hash != 0 && i < unreferenced->count; i++) {
        if (unreferenced->items[i] == hash) {
            unreferenced->items[i] = unreferenced->items[--unreferenced->count];
        }
    }
}

static void keep_referenced_by_save(Pruning *pruning, const SaveGame *save) {
    keep(pruning, save->run.custom.hash);
    for (size_t i = 0; i < save->board.count; i++) {
        const Records *records = &save->board.tables[i].records;
        for (int32_t place = 0; place < records->count; place++) {
            const Record *record = &records->entries[place];
            keep(pruning, record->file_hash);
            if (record->file_hash != 0 || record->file_name[0] == '\0') {
                add(&pruning->known_runs, record->run_id);
            }
        }
    }
}

// Most replays are those of records, and reading them all would hold up the end of the program.
static bool is_of_known_run(const Pruning *pruning, const char *name) {
    const Numbers *known = &pruning->known_runs;
    const char *dash = strrchr(name, '-');
    const uint64_t run_id = dash != NULL ? strtoull(dash + 1, NULL, 10) : 0;
    return run_id != 0 && known->count > 0 &&
           bsearch(&run_id, known->items, known->count, sizeof run_id, compare_numbers) != NULL;
}

static void keep_referenced_by_replays(void *context, const char *name) {
    const Listing *listing = context;
    Pruning *pruning = listing->pruning;
    if (pruning->unreferenced.count == 0 || name[0] == '.') {
        return;
    }
    const Path path = path_join(&listing->folder, name);
    const char *extension = strrchr(name, '.');
    if (extension == NULL || !text_matches(extension, ".replay")) {
        if (listing->is_top) {
            folder_list(&path, keep_referenced_by_replays, &(Listing){pruning, path, false});
        }
        return;
    }
    uint64_t hash = 0;
    if (!is_of_known_run(pruning, name) &&
        !replay_read_file_hash(&hash, &path, pruning->find_rules)) {
        pruning->unreferenced.count = 0;
    }
    keep(pruning, hash);
}

void prune_bundles(const Path *data_folder, const SaveGame *const *saves, RulesFinder find_rules) {
    Pruning pruning = {.data_folder = data_folder, .find_rules = find_rules};
    const Path copies = bundle_folder(data_folder);
    folder_list(&copies, add_bundle, &pruning);
    for (const SaveGame *const *save = saves; *save != NULL; save++) {
        keep_referenced_by_save(&pruning, *save);
    }
    if (pruning.known_runs.count > 0) {
        qsort(pruning.known_runs.items, pruning.known_runs.count, sizeof(uint64_t),
              compare_numbers);
    }
    Listing replays = {&pruning, replay_folder(data_folder), true};
    folder_list(&replays.folder, keep_referenced_by_replays, &replays);

    for (size_t i = 0; i < pruning.unreferenced.count; i++) {
        const Path path = bundle_path(data_folder, pruning.unreferenced.items[i]);
        // One that cannot be removed costs only room, and is tried again the next time.
        file_remove(&path, &(Error){0});
    }
    free(pruning.unreferenced.items);
    free(pruning.known_runs.items);
}
