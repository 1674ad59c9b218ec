// The pages that have a tab for each game: its records, and how to play it.

#include "../shell/shell.h"
#include "file_tables.h"
#include "labels.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

// Records open on the score that the booth shows on the pier.
static void choose_featured(const Shell *shell, Page *page) {
    const GameSession *session = &shell->stalls.list[page->tab].session;
    const TableKey in_play = table_key_of_run(&session->save.run);
    page->new_game.setup = session_featured(session);
    page->choice = file_tables_place(&session->save.board, &in_play);
}

static const GameSession *run_game_tabs(Shell *shell, Page *page, Sheet *sheet) {
    Phrase names[MAX_STALLS];
    const char *titles[MAX_STALLS];
    for (size_t i = 0; i < shell->stalls.count; i++) {
        names[i] = phrase_capitalised(shell->stalls.list[i].session.game->rules->id);
        titles[i] = names[i].text;
    }
    if (widget_tabs(&page->ui, sheet_take(sheet, WIDGET_ROW_HEIGHT), titles,
                    (int32_t)shell->stalls.count, &page->tab)) {
        choose_featured(shell, page);
    }
    return &shell->stalls.list[page->tab].session;
}

// In the own mode, a row that goes round the files, of which `choice` is one.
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
    const char *noun = session->game->info->custom_files.noun;
    *choice = *choice < count ? *choice : 0;
    const RecordTable *table = file_tables_at(board, &key, *choice);
    widget_choice(ui, phrase_capitalised(noun).text, phrase("%d of %d", *choice + 1, count).text,
                  count, choice);
    ui_hint(ui, table->key.file != 0
                    ? "Each file has its own records. Editing it starts new ones, and keeps these."
                    : "These were kept before each file had records of its own.");
    widget_heading(ui, file_tables_title(board, table, noun).text);
    return table;
}

static bool record_row(Ui *ui, const GameSession *session, GameSetup setup,
                       const RecordTable *table, int32_t place) {
    const Record *record = &table->records.entries[place];
    Phrase detail = session->game->info->describe_record(&session->save.run, setup.mode, record);
    if (table->key.file == 0 && record->file_name[0] != '\0') {
        text_append(detail.text, sizeof detail.text, ", on %s", record->file_name);
    }
    const bool chosen =
        widget_list_row(ui, (ListRow){
                                .number = phrase("%d", place + 1).text,
                                .title = phrase_grouped(record->score).text,
                                .detail = detail.text,
                                .value = record->player,
                                .value_detail = clock_date(record->date, DATE_TO_READ).text,
                                .mark = LIST_LEADS_ON,
                            });
    ui_hint(ui, "Choose a record to watch its replay.");
    return chosen;
}

// A record that came back from its row in a journal may have only the journal's replay.
static Path replay_of_record(const Shell *shell, const Rules *rules, const RecordTable *table,
                             int32_t place) {
    const uint64_t run_id = table->records.entries[place].run_id;
    const Path custom = replay_record_path(&shell->data_folder, rules, table->key.mode, run_id);
    return file_exists(&custom) ? custom : replay_recent_path(&shell->data_folder, rules, run_id);
}

static void run_records(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    Sheet sheet = sheet_begin(ui, "Records");
    const GameSession *session = run_game_tabs(shell, page, &sheet);
    const Rules *rules = session->game->rules;
    sheet_scroll(ui, &sheet, true);
    ui_start_here(ui);
    setup_rows(ui, session, &page->new_game.setup, true);

    Path replay = {0};
    const GameSetup setup = page->new_game.setup;
    const RecordTable *table = choose_table(ui, session, setup, &page->choice);
    const Records *records = &table->records;
    if (records->games > 0) {
        widget_fact(ui, "Games played",
                    phrase("%.16s, averaging %.16s", phrase_grouped(records->games).text,
                           phrase_grouped(records_average(records)).text)
                        .text);
    }
    for (int32_t place = 0; place < records->count; place++) {
        if (record_row(ui, session, setup, table, place)) {
            replay = replay_of_record(shell, rules, table, place);
        }
    }
    if (records->count == 0) {
        widget_paragraph(ui, "\nNo records here yet. The first score takes first place.\n ");
    }
    const Path latest = replay_latest_path(&shell->data_folder, rules);
    if (file_exists(&latest) &&
        widget_list_row(ui, (ListRow){.title = "Watch the latest game", .mark = LIST_LEADS_ON})) {
        replay = latest;
    }

    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (replay.text[0] != '\0') {
        shell->load.file = replay;
        loading_begin(shell, LOAD_REPLAY);
    }
}

static void show_controls(const Shell *shell, Ui *ui, const Game *game) {
    static const char *const HEADINGS[DEVICE_COUNT] = {"With the keyboard", "With the mouse",
                                                       "With the gamepad", "By touch"};
    const Device device = input_last_device(shell->input);
    widget_heading(ui, HEADINGS[device]);
    for (const Control *control = game->info->controls; control->verb != NULL; control++) {
        widget_fact(ui, control->verb, label_control(control, &shell->settings, device).text);
    }
    widget_fact(ui, PAUSE_CONTROL.verb,
                label_control(&PAUSE_CONTROL, &shell->settings, device).text);
    if (device == DEVICE_KEYBOARD) {
        widget_fact(ui, "Fullscreen", "F11 or Alt+Enter");
        widget_fact(ui, "Screenshot", "F12");
        widget_fact(ui, "Frame times", "F3");
    }
}

static void run_help(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    Sheet sheet = sheet_begin(ui, "How to Play");
    const Game *game = run_game_tabs(shell, page, &sheet)->game;
    sheet_scroll(ui, &sheet, false);
    show_controls(shell, ui, game);
    widget_heading(ui, "The game");
    widget_paragraph(ui, game->info->instructions);
    widget_heading(ui, "Putting it down");
    widget_paragraph(ui, "Switch away or close the window whenever you like. Each game waits for "
                         "you at the very instant that you left it.");
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    }
}

const PageKind RECORDS_PAGE = {.enter = choose_featured, .run = run_records};
const PageKind HELP_PAGE = {.run = run_help};
