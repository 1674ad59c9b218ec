#include "boardwalk/session/photo_file.h"

#include "boardwalk/scene/photo.h"
#include "boardwalk/sim/archive.h"

// The caller frees `file`, even after a failure.
static bool read_photo(const Path *path, const CropList *crops, Bytes *file, PhotoCrop *chosen,
                       Error *error) {
    if (file_read(path, SOURCE_MAX_FILE_BYTES, file, error) != FILE_READ) {
        return false;
    }
    Archive hasher = archive_hasher();
    archive_bytes(&hasher, "photo", file->data, file->size);
    *chosen = (PhotoCrop){hasher.hash, crop_list_find(crops, hasher.hash)};
    return true;
}

static bool replace_with_square(Bytes *file, Crop crop, int32_t side, Error *error) {
    Image square;
    if (!photo_decode_square(&square, file->data, file->size, crop, side, error)) {
        return false;
    }
    bytes_free(file);
    const bool encoded = image_encode_png(&square, file, error);
    image_free(&square);
    return encoded;
}

bool photo_file_gather(Bundle *copy, const Path *path, const CropList *crops, int32_t side,
                       Error *error) {
    Bytes file = {0};
    PhotoCrop chosen;
    const bool gathered =
        read_photo(path, crops, &file, &chosen, error) &&
        (replace_with_square(&file, chosen.crop, side, error) || error_prefix(error, path->text)) &&
        bundle_add(copy, path->text, &file, error);
    bytes_free(&file);
    return gathered;
}

bool photo_file_preview(PhotoPreview *preview, const Path *path, const CropList *crops,
                        Error *error) {
    Bytes file = {0};
    const bool decoded =
        read_photo(path, crops, &file, &preview->chosen, error) &&
        (photo_decode_preview(&preview->image, &preview->size, file.data, file.size, error) ||
         error_prefix(error, path->text));
    bytes_free(&file);
    return decoded;
}
