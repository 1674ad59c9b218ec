// Choosing what to play next, and what is asked before a game in progress is thrown away.

#include "../labels.h"
#include "../shell.h"

#include "boardwalk/hud/sheet.h"
#include "boardwalk/hud/widgets.h"

#include <inttypes.h>
#include <string.h>

static bool mode_row(Ui *ui, const Booth *booth, int32_t mode) {
    const Slot *slot = &booth->slot;
    const ModeText text = booth->game->describe_mode(&slot->run, &slot->board, mode);
    const Records *records = scoreboard_of_mode(&slot->board, &slot->run, mode);
    const Phrase best = phrase("Best %s", phrase_grouped(records->entries[0].score).text);
    const bool is_current = mode == slot->run.mode;
    const ListMark open_mark = is_current ? LIST_CURRENT : LIST_LEADS_ON;
    if (is_current) {
        ui_start_here(ui);
    }
    return widget_list_row(
        ui, (ListRow){
                .title = text.name.text,
                .detail = text.blurb.text,
                .value = records->count > 0 ? best.text : NULL,
                .value_detail = is_current && run_in_progress(&slot->run) ? "In progress" : NULL,
                .mark = text.locked ? LIST_LOCKED : open_mark,
            });
}

void modes_place_order(Shell *shell, Order order) {
    const Booth *booth = &shell->stall->booth;
    const Run *run = &booth->slot.run;
    if (order.has_seed && order_is_met(&order, run) && run_stage(run) != RUN_OVER) {
        menus_close(shell);
    } else if (booth_has_stakes(booth)) {
        menus_open(shell, (Page){.kind = &REPLACE_PAGE, .order = order});
    } else {
        loading_begin_new_game(shell, order);
    }
}

void modes_choose(Shell *shell, int32_t mode) {
    const Run *run = &shell->stall->booth.slot.run;
    Order order = loading_usual_order(shell);
    order.deal.mode = mode;
    if (rules_is_own_mode(run->rules, mode)) {
        files_page_open(shell, order);
    } else if (mode == run->mode && run_stage(run) != RUN_OVER) {
        menus_clear(shell);
        shell_notify(shell, LIFECYCLE_MENU_CLOSED);
    } else {
        modes_place_order(shell, order);
    }
}

static void run_modes(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const Booth *booth = &shell->stall->booth;
    const int32_t count = text_list_count(booth->game->rules->mode_ids);
    const Sheet sheet =
        sheet_begin_short(ui, "Modes", (float)count * WIDGET_TALL_ROW_HEIGHT, false);
    int32_t chosen = -1;
    for (int32_t mode = 0; mode < count; mode++) {
        chosen = mode_row(ui, booth, mode) ? mode : chosen;
    }
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (chosen >= 0) {
        modes_choose(shell, chosen);
    }
}

static Phrase name_newcomer(const Shell *shell, const Order *order) {
    const Booth *booth = &shell->stall->booth;
    const Slot *slot = &booth->slot;
    const OwnFile *file = &shell->load.offered.run.own;
    if (order->offered && file->hash != slot->run.own.hash) {
        return phrase("%s“%s”", strcmp(file->name, slot->run.own.name) == 0 ? "the changed " : "",
                      file->name);
    }
    const int32_t mode = order->deal.mode;
    if (slot->run.rules->picks != NULL) {
        return order->has_seed ? phrase("game %.32s", deal_to_id(slot->run.rules, order->deal).text)
                               : phrase("a new game");
    }
    if (mode == slot->run.mode) {
        return phrase("game number %" PRIu64, order->deal.seed);
    }
    return phrase("“%s”", booth->game->describe_mode(&slot->run, &slot->board, mode).name.text);
}

static void run_replace(Shell *shell, Page *page) {
    const Phrase newcomer = name_newcomer(shell, &page->order);
    Card card = {.overlay.title = phrase("A Game Is Waiting")};
    text_format(card.overlay.body, sizeof card.overlay.body,
                "Starting %s will end the game that you have in progress.\n%s", newcomer.text,
                label_stakes(&shell->stall->booth.slot.run));
    card_offer(&card, "Keep mine", INTENT_BACK);
    card_offer(&card, "New game", INTENT_NEW_GAME);
    cards_offer(shell, &page->ui, &card, page->order);
}

static void run_restart(Shell *shell, Page *page) {
    const Booth *booth = &shell->stall->booth;
    const Run *run = &booth->slot.run;
    const bool is_live = run_stage(run) == RUN_LIVE;
    const bool is_puzzle = booth->game->tabletop != NULL;
    Card card = {.overlay.title = phrase("%s", is_puzzle ? "Start Again?" : "Restart?")};
    text_format(card.overlay.body, sizeof card.overlay.body,
                "A new game ends the one in progress.\n%s", label_stakes(run));
    card_offer(&card, is_live ? "Keep playing" : "Back", is_live ? INTENT_PLAY : INTENT_BACK);
    if (!is_puzzle && is_live && restarting_can_retry(booth)) {
        text_append(card.overlay.body, sizeof card.overlay.body,
                    "\nPlaying this level again counts as a retry.");
        card_offer(&card, "This level", INTENT_RETRY);
    }
    card_offer(&card, "New game", INTENT_NEW_GAME);
    if (is_puzzle) {
        text_append(card.overlay.body, sizeof card.overlay.body,
                    "\nPlaying this board again takes back every move.");
        card_offer(&card, "This board", INTENT_RETRY);
    }
    cards_offer(shell, &page->ui, &card, page->order);
}

const PageKind MODES_PAGE = {.run = run_modes};
const PageKind REPLACE_PAGE = {.run = run_replace};
const PageKind RESTART_PAGE = {.run = run_restart};
