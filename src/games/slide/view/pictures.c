#include "pictures.h"

#include "boardwalk/scene/photo.h"

enum {
    // In pixels. Every size of board divides it, and it is more than a 1440-line screen shows.
    CUSTOM_SIDE = 1200,
};

static const char *const ASSETS[SLIDE_PICTURE_COUNT] = {
    "assets/slide/pictures/lighthouse.png",
    "assets/slide/pictures/carousel.png",
    "assets/slide/pictures/harbour.png",
};

void pictures_free(Pictures *pictures) {
    for (size_t i = 0; i < SLIDE_PICTURE_COUNT; i++) {
        image_free(&pictures->built_in[i].all_levels);
    }
    image_free(&pictures->custom.all_levels);
}

bool pictures_reduce(Bytes *file, Error *error) {
    Image square;
    if (!photo_decode_square(&square, file->data, file->size, CUSTOM_SIDE, error)) {
        return false;
    }
    bytes_free(file);
    const bool encoded = image_encode_png(&square, file, error);
    image_free(&square);
    return encoded;
}

bool pictures_load_custom(Pictures *pictures, const Source *custom, Error *error) {
    Image *image = &pictures->custom.all_levels;
    image_free(image);
    pictures->custom.shown = (Image){0};
    if (custom == NULL) {
        return true;
    }
    Bytes file = {0};
    const bool decoded = custom->read(custom->context, custom->path, &file, error) &&
                         image_decode(image, file.data, file.size, error);
    bytes_free(&file);
    if (decoded) {
        image_add_levels(image);
    }
    return decoded;
}

ScaledImage *pictures_choose(Pictures *pictures, int32_t number) {
    if (pictures->custom.all_levels.pixels != NULL) {
        return &pictures->custom;
    }
    ScaledImage *picture = &pictures->built_in[number];
    if (picture->all_levels.pixels == NULL) {
        picture->all_levels = image_load(ASSETS[number]);
    }
    return picture;
}
