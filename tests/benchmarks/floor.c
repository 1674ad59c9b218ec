// The least that an OpenGL game could be: a window, a clear and one flat triangle. It uses none of
// Boardwalk, which is measured against it. It prints "ready" once its first frame is shown.

#include <SDL.h>
#include <glad/gl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
};

static const char *const VERTEX_SHADER =
    "#version 330 core\n"
    "void main() {\n"
    "    gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);\n"
    "}\n";

static const char *const FRAGMENT_SHADER = "#version 330 core\n"
                                           "out vec4 fragment;\n"
                                           "void main() {\n"
                                           "    fragment = vec4(0.1, 0.5, 0.55, 1);\n"
                                           "}\n";

static GLADapiproc find_function(const char *name) {
    void *address = SDL_GL_GetProcAddress(name);
    GLADapiproc function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

static SDL_Window *open_window(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("Floor", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    return window != NULL && SDL_GL_CreateContext(window) != NULL ? window : NULL;
}

static void attach(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void set_up_triangle(void) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glLinkProgram(program);
    glUseProgram(program);
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
}

static void show_frame(SDL_Window *window) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    SDL_GL_SwapWindow(window);
    glFinish();
}

int main(int argc, char **argv) {
    (void)argc;
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? open_window() : NULL;
    if (window == NULL || gladLoadGL(find_function) == 0) {
        fprintf(stderr, "%s: %s\n", argv[0], SDL_GetError());
        return EXIT_FAILURE;
    }
    set_up_triangle();
    show_frame(window);
    fputs("ready\n", stderr);
    while (!SDL_QuitRequested()) {
        show_frame(window);
    }
    SDL_Quit();
    return EXIT_SUCCESS;
}
