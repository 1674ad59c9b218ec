#include "card.h"

#include "boardwalk/screens/game_requests.h"
#include "boardwalk/screens/labels.h"
#include "boardwalk/screens/pages.h"

static Phrase prompt_for(const PageContext *context, const Card *card, int32_t choice) {
    if (context->is_interrupted) {
        return (Phrase){0};
    }
    return context->guard_advice != NULL ? phrase("%s", context->guard_advice)
                                         : phrase("%s %s", label_press(context->device),
                                                  label_purpose(context->session, card, choice));
}

Request card_run(Ui *ui, const PageContext *context, Card *card, NewGameRequest new_game) {
    card->overlay.prompt = prompt_for(context, card, ui->focus);
    const int32_t pressed = overlay_run(ui, &card->overlay);
    GameRequest choice = {.mode = card->mode};
    for (size_t i = 0; i < card->overlay.choice_count; i++) {
        // The key or button that undoes a move in play also chooses a card's Undo.
        const bool undoes = ui->input.undoes && card->intents[i] == INTENT_UNDO;
        if (pressed == OVERLAY_NO_CHOICE ? undoes : pressed == (int32_t)i) {
            choice.intent = card->intents[i];
        }
    }
    return request_for_choice(context, choice, new_game);
}

static Request run_game_page(Ui *ui, Page *page, const PageContext *context) {
    const ViewContext view_context = session_view_context(context->session, context->device);
    // A player with the mouse has the other hand on the keyboard.
    const Device keys = context->device == DEVICE_MOUSE ? DEVICE_KEYBOARD : context->device;
    const GameRequest choice = page->game_page(&(GamePageContext){
        .ui = ui,
        .context = &view_context,
        .mode = &page->choice,
        .restart_key = label_shortcut(ACTION_RETRY, context->settings, keys),
        .advice = phrase("%s", context->guard_advice != NULL ? context->guard_advice : ""),
    });
    return request_for_choice(context, choice, restart_new_game(context->session));
}

static const char *label_or(const char *label, const char *usual) {
    return label != NULL ? label : usual;
}

static Request run_card(Ui *ui, Page *page, const PageContext *context) {
    const GameSession *session = context->session;
    const GameInfo *info = session->game->info;
    const Run *run = &session->save.run;
    if (run_stage(run) == RUN_OVER && info->pages.results != NULL) {
        page->game_page = info->pages.results;
        page->choice = run->mode;
        return run_game_page(ui, page, context);
    }
    Card card = {0};
    if (run_stage(run) == RUN_LIVE) {
        card.overlay.title = phrase("Paused");
        card_add_choice(&card, "Continue", INTENT_PLAY);
        card_add_choice(&card, label_or(info->restart_label, "Restart"),
                        session->game->style->restarts_at_once ? INTENT_AGAIN : INTENT_ASK_RESTART);
    }
    session_describe(session, context->device, &card);
    if (card.shows_controls) {
        label_controls(session->game, context->settings, context->device, card.overlay.footnote,
                       sizeof card.overlay.footnote);
    }
    card_add_choice(&card, label_or(info->modes_label, "Modes"), INTENT_MODES);
    card.overlay.second_row = card.overlay.choice_count;
    card_add_choice(&card, "Settings", INTENT_SETTINGS);
    card_add_choice(&card, "Back to the pier", INTENT_PIER);
    card_add_choice(&card, "Quit", INTENT_QUIT);
    return card_run(ui, context, &card, restart_new_game(session));
}

// Back or Pause continues a paused game. From any other card, Back leads to the pier.
static Request go_back(const PageContext *context, UiInputKind input) {
    if (run_stage(&context->session->save.run) == RUN_LIVE) {
        return (Request){.kind = REQUEST_PLAY};
    }
    return input == UI_INPUT_BACK ? request_load((LoadRequest){.kind = LOAD_PIER}) : (Request){0};
}

const PageKind CARD_PAGE = {.run = run_card, .back = go_back};
const PageKind GAME_PAGE = {.run = run_game_page};
