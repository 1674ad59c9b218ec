// What only a browser has, or needs. On a desktop these do nothing.
#ifndef BOARDWALK_PLATFORM_BROWSER_H
#define BOARDWALK_PLATFORM_BROWSER_H

#include "boardwalk/base/error.h"
#include "boardwalk/platform/path.h"

#include <stddef.h>

bool browser_is_host(void);

// As on a phone, before any press has shown it.
bool browser_has_only_touch(void);

// An iPhone's cannot.
bool browser_can_fill_screen(void);

// How much of DEFERRED_ASSETS has been downloaded. At 1 they can be used.
float browser_assets_share(void);

// A browser's files are in memory. For files.c: has a file or folder that was written from
// `offset` on, or removed, copied to the browser's storage when this frame ends.
void browser_store(const Path *path, size_t offset);

// An EVENT_WORKER is queued when this changes.
bool browser_storage_is_failing(Error *cause);

// For screen readers, and the page's own messages. One that was chosen is kept for the next visit.
void browser_set_language(const char *code, bool is_chosen);

// Opens the file picker. What is picked arrives as an EVENT_FILE_DROPPED.
void browser_pick_files(void);

// Hands the player a copy of the file.
void browser_download(const Path *path);

// Puts the page's address on the clipboard, with `query` after its question mark.
void browser_copy_link(const char *query);

#endif
