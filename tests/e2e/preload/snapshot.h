// The widgets of the latest frame, as the preloaded library writes them for a test to read.
#ifndef BOARDWALK_TESTS_E2E_PRELOAD_SNAPSHOT_H
#define BOARDWALK_TESTS_E2E_PRELOAD_SNAPSHOT_H

#include "boardwalk/canvas/widget_list.h"

#define SNAPSHOT_PATH "snapshot"

typedef struct Snapshot {
    Viewport viewport;
    WidgetList list;
} Snapshot;

#endif
