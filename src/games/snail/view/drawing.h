// All that one frame of Snail Run is drawn from, and the parts that draw it.
//
// The world's unit is a square of the maze, unless a player's map has oblong tiles: then a square
// has their shape, and about the same area.

#ifndef BOARDWALK_GAMES_SNAIL_VIEW_DRAWING_H
#define BOARDWALK_GAMES_SNAIL_VIEW_DRAWING_H

#include "view.h"

#include "boardwalk/art/badges.h"

// The gauges hang on a beam above this line, in units. The maze is seen only below it.
#define GAUGES_BOTTOM 104.0F
// The shell's pause button fits a square of this side, in the top right corner below the gauges.
#define PAUSE_CLEARANCE 72.0F
#define BANNER_WIDTH 352.0F

typedef enum Layer {
    LAYER_SEA,
    LAYER_MAZE,
    LAYER_EDGES,
    LAYER_TREASURE,
    LAYER_BURIED, // The snail crawls over a buried squid.
    LAYER_CREATURES,
    LAYER_MOTES,
} Layer;

// The squares from `first` to `last`, both included. They may lie outside the maze.
typedef struct Span {
    Square first;
    Square last;
} Span;

typedef struct Drawing {
    const SnailView *view;
    const Art *art;
    SnailGame game;
    Maze maze;
    SpriteBatch *batch;
    Canvas *canvas;
    Rect clear; // The part of the window between the gauges and what the shell covers.
    bool has_pause_button;
    bool custom_tiles;
    vec2s square_size;
    Pose snail;
    float tick_fraction;
    float liveliness; // 0 with reduced motion, else 1.
    bool colour_blind;
} Drawing;

// Also moves the camera on by the frame's time.
Drawing drawing_begin(SnailView *view, const ViewContext *context, const Frame *frame);

// From squares to the world, and to the window.
vec2s drawing_place(const Drawing *drawing, float x, float y);
vec2s drawing_project(const Drawing *drawing, float x, float y);

// What `columns` by `rows` squares from `first` cover in the world. Neighbours meet exactly.
Rect drawing_block(const Drawing *drawing, Square first, int32_t columns, int32_t rows);

// The squares that are at least partly in the window, and `margin` more on each side.
Span drawing_span(const Drawing *drawing, int32_t margin);

// From -1 to 1, by the view's clock. Always 0 with reduced motion.
float drawing_sway(const Drawing *drawing, float radians_a_second, float phase);

// Which of `count` frames, shown round and round, is up.
int32_t drawing_frame(const Drawing *drawing, float frames_a_second, int32_t count);

// Since the run's present stage began.
float drawing_stage_seconds(const Drawing *drawing);

// A square picture, `size` wide, with its middle at a place in the world.
SpriteQuad drawing_piece(Sprite sprite, vec2s place, float size, Color color);

// The sea and the maze, in our own art.
void reef_draw(const Drawing *drawing);
// One square of open sea floor, as it shows around and through a player's map.
void reef_draw_sand(const Drawing *drawing, Square square);

// The sea and the maze, in the tiles of a player's map.
void custom_tiles_draw(const Drawing *drawing);

// Pearls, starfish, squids, the snail and the motes.
void creatures_draw(const Drawing *drawing);
// A squid's body, as its mood has it.
Color squid_figures_color(const Drawing *drawing, int32_t squid);

// Where in the window the middle of a banner goes: near the snail, and clear of the squids.
vec2s banners_place(const Drawing *drawing);

// These draw straight on the canvas.
void snail_gauges_draw(const Drawing *drawing);
void minimap_draw(const Drawing *drawing, Rect rect);
void pointers_draw(const Drawing *drawing);
void banners_draw(const Drawing *drawing, bool watching);

#endif
