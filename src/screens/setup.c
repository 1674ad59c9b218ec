// Setting up a game that has picks, and typing its game id.

#include "../shell/shell.h"

#include "boardwalk/platform/keys.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

enum {
    LONGEST_ID = 32,
};

void setup_rows(Ui *ui, const GameSession *session, GameSetup *setup, bool ranked_only) {
    const SaveGame *save = &session->save;
    const Rules *rules = save->run.rules;
    widget_choice(
        ui, "Mode",
        session->game->info->describe_mode(&save->run, &save->board, setup->mode).name.text,
        text_list_count(rules->mode_ids), &setup->mode);
    for (int32_t i = 0; i < game_options_count(rules->options); i++) {
        const GameOption *option = &rules->options[i];
        const bool is_replaced =
            option->kind == OPTION_COSMETIC && rules_is_custom_mode(rules, setup->mode);
        if (option->kind == OPTION_RANKED || (!ranked_only && !is_replaced)) {
            widget_choice(ui, option->label, option->labels[setup->options.values[i]],
                          text_list_count(option->values), &setup->options.values[i]);
            ui_hint(ui, option->hint);
        } else if (!ranked_only) {
            widget_fact(ui, option->label,
                        run_is_custom(&save->run) ? save->run.custom.name : "None yet");
        }
    }
}

static void run_id_entry(Shell *shell, Page *page) {
    Entry *entry = &shell->menus.entry;
    if (menus_run_entry(shell, page)) {
        NewGameRequest new_game = page->new_game;
        entry->refused = !new_game_set_id(&new_game, shell->stall->session.game->rules,
                                          entry->value.text, &(Error){0});
        if (!entry->refused) {
            menus_close(shell);
            modes_place_order(shell, new_game);
        }
    }
}

static const PageKind ID_PAGE = {.run = run_id_entry, .input = PAGE_TYPES};

static void open_id_entry(Shell *shell) {
    const Run *run = &shell->stall->session.save.run;
    shell->menus.entry = (Entry){
        .title = phrase("Game Id"),
        .advice = phrase("An id looks like %.32s.", run_game_id(run).text),
        .value = run_game_id(run),
        .capacity = LONGEST_ID + 1,
        .kind = ENTRY_ID,
    };
    menus_open(shell, (Page){.kind = &ID_PAGE, .new_game = new_game_like(run)});
}

static void copy_id(Shell *shell) {
    const Phrase id = run_game_id(&shell->stall->session.save.run);
    keys_set_clipboard(id.text);
    notices_announce(&shell->notices, phrase("Copied the game id %.32s", id.text), clock_now());
}

typedef enum Button {
    BUTTON_DEAL,
    BUTTON_FILE,
    BUTTON_TYPE_ID,
    BUTTON_COPY_ID,
    BUTTON_NONE,
} Button;

static Button run_buttons(Ui *ui, const GameSession *session, int32_t mode) {
    const Run *run = &session->save.run;
    const bool is_custom = rules_is_custom_mode(run->rules, mode);
    const bool deals = !is_custom || run_is_custom(run);
    const int32_t count = deals + is_custom;
    Button chosen = BUTTON_NONE;

    const Rect upper = ui_strip(ui, WIDGET_BUTTON_HEIGHT);
    if (deals && widget_button(ui, widget_cell(upper, 0, count), "New game")) {
        chosen = BUTTON_DEAL;
    }
    if (is_custom &&
        widget_button(ui, widget_cell(upper, count - 1, count),
                      phrase("Choose a %s", session->game->info->custom_files.noun).text)) {
        chosen = BUTTON_FILE;
    }
    const Rect lower = ui_strip(ui, WIDGET_BUTTON_HEIGHT);
    if (widget_button(ui, widget_cell(lower, 0, 2), "Type a game id")) {
        chosen = BUTTON_TYPE_ID;
    }
    ui_hint(ui, "The same id deals the same board, on any computer.");
    if (widget_button(ui, widget_cell(lower, 1, 2), "Copy this game’s id")) {
        chosen = BUTTON_COPY_ID;
    }
    ui_hint(ui, "To send to a friend, or to play this board again.");
    return chosen;
}

static void run_setup(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const GameSession *session = &shell->stall->session;
    const SaveGame *save = &session->save;
    GameSetup *setup = &page->new_game.setup;
    const float rows =
        (float)(1 + game_options_count(save->run.rules->options)) * WIDGET_ROW_HEIGHT;
    const Sheet sheet =
        sheet_begin_short(ui, "Size and Mode", rows + 2 * WIDGET_BUTTON_HEIGHT, true);
    setup_rows(ui, session, setup, false);
    const Button button = run_buttons(ui, session, setup->mode);
    const ModeText mode = session->game->info->describe_mode(&save->run, &save->board, setup->mode);
    ui->hint = ui->hint != NULL ? ui->hint : mode.blurb.text;

    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (button == BUTTON_DEAL) {
        modes_place_order(shell, page->new_game);
    } else if (button == BUTTON_FILE) {
        files_page_open(shell, page->new_game);
    } else if (button == BUTTON_TYPE_ID) {
        open_id_entry(shell);
    } else if (button == BUTTON_COPY_ID) {
        copy_id(shell);
    }
}

const PageKind SETUP_PAGE = {.run = run_setup};
