// What each key, mouse button and pad button is called, in settings.ini and on the screen.

#ifndef BOARDWALK_SETTINGS_BUTTON_NAMES_H
#define BOARDWALK_SETTINGS_BUTTON_NAMES_H

#include "boardwalk/base/text.h"
#include "boardwalk/settings/bindings.h"

Phrase button_name(Device device, uint32_t code);

// Zero if there is no such name.
uint32_t button_named(Device device, const char *name);

// For the screen, where a key is named by what is printed on it.
Phrase button_label(Device device, uint32_t code);

#endif
