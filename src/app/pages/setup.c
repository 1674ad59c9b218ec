// Setting up a game that has picks, and typing its game id.

#include "../shell.h"

#include "boardwalk/hud/sheet.h"
#include "boardwalk/hud/widgets.h"
#include "boardwalk/platform/keys.h"

enum {
    LONGEST_ID = 32,
};

void setup_rows(Ui *ui, const Booth *booth, Deal *deal, bool ranked_only) {
    const Slot *slot = &booth->slot;
    const Rules *rules = slot->run.rules;
    widget_choice(ui, "Mode",
                  booth->game->describe_mode(&slot->run, &slot->board, deal->mode).name.text,
                  text_list_count(rules->mode_ids), &deal->mode);
    for (int32_t i = 0; i < picks_count(rules->picks); i++) {
        const Pick *pick = &rules->picks[i];
        const bool is_replaced =
            pick->kind == PICK_COSMETIC && rules_is_own_mode(rules, deal->mode);
        if (pick->kind == PICK_RANKED || (!ranked_only && !is_replaced)) {
            widget_choice(ui, pick->label, pick->labels[deal->picks.values[i]],
                          text_list_count(pick->values), &deal->picks.values[i]);
            ui_hint(ui, pick->hint);
        } else if (!ranked_only) {
            widget_fact(ui, pick->label, run_is_own(&slot->run) ? slot->run.own.name : "None yet");
        }
    }
}

static void run_id_entry(Shell *shell, Page *page) {
    Entry *entry = &shell->menus.entry;
    if (menus_run_entry(shell, page)) {
        Order order = page->order;
        entry->refused =
            !order_take_id(&order, shell->stall->booth.game->rules, entry->value.text, &(Error){0});
        if (!entry->refused) {
            menus_close(shell);
            modes_place_order(shell, order);
        }
    }
}

static const PageKind ID_PAGE = {.run = run_id_entry, .input = PAGE_TYPES};

static void open_id_entry(Shell *shell) {
    const Run *run = &shell->stall->booth.slot.run;
    shell->menus.entry = (Entry){
        .title = phrase("Game Id"),
        .advice = phrase("An id looks like %.32s.", run_game_id(run).text),
        .value = run_game_id(run),
        .capacity = LONGEST_ID + 1,
        .kind = ENTRY_ID,
    };
    menus_open(shell, (Page){.kind = &ID_PAGE, .order = order_like(run)});
}

static void copy_id(Shell *shell) {
    const Phrase id = run_game_id(&shell->stall->booth.slot.run);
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

static Button run_buttons(Ui *ui, const Booth *booth, int32_t mode) {
    const Run *run = &booth->slot.run;
    const bool is_own = rules_is_own_mode(run->rules, mode);
    const bool deals = !is_own || run_is_own(run);
    const int32_t count = deals + is_own;
    Button chosen = BUTTON_NONE;

    const Rect upper = ui_strip(ui, WIDGET_BUTTON_HEIGHT);
    if (deals && widget_button(ui, widget_cell(upper, 0, count), "New game")) {
        chosen = BUTTON_DEAL;
    }
    if (is_own && widget_button(ui, widget_cell(upper, count - 1, count),
                                phrase("Choose a %s", booth->game->own_files.noun).text)) {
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
    const Booth *booth = &shell->stall->booth;
    const Slot *slot = &booth->slot;
    Deal *deal = &page->order.deal;
    const float rows = (float)(1 + picks_count(slot->run.rules->picks)) * WIDGET_ROW_HEIGHT;
    const Sheet sheet =
        sheet_begin_short(ui, "Size and Mode", rows + 2 * WIDGET_BUTTON_HEIGHT, true);
    setup_rows(ui, booth, deal, false);
    const Button button = run_buttons(ui, booth, deal->mode);
    const ModeText mode = booth->game->describe_mode(&slot->run, &slot->board, deal->mode);
    ui->hint = ui->hint != NULL ? ui->hint : mode.blurb.text;

    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (button == BUTTON_DEAL) {
        modes_place_order(shell, page->order);
    } else if (button == BUTTON_FILE) {
        files_page_open(shell, page->order);
    } else if (button == BUTTON_TYPE_ID) {
        open_id_entry(shell);
    } else if (button == BUTTON_COPY_ID) {
        copy_id(shell);
    }
}

const PageKind SETUP_PAGE = {.run = run_setup};
