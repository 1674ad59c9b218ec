#include "boardwalk/platform/browser.h"

bool browser_is_host(void) {
    return false;
}

bool browser_has_only_touch(void) {
    return false;
}

bool browser_can_fill_screen(void) {
    return false;
}

float browser_assets_share(void) {
    return 1.0F;
}

void browser_store(const Path *path, size_t offset) {
    (void)path;
    (void)offset;
}

bool browser_storage_is_failing(Error *cause) {
    (void)cause;
    return false;
}

void browser_set_language(const char *code, bool is_chosen) {
    (void)code;
    (void)is_chosen;
}

void browser_pick_files(void) {
}

void browser_download(const Path *path) {
    (void)path;
}

void browser_copy_link(const char *query) {
    (void)query;
}
