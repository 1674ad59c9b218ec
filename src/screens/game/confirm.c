// The questions that are asked before a game in progress is thrown away.

#include "card.h"

#include "boardwalk/screens/labels.h"
#include "boardwalk/screens/pages.h"

#include <inttypes.h>
#include <string.h>

static Phrase name_new_game(const PageContext *context, const NewGameRequest *new_game) {
    const GameSession *session = context->session;
    const SaveGame *save = &session->save;
    const CustomFile *file = &context->sessions->pending.run.custom;
    if (new_game->uses_pending && file->hash != save->run.custom.hash) {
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

static Request run_replace(Ui *ui, Page *page, const PageContext *context) {
    const Phrase name = name_new_game(context, &page->new_game);
    Card card = {.overlay.title = phrase("A Game Is Waiting")};
    text_format(card.overlay.body, sizeof card.overlay.body,
                "Starting %s will end the game that you have in progress.\n%s", name.text,
                label_stakes(&context->session->save.run));
    card_add_choice(&card, "Keep mine", INTENT_BACK);
    card_add_choice(&card, "New game", INTENT_NEW_GAME);
    return card_run(ui, context, &card, page->new_game);
}

static Request run_restart(Ui *ui, Page *page, const PageContext *context) {
    const GameSession *session = context->session;
    const Run *run = &session->save.run;
    const bool is_live = run_stage(run) == RUN_LIVE;
    const bool is_puzzle = session_is_puzzle(session);
    Card card = {.overlay.title = phrase("%s", is_puzzle ? "Start Again?" : "Restart?")};
    text_format(card.overlay.body, sizeof card.overlay.body,
                "A new game ends the one in progress.\n%s", label_stakes(run));
    card_add_choice(&card, is_live ? "Keep playing" : "Back", is_live ? INTENT_PLAY : INTENT_BACK);
    if (!is_puzzle && is_live && session_can_retry(session)) {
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
    return card_run(ui, context, &card, page->new_game);
}

const PageKind REPLACE_PAGE = {.run = run_replace};
const PageKind RESTART_PAGE = {.run = run_restart};
