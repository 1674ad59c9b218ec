// Whole blocks in and out of gzip, whose checksum is how damage is found.
#ifndef BOARDWALK_SAVE_GZIP_H
#define BOARDWALK_SAVE_GZIP_H

#include "boardwalk/core/error.h"
#include "boardwalk/core/memory.h"

#include <stdbool.h>

bool gzip_pack(const void *data, size_t size, Bytes *packed, Error *error);

// Fails if the data is damaged, cut short, or would unpack to more than `limit`.
bool gzip_unpack(const Bytes *packed, size_t limit, Bytes *unpacked, Error *error);

#endif
