// The panels, buttons and messages that every game shares.
#ifndef BOARDWALK_ART_PANELS_H
#define BOARDWALK_ART_PANELS_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/input/actions.h"

#define PANEL_AWNING_HEIGHT 40.0F
#define PANEL_BANNER_HEIGHT 112.0F
#define PANEL_INTRO_SECONDS 0.16F

// Dims whatever is behind a panel.
void panel_dim_background(Canvas *canvas);

// A small see-through plate, for values that are read during play.
void panel_badge(Canvas *canvas, Rect rect);

// Such a plate with a brass edge, for an announcement and a line under it.
void panel_banner(Canvas *canvas, vec2s centre, float width, const char *title, const char *line);

// The frame of a dialog or a page: a brass-edged board under a striped awning.
void panel_dialog(Canvas *canvas, Rect rect);

// `highlight` runs from 0 to 1 as the button takes the focus.
void panel_button(Canvas *canvas, Rect rect, const char *label, float highlight, bool pressed);

void panel_progress_bar(Canvas *canvas, Rect rect, float share);

// For a window that is too small to play in.
void panel_compact_pause(Canvas *canvas);

// `beats_left` runs down to 0. It shows near `gaze`, where the player looks, without covering it.
void panel_countdown(Canvas *canvas, float beats_left, vec2s gaze);

// A message whose upper edge is at `top`. Returns its lower edge.
float panel_notice(Canvas *canvas, const char *text, float top, Color edge);

void panel_pause_button(Canvas *canvas, Rect rect);

// For walking and firing.
void panel_touch_controls(Canvas *canvas, const TouchControls *controls);

#endif
