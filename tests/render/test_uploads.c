#include "testing.h"

#include "render/uploads.h"

enum {
    IMAGES = 300,
};

static GLuint textures_made;
static GLuint bound;

static void make_textures(GLsizei count, GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        names[i] = ++textures_made;
    }
}

static void bind_texture(GLenum target, GLuint name) {
    (void)target;
    bound = name;
}

static void delete_any(GLsizei count, const GLuint *names) {
    (void)count;
    (void)names;
}

static void any_number_of_images_each_keep_one_texture(void **state) {
    (void)state;
    static Image images[IMAGES];
    glGenTextures = make_textures;
    glBindTexture = bind_texture;
    glDeleteTextures = delete_any;
    glDeleteVertexArrays = delete_any;
    glDeleteBuffers = delete_any;
    Uploads uploads = {0};
    for (size_t i = 0; i < (size_t)2 * IMAGES; i++) {
        uploads_bind_image(&uploads, &images[i % IMAGES]);
        assert_int_equal(bound, 1 + i % IMAGES);
    }
    uploads_free(&uploads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_images_each_keep_one_texture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
