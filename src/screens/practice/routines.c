// The list of routines: those that are built in, and the player's own.

#include "draft.h"

#include "boardwalk/screens/pages.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

enum {
    ROUTINES_AT_ONCE = 50,
};

typedef struct ListedRoutine {
    Phrase name;
    Phrase detail;
    const char *id; // NULL for a file.
    Path file;
} ListedRoutine;

static void list_built_in(Page *page, const PageContext *context, const char *id) {
    const RoutineSources sources = draft_sources(context);
    const Routine routine = routine_built_in(&sources, id);
    ListedRoutine listed = {phrase("%s", tr_in("routine", routine.name)),
                            draft_describe_routine(context, &routine), .id = id};
    if (text_matches(id, DAILY_ROUTINE)) {
        phrase_add_item(&listed.detail, tr("for your weakest skills"));
    }
    bytes_append(&page->data, &listed, sizeof listed);
}

static void list_file(Page *page, const PageContext *context, const Path *file) {
    const RoutineSources sources = draft_sources(context);
    ListedRoutine listed = {phrase("%s", path_file_name(file->text)),
                            tr_phrase("It has a mistake. Choose it to see which."), .file = *file};
    Routine routine;
    if (routine_read_file(&routine, &sources, file, &(Error){0})) {
        listed.detail = draft_describe_routine(context, &routine);
        phrase_add_item(&listed.detail, listed.name.text);
        listed.name = phrase("%s", routine.name);
    }
    bytes_append(&page->data, &listed, sizeof listed);
}

// `tab` notes how often drafts had been stored by then.
static void list_routines(Page *page, const PageContext *context) {
    const Path folder = path_join(&context->sessions->data_folder, ROUTINES_FOLDER);
    Bytes names = {0};
    page->tab = context->draft->stores;
    bytes_free(&page->data);
    list_built_in(page, context, DAILY_ROUTINE);
    for (const char *const *id = context->session->game->info->routines->ids; *id != NULL; id++) {
        list_built_in(page, context, *id);
    }
    custom_files_list_folder(&folder, ROUTINE_EXTENSION, &names);
    for (size_t at = 0; at < names.size; at += sizeof(FileName)) {
        const Path file = path_join(&folder, (const char *)names.data + at);
        list_file(page, context, &file);
    }
    bytes_free(&names);
}

static Request open_routine(const PageContext *context, const ListedRoutine *listed) {
    const RoutineSources sources = draft_sources(context);
    Draft *draft = context->draft;
    Bytes text = {0};
    Error error;
    if (listed->id != NULL) {
        draft->routine = routine_built_in(&sources, listed->id);
    } else if (!routine_read_file(&draft->routine, &sources, &listed->file, &error)) {
        warn_of(context->warnings, &error);
        return (Request){0};
    }
    routine_write(&draft->routine, sources.game, &text);
    draft->file = listed->file;
    draft->is_stored = listed->id == NULL && file_holds(&listed->file, &text);
    bytes_free(&text);
    return request_open((Page){.kind = &ROUTINE_PAGE});
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    if (page->tab != context->draft->stores) {
        list_routines(page, context);
    }
    const ListedRoutine *list = (const ListedRoutine *)page->data.data;
    const int32_t count = (int32_t)(page->data.size / sizeof *list);
    const Sheet sheet = sheet_begin_short(ui, tr("Routines"), false);
    Request request = {0};
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), tr("Build your own"))) {
        Draft *draft = context->draft;
        draft->routine = (Routine){0};
        text_format(draft->routine.name, sizeof draft->routine.name, "%s", tr("My Routine"));
        draft->file = (Path){0};
        draft->is_stored = true;
        request = request_open((Page){.kind = &ROUTINE_PAGE});
    }
    const int32_t first = widget_pager(ui, count, ROUTINES_AT_ONCE, &page->choice);
    ui_default_focus(ui);
    for (int32_t i = first; i < count && i < first + ROUTINES_AT_ONCE; i++) {
        if (widget_list_row(ui, (ListRow){.title = list[i].name.text,
                                          .detail = list[i].detail.text,
                                          .mark = LIST_OPENS})) {
            request = open_routine(context, &list[i]);
        }
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind ROUTINES_PAGE = {.run = run, .enter = list_routines};
