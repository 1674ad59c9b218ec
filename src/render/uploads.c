#include "uploads.h"

#include "boardwalk/base/memory.h"
#include "programs.h"

#include <stdlib.h>
#include <string.h>

enum {
    // More than any game needs, so that no frame of play allocates.
    RESERVED_UPLOADS = 256,
};

typedef struct Field {
    GLuint attribute;
    GLint count;
    GLenum type;
    size_t offset;
} Field;

static const Field VERTEX_FIELDS[] = {
    {ATTRIBUTE_POSITION, 3, GL_FLOAT, offsetof(Vertex, position)},
    {ATTRIBUTE_NORMAL, 3, GL_FLOAT, offsetof(Vertex, normal)},
    {ATTRIBUTE_UV, 2, GL_FLOAT, offsetof(Vertex, uv)},
    {ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, paint.color)},
    {ATTRIBUTE_FINISH, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, paint.finish)},
};

static const Field INSTANCE_FIELDS[] = {
    {ATTRIBUTE_TRANSFORM, 4, GL_FLOAT, offsetof(Instance, transform.col[0])},
    {ATTRIBUTE_TRANSFORM + 1, 4, GL_FLOAT, offsetof(Instance, transform.col[1])},
    {ATTRIBUTE_TRANSFORM + 2, 4, GL_FLOAT, offsetof(Instance, transform.col[2])},
    {ATTRIBUTE_TRANSFORM + 3, 4, GL_FLOAT, offsetof(Instance, transform.col[3])},
    {ATTRIBUTE_AREA, 4, GL_FLOAT, offsetof(Instance, area)},
    {ATTRIBUTE_TINT, 4, GL_UNSIGNED_BYTE, offsetof(Instance, tint)},
    {ATTRIBUTE_FLASH, 4, GL_UNSIGNED_BYTE, offsetof(Instance, flash)},
};

static const Field CORNER_FIELDS[] = {
    {ATTRIBUTE_POSITION, 3, GL_FLOAT, offsetof(Corner, position)},
    {ATTRIBUTE_UV, 2, GL_FLOAT, offsetof(Corner, uv)},
    {ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, offsetof(Corner, color)},
    {ATTRIBUTE_CUTOUT, 4, GL_FLOAT, offsetof(Corner, cutout)},
};

const void *uploads_offset(size_t bytes) {
    const void *offset = NULL;
    memcpy(&offset, &bytes, sizeof offset);
    return offset;
}

// Creates a buffer that feeds `fields` of the bound vertex array, once a vertex or an instance.
static GLuint create_buffer(const Field *fields, size_t count, size_t stride, GLuint divisor) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (const Field *field = fields; field < fields + count; field++) {
        glEnableVertexAttribArray(field->attribute);
        glVertexAttribPointer(field->attribute, field->count, field->type, field->type != GL_FLOAT,
                              (GLsizei)stride, uploads_offset(field->offset));
        glVertexAttribDivisor(field->attribute, divisor);
    }
    return buffer;
}

static void fill(GLenum target, GLuint buffer, const void *data, size_t size, GLenum usage) {
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, usage);
}

static Upload *find(Uploads *uploads, const void *original) {
    for (size_t i = 0; i < uploads->count; i++) {
        if (uploads->entries[i].original == original) {
            return &uploads->entries[i];
        }
    }
    const size_t room = uploads->count < RESERVED_UPLOADS ? RESERVED_UPLOADS : uploads->count + 1;
    uploads->entries = memory_reserve(uploads->entries, &uploads->capacity, room, sizeof(Upload));
    uploads->entries[uploads->count] = (Upload){.original = original};
    return &uploads->entries[uploads->count++];
}

static void upload_pixels(const Image *image) {
    const bool coverage = image->format == IMAGE_COVERAGE;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int32_t i = 0; i < image->level_count; i++) {
        const Image level = image_level(image, i);
        glTexImage2D(GL_TEXTURE_2D, i, coverage ? GL_R8 : GL_RGBA8, level.width, level.height, 0,
                     coverage ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, level.pixels);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, image->level_count - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, image->tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, image->tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void uploads_bind_image(Uploads *uploads, const Image *image) {
    Upload *upload = find(uploads, image);
    if (upload->texture == 0) {
        glGenTextures(1, &upload->texture);
    }
    glBindTexture(GL_TEXTURE_2D, upload->texture);
    if (upload->revision != image->revision) {
        upload->revision = image->revision;
        upload_pixels(image);
    }
}

void uploads_bind_batch(Uploads *uploads, const Batch *batch) {
    const Mesh *mesh = batch->model.mesh;
    Upload *upload = find(uploads, mesh);
    if (upload->vertex_array == 0) {
        glGenVertexArrays(1, &upload->vertex_array);
        glBindVertexArray(upload->vertex_array);
        upload->vertex_buffer =
            create_buffer(VERTEX_FIELDS, COUNT_OF(VERTEX_FIELDS), sizeof(Vertex), 0);
        upload->instance_buffer =
            create_buffer(INSTANCE_FIELDS, COUNT_OF(INSTANCE_FIELDS), sizeof(Instance), 1);
        glGenBuffers(1, &upload->index_buffer);
    }
    glBindVertexArray(upload->vertex_array);
    if (upload->revision != mesh->revision) {
        upload->revision = mesh->revision;
        fill(GL_ARRAY_BUFFER, upload->vertex_buffer, mesh->vertices,
             mesh->vertex_count * sizeof(Vertex), GL_STATIC_DRAW);
        fill(GL_ELEMENT_ARRAY_BUFFER, upload->index_buffer, mesh->indices,
             mesh->index_count * sizeof(uint32_t), GL_STATIC_DRAW);
    }
    fill(GL_ARRAY_BUFFER, upload->instance_buffer, batch->instances,
         batch->count * sizeof(Instance), GL_STREAM_DRAW);
}

void uploads_bind_triangles(Uploads *uploads, const Triangles *triangles) {
    Upload *stream = &uploads->stream;
    if (stream->vertex_array == 0) {
        glGenVertexArrays(1, &stream->vertex_array);
        glBindVertexArray(stream->vertex_array);
        stream->vertex_buffer =
            create_buffer(CORNER_FIELDS, COUNT_OF(CORNER_FIELDS), sizeof(Corner), 0);
    }
    glBindVertexArray(stream->vertex_array);
    fill(GL_ARRAY_BUFFER, stream->vertex_buffer, triangles->corners,
         triangles->corner_count * sizeof(Corner), GL_STREAM_DRAW);
}

static void release(const Upload *upload) {
    const GLuint buffers[] = {upload->vertex_buffer, upload->index_buffer, upload->instance_buffer};
    glDeleteTextures(1, &upload->texture);
    glDeleteVertexArrays(1, &upload->vertex_array);
    glDeleteBuffers((GLsizei)COUNT_OF(buffers), buffers);
}

void uploads_free(Uploads *uploads) {
    for (size_t i = 0; i < uploads->count; i++) {
        release(&uploads->entries[i]);
    }
    release(&uploads->stream);
    free(uploads->entries);
    *uploads = (Uploads){0};
}
