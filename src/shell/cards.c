#include "shell.h"

#include "../screens/labels.h"

#include "boardwalk/save/replay.h"

void cards_play(Shell *shell) {
    const GameSession *session = &shell->stall->session;
    const bool counts_down = session->game->style->is_timed != NULL &&
                             session->game->style->is_timed(&session->save.run) &&
                             shell->settings.countdown_seconds > 0.0;
    shell_notify(shell, counts_down ? LIFECYCLE_PRESS_PLAY_TIMED : LIFECYCLE_PRESS_PLAY);
}

static void open_modes(Shell *shell) {
    const GameSession *session = &shell->stall->session;
    const Run *run = &session->save.run;
    if (session->game->info->pages.modes != NULL) {
        game_page_open(shell, session->game->info->pages.modes, run->mode);
    } else {
        menus_open(shell, (Page){.kind = run->rules->options != NULL ? &SETUP_PAGE : &MODES_PAGE,
                                 .new_game = new_game_like(run)});
    }
}

static void act_on(Shell *shell, GameRequest request, NewGameRequest new_game) {
    const Game *game = shell->stall->session.game;
    switch (request.intent) {
    case INTENT_NONE:
        break;
    case INTENT_PLAY:
        if (menus_top(shell) != NULL) {
            menus_close(shell);
        }
        cards_play(shell);
        break;
    case INTENT_NEXT_LEVEL:
        loading_begin(shell, LOAD_GAME);
        break;
    case INTENT_UNDO:
        session_undo(&shell->stall->session);
        shell_save(shell);
        cards_play(shell);
        break;
    case INTENT_RETRY:
        restarting_retry(shell);
        break;
    case INTENT_NEW_GAME:
        loading_begin_new_game(shell, new_game);
        break;
    case INTENT_ASK_RESTART:
        restarting_ask(shell);
        break;
    case INTENT_AGAIN:
        restarting_at_once(shell);
        break;
    case INTENT_MODES:
        open_modes(shell);
        break;
    case INTENT_CHOOSE_MODE:
        modes_choose(shell, request.mode);
        break;
    case INTENT_HISTORY:
        game_page_open(shell, game->info->pages.history, request.mode);
        break;
    case INTENT_WATCH:
        shell->load.file = replay_recent_path(&shell->data_folder, game->rules, request.run_id);
        loading_begin(shell, LOAD_REPLAY);
        break;
    case INTENT_SETTINGS:
        menus_open(shell, (Page){.kind = &SETTINGS_PAGE});
        break;
    case INTENT_PIER:
        loading_begin(shell, LOAD_PIER);
        break;
    case INTENT_BACK:
        menus_close(shell);
        break;
    case INTENT_QUIT:
        shell_notify(shell, LIFECYCLE_QUIT);
        break;
    }
}

// The key or button that undoes a move in play also chooses a card's Undo.
static int32_t choice_by_shortcut(const Card *card, UiInput ui_input) {
    for (size_t i = 0; i < card->overlay.choice_count; i++) {
        if (ui_input.undoes && card->intents[i] == INTENT_UNDO) {
            return (int32_t)i;
        }
    }
    return OVERLAY_NO_CHOICE;
}

static Phrase prompt_for(const Shell *shell, const Card *card, int32_t choice) {
    if (shell->lifecycle.interruptions != 0) {
        return (Phrase){0};
    }
    if (shell->guard.is_up) {
        return phrase("%s", input_guard_advice(&shell->guard));
    }
    return phrase("%s %s", label_press(input_last_device(shell->input)),
                  label_purpose(&shell->stall->session, card, choice));
}

void cards_offer(Shell *shell, Ui *ui, Card *card, NewGameRequest new_game) {
    card->overlay.prompt = prompt_for(shell, card, ui->focus);
    const int32_t pressed = overlay_run(ui, &card->overlay);
    const int32_t choice =
        pressed != OVERLAY_NO_CHOICE ? pressed : choice_by_shortcut(card, ui->input);
    if (choice != OVERLAY_NO_CHOICE) {
        act_on(shell, (GameRequest){.intent = card->intents[choice], .mode = card->mode}, new_game);
    }
}

void cards_grant(Shell *shell, GameRequest request) {
    if (request.intent != INTENT_NONE) {
        act_on(shell, request, restarting_order(shell));
    }
}

static void show_progress(const Shell *shell, Ui *ui) {
    const char *elsewhere = shell->load.kind == LOAD_REPLAY ? "Replay" : "The Pier";
    const Overlay overlay = {
        .kicker = phrase("BOARDWALK"),
        .title = phrase("%s",
                        shell->stall != NULL ? shell->stall->session.game->info->title : elsewhere),
        .shows_progress = true,
        .progress = 0.0F,
        .prompt = phrase("%s", shell->lifecycle.interruptions == 0 ? "Please wait" : ""),
    };
    overlay_run(ui, &overlay);
}

static const char *label_or(const char *label, const char *usual) {
    return label != NULL ? label : usual;
}

void cards_run(Shell *shell, Ui *ui) {
    if (shell->lifecycle.phase == PHASE_LOADING) {
        show_progress(shell, ui);
        return;
    }

    const GameSession *session = &shell->stall->session;
    const ViewContext context = session_view_context(session, input_last_device(shell->input));
    if (run_stage(context.run) == RUN_OVER && session->game->info->pages.results != NULL) {
        game_page_run(shell, ui, session->game->info->pages.results, &(int32_t){context.run->mode});
        return;
    }
    Card card = {0};
    if (run_stage(context.run) == RUN_LIVE) {
        card.overlay.title = phrase("Paused");
        card_add_choice(&card, "Continue", INTENT_PLAY);
        card_add_choice(&card, label_or(session->game->info->restart_label, "Restart"),
                        session->game->style->restarts_at_once ? INTENT_AGAIN : INTENT_ASK_RESTART);
    }
    session->game->view->describe(session->view, &context, &card);
    if (card.shows_controls) {
        label_controls(session->game, &shell->settings, context.device, card.overlay.footnote,
                       sizeof card.overlay.footnote);
    }
    card_add_choice(&card, label_or(session->game->info->modes_label, "Modes"), INTENT_MODES);
    card.overlay.second_row = card.overlay.choice_count;
    card_add_choice(&card, "Settings", INTENT_SETTINGS);
    card_add_choice(&card, "Back to the pier", INTENT_PIER);
    card_add_choice(&card, "Quit", INTENT_QUIT);
    cards_offer(shell, ui, &card, restarting_order(shell));
}

void cards_go_back(Shell *shell, UiInput ui_input) {
    if (run_stage(&shell->stall->session.save.run) == RUN_LIVE) {
        cards_play(shell);
    } else if (ui_input.kind == UI_INPUT_BACK) {
        loading_begin(shell, LOAD_PIER);
    }
}
