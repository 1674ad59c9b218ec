#include "write_queue.h"

#include <stdlib.h>

void write_queue_free(WriteQueue *queue) {
    for (size_t i = 0; i < queue->count; i++) {
        bytes_free(&queue->writes[i].contents);
    }
    free(queue->writes);
}

void write_queue_add(WriteQueue *queue, Path path, const Bytes *contents) {
    size_t i = 0;
    while (i < queue->count && !text_matches(queue->writes[i].path.text, path.text)) {
        i++;
    }
    if (i == queue->count) {
        MEMORY_APPEND(queue->writes, queue->count, queue->capacity, (PendingWrite){.path = path});
    }
    bytes_free(&queue->writes[i].contents);
    bytes_append(&queue->writes[i].contents, contents->data, contents->size);
}

void write_queue_take(WriteQueue *queue, WriteQueue *other) {
    for (size_t i = 0; i < other->count; i++) {
        write_queue_add(queue, other->writes[i].path, &other->writes[i].contents);
        bytes_free(&other->writes[i].contents);
    }
    other->count = 0;
}

static bool perform(const PendingWrite *pending, Error *error) {
    if (pending->contents.size == 0) {
        return file_remove(&pending->path, error);
    }
    Path folder = pending->path;
    folder.text[path_file_name(folder.text) - folder.text - 1] = '\0';
    return folder_create(&folder, error) &&
           file_replace(&pending->path, pending->contents.data, pending->contents.size, error);
}

bool write_queue_flush(WriteQueue *queue, Error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < queue->count; i++) {
        PendingWrite *pending = &queue->writes[i];
        if (perform(pending, error)) {
            bytes_free(&pending->contents);
        } else {
            queue->writes[kept++] = *pending;
        }
    }
    queue->count = kept;
    return kept == 0;
}
