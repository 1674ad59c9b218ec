#include "boardwalk/platform/browser.h"

#include "page.h"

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
    cause->translated[0] = '\0';
    page_name_storage_failure(cause->message, sizeof cause->message);
    return cause->message[0] != '\0';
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
