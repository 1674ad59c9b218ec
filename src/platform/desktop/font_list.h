// Which of the system's font files may have a character.
#ifndef BOARDWALK_PLATFORM_DESKTOP_FONT_LIST_H
#define BOARDWALK_PLATFORM_DESKTOP_FONT_LIST_H

#include "boardwalk/platform/path.h"

// As FontSource.find does.
bool font_list_find(uint32_t codepoint, int32_t choice, Path *path, int32_t *face);

void font_list_release(void);

#endif
