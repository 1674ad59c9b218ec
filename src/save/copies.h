// A document that is kept twice in saves/, so that damage to either file loses nothing.
#ifndef BOARDWALK_SAVE_COPIES_H
#define BOARDWALK_SAVE_COPIES_H

#include "boardwalk/save/document.h"

// In the order in which they are tried. A valid NEW is there only if the program ended between the
// two renames of copies_rotate().
typedef enum Copy {
    COPY_CURRENT,
    COPY_NEW,
    COPY_PREVIOUS,
    COPY_COUNT,
} Copy;

typedef struct Copies {
    Path folder;
    Path paths[COPY_COUNT];
} Copies;

// `name` is that of the files, up to their endings.
Copies copies_named(const Path *data_folder, const char *name);

// Whether any but the previous copy is there.
bool copies_have_newest(const Copies *copies);

typedef struct CopiesRead {
    DocumentRead result;      // DOCUMENT_DAMAGED if there are copies, and none is valid.
    bool found_damage;        // Even if a later copy was valid.
    Error faults[COPY_COUNT]; // Empty for a copy that is valid, missing or untried.
} CopiesRead;

// Takes the newest valid copy, and changes no file. The document's `sync` may be called for each.
CopiesRead copies_read(const Copies *copies, const Document *document);

// Warns of each fault. A file that is set aside is safe from the next save.
void copies_report(const Copies *copies, const CopiesRead *read, bool set_aside, Warnings warnings);

// With both, an old file stays intact until the one that replaces it is on the disk. The first
// takes one write, and the current copy becomes the previous. The second writes both copies.
bool copies_rotate(const Copies *copies, const Document *document, Error *error);
bool copies_replace(const Copies *copies, const Document *document, Error *error);

// Reads and reports, for a document that stands alone. If it `may_write`, it also mends the copies.
DocumentRead copies_load(const Copies *copies, const Document *document, bool may_write,
                         Warnings warnings);

#endif
