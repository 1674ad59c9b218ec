// The tile ids of a layer or a chunk, in each of the ways that Tiled writes them.

#ifndef BOARDWALK_MAPS_TILED_IDS_H
#define BOARDWALK_MAPS_TILED_IDS_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

// `encoding` and `compression` are Tiled's words, or "". Fails unless there are just `count` ids.
bool ids_decode(const char *text, const char *encoding, const char *compression, uint32_t *ids,
                size_t count, Error *error);

// Base64 that may be broken by white space.
bool ids_decode_base64(const char *text, Bytes *bytes);

#endif
