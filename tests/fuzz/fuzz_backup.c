// An input that begins with a slash is the rest of a backup after its heading. Any other is the
// name and the bytes of a backup's one file, since a fuzzer would never find the checksums.

#include "harness.h"

#include "boardwalk/save/backup.h"

#include <stdlib.h>
#include <string.h>

#define HEADING "Boardwalk backup, format 1\n"

static const Path BACKUP = {"fuzz" BACKUP_EXTENSION};
static const Path OUTER = {"outer"};
static const Path INNER = {"outer/inner"};

static void write_backup(const uint8_t *data, size_t size) {
    Bytes text = {0};
    if (size > 0 && data[0] == '/') {
        bytes_append_text(&text, HEADING);
        bytes_append(&text, data + 1, size - 1);
        harness_write(BACKUP.text, text.data, text.size);
    } else {
        Backup backup;
        bytes_append(&text, data, size);
        bytes_append(&text, "", 1);
        harness_write("source", data, size);
        backup_create(&backup, &BACKUP, 1, &(Error){0});
        backup_add(&backup, (const char *)text.data, &(Path){"source"}, &(Error){0});
    }
    bytes_free(&text);
}

static void require_inside(void *context, const char *name) {
    (void)context;
    if (strncmp(name, "inner/", strlen("inner/")) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Backup backup;
    Error error;
    write_backup(data, size);
    bool is_sound = backup_open(&backup, &BACKUP, &error);
    while (is_sound && backup.done < backup.count) {
        is_sound = backup_extract(&backup, &INNER, &error);
    }
    folder_walk(&OUTER, require_inside, NULL);
    folder_remove(&OUTER);
    return 0;
}
