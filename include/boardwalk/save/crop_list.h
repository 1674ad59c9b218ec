// How a player has cropped their photos, in saves/. It is kept twice, as the records are.
#ifndef BOARDWALK_SAVE_CROP_LIST_H
#define BOARDWALK_SAVE_CROP_LIST_H

#include "boardwalk/platform/files.h"
#include "boardwalk/scene/crop.h"

enum {
    MAX_PHOTO_CROPS = 1000,
};

typedef struct PhotoCrop {
    uint64_t photo; // The hash of its file's bytes, so that it may be moved or renamed.
    Crop crop;
} PhotoCrop;

// Zeroed is empty.
typedef struct CropList {
    PhotoCrop entries[MAX_PHOTO_CROPS]; // The oldest first.
    int32_t count;
    bool is_protected; // Its file must not be overwritten.
} CropList;

// The default, for a photo that is not in the list.
Crop crop_list_find(const CropList *list, uint64_t photo);

// A list that is full forgets its oldest.
void crop_list_set(CropList *list, PhotoCrop entry);

// Leaves it empty unless a copy is valid.
void crop_list_load(CropList *list, const Path *data_folder, Warnings warnings);

// Writes nothing if it is protected.
bool crop_list_store(CropList *list, const Path *data_folder, Error *error);

#endif
