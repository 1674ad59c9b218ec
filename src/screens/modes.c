// Choosing what to play next, and what is asked before a game in progress is thrown away.

#include "../shell/shell.h"
#include "labels.h"

#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <inttypes.h>
#include <string.h>

static bool mode_row(Ui *ui, const GameSession *session, int32_t mode) {
    const SaveGame *save = &session->save;
    const ModeText text = session->game->info->describe_mode(&save->run, &save->board, mode);
    const Records *records = scoreboard_of_mode(&save->board, &save->run, mode);
    const Phrase best = phrase("Best %s", phrase_grouped(records->entries[0].score).text);
    const bool is_current = mode == save->run.mode;
    const ListMark open_mark = is_current ? LIST_CURRENT : LIST_LEADS_ON;
    if (is_current) {
        ui_start_here(ui);
    }
    return widget_list_row(
        ui, (ListRow){
                .title = text.name.text,
                .detail = text.blurb.text,
                .value = records->count > 0 ? best.text : NULL,
                .value_detail = is_current && run_in_progress(&save->run) ? "In progress" : NULL,
                .mark = text.locked ? LIST_LOCKED : open_mark,
            });
}

void modes_place_order(Shell *shell, NewGameRequest new_game) {
    const GameSession *session = &shell->stall->session;
    const Run *run = &session->save.run;
    if (new_game.has_seed && new_game_matches(&new_game, run) && run_stage(run) != RUN_OVER) {
        menus_close(shell);
    } else if (session_has_progress(session)) {
        menus_open(shell, (Page){.kind = &REPLACE_PAGE, .new_game = new_game});
    } else {
        loading_begin_new_game(shell, new_game);
    }
}

void modes_choose(Shell *shell, int32_t mode) {
    const Run *run = &shell->stall->session.save.run;
    NewGameRequest new_game = loading_usual_order(shell);
    new_game.setup.mode = mode;
    if (rules_is_custom_mode(run->rules, mode)) {
        files_page_open(shell, new_game);
    } else if (mode == run->mode && run_stage(run) != RUN_OVER) {
        menus_clear(shell);
        shell_notify(shell, LIFECYCLE_MENU_CLOSED);
    } else {
        modes_place_order(shell, new_game);
    }
}

static void run_modes(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const GameSession *session = &shell->stall->session;
    const int32_t count = text_list_count(session->game->rules->mode_ids);
    const Sheet sheet =
        sheet_begin_short(ui, "Modes", (float)count * WIDGET_TALL_ROW_HEIGHT, false);
    int32_t chosen = -1;
    for (int32_t mode = 0; mode < count; mode++) {
        chosen = mode_row(ui, session, mode) ? mode : chosen;
    }
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (chosen >= 0) {
        modes_choose(shell, chosen);
    }
}

static Phrase name_newcomer(const Shell *shell, const NewGameRequest *new_game) {
    const GameSession *session = &shell->stall->session;
    const SaveGame *save = &session->save;
    const CustomFile *file = &shell->load.offered.run.custom;
    if (new_game->offered && file->hash != save->run.custom.hash) {
        return phrase("%s“%s”",
                      strcmp(file->name, save->run.custom.name) == 0 ? "the changed " : "",
                      file->name);
    }
    const int32_t mode = new_game->setup.mode;
    if (save->run.rules->options != NULL) {
        return new_game->has_seed
                   ? phrase("game %.32s", game_setup_to_id(save->run.rules, new_game->setup).text)
                   : phrase("a new game");
    }
    if (mode == save->run.mode) {
        return phrase("game number %" PRIu64, new_game->setup.seed);
    }
    return phrase("“%s”",
                  session->game->info->describe_mode(&save->run, &save->board, mode).name.text);
}

static void run_replace(Shell *shell, Page *page) {
    const Phrase newcomer = name_newcomer(shell, &page->new_game);
    Card card = {.overlay.title = phrase("A Game Is Waiting")};
    text_format(card.overlay.body, sizeof card.overlay.body,
                "Starting %s will end the game that you have in progress.\n%s", newcomer.text,
                label_stakes(&shell->stall->session.save.run));
    card_add_choice(&card, "Keep mine", INTENT_BACK);
    card_add_choice(&card, "New game", INTENT_NEW_GAME);
    cards_offer(shell, &page->ui, &card, page->new_game);
}

static void run_restart(Shell *shell, Page *page) {
    const GameSession *session = &shell->stall->session;
    const Run *run = &session->save.run;
    const bool is_live = run_stage(run) == RUN_LIVE;
    const bool is_puzzle = session->game->style->puzzle != NULL;
    Card card = {.overlay.title = phrase("%s", is_puzzle ? "Start Again?" : "Restart?")};
    text_format(card.overlay.body, sizeof card.overlay.body,
                "A new game ends the one in progress.\n%s", label_stakes(run));
    card_add_choice(&card, is_live ? "Keep playing" : "Back", is_live ? INTENT_PLAY : INTENT_BACK);
    if (!is_puzzle && is_live && restarting_can_retry(session)) {
        text_append(card.overlay.body, sizeof card.overlay.body,
                    "\nPlaying this level again counts as a retry.");
        card_add_choice(&card, "This level", INTENT_RETRY);
    }
    card_add_choice(&card, "New game", INTENT_NEW_GAME);
    if (is_puzzle) {
        text_append(card.overlay.body, sizeof card.overlay.body,
                    "\nPlaying this board again takes back every move.");
        card_add_choice(&card, "This board", INTENT_RETRY);
    }
    cards_offer(shell, &page->ui, &card, page->new_game);
}

const PageKind MODES_PAGE = {.run = run_modes};
const PageKind REPLACE_PAGE = {.run = run_replace};
const PageKind RESTART_PAGE = {.run = run_restart};
