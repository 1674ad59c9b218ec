#include "boardwalk/platform/browser.h"

#include "page.h"

#include <string.h>

bool browser_is_host(void) {
    return true;
}

bool browser_has_only_touch(void) {
    return page_has_only_touch();
}

bool browser_can_fill_screen(void) {
    return page_can_fill_screen();
}

float browser_assets_share(void) {
    return page_assets_share();
}

void browser_store(const Path *path, size_t offset) {
    page_store(path->text, offset);
}

bool browser_storage_is_failing(Error *cause) {
    Phrase name;
    page_name_storage_failure(name.text, sizeof name.text);
    if (strcmp(name.text, "blocked") == 0) {
        error_tr(cause, "This browser blocks the game’s storage. Allow it, or export a backup from "
                        "Data on the pier.");
    } else if (strcmp(name.text, "QuotaExceededError") == 0) {
        error_tr(cause, "The browser’s storage is full. Free some room, or export a backup from "
                        "Data on the pier.");
    } else if (name.text[0] != '\0') {
        error_tr_format(
            cause,
            "The browser refuses to store it ({error}). Export a backup from Data on the pier.",
            arg_text(name.text));
    }
    return name.text[0] != '\0';
}

void browser_set_language(const char *code, bool is_chosen) {
    page_set_language(code, is_chosen);
}

void browser_pick_files(void) {
    page_pick_files();
}

void browser_download(const Path *path) {
    page_download(path->text);
}

void browser_copy_link(const char *query) {
    page_copy_link(query);
}
