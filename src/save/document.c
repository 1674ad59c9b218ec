#include "boardwalk/save/document.h"

#include "gzip.h"

#include <cJSON.h>

#include <string.h>

enum {
    // Each takes some 64 bytes once it is parsed, however short its text.
    MAX_VALUES = 4 << 20,
};

static bool check_value_count(const char *text, size_t size, Error *error) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += text[i] == ',' || text[i] == '[' || text[i] == '{';
    }
    return count <= MAX_VALUES ||
           error_set(error, "holds more than the limit of %d values", MAX_VALUES);
}

static void sync_document(Archive *archive, const Document *document) {
    archive_version(archive, "format", document->format);
    document->sync(archive, document->context);
}

static DocumentRead read_json(const Document *document, cJSON *root, Error *error) {
    Archive reader = archive_reader(root, error);
    sync_document(&reader, document);
    if (reader.too_new) {
        return DOCUMENT_PROTECTED;
    }
    return reader.failed ? DOCUMENT_DAMAGED : DOCUMENT_OK;
}

static DocumentRead decode(const Document *document, const Bytes *packed, Error *error) {
    Bytes text = {0};
    cJSON *root = NULL;
    if (gzip_unpack(packed, document->size_limit, &text, error) &&
        check_value_count((const char *)text.data, text.size, error)) {
        root = archive_parse((const char *)text.data, text.size, error);
    }
    const DocumentRead result = root == NULL ? DOCUMENT_DAMAGED : read_json(document, root, error);
    cJSON_Delete(root);
    bytes_free(&text);
    return result;
}

DocumentRead document_read(const Document *document, const Path *path, Error *error) {
    static const DocumentRead AFTER_FAILURE[] = {
        [FILE_MISSING] = DOCUMENT_MISSING,
        [FILE_TOO_LARGE] = DOCUMENT_DAMAGED,
        [FILE_UNREADABLE] = DOCUMENT_PROTECTED,
    };
    Bytes packed = {0};
    const FileRead read = file_read(path, document->size_limit, &packed, error);
    const DocumentRead result =
        read == FILE_READ ? decode(document, &packed, error) : AFTER_FAILURE[read];
    if (read == FILE_READ && result != DOCUMENT_OK) {
        error_prefix(error, path->text);
    }
    bytes_free(&packed);
    return result;
}

static bool pack(const Document *document, const char *text, Bytes *packed, Error *error) {
    if (text == NULL) {
        return error_set(error, "out of memory");
    }
    const size_t size = strlen(text);
    if (size > document->size_limit) {
        return error_set(error, "larger than the limit of %zu MiB", document->size_limit >> 20);
    }
    return check_value_count(text, size, error) && gzip_pack(text, size, packed, error);
}

bool document_encode(const Document *document, Bytes *packed, Error *error) {
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    writer.error = error;
    sync_document(&writer, document);
    char *text = writer.failed ? NULL : cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    const bool done = !writer.failed && pack(document, text, packed, error);
    cJSON_free(text);
    return done;
}

void document_set_aside(const Path *path, Error *report) {
    Phrase suffix;
    Path aside;
    int32_t number = 1;
    do {
        suffix = phrase(".damaged-%d", number++);
        aside = path_with_suffix(path, suffix.text);
    } while (file_exists(&aside));
    Error error;
    if (file_rename(path, &aside, &error)) {
        error_tr_format(report, "{fault}; set aside as *{suffix}", arg_error(report),
                        arg_text(suffix.text));
    }
}
