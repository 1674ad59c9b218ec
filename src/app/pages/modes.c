// Choosing what to play next, and what is asked before a game in progress is thrown away.

#include "../shell.h"

#include "boardwalk/hud/sheet.h"
#include "boardwalk/hud/widgets.h"

#include <inttypes.h>
#include <string.h>

static bool mode_row(Ui *ui, const Booth *booth, int32_t mode) {
    const Slot *slot = &booth->slot;
    const ModeText text = booth->game->describe_mode(&slot->run, &slot->board, mode);
    const Records *records = &slot->board.tables[mode];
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

static void choose(Shell *shell, int32_t mode) {
    const Run *run = &shell->stall->booth.slot.run;
    if (mode != 0 && mode == run->rules->own_mode) {
        files_page_open(shell);
    } else if (mode == run->mode && run_stage(run) != RUN_OVER) {
        menus_close(shell);
    } else if (run_in_progress(run)) {
        menus_open(shell, (Page){.kind = &REPLACE_PAGE, .choice = mode});
    } else {
        loading_begin_new_game(shell, mode);
    }
}

static void run_modes(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const Booth *booth = &shell->stall->booth;
    const Sheet sheet = sheet_begin(ui, "Modes");
    int32_t chosen = -1;
    sheet_scroll(ui, &sheet, false);
    for (int32_t mode = 0; booth->game->rules->mode_ids[mode] != NULL; mode++) {
        chosen = mode_row(ui, booth, mode) ? mode : chosen;
    }
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (chosen >= 0) {
        choose(shell, chosen);
    }
}

static Phrase name_newcomer(const Shell *shell, int32_t mode) {
    const Booth *booth = &shell->stall->booth;
    const Slot *slot = &booth->slot;
    const OwnFile *file = &shell->load.offered.own;
    if (mode == MODE_OFFERED && file->hash != slot->run.own.hash) {
        return phrase("%s“%s”", strcmp(file->name, slot->run.own.name) == 0 ? "the changed " : "",
                      file->name);
    }
    if (mode == MODE_OFFERED || mode == slot->run.mode) {
        return phrase("game number %" PRIu64, shell->options.seed);
    }
    return phrase("“%s”", booth->game->describe_mode(&slot->run, &slot->board, mode).name.text);
}

static void run_replace(Shell *shell, Page *page) {
    const Phrase newcomer = name_newcomer(shell, page->choice);
    Card card = {.overlay.title = phrase("A Game Is Waiting")};
    text_format(
        card.overlay.body, sizeof card.overlay.body,
        "Starting %s will end the game that you have in progress. Its score so far still counts.",
        newcomer.text);
    card_offer(&card, "Keep mine", INTENT_BACK);
    card_offer(&card, "New game", INTENT_NEW_GAME);
    cards_offer(shell, &page->ui, &card, page->choice);
}

static void run_restart(Shell *shell, Page *page) {
    const Booth *booth = &shell->stall->booth;
    const Run *run = &booth->slot.run;
    Card card = {
        .overlay = {.title = phrase("Restart?"), .body = "A new game ends the one in progress."}};
    card_offer(&card, "Back", INTENT_BACK);
    if (run_stage(run) == RUN_LIVE && booth->game->can_retry(run)) {
        text_append(card.overlay.body, sizeof card.overlay.body,
                    "\nPlaying this level again counts as a retry.");
        card_offer(&card, "This level", INTENT_RETRY);
    }
    card_offer(&card, "New game", INTENT_NEW_GAME);
    cards_offer(shell, &page->ui, &card, run->mode);
}

const PageKind MODES_PAGE = {.run = run_modes};
const PageKind REPLACE_PAGE = {.run = run_replace};
const PageKind RESTART_PAGE = {.run = run_restart};
