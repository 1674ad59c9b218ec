#include "copies.h"

Copies copies_named(const Path *data_folder, const char *name) {
    static const char *const ENDINGS[COPY_COUNT] = {"json.gz", "new.json.gz", "previous.json.gz"};
    Copies copies = {.folder = path_join(data_folder, "saves")};
    for (Copy copy = 0; copy < COPY_COUNT; copy++) {
        copies.paths[copy] = path_join(&copies.folder, phrase("%s.%s", name, ENDINGS[copy]).text);
    }
    return copies;
}

bool copies_have_newest(const Copies *copies) {
    return file_exists(&copies->paths[COPY_CURRENT]) || file_exists(&copies->paths[COPY_NEW]);
}

CopiesRead copies_read(const Copies *copies, const Document *document) {
    CopiesRead read = {0};
    for (Copy copy = 0; copy < COPY_COUNT; copy++) {
        Error error;
        read.result = document_read(document, &copies->paths[copy], &error);
        // A half-written NEW is normal after a kill, and was never reported as saved.
        const bool is_damaged = read.result == DOCUMENT_DAMAGED && copy != COPY_NEW;
        if (is_damaged || read.result == DOCUMENT_PROTECTED) {
            read.faults[copy] = error;
        }
        read.found_damage |= is_damaged;
        if (read.result == DOCUMENT_OK || read.result == DOCUMENT_PROTECTED) {
            return read;
        }
    }
    read.result = read.found_damage ? DOCUMENT_DAMAGED : DOCUMENT_MISSING;
    return read;
}

void copies_report(const Copies *copies, const CopiesRead *read, bool set_aside,
                   Warnings warnings) {
    const bool is_protected = read->result == DOCUMENT_PROTECTED;
    for (Copy copy = 0; copy < COPY_COUNT; copy++) {
        Error fault = read->faults[copy];
        if (fault.message[0] == '\0') {
            continue;
        }
        if (set_aside && !is_protected) {
            document_set_aside(&copies->paths[copy], &fault);
        }
        warn_tr_format(
            warnings,
            is_protected
                ? TR_NOOP("{fault}. It is left as it is, and nothing will be saved over it.")
                : TR_NOOP("{fault}."),
            arg_error(&fault));
    }
    if (read->found_damage && read->result == DOCUMENT_OK) {
        warn_tr(warnings, "The previous good save was loaded instead.");
    }
}

static bool prepare(const Copies *copies, const Document *document, Bytes *packed, Error *error) {
    return (document_encode(document, packed, error) ||
            error_prefix(error, copies->paths[COPY_CURRENT].text)) &&
           folder_create(&copies->folder, error);
}

bool copies_rotate(const Copies *copies, const Document *document, Error *error) {
    const Path *current = &copies->paths[COPY_CURRENT];
    const Path *fresh = &copies->paths[COPY_NEW];
    // Without a current copy, a NEW may be the latest valid one, which a failed write would lose.
    // Renaming would put a plain file in the place of a link.
    if (!file_exists(current) || file_is_link(current) ||
        file_is_link(&copies->paths[COPY_PREVIOUS])) {
        return copies_replace(copies, document, error);
    }
    Bytes packed = {0};
    const bool stored = prepare(copies, document, &packed, error) &&
                        file_write_like(fresh, current, packed.data, packed.size, error) &&
                        file_rename(current, &copies->paths[COPY_PREVIOUS], error) &&
                        file_rename(fresh, current, error);
    bytes_free(&packed);
    return stored;
}

// A NEW that a kill left behind is older than these, and would be tried before PREVIOUS.
bool copies_replace(const Copies *copies, const Document *document, Error *error) {
    Bytes packed = {0};
    const bool stored =
        prepare(copies, document, &packed, error) &&
        file_replace(&copies->paths[COPY_CURRENT], packed.data, packed.size, error) &&
        file_replace(&copies->paths[COPY_PREVIOUS], packed.data, packed.size, error) &&
        file_remove(&copies->paths[COPY_NEW], error);
    bytes_free(&packed);
    return stored;
}

DocumentRead copies_load(const Copies *copies, const Document *document, bool may_write,
                         Warnings warnings) {
    const CopiesRead read = copies_read(copies, document);
    copies_report(copies, &read, may_write, warnings);
    if (read.result == DOCUMENT_OK && read.found_damage && may_write) {
        // If this fails, the good copy is still there.
        copies_replace(copies, document, &(Error){0});
    }
    return read.result;
}
