#include "surfaces.h"

#include "boardwalk/core/memory.h"

// Every OpenGL 3.3 driver in use offers four.
#define SAMPLES 4

static void create(Surface *surface, int32_t width, int32_t height) {
    *surface = (Surface){.width = width, .height = height};
    glGenFramebuffers(1, &surface->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
}

static void bind(const Surface *surface) {
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, surface->width, surface->height);
}

void surface_bind_shadow_map(Surface *surface) {
    static const GLint PARAMETERS[][2] = {
        {GL_TEXTURE_MIN_FILTER, GL_LINEAR},
        {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE},
    };
    if (surface->framebuffer == 0) {
        create(surface, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE);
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
    bind(surface);
}

static GLuint attach_samples(const Surface *surface, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, format, surface->width,
                                     surface->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

void surface_bind_multisampled(Surface *surface, int32_t width, int32_t height) {
    if (surface->width != width || surface->height != height) {
        surface_free(surface);
        create(surface, width, height);
        surface->color = attach_samples(surface, GL_COLOR_ATTACHMENT0, GL_RGBA8);
        surface->depth = attach_samples(surface, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    }
    bind(surface);
}

void surface_copy_to_window(const Surface *surface) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, surface->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, surface->width, surface->height, 0, 0, surface->width, surface->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void surface_free(Surface *surface) {
    glDeleteFramebuffers(1, &surface->framebuffer);
    glDeleteRenderbuffers(1, &surface->color);
    glDeleteRenderbuffers(1, &surface->depth);
    glDeleteTextures(1, &surface->depth_texture);
    *surface = (Surface){0};
}
