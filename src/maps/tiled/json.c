// JSON to a tree. cJSON has no limits of its own, so a pass over the text comes first.

#include "tree.h"

#include <string.h>

#define SPACES " \t\r\n"
#define CELLS_KEY "\"data\""

// The closing quote, or the end of the text.
static char *end_of_string(char *quote) {
    char *at = quote + 1;
    while (*at != '"' && *at != '\0') {
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    }
    return at;
}

// Turns :[1, 2] into :"1, 2".
static void quote_cells(char *after_key) {
    char *open = after_key + strspn(after_key, SPACES ":");
    if (*open != '[') {
        return;
    }
    char *close = open + 1 + strspn(open + 1, SPACES "0123456789,-.");
    if (*close == ']') {
        *open = '"';
        *close = '"';
    }
}

static bool prepare(char *text, size_t *value_count, Error *error) {
    size_t depth = 0;
    for (char *at = text; *at != '\0'; at++) {
        if (*at == '"') {
            if (strncmp(at, CELLS_KEY, strlen(CELLS_KEY)) == 0) {
                quote_cells(at + strlen(CELLS_KEY));
            }
            at = end_of_string(at);
            if (*at == '\0') {
                break;
            }
        } else if (*at == '{' || *at == '[' || *at == ',') {
            depth += *at == ',' ? 0 : 1;
            if (!tree_is_within_limits(depth, ++*value_count, error)) {
                return false;
            }
        } else if ((*at == '}' || *at == ']') && --depth == 0) {
            return true;
        }
    }
    return error_set(error, "the JSON is damaged or cut short");
}

cJSON *tree_from_json(char *text, size_t size, size_t *value_count, Error *error) {
    if (!prepare(text, value_count, error)) {
        return NULL;
    }
    const char *end = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, size, &end, false);
    if (root == NULL) {
        size_t line = 1;
        for (const char *at = text; at < end; at++) {
            line += *at == '\n' ? 1 : 0;
        }
        error_set(error, "the JSON is damaged at line %zu", line);
    }
    return root;
}
