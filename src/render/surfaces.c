#include "surfaces.h"

#include "boardwalk/core/memory.h"

#include <stdbool.h>

// Every OpenGL 3.3 driver in use offers four.
#define SAMPLES 4

static void create(Surface *surface, Extent extent) {
    *surface = (Surface){.extent = extent};
    glGenFramebuffers(1, &surface->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
}

static bool same_extent(Extent first, Extent second) {
    return first.width == second.width && first.height == second.height;
}

Surface surface_of_window(Extent extent) {
    return (Surface){.extent = extent};
}

void surface_bind(const Surface *surface) {
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, surface->extent.width, surface->extent.height);
}

void surface_bind_shadow_map(Surface *surface) {
    static const GLint PARAMETERS[][2] = {
        {GL_TEXTURE_MIN_FILTER, GL_LINEAR},
        {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE},
    };
    if (surface->framebuffer == 0) {
        create(surface, (Extent){SHADOW_MAP_SIZE, SHADOW_MAP_SIZE});
        glGenTextures(1, &surface->depth_texture);
        glBindTexture(GL_TEXTURE_2D, surface->depth_texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE, 0,
                     GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
        for (size_t i = 0; i < COUNT_OF(PARAMETERS); i++) {
            glTexParameteri(GL_TEXTURE_2D, (GLenum)PARAMETERS[i][0], PARAMETERS[i][1]);
        }
        glBindTexture(GL_TEXTURE_2D, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                               surface->depth_texture, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    surface_bind(surface);
}

static GLuint attach(Extent extent, GLsizei samples, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, extent.width, extent.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static void bind_picture(Surface *surface, Extent extent, GLsizei samples) {
    if (!same_extent(surface->extent, extent)) {
        surface_free(surface);
        create(surface, extent);
        surface->color = attach(extent, samples, GL_COLOR_ATTACHMENT0, GL_RGBA8);
        surface->depth = attach(extent, samples, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    }
    surface_bind(surface);
}

void surface_bind_plain(Surface *surface, Extent extent) {
    bind_picture(surface, extent, 0);
}

void surface_bind_multisampled(Surface *surface, Extent extent) {
    bind_picture(surface, extent, SAMPLES);
}

void surface_copy(const Surface *from, const Surface *onto) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, onto->framebuffer);
    glBlitFramebuffer(0, 0, from->extent.width, from->extent.height, 0, 0, onto->extent.width,
                      onto->extent.height, GL_COLOR_BUFFER_BIT,
                      same_extent(from->extent, onto->extent) ? GL_NEAREST : GL_LINEAR);
    surface_bind(onto);
}

void surface_free(Surface *surface) {
    glDeleteFramebuffers(1, &surface->framebuffer);
    glDeleteRenderbuffers(1, &surface->color);
    glDeleteRenderbuffers(1, &surface->depth);
    glDeleteTextures(1, &surface->depth_texture);
    *surface = (Surface){0};
}
