#include "boardwalk/ui/frame_graph.h"

#include "boardwalk/art/chart.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/sheet.h"

#include <string.h>

#define WIDEST 296.0F
#define NARROWEST 116.0F
#define HEIGHT 160.0F
#define MARGIN 4.0F
#define ROOM_BELOW 120.0F // For the toolbar, or the buttons at the bottom of a wide sheet.
#define LINE_HEIGHT 20.0F
#define AXIS_LABELS_WIDTH 28.0F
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

// Beside the menus, if the window has room there, so that it hides none of their buttons.
static Rect tile_rect(Viewport viewport) {
    const float beside = (viewport.width - SHEET_WIDTH) / 2 - 2 * MARGIN;
    const float width = beside >= NARROWEST ? fminf(beside, WIDEST) : WIDEST;
    return (Rect){MARGIN, viewport.height - HEIGHT - ROOM_BELOW, width, HEIGHT};
}

// Takes its line off the top of `area`.
static void draw_statistic(Canvas *canvas, Rect *area, const char *label, float milliseconds) {
    const float y = area->y + LINE_HEIGHT / 2 - MARGIN;
    text_draw_pair(canvas, (Rect){area->x, y, area->width, 0.0F}, label,
                   text_left(FONT_SMALL, COLOR_MIST), phrase_decimal(milliseconds, 1).text,
                   COLOR_CANVAS);
    area->y += LINE_HEIGHT;
    area->height -= LINE_HEIGHT;
}

void frame_graph_draw(const FrameGraph *graph, Canvas *canvas) {
    const float mean = frame_graph_mean(graph);
    const float worst = frame_graph_worst(graph);
    const Rect tile = tile_rect(canvas->viewport);
    canvas_fill(canvas, tile, 12.0F, COLOR_NIGHT);
    Rect area = chart_tile(canvas, tile, tr("Frame, ms"), "");
    draw_statistic(canvas, &area, tr("Mean"), mean);
    draw_statistic(canvas, &area, tr("Worst"), worst);
    area.x += AXIS_LABELS_WIDTH;
    area.width -= AXIS_LABELS_WIDTH;
    area.height -= MARGIN;

    const Chart chart = {
        .canvas = canvas,
        .area = area,
        .max = point(FRAME_GRAPH_LENGTH, fmaxf(worst, LOWEST_CEILING_MILLISECONDS)),
    };
    chart_grid(&chart);
    for (int32_t i = 0; i < graph->count; i++) {
        const float time = graph->milliseconds[i];
        const vec2s top = chart_point(&chart, (float)i, time);
        const Rect bar = {top.x, top.y, area.width / (float)FRAME_GRAPH_LENGTH,
                          area.y + area.height - top.y};
        const Color color = time > STUTTER * mean ? COLOR_STRIPE : COLOR_SUCCESS;
        canvas_fill(canvas, bar, 0.0F, color);
    }
}
