#include "boardwalk/save/crop_list.h"

#include "copies.h"

#include <string.h>

#define NAME "crops"

enum {
    FORMAT_VERSION = 1,
    SIZE_LIMIT = 1 << 20,
};

// The count, if it is not there.
static int32_t place_of(const CropList *list, uint64_t photo) {
    int32_t place = 0;
    while (place < list->count && list->entries[place].photo != photo) {
        place++;
    }
    return place;
}

Crop crop_list_find(const CropList *list, uint64_t photo) {
    const int32_t place = place_of(list, photo);
    return place < list->count ? list->entries[place].crop : (Crop){0};
}

void crop_list_set(CropList *list, PhotoCrop entry) {
    const int32_t place = place_of(list, entry.photo) % MAX_PHOTO_CROPS;
    if (place < list->count) {
        list->count--;
        memmove(list->entries + place, list->entries + place + 1,
                (size_t)(list->count - place) * sizeof entry);
    }
    list->entries[list->count++] = entry;
}

static void sync_list(Archive *archive, void *context) {
    CropList *list = context;
    archive_open_list(archive, "crops", &list->count, 0, MAX_PHOTO_CROPS);
    for (PhotoCrop *entry = list->entries; entry < list->entries + list->count; entry++) {
        archive_open(archive, NULL);
        archive_u64(archive, "photo", &entry->photo);
        archive_int(archive, "across", &entry->crop.across, -CROP_SPAN / 2, CROP_SPAN / 2);
        archive_int(archive, "down", &entry->crop.down, -CROP_SPAN / 2, CROP_SPAN / 2);
        archive_int(archive, "zoom", &entry->crop.zoom, 0, CROP_MAX_ZOOM);
        archive_close(archive);
    }
    archive_close(archive);
}

static Document document_of(CropList *list) {
    return (Document){FORMAT_VERSION, SIZE_LIMIT, sync_list, list};
}

void crop_list_load(CropList *list, const Path *data_folder, Warnings warnings) {
    const Copies copies = copies_named(data_folder, NAME);
    const Document document = document_of(list);
    const DocumentRead read = copies_load(&copies, &document, true, warnings);
    list->count = read == DOCUMENT_OK ? list->count : 0;
    list->is_protected = read == DOCUMENT_PROTECTED;
}

bool crop_list_store(CropList *list, const Path *data_folder, Error *error) {
    const Copies copies = copies_named(data_folder, NAME);
    const Document document = document_of(list);
    return list->is_protected || copies_replace(&copies, &document, error);
}
