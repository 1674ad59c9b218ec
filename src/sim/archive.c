// Making an archive, and parsing its JSON. archive_fields.c has the fields.

#include "boardwalk/sim/archive.h"

#include "boardwalk/base/assets.h"

#include <cJSON.h>

#include <ctype.h>

#define FNV_OFFSET 0xCBF29CE484222325U

Archive archive_writer(cJSON *object) {
    return (Archive){.mode = ARCHIVE_WRITE, .levels = {{.node = object}}, .version = INT32_MAX};
}

Archive archive_reader(cJSON *object, Error *error) {
    return (Archive){
        .mode = ARCHIVE_READ, .levels = {{.node = object}}, .version = INT32_MAX, .error = error};
}

Archive archive_hasher(void) {
    return (Archive){.mode = ARCHIVE_HASH, .hash = FNV_OFFSET, .version = INT32_MAX};
}

bool archive_has_field(Archive *archive, int32_t since, bool is_as_before) {
    if (!is_as_before && since > archive->version_needed) {
        archive->version_needed = since;
    }
    return archive->version >= since;
}

uint64_t archive_fingerprint(void (*sync)(Archive *archive, void *context), void *context) {
    Archive survey = archive_hasher();
    sync(&survey, context);
    Archive hasher = archive_hasher();
    hasher.version = survey.version_needed;
    sync(&hasher, context);
    return hasher.hash;
}

cJSON *archive_parse(const char *text, size_t size, Error *error) {
    const char *end = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, size, &end, false);
    while (root != NULL && end < text + size && isspace((unsigned char)*end)) {
        end++;
    }
    if (cJSON_IsObject(root) && end == text + size) {
        return root;
    }
    cJSON_Delete(root);
    int32_t line = 1;
    for (const char *at = text; at < end; at++) {
        line += *at == '\n';
    }
    error_set(error, "line %d: not a valid JSON object", line);
    return NULL;
}

bool archive_read_text(const char *text, size_t size, void (*sync)(Archive *archive, void *context),
                       void *context, Error *error) {
    if (!text_is_utf8(text, size)) {
        return error_set(error, "the text is in another encoding: save it as UTF-8");
    }
    cJSON *root = archive_parse(text, size, error);
    if (root == NULL) {
        text_append(
            error->message, sizeof error->message,
            "; look for a stray or decimal comma, a comment, or a missing quote or bracket");
        return false;
    }
    Archive reader = archive_reader(root, error);
    sync(&reader, context);
    cJSON_Delete(root);
    return !reader.failed;
}

bool archive_read_asset(const char *path, void (*sync)(Archive *archive, void *context),
                        void *context, Error *error) {
    const Asset *asset = asset_find(path);
    return archive_read_text((const char *)asset->data, asset->size, sync, context, error) ||
           error_prefix(error, path);
}
