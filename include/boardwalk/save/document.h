// A file that only the program reads and writes: one JSON object with a format version, in gzip.

#ifndef BOARDWALK_SAVE_DOCUMENT_H
#define BOARDWALK_SAVE_DOCUMENT_H

#include "boardwalk/platform/files.h"
#include "boardwalk/sim/archive.h"

#include <stdbool.h>

typedef struct Document {
    int32_t format;    // The one that is written. Any earlier one is read too, as Archive.version.
    size_t size_limit; // Packed or not.
    void (*sync)(Archive *archive, void *context);
    void *context;
} Document;

typedef enum DocumentRead {
    DOCUMENT_OK,
    DOCUMENT_MISSING,
    DOCUMENT_DAMAGED,
    DOCUMENT_PROTECTED, // A newer version wrote it, or it cannot be read now. Do not replace it.
} DocumentRead;

// Anything but DOCUMENT_OK sets an error that names the file, and may leave `context` half
// filled in.
DocumentRead document_read(const Document *document, const Path *path, Error *error);

// Renames a damaged file, so that nothing will replace it, and adds to `report` where it went.
void document_set_aside(const Path *path, Error *report);

// Fills an empty `packed` with the file's bytes. The caller frees it, even after a failure.
// It refuses whatever document_read() would.
bool document_encode(const Document *document, Bytes *packed, Error *error);

#endif
