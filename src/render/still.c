#include "still.h"

#include <string.h>

static void describe(Bytes *bytes, const Triangles *flat, Viewport viewport) {
    const float sizes[] = {viewport.width, viewport.height, viewport.pixels_per_unit};
    bytes->size = 0;
    bytes_append(bytes, sizes, sizeof sizes);
    for (const TriangleRun *run = flat->runs; run < flat->runs + flat->still_runs; run++) {
        const uint32_t stamp = run->image != NULL ? run->image->stamp : 0;
        bytes_append(bytes, &stamp, sizeof stamp);
        bytes_append(bytes, flat->corners + run->first, run->count * sizeof(Corner));
    }
}

bool still_begin(Still *still, const Triangles *flat, Viewport viewport) {
    surface_bind_plain(&still->surface, (Extent){viewport.width_pixels, viewport.height_pixels});
    describe(&still->wanted, flat, viewport);
    const Bytes before = still->shown;
    still->shown = still->wanted;
    still->wanted = before;
    return before.size != still->shown.size ||
           memcmp(before.data, still->shown.data, before.size) != 0;
}

void still_free(Still *still) {
    surface_free(&still->surface);
    bytes_free(&still->shown);
    bytes_free(&still->wanted);
}
