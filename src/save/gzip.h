// Whole blocks in and out of gzip. Its own checksum misses a change to the header or the padding,
// so gzip_pack() also puts a CRC of the whole file in the header's extra field.
#ifndef BOARDWALK_SAVE_GZIP_H
#define BOARDWALK_SAVE_GZIP_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <stdbool.h>

// `packed` must be empty.
bool gzip_pack(const void *data, size_t size, Bytes *packed, Error *error);

// Fails if the data is damaged, cut short, or would unpack to more than `limit`. It takes
// what the gzip command packs too, which has no extra field.
bool gzip_unpack(const Bytes *packed, size_t limit, Bytes *unpacked, Error *error);

#endif
