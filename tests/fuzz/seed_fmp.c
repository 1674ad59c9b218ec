// seed_fmp FOLDER: writes a small map in each variant of the format, for fuzz_fmp to start from.

#include "maps/fmp_writer.h"

#include "boardwalk/platform/files.h"

int main(int argc, char **argv) {
    static const int32_t DEPTHS[] = {8, 15, 16, 24, 32};
    Path folder;
    Error error = {.message = "usage: seed_fmp FOLDER"};
    bool written = argc == 2 && path_from_text(argv[1], &folder, &error);
    for (int32_t i = 0; i < 4 * (int32_t)COUNT_OF(DEPTHS) && written; i++) {
        Bytes file = fmp_write((FmpVariant){i % 4, DEPTHS[i / 4], i % 3 == 0, i % 10});
        const Path path = path_join(&folder, phrase("variant-%d", i).text);
        written = file_write(&path, file.data, file.size, &error);
        bytes_free(&file);
    }
    if (!written) {
        fprintf(stderr, "%s\n", error.message);
    }
    return written ? 0 : 1;
}
