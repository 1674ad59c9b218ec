// The list of the player's custom files for the game that is open.

#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/session/received_files.h"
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
        warn_of(context->warnings, &error);
    }
    custom_files_summarise_all(&context->sessions->data_folder, context->session->game,
                               &page->data);
}

static bool run_file(Ui *ui, const Page *page, const SaveGame *save, const ListedFile *listed) {
    const Run *run = &save->run;
    const bool is_current = strcmp(path_file_name(listed->file.text), run->custom.name) == 0;
    const TableKey key =
        table_key(run->rules, run->rules->custom_mode, run->options, listed->summary.table_hash);
    const Record *best = records_best(scoreboard_find(&save->board, key), run->rules->ranking);
    const Phrase score =
        best != NULL ? tr_format("Best {score}", arg_int(best->score)) : tr_phrase("Not tried");
    ListRow row = {.title = listed->file.text, .mark = is_current ? LIST_CURRENT : LIST_OPENS};
    if (listed->summary.name.text[0] != '\0') {
        row = (ListRow){.title = listed->summary.name.text,
                        .detail = listed->file.text,
                        .value = score.text,
                        .mark = row.mark};
    } else if (listed->fault.text[0] != '\0') {
        row.detail = listed->fault.text;
    }
    row.value = page->removes ? tr("Remove") : row.value;
    return widget_list_row(ui, row);
}

// Returns the name that was chosen, or NULL.
static const char *run_list(Ui *ui, Page *page, const SaveGame *save) {
    const ListedFile *files = (const ListedFile *)page->data.data;
    const int32_t count = (int32_t)(page->data.size / sizeof *files);
    const int32_t first = widget_pager(ui, count, FILES_AT_ONCE, &page->choice);
    const char *chosen = NULL;
    for (int32_t i = first; i < count && i < first + FILES_AT_ONCE; i++) {
        chosen = run_file(ui, page, save, &files[i]) ? files[i].file.text : chosen;
    }
    return chosen;
}

static void run_advice(Ui *ui, const PageContext *context) {
    const CustomFiles *files = &context->session->game->info->custom_files;
    if (!browser_is_host()) {
        widget_paragraph(ui, message_for_screen(files->words.in_folder,
                                                TEXT_ARGS(arg_text(folder_of(context).text)))
                                 .text);
        return;
    }
    widget_paragraph(ui, tr(files->words.in_browser));
    if (files->advice != NULL) {
        widget_paragraph(ui, tr(files->advice));
    }
}

static bool run_starter(Ui *ui, const CustomFiles *files) {
    return files->starter != NULL &&
           widget_list_row(
               ui,
               (ListRow){.title = tr(files->words.starter),
                         .detail =
                             browser_is_host()
                                 ? tr("Adds it to this list, and plays it.")
                                 : tr("Copies it to that folder for you to change, and plays it."),
                         .mark = LIST_OPENS});
}

static void list_again(Ui *ui, Page *page, const PageContext *context) {
    list_files(page, context);
    page->removes &= page->data.size > 0;
    ui->laid_out = false;
}

// A browser has no folder for the player to fill or to tidy.
static Request run_buttons(Ui *ui, Page *page, const PageContext *context) {
    if (!browser_is_host()) {
        if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), tr("Look in the folder again"))) {
            list_again(ui, page, context);
        }
        return (Request){0};
    }
    const char *const labels[] = {tr("Choose files"),
                                  page->removes ? tr("Done") : tr("Remove some")};
    const int32_t chosen = widget_buttons(ui, labels, NULL, page->data.size > 0 ? 2 : 1);
    page->removes ^= chosen == 1;
    return (Request){.kind = chosen == 0 ? REQUEST_PICK_FILES : REQUEST_NONE};
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const CustomFiles *files = &context->session->game->info->custom_files;
    const Path folder = folder_of(context);

    const Sheet sheet = sheet_begin_short(ui, tr(files->words.title), false);
    run_advice(ui, context);

    LoadRequest load = {.kind = LOAD_LISTED_FILE, .new_game = page->new_game};
    const char *chosen = run_list(ui, page, &context->session->save);
    Error error;
    if (chosen != NULL && page->removes) {
        if (!received_files_remove(&context->sessions->data_folder, context->session->game, chosen,
                                   &error)) {
            warn_of(context->warnings, &error);
        }
        chosen = NULL;
        list_again(ui, page, context);
    }
    if (run_starter(ui, files)) {
        load.kind = LOAD_STARTER_FILE;
        chosen = path_file_name(files->starter[0]);
    }
    if (chosen != NULL) {
        load.file = path_join(&folder, chosen);
    }
    const Request request = run_buttons(ui, page, context);
    if (sheet_end(ui, &sheet)) {
        return request_close();
    }
    return chosen != NULL ? request_load(load) : request;
}

const PageKind FILES_PAGE = {.run = run, .enter = list_files};
