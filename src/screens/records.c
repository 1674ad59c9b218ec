// Each game's records, which lead to their replays.

#include "game/setup.h"
#include "game_tabs.h"
#include "record_tables.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/widgets.h"

static void show_no_records(Ui *ui) {
    widget_paragraph(
        ui, phrase("\n%s\n ", tr("No records here yet. The first score takes first place.")).text);
}

static Phrase describe_record(const GameSession *session, int32_t mode, const Record *record) {
    Phrase detail = session->game->info->describe_record(&session->save.run, mode, record);
    phrase_add_item(&detail, assists_describe(record->assists).text);
    return detail;
}

static Phrase name_holder(const Rules *rules, int32_t mode, const Record *record) {
    return rules_is_party_mode(rules, mode) ? party_shown_names(record->player)
                                            : phrase("%s", record->player);
}

// The page opens on the table of the game that is open, or on the one that the pier shows.
static void choose_featured(Page *page, const PageContext *context) {
    const SaveGame *save = &context->sessions->list[page->tab].save;
    const TableKey in_play = table_key_of_run(&save->run);
    const bool is_open = context->session == &context->sessions->list[page->tab];
    page->new_game.setup = is_open ? run_setup(&save->run) : featured_setup(save);
    page->choice = file_tables_place(&save->board, &in_play);
}

// In the custom mode, it adds a row that steps `choice` through the files.
static const RecordTable *choose_table(Ui *ui, const GameSession *session, GameSetup setup,
                                       int32_t *choice) {
    static const RecordTable EMPTY;
    const Scoreboard *board = &session->save.board;
    const Rules *rules = session->game->rules;
    const TableKey key = table_key(rules, setup.mode, setup.options, 0);
    const int32_t count = file_tables_count(board, &key);
    if (count == 0) {
        return &EMPTY;
    }
    if (!rules_is_custom_mode(rules, setup.mode)) {
        return file_tables_at(board, &key, 0);
    }
    const FileWords *words = &session->game->info->custom_files.words;
    *choice = *choice < count ? *choice : 0;
    const RecordTable *table = file_tables_at(board, &key, *choice);
    widget_choice(ui, tr(words->one), widget_place_text(*choice + 1, count).text, count, choice);
    ui_hint(ui,
            table->key.file != 0
                ? tr("Each file has its own records. Editing it starts new ones, and keeps these.")
                : tr("These were kept before each file had records of its own."));
    widget_heading(ui, file_tables_title(board, table, words->others).text);
    return table;
}

static bool record_row(Ui *ui, const GameSession *session, GameSetup setup,
                       const RecordTable *table, int32_t place) {
    const Record *record = &table->records.entries[place];
    Phrase detail = describe_record(session, setup.mode, record);
    if (table->key.file == 0 && record->file_name[0] != '\0') {
        phrase_add_item(&detail, record->file_name);
    }
    const bool chosen =
        widget_list_row(ui, (ListRow){
                                .number = phrase("%d", place + 1).text,
                                .title = phrase_grouped(record->score).text,
                                .detail = detail.text,
                                .value = name_holder(session->game->rules, setup.mode, record).text,
                                .value_detail = clock_date(record->date, DATE_TO_READ).text,
                                .mark = LIST_OPENS,
                            });
    ui_hint(ui, tr("Choose a record to watch its replay."));
    return chosen;
}

static Request run_table(Ui *ui, Page *page, const PageContext *context) {
    const GameSession *session = &context->sessions->list[page->tab];
    const GameSetup setup = page->new_game.setup;
    const RecordTable *table = choose_table(ui, session, setup, &page->choice);
    const Records *records = &table->records;
    if (records->games > 0) {
        widget_read_only(ui, tr("Games played"),
                         tr_format("{games}, averaging {score}", arg_int(records->games),
                                   arg_int(records_average(records)))
                             .text);
    }
    Request request = {0};
    for (int32_t place = 0; place < records->count; place++) {
        if (record_row(ui, session, setup, table, place)) {
            request = request_watch(replay_find_record(&context->sessions->player_folder,
                                                       session->game->rules, table->key.mode,
                                                       records->entries[place].run_id));
        }
    }
    if (records->count == 0) {
        show_no_records(ui);
    }
    return request;
}

static Request run_stage_page(Ui *ui, Page *page, const PageContext *context) {
    const Sheet sheet = sheet_begin(ui, tr("Records"));
    sheet_scroll(ui, &sheet, true);
    widget_heading(ui, page->title);
    const Request request = run_table(ui, page, context);
    return sheet_end(ui, &sheet) ? request_close() : request;
}

// A row for each stage that has a record, which opens its table.
static Request run_stages(Ui *ui, const Page *page, const PageContext *context, int32_t option) {
    static const PageKind STAGE_PAGE = {.run = run_stage_page};
    const GameSession *session = &context->sessions->list[page->tab];
    const Rules *rules = session->game->rules;
    const GameInfo *info = session->game->info;
    GameSetup setup = page->new_game.setup;
    Request request = {0};
    bool is_empty = true;
    for (int32_t stage = 0; rules->options[option].values[stage] != NULL; stage++) {
        setup.options.values[option] = stage;
        const Records *records =
            scoreboard_find(&session->save.board, table_key(rules, setup.mode, setup.options, 0));
        const Record *best = records_best(records, rules->ranking);
        if (best == NULL) {
            continue;
        }
        is_empty = false;
        if (widget_list_row(ui, (ListRow){.number = phrase("%d", stage + 1).text,
                                          .title = info->name_stage(stage),
                                          .detail = describe_record(session, setup.mode, best).text,
                                          .value = phrase_grouped(best->score).text,
                                          .value_detail = name_holder(rules, setup.mode, best).text,
                                          .mark = LIST_OPENS})) {
            request = request_open((Page){.kind = &STAGE_PAGE,
                                          .title = info->name_stage(stage),
                                          .tab = page->tab,
                                          .new_game.setup = setup});
        }
        ui_hint(ui, tr("Choose a stage for its records and their replays."));
    }
    if (is_empty) {
        show_no_records(ui);
    }
    return request;
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    Sheet sheet = sheet_begin(ui, tr("Records"));
    if (game_tabs_run(ui, &sheet, page, context->sessions)) {
        choose_featured(page, context);
    }
    const GameSession *session = &context->sessions->list[page->tab];
    const Rules *rules = session->game->rules;
    sheet_scroll(ui, &sheet, true);
    ui_default_focus(ui);
    setup_rows(ui, session, &page->new_game.setup, true);

    const int32_t stage = game_options_stage(rules->options, page->new_game.setup.mode);
    Request request =
        stage != NO_OPTION ? run_stages(ui, page, context, stage) : run_table(ui, page, context);
    const Path latest = replay_latest_path(&context->sessions->player_folder, rules);
    if (file_exists(&latest) &&
        widget_list_row(ui, (ListRow){.title = tr("Watch the latest game"), .mark = LIST_OPENS})) {
        request = request_watch(latest);
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind RECORDS_PAGE = {.run = run, .enter = choose_featured};
