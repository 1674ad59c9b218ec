// What the files that draw a target share.
#ifndef BOARDWALK_GALLERY_VIEW_TARGETS_PARTS_H
#define BOARDWALK_GALLERY_VIEW_TARGETS_PARTS_H

#include "../draw_context.h"
#include "figure.h"

Figure figure_of(const DrawContext *context, int32_t index);

// The post, cord, spoke or stick, and the rings that a peg has caught.
void supports_add(const DrawContext *context, const Figure *figure, SpriteQueue *sprites);

// The shield in front of a target, and the guide to the bank shot.
void shield_add(const DrawContext *context, const Figure *figure, SpriteQueue *sprites);

#endif
