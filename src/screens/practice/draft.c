#include "draft.h"

#include "boardwalk/screens/pages.h"
#include "boardwalk/session/custom_files.h"

#include <string.h>

RoutineSources draft_sources(const PageContext *context) {
    return (RoutineSources){context->session->game, &context->sessions->data_folder,
                            &context->session->history, context->today};
}

bool draft_store(const PageContext *context, const Path *folder, const char *name,
                 const char *extension, const Bytes *text) {
    Draft *draft = context->draft;
    Error error;
    if (draft->file.text[0] == '\0') {
        draft->file = custom_files_new_path(folder, name, extension);
    }
    const bool stored =
        folder_create(folder, &error) && file_replace(&draft->file, text->data, text->size, &error);
    if (!stored) {
        warn_of(context->warnings, &error);
    }
    draft->stores++;
    return stored;
}

void draft_store_routine(const PageContext *context) {
    const Routine *routine = &context->draft->routine;
    const Path folder = path_join(&context->sessions->data_folder, ROUTINES_FOLDER);
    Bytes text = {0};
    if (context->draft->is_stored && routine->count > 0) {
        routine_write(routine, context->session->game, &text);
        draft_store(context, &folder, routine->name, ROUTINE_EXTENSION, &text);
    }
    bytes_free(&text);
}

Page draft_name_page(const char *name, size_t longest,
                     Request (*accept)(const Page *page, const PageContext *context)) {
    const Entry entry = {.title = tr_phrase("Name"),
                         .advice = tr_phrase("Any name, without quotation marks"),
                         .value = long_text("%s", name),
                         .longest = longest,
                         .kind = ENTRY_TEXT};
    return (Page){.kind = &ENTRY_PAGE, .entry = entry, .accept = accept};
}

bool draft_take_name(const Page *page, char *name) {
    const Phrase typed = phrase_trimmed(page->entry.value.text, TEXT_BLANKS);
    const bool is_valid = typed.text[0] != '\0' && strchr(typed.text, '"') == NULL;
    if (is_valid) {
        text_format(name, TEXT_SIZE(page->entry.longest), "%s", typed.text);
    }
    return is_valid;
}

Phrase draft_step_name(const PageContext *context, const RoutineStep *step) {
    const RoutineInfo *info = context->session->game->info->routines;
    return phrase("%s", step->mode < info->mode_count ? tr_in("drill", info->name_of(step->mode))
                                                      : step->file);
}

int32_t draft_usual_seconds(const PageContext *context, const RoutineStep *step) {
    const RoutineInfo *info = context->session->game->info->routines;
    return step->mode < info->mode_count ? info->seconds_of(step->mode) : step->file_seconds;
}

Phrase draft_describe_routine(const PageContext *context, const Routine *routine) {
    int32_t seconds = 0;
    for (const RoutineStep *step = routine->steps; step < routine->steps + routine->count; step++) {
        seconds +=
            step->variant.seconds != 0 ? step->variant.seconds : draft_usual_seconds(context, step);
    }
    Phrase words = tr_plural("{count} drill", "{count} drills", arg_int(routine->count));
    const Phrase length =
        seconds < 60 ? tr_plural("{count} second", "{count} seconds", arg_int(seconds))
                     : tr_plural("{count} minute", "{count} minutes", arg_int((seconds + 30) / 60));
    phrase_add_item(&words, length.text);
    return words;
}
