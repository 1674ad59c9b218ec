#include "boardwalk/base/assets.h"

#include "boardwalk/base/source.h"

#include <string.h>

void assets_supply(const uint8_t *pack) {
    for (Asset *const *asset = DEFERRED_ASSETS; *asset != NULL; asset++) {
        (*asset)->data = pack;
        pack += (*asset)->size;
    }
}

static const Asset *look_up(const char *path) {
    const Asset *const *asset = EMBEDDED_ASSETS;
    while (*asset != NULL && strcmp((*asset)->path, path) != 0) {
        asset++;
    }
    return *asset != NULL && (*asset)->data != NULL ? *asset : NULL;
}

const Asset *asset_find(const char *path) {
    const Asset *asset = look_up(path);
    if (asset == NULL) {
        fatal("%s is missing from this build", path);
    }
    return asset;
}

static bool read_asset(void *unused, const char *path, Bytes *bytes, Error *error) {
    (void)unused;
    const Asset *asset = look_up(path);
    if (asset == NULL) {
        return error_set(error, "%s is missing from this build", path);
    }
    bytes_append(bytes, asset->data, asset->size);
    return true;
}

Source source_of_asset(const char *path) {
    return (Source){path, read_asset, NULL};
}
