#include "boardwalk/hud/frame_graph.h"

#include "boardwalk/core/text.h"
#include "boardwalk/hud/chart.h"
#include "boardwalk/hud/toolbar.h"

#include <string.h>

#define WIDTH 296.0F
#define HEIGHT 136.0F
#define MARGIN 8.0F
#define FIGURES_WIDTH 28.0F
#define LOWEST_CEILING_MILLISECONDS 20.0F
// A frame this much longer than the mean is felt as a stutter.
#define STUTTER 2.0F

void frame_graph_add(FrameGraph *graph, float milliseconds) {
    if (graph->count == FRAME_GRAPH_LENGTH) {
        graph->count--;
        memmove(graph->milliseconds, graph->milliseconds + 1, (size_t)graph->count * sizeof(float));
    }
    graph->milliseconds[graph->count++] = milliseconds;
}

float frame_graph_mean(const FrameGraph *graph) {
    float mean = 0.0F;
    for (int32_t i = 0; i < graph->count; i++) {
        mean += graph->milliseconds[i] / (float)graph->count;
    }
    return mean;
}

float frame_graph_worst(const FrameGraph *graph) {
    float worst = 0.0F;
    for (int32_t i = 0; i < graph->count; i++) {
        worst = fmaxf(worst, graph->milliseconds[i]);
    }
    return worst;
}

void frame_graph_draw(const FrameGraph *graph, Canvas *canvas) {
    const Viewport viewport = canvas->viewport;
    const float mean = frame_graph_mean(graph);
    const float worst = frame_graph_worst(graph);
    const Rect tile = {MARGIN, viewport.height - HEIGHT - TOOLBAR_ROOM, WIDTH, HEIGHT};
    canvas_plate(canvas, tile, 12.0F, COLOR_NIGHT, COLOR_NIGHT);
    Rect area =
        chart_tile(canvas, tile, "Frame, ms", phrase("mean %.1f, worst %.1f", mean, worst).text);
    area.x += FIGURES_WIDTH;
    area.width -= FIGURES_WIDTH;
    area.height -= MARGIN / 2;

    const Chart chart = {
        .canvas = canvas,
        .area = area,
        .most = point(FRAME_GRAPH_LENGTH, fmaxf(worst, LOWEST_CEILING_MILLISECONDS)),
    };
    chart_grid(&chart);
    for (int32_t i = 0; i < graph->count; i++) {
        const float time = graph->milliseconds[i];
        const vec2s top = chart_place(&chart, (float)i, time);
        const Rect bar = {top.x, top.y, area.width / (float)FRAME_GRAPH_LENGTH,
                          area.y + area.height - top.y};
        const Color color = time > STUTTER * mean ? COLOR_STRIPE : COLOR_SUCCESS;
        canvas_plate(canvas, bar, 0.0F, color, color);
    }
}
