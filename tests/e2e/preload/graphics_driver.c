// Wraps the graphics driver. It holds the game to a rule of OpenGL 3.3 that Mesa lets pass, and
// it refuses what PRELOAD_REFUSES names:
//
//     renderbuffers    each is left without storage
//     shadows          the shaders of high quality do not compile
//     memory           every frame runs out of it
#include "original.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC real_storage;
static PFNGLSHADERSOURCEPROC real_source;
static PFNGLBLITFRAMEBUFFERPROC real_blit;
static PFNGLBINDFRAMEBUFFERPROC bind_framebuffer;
static void (*get_integer)(GLenum name, GLint *value);

static void store_nothing(GLenum target, GLsizei samples, GLenum format, GLsizei width,
                          GLsizei height) {
    (void)width;
    (void)height;
    real_storage(target, samples, format, 0, 0);
}

static void break_shadow_shaders(GLuint shader, GLsizei count, const GLchar *const *parts,
                                 const GLint *lengths) {
    real_source(shader, count, parts, lengths);
    for (GLsizei i = 0; i < count; i++) {
        if (strstr(parts[i], "#define SHADOWED") != NULL) {
            real_source(shader, 1, &(const GLchar *){"#error refused\n"}, NULL);
        }
    }
}

static GLenum run_out_of_memory(void) {
    static bool has_reported;
    has_reported = !has_reported;
    return has_reported ? GL_OUT_OF_MEMORY : GL_NO_ERROR;
}

static void blit_strictly(GLint left, GLint bottom, GLint right, GLint top, GLint to_left,
                          GLint to_bottom, GLint to_right, GLint to_top, GLbitfield mask,
                          GLenum filter) {
    GLint source = 0;
    GLint target = 0;
    GLint is_multisampled = 0;
    get_integer(GL_READ_FRAMEBUFFER_BINDING, &source);
    get_integer(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    bind_framebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)source);
    get_integer(GL_SAMPLE_BUFFERS, &is_multisampled);
    bind_framebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)target);
    if (is_multisampled && target == 0) {
        fputs(
            "the preloaded library cannot resolve samples into the window, whose format differs\n",
            stderr);
        abort();
    }
    real_blit(left, bottom, right, top, to_left, to_bottom, to_right, to_top, mask, filter);
}

typedef struct Override {
    const char *name;
    const char *refusal; // NULL for always.
    void (*function)(void);
    void *real; // Where to keep the driver's own, or NULL.
} Override;

static const Override OVERRIDES[] = {
    {"glRenderbufferStorageMultisample", "renderbuffers", (void (*)(void))store_nothing,
     &real_storage},
    {"glShaderSource", "shadows", (void (*)(void))break_shadow_shaders, &real_source},
    {"glGetError", "memory", (void (*)(void))run_out_of_memory, NULL},
    {"glBlitFramebuffer", NULL, (void (*)(void))blit_strictly, &real_blit},
    {"glBindFramebuffer", NULL, NULL, &bind_framebuffer},
    {"glGetIntegerv", NULL, NULL, &get_integer},
};

static bool applies(const Override *override) {
    const char *refusal = getenv("PRELOAD_REFUSES");
    return override->function != NULL &&
           (override->refusal == NULL ||
            (refusal != NULL && strcmp(refusal, override->refusal) == 0));
}

void *SDL_GL_GetProcAddress(const char *proc) {
    void *(*original)(const char *) = NULL;
    find_original("SDL_GL_GetProcAddress", &original);
    void *address = original(proc);
    for (const Override *each = OVERRIDES; each < OVERRIDES + SDL_arraysize(OVERRIDES); each++) {
        if (strcmp(proc, each->name) == 0 && each->real != NULL) {
            memcpy(each->real, &address, sizeof address);
        }
        if (strcmp(proc, each->name) == 0 && applies(each)) {
            memcpy(&address, &each->function, sizeof address);
        }
    }
    return address;
}
