// A player's photo, for a game that plays on a square of one.
#ifndef BOARDWALK_SESSION_PHOTO_FILE_H
#define BOARDWALK_SESSION_PHOTO_FILE_H

#include "boardwalk/save/bundle.h"
#include "boardwalk/save/crop_list.h"

// Adds to `copy` only its square, as `crops` has it: a PNG of at most `side` pixels.
bool photo_file_gather(Bundle *copy, const Path *path, const CropList *crops, int32_t side,
                       Error *error);

// The whole of a photo, to choose a crop from. Zeroed is none.
typedef struct PhotoPreview {
    Image image;    // The owner frees it.
    ImageSize size; // Of the upright photo, which may be larger.
    PhotoCrop chosen;
} PhotoPreview;

bool photo_file_preview(PhotoPreview *preview, const Path *path, const CropList *crops,
                        Error *error);

#endif
