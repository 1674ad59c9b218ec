// The system's fonts, for names in scripts that ours lack. Nothing is read until one is asked for.
#ifndef BOARDWALK_PLATFORM_FONTS_H
#define BOARDWALK_PLATFORM_FONTS_H

#include "boardwalk/base/font_source.h"

const FontSource *fonts_of_system(void);

// Once no canvas uses them.
void fonts_release(void);

#endif
