// Finding the game's widgets by their labels, and working them. A label here is a shell pattern,
// and names the first widget that matches. Each function waits for that widget to be on screen.
#ifndef BOARDWALK_TESTS_E2E_HARNESS_WIDGETS_H
#define BOARDWALK_TESTS_E2E_HARNESS_WIDGETS_H

#include "steps.h"

// `share` runs from the widget's left edge to its right. It waits for the widget to stop moving.
Point point_along_widget(App *app, const char *label, double share);
Point point_on_widget(App *app, const char *label);

void await_widget_value(App *app, const char *label, const char *value);

void click_widget(App *app, const char *label);
void tap_widget(App *app, const char *label);

// Presses Tab until the widget has the focus.
void focus_widget(App *app, const char *label);

// The same, and then Enter.
void choose_widget(App *app, const char *label);

// Pushes `button` until the widget has the focus, and then A.
void choose_widget_by_pad(App *app, const char *label, const char *button);

// Presses Page Down until the tab is open.
void open_tab(App *app, const char *label);

#endif
