// Making an archive, and finding the way through its objects and lists.

#include "archive_steps.h"

#include "boardwalk/base/assets.h"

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

bool archive_read_asset(const char *path, void (*sync)(Archive *archive, void *context),
                        void *context, Error *error) {
    const Asset *asset = asset_find(path);
    cJSON *root = archive_parse((const char *)asset->data, asset->size, error);
    if (root == NULL) {
        return error_prefix(error, path);
    }
    Archive reader = archive_reader(root, error);
    sync(&reader, context);
    cJSON_Delete(root);
    return !reader.failed || error_prefix(error, path);
}

void archive_fail(Archive *archive, const char *name, const char *complaint) {
    const bool is_first = !archive->failed;
    archive->failed = true;
    if (!is_first || archive->error == NULL) {
        return;
    }
    char path[256] = "";
    for (int32_t depth = 0; depth <= archive->depth; depth++) {
        const ArchiveLevel *level = &archive->levels[depth];
        const char *child = depth == archive->depth ? name : level[1].name;
        if (child == NULL) {
            text_append(path, sizeof path, "[%d]", level->items_seen - 1);
        } else if (child[0] != '\0') {
            text_append(path, sizeof path, "%s%s", depth > 0 ? "." : "", child);
        }
    }
    error_set(archive->error, "%s%s%s", path, path[0] != '\0' ? " " : "", complaint);
}

cJSON *archive_put(Archive *archive, const char *name, cJSON *item) {
    ArchiveLevel *level = &archive->levels[archive->depth];
    if (name == NULL) {
        cJSON_AddItemToArray(level->node, item);
        level->items_seen++;
    } else {
        cJSON_AddItemToObject(level->node, name, item);
    }
    return item;
}

cJSON *archive_take(Archive *archive, const char *name, int types, const char *complaint) {
    if (archive->failed) {
        return NULL;
    }
    ArchiveLevel *level = &archive->levels[archive->depth];
    cJSON *item = level->next_item;
    if (name == NULL) {
        level->next_item = item == NULL ? NULL : item->next;
        level->items_seen++;
    } else {
        item = cJSON_GetObjectItem(level->node, name);
    }
    if (item == NULL || (item->type & types) == 0) {
        archive_fail(archive, name, item == NULL ? "is missing" : complaint);
        return NULL;
    }
    return item;
}

static void push(Archive *archive, const char *name, cJSON *node) {
    if (archive->depth + 1 == ARCHIVE_MAX_DEPTH) {
        fatal("an archive is nested more than %d deep", ARCHIVE_MAX_DEPTH);
    }
    archive->levels[++archive->depth] = (ArchiveLevel){
        .node = node,
        .next_item = node == NULL ? NULL : node->child,
        .name = name,
    };
}

void archive_open(Archive *archive, const char *name) {
    cJSON *node = NULL;
    if (archive->mode == ARCHIVE_WRITE) {
        node = archive_put(archive, name, cJSON_CreateObject());
    } else if (archive->mode == ARCHIVE_READ) {
        node = archive_take(archive, name, cJSON_Object, "must be an object");
    }
    push(archive, name, node);
}

void archive_open_list(Archive *archive, const char *name, int32_t *count, int32_t min,
                       int32_t max) {
    cJSON *node = NULL;
    if (archive->mode == ARCHIVE_WRITE) {
        node = archive_put(archive, name, cJSON_CreateArray());
    } else if (archive->mode == ARCHIVE_HASH) {
        archive_hash_word(archive, (uint64_t)*count);
    } else {
        node = archive_take(archive, name, cJSON_Array, "must be a list");
        *count = cJSON_GetArraySize(node);
    }
    if (archive->mode != ARCHIVE_HASH && (*count < min || *count > max)) {
        archive_fail(archive, name, phrase("must have from %d to %d items", min, max).text);
        *count = archive->mode == ARCHIVE_READ ? min : *count;
    }
    push(archive, name, node);
}

void archive_close(Archive *archive) {
    if (archive->depth == 0) {
        fatal("an archive was closed more often than it was opened");
    }
    archive->depth--;
}

void archive_require(Archive *archive, bool holds, const char *complaint) {
    if (archive->mode != ARCHIVE_HASH && !holds) {
        archive_fail(archive, "", complaint);
    }
}
