// The furniture that every booth shares.
#ifndef BOARDWALK_ART_PANELS_H
#define BOARDWALK_ART_PANELS_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/input/actions.h"

#define PANEL_AWNING_HEIGHT 40.0F
#define PANEL_BANNER_HEIGHT 112.0F
#define PANEL_ARRIVAL_SECONDS 0.16F

// Dims whatever is behind a panel.
void panel_shade(Canvas *canvas);

// A small see-through plate, for figures that are read during play.
void panel_badge(Canvas *canvas, Rect rect);

// Such a plate with a brass edge, for a word of news and a line under it.
void panel_banner(Canvas *canvas, vec2s centre, float width, const char *title, const char *line);

// A booth's front: a brass-edged board under a striped awning.
void panel_booth(Canvas *canvas, Rect rect);

// `focus` runs from 0 to 1 as the button lights up.
void panel_button(Canvas *canvas, Rect rect, const char *label, float focus, bool pressed);

void panel_progress_bar(Canvas *canvas, Rect rect, float share);

// For a window that is too small to play in.
void panel_compact_pause(Canvas *canvas);

// `beats_left` runs down to 0. It shows near where the player looks, and leaves that place clear.
void panel_countdown(Canvas *canvas, float beats_left, vec2s gaze);

// A message whose upper edge is at `top`. Returns its lower edge.
float panel_notice(Canvas *canvas, const char *text, float top, Color edge);

void panel_pause_button(Canvas *canvas, Rect rect);

// For walking and firing.
void panel_touch_controls(Canvas *canvas, const TouchControls *controls);

#endif
