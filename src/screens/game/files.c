// The list of the player's custom files for the game that is open.

#include "boardwalk/screens/pages.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <string.h>

enum {
    FILES_AT_ONCE = 50,
};

static Path folder_of(const PageContext *context) {
    return custom_files_folder(&context->sessions->data_folder, context->session->game);
}

// The folder is created so that the player can find it.
static void list_files(Page *page, const PageContext *context) {
    const Path folder = folder_of(context);
    Error error;
    if (!folder_create(&folder, &error)) {
        warn(context->warnings, "%s", error.message);
    }
    custom_files_list(&context->sessions->data_folder, context->session->game, &page->data);
}

// Returns the name that was chosen, or NULL.
static const char *run_list(Ui *ui, Page *page, const Run *run) {
    const FileName *names = (const FileName *)page->data.data;
    const int32_t count = (int32_t)(page->data.size / sizeof(FileName));
    const int32_t parts = (count + FILES_AT_ONCE - 1) / FILES_AT_ONCE;
    page->choice = page->choice < parts ? page->choice : 0;
    if (parts > 1) {
        widget_choice(ui, "Page", phrase("%d of %d", page->choice + 1, parts).text, parts,
                      &page->choice);
    }
    const char *chosen = NULL;
    for (int32_t i = page->choice * FILES_AT_ONCE;
         i < count && i < (page->choice + 1) * FILES_AT_ONCE; i++) {
        const bool is_current = strcmp(names[i].text, run->custom.name) == 0;
        if (widget_list_row(ui, (ListRow){.title = names[i].text,
                                          .mark = is_current ? LIST_CURRENT : LIST_OPENS})) {
            chosen = names[i].text;
        }
    }
    return chosen;
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const CustomFiles *files = &context->session->game->info->custom_files;
    const Path folder = folder_of(context);
    // The height of the advice and the list is known only once they have been laid out.
    const Sheet sheet =
        sheet_begin_short(ui, phrase("Your %.32ss", phrase_capitalised(files->noun).text).text,
                          ui->laid_out ? ui->scroll.content_height : INFINITY, false);
    Error advice;
    error_set(&advice, "Drop a %s on this window, or put it in this folder:\n%s", files->noun,
              folder.text);
    widget_paragraph(ui, advice.message);

    LoadRequest load = {.kind = LOAD_LISTED_FILE, .new_game = page->new_game};
    const char *chosen = run_list(ui, page, &context->session->save.run);
    if (files->starter != NULL &&
        widget_list_row(
            ui, (ListRow){.title = phrase("The starter %s", files->noun).text,
                          .detail = "Copies it to that folder for you to change, and plays it.",
                          .mark = LIST_OPENS})) {
        load.kind = LOAD_STARTER_FILE;
        chosen = path_file_name(files->starter[0]);
    }
    Request request = {0};
    if (chosen != NULL) {
        load.file = path_join(&folder, chosen);
        request = request_load(load);
    }
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), "Look in the folder again")) {
        list_files(page, context);
        ui->laid_out = false;
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind FILES_PAGE = {.run = run, .enter = list_files};
