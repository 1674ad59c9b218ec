// Recovers the mouse counts that SDL before 2.28 loses on X11.
//
// It gets every report of a captured mouse twice, and so drops any that equals the one before
// within a millisecond. Real ones do too, from a fast mouse or a busy server.

#ifndef BOARDWALK_PLATFORM_DEVICES_X11_MOUSE_H
#define BOARDWALK_PLATFORM_DEVICES_X11_MOUSE_H

#include <stdbool.h>

// For as long as the pointer is captured. Does nothing where SDL loses none.
void x11_mouse_recover_counts(bool captured);

// Whether SDL has that fault here.
bool x11_mouse_is_lossy(void);

#endif
