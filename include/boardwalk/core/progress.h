// How a long job on a worker thread tells someone how far it has come.
#ifndef BOARDWALK_CORE_PROGRESS_H
#define BOARDWALK_CORE_PROGRESS_H

#include <stddef.h>

// Zeroed tells nobody.
typedef struct Progress {
    void (*report)(void *context, float share);
    void *context;
} Progress;

// `share` runs from 0 to 1.
static inline void progress_report(Progress progress, float share) {
    if (progress.report != NULL) {
        progress.report(progress.context, share);
    }
}

#endif
