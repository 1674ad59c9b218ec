// The list of a game's modes.

#include "boardwalk/screens/game_requests.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

static bool mode_row(Ui *ui, const GameSession *session, int32_t mode) {
    const SaveGame *save = &session->save;
    const ModeText text = session->game->info->describe_mode(&save->run, &save->board, mode);
    const Records *records = scoreboard_of_mode(&save->board, &save->run, mode);
    const Phrase best = tr_format("Best {score}", arg_int(records->entries[0].score));
    const bool is_current = mode == save->run.mode;
    const ListMark open_mark = is_current ? LIST_CURRENT : LIST_OPENS;
    if (is_current) {
        ui_default_focus(ui);
    }
    return widget_list_row(
        ui,
        (ListRow){
            .title = text.name.text,
            .detail = text.blurb.text,
            .value = records->count > 0 ? best.text : NULL,
            .value_detail = is_current && run_in_progress(&save->run) ? tr("In progress") : NULL,
            .mark = text.locked ? LIST_LOCKED : open_mark,
        });
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const GameSession *session = context->session;
    const int32_t count = text_list_count(session->game->rules->mode_ids);
    const Sheet sheet = sheet_begin_short(ui, tr("Modes"), false);
    Request request = {0};
    for (int32_t mode = 0; mode < count; mode++) {
        if (mode_row(ui, session, mode)) {
            request = request_mode(session, mode);
        }
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind MODES_PAGE = {.run = run};
