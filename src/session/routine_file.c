#include "boardwalk/session/routine_file.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/base/ini_text.h"
#include "boardwalk/session/custom_files.h"

#include <string.h>

enum {
    SIZE_LIMIT = 64 << 10,
};

typedef struct Reader {
    Routine *routine;
    const Game *game;
    const Path *data_folder;
    Bytes files; // The FileName of each of the player's own.
    const char *path;
    bool failed;
    Error *error;
} Reader;

// Keeps the closest so far in `step`.
static bool find_step(const Reader *reader, const char *name, RoutineStep *step) {
    const RoutineInfo *info = reader->game->info->routines;
    const Rules *rules = reader->game->rules;
    Resemblance best = RESEMBLANCE_NONE;
    for (int32_t i = 0; i < 2 * info->mode_count; i++) {
        const int32_t mode = i / 2;
        const Resemblance resemblance =
            text_resemblance(name, i % 2 == 0 ? rules->mode_ids[mode] : info->name_of(mode));
        step->mode = resemblance > best ? mode : step->mode;
        best = closer_resemblance(best, resemblance);
    }
    for (size_t at = 0; at < reader->files.size; at += sizeof(FileName)) {
        const FileName *listed = (const FileName *)(reader->files.data + at);
        const char *file = listed->text;
        const Resemblance resemblance =
            custom_files_resemblance(name, file, reader->game->info->custom_files.extensions[0]);
        if (resemblance > best && strlen(file) < sizeof step->file) {
            best = resemblance;
            step->mode = rules->custom_mode;
            text_format(step->file, sizeof step->file, "%s", file);
            step->file_seconds =
                custom_files_summarise(reader->data_folder, reader->game, listed).summary.seconds;
        }
    }
    return best != RESEMBLANCE_NONE;
}

// A name may hold commas too, so the variant's parts are taken from the end.
static bool read_step(Reader *reader, const IniLine *line) {
    Routine *routine = reader->routine;
    const char *noun = reader->game->info->custom_files.noun;
    LongText words = ini_text_words(line);
    RoutineStep step = {0};
    if (routine->count == ROUTINE_MAX_STEPS) {
        return error_set(reader->error, "a routine may have at most %d %ss", ROUTINE_MAX_STEPS,
                         noun);
    }
    while (!find_step(reader, phrase_trimmed(words.text, TEXT_BLANKS TEXT_QUOTES).text, &step)) {
        char *comma = strrchr(words.text, ',');
        if (comma == NULL) {
            return error_set(reader->error, "there is no %s called \"%s\", built in or in %ss/",
                             noun, words.text, noun);
        }
        const Phrase part = phrase_trimmed(comma + 1, TEXT_BLANKS);
        if (part.text[0] != '\0' && !variant_take_part(&step.variant, part.text)) {
            return error_set(reader->error,
                             "\"%s\" is none of smaller, larger, slower, faster, adaptive, or a "
                             "time from %d s to %d s",
                             part.text, VARIANT_MIN_SECONDS, VARIANT_MAX_SECONDS);
        }
        *comma = '\0';
    }
    routine->steps[routine->count++] = step;
    return true;
}

static bool read_line(Reader *reader, const IniLine *line) {
    const char *noun = reader->game->info->custom_files.noun;
    if (line->key != NULL && text_resembles(line->key, noun)) {
        return read_step(reader, line);
    }
    if (line->key == NULL || !text_resembles(line->key, "name")) {
        return error_set(reader->error, "expected \"name = …\" or \"%s = …\"", noun);
    }
    const LongText name = ini_text_words(line);
    text_format(reader->routine->name, ROUTINE_NAME_SIZE, "%s", name.text);
    if (!text_is_utf8(name.text, strlen(name.text))) {
        return error_set(reader->error, "name must be UTF-8 text; save the file as UTF-8");
    }
    return text_length(name.text) <= ROUTINE_NAME_LENGTH ||
           error_set(reader->error, "name is longer than %d characters", ROUTINE_NAME_LENGTH);
}

static void visit_line(void *context, const IniLine *line) {
    Reader *reader = context;
    if (!reader->failed && !read_line(reader, line)) {
        const Error cause = *reader->error;
        reader->failed = true;
        error_set(reader->error, "%s: line %d: %s", reader->path, line->number, cause.message);
    }
}

static bool parse(Reader *reader, const char *text) {
    Routine *routine = reader->routine;
    *routine = (Routine){0};
    ini_text_visit(text, visit_line, reader);
    if (routine->name[0] == '\0') {
        const char *name = path_file_name(reader->path);
        text_format(routine->name, sizeof routine->name, "%.*s", (int)(path_extension(name) - name),
                    name);
        text_make_valid(routine->name);
    }
    return !reader->failed &&
           (routine->count > 0 || error_set(reader->error, "%s: it lists no %s", reader->path,
                                            reader->game->info->custom_files.noun));
}

bool routine_read_file(Routine *routine, const RoutineSources *sources, const Path *file,
                       Error *error) {
    Reader reader = {routine, sources->game, sources->data_folder, .path = file->text,
                     .error = error};
    Bytes text = {0};
    custom_files_list(sources->data_folder, sources->game, &reader.files);
    const bool loaded = file_read(file, SIZE_LIMIT, &text, error) == FILE_READ &&
                        ini_text_check(&text, file->text, error) &&
                        parse(&reader, text.size > 0 ? (const char *)text.data : "");
    bytes_free(&text);
    bytes_free(&reader.files);
    return loaded;
}

Routine routine_built_in(const RoutineSources *sources, const char *id) {
    const Game *game = sources->game;
    const Phrase path = phrase("assets/%s/routines/%s" ROUTINE_EXTENSION, game->rules->id, id);
    Routine routine;
    Error error;
    if (strcmp(id, DAILY_ROUTINE) == 0) {
        game->info->routines->make_daily(sources->history, sources->today, &routine);
    } else if (!parse(&(Reader){&routine, game, .path = path.text, .error = &error},
                      (const char *)asset_find(path.text)->data)) {
        fatal("%s", error.message);
    }
    return routine;
}

void routine_write(const Routine *routine, const Game *game, Bytes *text) {
    bytes_append_text(text, "[routine]\n");
    ini_text_write_words(text, "name", routine->name);
    for (const RoutineStep *step = routine->steps; step < routine->steps + routine->count; step++) {
        const bool is_custom = rules_is_custom_mode(game->rules, step->mode);
        const LongText words =
            long_text("%s%s", is_custom ? step->file : game->rules->mode_ids[step->mode],
                      variant_title("", step->variant).text);
        ini_text_write_words(text, game->info->custom_files.noun, words.text);
    }
}
