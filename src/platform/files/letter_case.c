// Paths that were written on a system where letter case makes no difference.

#include "boardwalk/platform/files.h"

#include <string.h>

typedef struct Search {
    const char *wanted;
    Path fits[2];
    size_t count;
} Search;

static void consider(void *context, const char *name) {
    Search *search = context;
    if (search->count < COUNT_OF(search->fits) && text_matches(name, search->wanted)) {
        Path *fit = &search->fits[search->count++];
        text_format(fit->text, sizeof fit->text, "%s", name);
    }
}

static Path start_of(const Path *path, size_t length) {
    Path start = *path;
    start.text[length] = '\0';
    return start;
}

bool path_match_case(Path *path, Error *error) {
    Path matched = *path;
    for (size_t at = strspn(matched.text, "/"); matched.text[at] != '\0';
         at += strspn(matched.text + at, "/")) {
        const size_t length = strcspn(matched.text + at, "/");
        const Path so_far = start_of(&matched, at + length);
        if (!file_exists(&so_far)) {
            const Path folder = at == 0 ? (Path){"."} : start_of(&matched, at);
            Search search = {.wanted = so_far.text + at};
            folder_list(&folder, consider, &search);
            if (search.count == 0) {
                return true;
            }
            if (search.count > 1) {
                return error_set(
                    error, "%s: %s could be %s or %s, which differ only in letter case", path->text,
                    search.wanted, search.fits[0].text, search.fits[1].text);
            }
            // The two spellings may differ in length.
            const Path given = matched;
            text_format(matched.text + at, sizeof matched.text - at, "%s%s", search.fits[0].text,
                        given.text + at + length);
        }
        at += strcspn(matched.text + at, "/");
    }
    *path = matched;
    return true;
}
