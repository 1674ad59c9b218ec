// The driver's copies of meshes and images, found by the address of the original.
#ifndef BOARDWALK_RENDER_UPLOADS_H
#define BOARDWALK_RENDER_UPLOADS_H

#include "boardwalk/platform/opengl.h"
#include "boardwalk/scene/scene.h"

typedef struct Upload {
    const void *original;
    uint32_t revision;
    GLuint texture;
    GLuint vertex_array;
    GLuint vertex_buffer;
    GLuint index_buffer;
    GLuint instance_buffer;
} Upload;

// Zeroed is empty.
typedef struct Uploads {
    Upload *entries;
    size_t count;
    size_t capacity;
    Upload stream; // For blended triangles.
} Uploads;

void uploads_free(Uploads *uploads);

// OpenGL takes an offset into a buffer as a pointer.
const void *uploads_offset(size_t bytes);

// Each binds its object, after uploading whatever is new.
void uploads_bind_image(Uploads *uploads, const Image *image);
void uploads_bind_batch(Uploads *uploads, const Batch *batch);
void uploads_bind_triangles(Uploads *uploads, const Triangles *triangles);

#endif
