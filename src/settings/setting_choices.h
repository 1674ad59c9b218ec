// What each SETTING_CHOICE offers, and how the file may spell it.
#ifndef BOARDWALK_SETTINGS_SETTING_CHOICES_H
#define BOARDWALK_SETTINGS_SETTING_CHOICES_H

#include "boardwalk/settings/settings_table.h"

extern const Choice SCALE_CHOICES[];
extern const Choice TILE_NUMBER_CHOICES[];
extern const Choice BRIGHT_COLOR_CHOICES[];
extern const Choice WALL_COLOR_CHOICES[];
extern const Choice QUALITY_CHOICES[];
extern const Choice FRAME_CAP_CHOICES[];
extern const Choice MOTION_SOURCE_CHOICES[];
extern const Choice MOTION_SLOT_CHOICES[];

#endif
