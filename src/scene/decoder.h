// Picture files to pixels, with a reason that a player can act on whenever that fails.

#ifndef BOARDWALK_SCENE_DECODER_H
#define BOARDWALK_SCENE_DECODER_H

#include "boardwalk/scene/image.h"

// The pixels are RGBA with straight alpha, to be released with free().
bool decoder_read(const uint8_t *file, size_t size, ImageLevel *decoded, Error *error);

#endif
