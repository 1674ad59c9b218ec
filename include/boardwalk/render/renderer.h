// Draws the scene module's lists with OpenGL. Every call needs the context to be current.
#ifndef BOARDWALK_RENDER_RENDERER_H
#define BOARDWALK_RENDER_RENDERER_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/viewport.h"
#include "boardwalk/scene/scene.h"
#include "boardwalk/settings/settings.h"

#include <stdbool.h>

typedef struct Renderer Renderer;

Renderer *renderer_create(Error *error);
void renderer_destroy(Renderer *renderer);

// Lets go of all that the driver holds, as when the context is lost. Nothing can be drawn until a
// quality is set again.
void renderer_release(Renderer *renderer);

// As the driver calls itself.
const char *renderer_name(void);

// Low on a software rasteriser, which pays for every pixel; medium on a phone's GPU; and high
// on any other.
Quality renderer_suggested_quality(void);

// Medium adds wood grain and smoother filtering to low. High lights pixels rather than vertices,
// and adds multisampling and a shadow map. If the driver refuses, the quality stays as it was.
bool renderer_set_quality(Renderer *renderer, Quality quality, Error *error);

// The scene is drawn at `scale` times the window's resolution, from 0.25 to 2, and stretched to
// fit. The 2D triangles are not affected. At 1, the default, there is nothing to stretch.
void renderer_set_scene_scale(Renderer *renderer, float scale);

// Draws the scene, and then the 2D triangles, which are in units. Meshes and images are uploaded
// when first seen, and again when their revision changes. False if the driver has no room for
// something: the picture is then not fit to show, and all that can be released has been.
bool renderer_draw(Renderer *renderer, Viewport viewport, const Scene *scene,
                   const Triangles *flat);

// Of the latest renderer_draw().
int32_t renderer_draw_call_count(const Renderer *renderer);

// What renderer_draw() has just drawn, if it has not yet been presented: opaque, top row first.
Image renderer_read_picture(Viewport viewport);

// Releases the copies of all meshes and images. Call it when some are freed; the rest are uploaded
// again when next drawn.
void renderer_free_uploads(Renderer *renderer);

// The benchmark's baseline: a clear, and one flat triangle over it.
void renderer_draw_floor(Renderer *renderer, Viewport viewport);

// Waits until all that was asked for has been drawn.
void renderer_finish(void);

#endif
