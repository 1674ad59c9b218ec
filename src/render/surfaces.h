// Places to draw other than the window.
#ifndef BOARDWALK_RENDER_SURFACES_H
#define BOARDWALK_RENDER_SURFACES_H

#include <glad/gl.h>

#include <stdint.h>

enum {
    SHADOW_MAP_SIZE = 2048,
};

// Zeroed is none.
typedef struct Surface {
    GLuint framebuffer;
    GLuint color;
    GLuint depth;
    GLuint depth_texture;
    int32_t width;
    int32_t height;
} Surface;

// Each creates its surface if need be, and makes it the one that is drawn to.
void surface_bind_shadow_map(Surface *surface);
void surface_bind_multisampled(Surface *surface, int32_t width, int32_t height);

// Resolves the samples into the window, which becomes the place that is drawn to.
void surface_copy_to_window(const Surface *surface);

void surface_free(Surface *surface);

#endif
