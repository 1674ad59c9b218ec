// What a bot wants of its hands, as the events of one device on the usual settings.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_DEVICE_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_DEVICE_H

#include "boardwalk/input/input.h"

// For one frame.
typedef struct Intent {
    Turn rate;
    bool walks; // Only ever forward, which is all that a mouse can do.
    bool fires;
} Intent;

typedef struct BotDevice {
    Device kind;
    Settings settings;
    Input *input;
    Intent held;
    Turn drag; // Of the aiming finger since it landed, or of the mouse since its last count.
} BotDevice;

// It must stay where it is until it is closed.
void device_open(BotDevice *device, Device kind);
void device_close(BotDevice *device);

Actions device_operate(BotDevice *device, Intent intent);

#endif
