#include "pictures.h"

#include "boardwalk/scene/photo.h"

enum {
    // In pixels. Every size of board divides it, and it is more than a 1440-line screen shows.
    OWN_SIDE = 1200,
};

static const char *const ASSETS[SLIDE_PICTURE_COUNT] = {
    "assets/slide/pictures/lighthouse.png",
    "assets/slide/pictures/carousel.png",
    "assets/slide/pictures/harbour.png",
};

static void discard(Poster *poster) {
    image_free(&poster->all_levels);
    *poster = (Poster){0};
}

void pictures_free(Pictures *pictures) {
    for (size_t i = 0; i < SLIDE_PICTURE_COUNT; i++) {
        discard(&pictures->built_in[i]);
    }
    discard(&pictures->own);
}

bool pictures_reduce(Bytes *file, Error *error) {
    Image square;
    if (!photo_decode_square(&square, file->data, file->size, OWN_SIDE, error)) {
        return false;
    }
    bytes_free(file);
    const bool encoded = image_encode_png(&square, file, error);
    image_free(&square);
    return encoded;
}

bool pictures_adopt(Pictures *pictures, const Source *own, Error *error) {
    discard(&pictures->own);
    if (own == NULL) {
        return true;
    }
    Image *image = &pictures->own.all_levels;
    Bytes file = {0};
    const bool adopted = own->read(own->context, own->path, &file, error) &&
                         image_decode(image, file.data, file.size, error);
    bytes_free(&file);
    if (adopted) {
        image_add_levels(image);
    }
    return adopted;
}

Poster *pictures_choose(Pictures *pictures, int32_t number) {
    if (pictures->own.all_levels.pixels != NULL) {
        return &pictures->own;
    }
    Poster *poster = &pictures->built_in[number];
    if (poster->all_levels.pixels == NULL) {
        poster->all_levels = image_load(ASSETS[number]);
    }
    return poster;
}
