// Places to draw other than the window.
#ifndef BOARDWALK_RENDER_SURFACES_H
#define BOARDWALK_RENDER_SURFACES_H

#include <glad/gl.h>

#include <stdint.h>

enum {
    SHADOW_MAP_SIZE = 2048,
};

typedef struct Extent {
    int32_t width;
    int32_t height;
} Extent;

// Zeroed is none.
typedef struct Surface {
    GLuint framebuffer;
    GLuint color;
    GLuint depth;
    GLuint depth_texture;
    Extent extent;
} Surface;

// Stands for the window, and owns nothing.
Surface surface_of_window(Extent extent);

// Makes it the one that is drawn to.
void surface_bind(const Surface *surface);

// Each creates its surface if need be, and binds it.
void surface_bind_shadow_map(Surface *surface);
void surface_bind_plain(Surface *surface, Extent extent);
void surface_bind_multisampled(Surface *surface, Extent extent);

// Stretches one picture over another, which is left bound. A multisampled one cannot be stretched.
void surface_copy(const Surface *from, const Surface *onto);

void surface_free(Surface *surface);

#endif
