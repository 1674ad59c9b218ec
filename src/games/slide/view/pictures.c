#include "pictures.h"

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
