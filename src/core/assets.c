#include "boardwalk/core/assets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Asset *asset_find(const char *path) {
    for (size_t i = 0; EMBEDDED_ASSETS[i] != NULL; i++) {
        if (strcmp(EMBEDDED_ASSETS[i]->path, path) == 0) {
            return EMBEDDED_ASSETS[i];
        }
    }
    fprintf(stderr, "boardwalk: %s is missing from this build\n", path);
    abort();
}
