// How long each of the latest frames took, as a small chart.

#ifndef BOARDWALK_UI_FRAME_GRAPH_H
#define BOARDWALK_UI_FRAME_GRAPH_H

#include "boardwalk/canvas/canvas.h"

enum {
    FRAME_GRAPH_LENGTH = 120,
};

// Zeroed is empty.
typedef struct FrameGraph {
    float milliseconds[FRAME_GRAPH_LENGTH]; // Oldest first.
    int32_t count;
} FrameGraph;

void frame_graph_add(FrameGraph *graph, float milliseconds);
float frame_graph_mean(const FrameGraph *graph);
float frame_graph_worst(const FrameGraph *graph);

// In the lower left, clear of any toolbar.
void frame_graph_draw(const FrameGraph *graph, Canvas *canvas);

#endif
