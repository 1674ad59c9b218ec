#include "boardwalk/save/slot.h"

#include "boardwalk/save/document.h"

#define SAVES_FOLDER "saves"

enum {
    FORMAT_VERSION = 1,
};

// In the order in which they are tried. A whole NEW is there only if the program ended between
// the two renames of slot_store().
typedef enum Copy {
    COPY_CURRENT,
    COPY_NEW,
    COPY_PREVIOUS,
    COPY_COUNT,
} Copy;

Slot slot_create(const Rules *rules) {
    return (Slot){.run = run_create(rules)};
}

void slot_destroy(Slot *slot) {
    run_destroy(&slot->run);
}

void slot_copy(Slot *copy, const Slot *original) {
    run_copy(&copy->run, &original->run);
    copy->board = original->board;
}

static void sync_slot(Archive *archive, void *context) {
    Slot *slot = context;
    archive_choice(archive, "game", 0, (const char *const[]){slot->run.rules->id, NULL});
    scoreboard_sync(archive, &slot->board, slot->run.rules->mode_ids);
    run_sync(archive, "run", &slot->run);
}

uint64_t slot_hash(Slot *slot) {
    Archive hasher = archive_hasher();
    sync_slot(&hasher, slot);
    return hasher.hash;
}

static Path path_of(const Slot *slot, const Path *data_folder, Copy copy) {
    static const char *const INFIXES[COPY_COUNT] = {"", ".new", ".previous"};
    return path_join(data_folder,
                     phrase(SAVES_FOLDER "/%s%s.json.gz", slot->run.rules->id, INFIXES[copy]).text);
}

static DocumentRead read_copy(Slot *slot, const Path *path, Error *error) {
    Slot scratch = slot_create(slot->run.rules);
    const DocumentRead read =
        document_read(&(Document){FORMAT_VERSION, sync_slot, &scratch}, path, error);
    if (read == DOCUMENT_WHOLE) {
        slot_copy(slot, &scratch);
    }
    slot_destroy(&scratch);
    return read;
}

// Adds to `report` where the file went.
static void set_aside(const Path *path, Error *report) {
    Phrase suffix;
    Path aside;
    int32_t number = 1;
    do {
        suffix = phrase(".damaged-%d", number++);
        aside = path_with_suffix(path, suffix.text);
    } while (file_exists(&aside));
    Error error;
    if (file_rename(path, &aside, &error)) {
        text_append(report->message, sizeof report->message, "; set aside as *%s", suffix.text);
    }
}

SlotLoad slot_load(Slot *slot, const Path *data_folder, SlotAccess access, Warnings warnings) {
    bool met_damage = false;
    for (Copy copy = 0; copy < COPY_COUNT; copy++) {
        const Path path = path_of(slot, data_folder, copy);
        Error error = {0};
        const DocumentRead read = read_copy(slot, &path, &error);
        if (read == DOCUMENT_WHOLE) {
            if (met_damage) {
                warn(warnings, "The previous good save was loaded instead.");
            }
            return SLOT_LOADED;
        }
        if (read == DOCUMENT_OFF_LIMITS) {
            warn(warnings, "%s. It is left as it is, and nothing will be saved over it.",
                 error.message);
            return SLOT_OFF_LIMITS;
        }
        // A half-written NEW is what being killed looks like, and holds nothing that was promised.
        if (read == DOCUMENT_DAMAGED && copy != COPY_NEW) {
            if (access == SLOT_OWN) {
                set_aside(&path, &error);
            }
            warn(warnings, "%s.", error.message);
            met_damage = true;
        }
    }
    return SLOT_EMPTY;
}

bool slot_store(Slot *slot, const Path *data_folder, Error *error) {
    const Path folder = path_join(data_folder, SAVES_FOLDER);
    const Path current = path_of(slot, data_folder, COPY_CURRENT);
    const Path fresh = path_of(slot, data_folder, COPY_NEW);
    const Path previous = path_of(slot, data_folder, COPY_PREVIOUS);
    Bytes packed = {0};
    const bool stored =
        document_encode(&(Document){FORMAT_VERSION, sync_slot, slot}, &packed, error) &&
        folder_create(&folder, error) && file_write(&fresh, packed.data, packed.size, error) &&
        (!file_exists(&current) || file_rename(&current, &previous, error)) &&
        file_rename(&fresh, &current, error);
    bytes_free(&packed);
    return stored;
}
