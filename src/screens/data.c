// Taking the player's data away, and bringing some in.

#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/stats/history_file.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

enum {
    MOST_LISTED = 50,
};

// The folder is created so that the player can find it.
static void list_backups(Page *page, const PageContext *context) {
    const Path folder = transfer_folder(&context->sessions->data_folder);
    Error error;
    if (!folder_create(&folder, &error)) {
        warn_of(context->warnings, &error);
    }
    custom_files_list_folder(&folder, BACKUP_EXTENSION, &page->data);
}

static bool run_row(Ui *ui, const char *title, const char *detail) {
    return widget_list_row(ui, (ListRow){.title = title, .detail = detail, .mark = LIST_OPENS});
}

static void run_browser_rows(Ui *ui, const PageContext *context, Request *request) {
    if (run_row(ui, tr("Import a backup"),
                tr("It becomes a new player. Nothing here is replaced."))) {
        request->kind = REQUEST_PICK_FILES;
    }
    if (run_row(ui, tr("Open a file"),
                tr("A photo, a stage, a drill, a replay, a map with its tilesets, or KovaaK’s "
                   "stats"))) {
        request->kind = REQUEST_PICK_FILES;
    }
    const SessionList *sessions = context->sessions;
    for (const GameSession *each = sessions->list; each < sessions->list + sessions->count;
         each++) {
        const Path table = history_file_path(&sessions->player_folder, each->game->rules);
        if (file_exists(&table) &&
            run_row(ui,
                    tr_format("Download the history: {game}", arg_message(each->game->info->title))
                        .text,
                    tr("A CSV file, for a spreadsheet"))) {
            *request = (Request){.kind = REQUEST_DOWNLOAD, .file = table};
        }
    }
    widget_paragraph(ui, tr("Your games are kept in this browser alone. Clearing its data for this "
                            "site removes them, so export a backup now and then."));
}

static void run_folder_rows(Ui *ui, Page *page, const PageContext *context, Request *request) {
    const Path folder = transfer_folder(&context->sessions->data_folder);
    const FileName *names = (const FileName *)page->data.data;
    const size_t count = page->data.size / sizeof *names;
    const LongText advice =
        message_for_screen(TR_NOOP("A backup becomes a new player, and replaces nothing. Drop one "
                                   "on this window, or put it in this folder:\n{folder}"),
                           TEXT_ARGS(arg_text(folder.text)));
    widget_heading(ui, tr("Import"));
    widget_paragraph(ui, advice.text);
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        if (run_row(ui, names[i].text, NULL)) {
            *request = request_load(
                (LoadRequest){.kind = LOAD_IMPORT, .file = path_join(&folder, names[i].text)});
        }
    }
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), tr("Look in the folder again"))) {
        list_backups(page, context);
        ui->laid_out = false;
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const Phrase name = profile_name(&context->profiles->list[context->player]);
    const Sheet sheet = sheet_begin_short(ui, tr("Your Data"), false);
    Request request = {0};
    if (run_row(ui, tr("Export a backup"),
                tr("Your games, records, replays and files, for any Boardwalk"))) {
        const Path file = transfer_new_path(&context->sessions->data_folder, name.text);
        request = request_load((LoadRequest){.kind = LOAD_EXPORT, .file = file});
    }
    if (browser_is_host()) {
        run_browser_rows(ui, context, &request);
    } else {
        run_folder_rows(ui, page, context, &request);
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind DATA_PAGE = {.run = run, .enter = list_backups};
