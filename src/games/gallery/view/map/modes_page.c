// The gallery's list of modes, with the difficulty of those that have one.
#include "../../rules/play.h"
#include "../view.h"
#include "catalogue.h"
#include "pages.h"

#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

static GameOptions options_at(const Run *run, Difficulty difficulty) {
    return midway_options(run->options.values[GALLERY_OPTION_STAGE], difficulty);
}

GameRequest pages_request_mode(const Run *run, int32_t mode, Difficulty difficulty) {
    const GameOptions options = options_at(run, difficulty);
    const TableKey wanted = table_key(run->rules, mode, options, 0);
    const TableKey present = table_key_of_run(run);
    if (table_keys_share_setup(&wanted, &present) && run_stage(run) != RUN_OVER) {
        return (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = mode};
    }
    return (GameRequest){.intent = INTENT_START, .start = {.mode = mode, .options = options}};
}

void pages_run_difficulty(const GamePageContext *page) {
    MapView *map = &((GalleryView *)page->view)->map;
    const Difficulty difficulty = map_view_difficulty(map, page->context->run);
    int32_t chosen = (int32_t)difficulty;
    if (widget_choice(page->ui, tr("Difficulty"), catalogue_difficulty_name(difficulty),
                      DIFFICULTY_COUNT, &chosen)) {
        map_view_set_difficulty(map, (Difficulty)chosen);
    }
}

static Phrase best_of(const ViewContext *context, int32_t mode, Difficulty difficulty) {
    if (mode == MODE_MIDWAY) {
        return modes_describe_progress(context->board);
    }
    return modes_describe_best(context->board, mode, options_at(context->run, difficulty));
}

static void run_mode(const GamePageContext *page, int32_t mode, Difficulty difficulty,
                     GameRequest *request) {
    const Run *run = page->context->run;
    const ModeText text = modes_describe(run, page->context->board, mode);
    const bool is_current = mode == run->mode && run->party.count == 0;
    const ListMark open_mark = is_current ? LIST_CURRENT : LIST_OPENS;
    const char *setting =
        mode == MODE_MIX && !text.locked ? catalogue_difficulty_name(difficulty) : NULL;
    if (is_current) {
        ui_default_focus(page->ui);
    }
    if (widget_list_row(
            page->ui,
            (ListRow){
                .title = text.name.text,
                .detail = text.blurb.text,
                .value = best_of(page->context, mode, difficulty).text,
                .value_detail = is_current && run_in_progress(run) ? tr("In progress") : setting,
                .mark = text.locked ? LIST_LOCKED : open_mark,
            })) {
        *request = mode == MODE_MIDWAY ? (GameRequest){.intent = INTENT_MAP}
                                       : pages_request_mode(run, mode, difficulty);
    }
}

static void run_party(const GamePageContext *page, GameRequest *request) {
    const Run *run = page->context->run;
    const bool is_current = run->party.count > 0;
    if (is_current) {
        ui_default_focus(page->ui);
    }
    if (widget_list_row(
            page->ui,
            (ListRow){.title = tr("Party"),
                      .detail = tr("For two to four: versus, co-op, or in turns."),
                      .value_detail = is_current && run_in_progress(run) ? tr("In progress") : NULL,
                      .mark = is_current ? LIST_CURRENT : LIST_OPENS})) {
        *request = (GameRequest){.intent = INTENT_PARTY};
    }
}

GameRequest modes_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const MapView *map = &((const GalleryView *)page->view)->map;

    const Difficulty difficulty = map_view_difficulty(map, page->context->run);
    const Sheet sheet = sheet_begin(ui, tr("Modes"));
    GameRequest request = {0};
    sheet_scroll(ui, &sheet, false);
    run_mode(page, MODE_MIDWAY, difficulty, &request);
    run_party(page, &request);
    run_mode(page, MODE_MIX, difficulty, &request);
    run_mode(page, MODE_CLASSIC, difficulty, &request);
    run_mode(page, MODE_ENDLESS, difficulty, &request);
    run_mode(page, MODE_CUSTOM, difficulty, &request);
    pages_run_difficulty(page);
    widget_paragraph(ui, tr("It applies to the next stage or Lucky Dip that you start."));
    widget_heading(ui, tr("The tour’s levels"));
    for (int32_t mode = MODE_SINGLE; mode < MODE_CUSTOM; mode++) {
        run_mode(page, mode, difficulty, &request);
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
