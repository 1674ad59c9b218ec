// Changing one of the player's files, or a copy of a built-in mode, on the game's own rows.

#include "draft.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <string.h>

#define STATUS_HEIGHT 32.0F

static const CustomFiles *files_of(const PageContext *context) {
    return &context->session->game->info->custom_files;
}

static Path folder_of(const PageContext *context) {
    return custom_files_folder(&context->sessions->data_folder, context->session->game);
}

static void enter(Page *page, const PageContext *context) {
    (void)page;
    const Run *run = &context->session->save.run;
    const FileEditor *editor = files_of(context)->editor;
    const Path folder = folder_of(context);
    const Path file = path_join(&folder, run->custom.name);
    Draft *draft = context->draft;
    Bytes text = {0};
    editor->open(run, draft->content.bytes);
    editor->write(draft->content.bytes, &text);
    draft->stored_content = draft->content;
    draft->file = run_is_custom(run) && file_holds(&file, &text) ? file : (Path){0};
    bytes_free(&text);
}

// A draft with a fault is not stored, so the file always has the last one that could be played.
static bool store(const PageContext *context) {
    const CustomFiles *files = files_of(context);
    const Path folder = folder_of(context);
    Draft *draft = context->draft;
    if (files->editor->find_fault(draft->content.bytes).text[0] != '\0') {
        return false;
    }
    Bytes text = {0};
    files->editor->write(draft->content.bytes, &text);
    draft->stored_content = draft->content;
    const bool stored = draft_store(context, &folder, files->editor->name(draft->content.bytes),
                                    files->extensions[0], &text);
    bytes_free(&text);
    return stored;
}

static Request accept_name(const Page *page, const PageContext *context) {
    if (!draft_take_name(page, files_of(context)->editor->name(context->draft->content.bytes))) {
        return (Request){0};
    }
    store(context);
    return request_close();
}

static void draw_status(Canvas *canvas, const PageContext *context, Rect strip) {
    const Draft *draft = context->draft;
    const Phrase fault = files_of(context)->editor->find_fault(draft->content.bytes);
    const Phrase kept = draft->file.text[0] != '\0'
                            ? tr_format("Each change is kept, in {file}",
                                        arg_text(path_file_name(draft->file.text)))
                            : tr_phrase("Your first change makes a new file.");
    const bool is_faulty = fault.text[0] != '\0';
    const Phrase *status = is_faulty ? &fault : &kept;
    text_draw_in(canvas, status->text, strip,
                 text_centred(FONT_SMALL, is_faulty ? COLOR_DUSK_LOW : COLOR_MIST));
    widget_list_add(&canvas->widgets, ROLE_TEXT, strip, tr("Status"))->value = *status;
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const CustomFiles *files = files_of(context);
    Draft *draft = context->draft;
    const char *name = files->editor->name(draft->content.bytes);
    Sheet sheet = sheet_begin(ui, tr("Your Drill"));
    Request request = {0};
    if (widget_button(ui, sheet.corner, tr("Play")) && store(context)) {
        request = request_load((LoadRequest){.kind = LOAD_LISTED_FILE,
                                             .new_game = new_game_default(context->session),
                                             .file = draft->file});
    }
    draw_status(ui->canvas, context, sheet_take(&sheet, STATUS_HEIGHT));
    sheet_scroll(ui, &sheet, true);
    ui_default_focus(ui);
    if (widget_field(ui, tr("Name"), name)) {
        request = request_open(draft_name_page(name, FILE_NAME_LENGTH, accept_name));
    }
    files->editor->run_rows(ui, draft->content.bytes);
    if (ui->drag == DRAG_NONE &&
        memcmp(draft->content.bytes, draft->stored_content.bytes, FILE_DRAFT_SIZE) != 0) {
        store(context);
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind EDITOR_PAGE = {.run = run, .enter = enter};
