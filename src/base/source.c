#include "boardwalk/base/source.h"

#include "boardwalk/base/assets.h"

static bool read_asset(void *unused, const char *path, Bytes *bytes, Error *error) {
    (void)unused;
    const Asset *asset = asset_look_up(path);
    if (asset == NULL) {
        return error_set(error, "%s is missing from this build", path);
    }
    bytes_append(bytes, asset->data, asset->size);
    return true;
}

Source source_of_asset(const char *path) {
    return (Source){path, read_asset, NULL};
}
