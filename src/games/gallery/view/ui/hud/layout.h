// What the parts of the HUD share while one frame of it is drawn.
#ifndef BOARDWALK_GALLERY_VIEW_UI_HUD_LAYOUT_H
#define BOARDWALK_GALLERY_VIEW_UI_HUD_LAYOUT_H

#include "../../draw_context.h"

enum {
    MAX_TAKEN_AREAS = 32,
};

typedef struct HudLayout {
    const DrawContext *context;
    Canvas *canvas;
    Hud *hud;
    Device device;
    float seconds; // Since the previous frame.
    vec2s centre;
    float foot; // Above any toolbar, and the room for captions of sounds.
    // The parts of the window that are in use.
    Rect taken[MAX_TAKEN_AREAS];
    size_t taken_count;
} HudLayout;

HudLayout layout_begin(Hud *hud, const DrawContext *context, Device device, const Frame *frame);

void layout_take(HudLayout *layout, Rect area);
bool layout_is_free(const HudLayout *layout, Rect area);

// Takes an area, and lists it among the canvas's widgets. The label is the one that is drawn, or
// else an id in lower case, which no player sees.
void layout_name(HudLayout *layout, Rect area, const char *label, Phrase value);

// The first free place for a plate, under the clock or above the bottom of the window.
Rect layout_find_high(const HudLayout *layout, vec2s size);
Rect layout_find_low(const HudLayout *layout, vec2s size);

// The widest plate that fits at the bottom, between any touch controls.
float layout_low_width(const HudLayout *layout);

// An opacity for whatever is drawn in `area`: 1, falling to `least` as a live target comes under
// it.
float layout_opacity(const HudLayout *layout, Rect area, float least);

bool layout_find_on_screen(const HudLayout *layout, vec3s position, vec2s *place);

// The parts, in the order in which they are drawn.

void darkness_draw(Canvas *canvas, float dark);
// The badges along the top.
void gauges_draw(HudLayout *layout);
// The crosshair, with the gun's heat and the streak.
void reticle_draw(HudLayout *layout);

// How far a sum, a tune or a boss has got.
void tasks_draw(HudLayout *layout);
// Whether the number of targets left says how far there is to go.
bool tasks_is_counted_in_targets(const Stage *stage);
void lesson_draw(HudLayout *layout);
// What a round or a trigger says, and how the level has ended.
void prompts_draw(HudLayout *layout);
void arrows_draw(HudLayout *layout);

void popups_draw(HudLayout *layout);

// A party has these in place of the reticle: a plate for each player along the bottom, and their
// crosshairs.
void players_draw_plates(HudLayout *layout, const Run *run);
void players_draw_crosshairs(HudLayout *layout, const Party *party);

#endif
