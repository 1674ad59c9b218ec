#include "boardwalk/base/assets.h"

#include "boardwalk/base/fatal.h"

#include <string.h>

void assets_supply(const uint8_t *pack) {
    for (Asset *const *asset = DEFERRED_ASSETS; *asset != NULL; asset++) {
        (*asset)->data = pack;
        pack += (*asset)->size;
    }
}

const Asset *asset_look_up(const char *path) {
    const Asset *const *asset = EMBEDDED_ASSETS;
    while (*asset != NULL && strcmp((*asset)->path, path) != 0) {
        asset++;
    }
    return *asset != NULL && (*asset)->data != NULL ? *asset : NULL;
}

const Asset *asset_find(const char *path) {
    const Asset *asset = asset_look_up(path);
    if (asset == NULL) {
        fatal("%s is missing from this build", path);
    }
    return asset;
}
