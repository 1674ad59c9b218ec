#include "shell.h"

#include "labels.h"

#include "boardwalk/save/replay.h"

void cards_play(Shell *shell) {
    const Booth *booth = &shell->stall->booth;
    const bool counts_down = booth->game->is_timed != NULL &&
                             booth->game->is_timed(&booth->slot.run) &&
                             shell->settings.countdown_seconds > 0.0;
    shell_notify(shell, counts_down ? LIFECYCLE_PRESS_PLAY_TIMED : LIFECYCLE_PRESS_PLAY);
}

static void open_modes(Shell *shell) {
    const Booth *booth = &shell->stall->booth;
    const Run *run = &booth->slot.run;
    if (booth->game->pages.modes != NULL) {
        game_page_open(shell, booth->game->pages.modes, run->mode);
    } else {
        menus_open(shell, (Page){.kind = run->rules->picks != NULL ? &SETUP_PAGE : &MODES_PAGE,
                                 .order = order_like(run)});
    }
}

static void act_on(Shell *shell, Wish wish, Order new_game) {
    const Game *game = shell->stall->booth.game;
    switch (wish.intent) {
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
        booth_undo(&shell->stall->booth);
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
        modes_choose(shell, wish.mode);
        break;
    case INTENT_HISTORY:
        game_page_open(shell, game->pages.history, wish.mode);
        break;
    case INTENT_WATCH:
        shell->load.file = replay_recent_path(&shell->data_folder, game->rules, wish.run_id);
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
static int32_t choice_by_shortcut(const Card *card, Gesture gesture) {
    for (size_t i = 0; i < card->overlay.choice_count; i++) {
        if (gesture.undoes && card->intents[i] == INTENT_UNDO) {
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
        return phrase("%s", guard_advice(&shell->guard));
    }
    return phrase("%s %s", label_press(input_last_device(shell->input)),
                  label_purpose(&shell->stall->booth, card, choice));
}

void cards_offer(Shell *shell, Ui *ui, Card *card, Order new_game) {
    card->overlay.prompt = prompt_for(shell, card, ui->focus);
    const int32_t pressed = overlay_run(ui, &card->overlay);
    const int32_t choice =
        pressed != OVERLAY_NO_CHOICE ? pressed : choice_by_shortcut(card, ui->gesture);
    if (choice != OVERLAY_NO_CHOICE) {
        act_on(shell, (Wish){.intent = card->intents[choice], .mode = card->mode}, new_game);
    }
}

void cards_grant(Shell *shell, Wish wish) {
    if (wish.made) {
        act_on(shell, wish, restarting_order(shell));
    }
}

static void show_progress(const Shell *shell, Ui *ui) {
    const char *elsewhere = shell->load.kind == LOAD_REPLAY ? "Replay" : "The Pier";
    const Overlay overlay = {
        .kicker = phrase("BOARDWALK"),
        .title = phrase("%s", shell->stall != NULL ? shell->stall->booth.game->title : elsewhere),
        .shows_progress = true,
        .progress = job_progress(&shell->load.job),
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

    const Booth *booth = &shell->stall->booth;
    const Situation situation = booth_situation(booth, input_last_device(shell->input));
    if (run_stage(situation.run) == RUN_OVER && booth->game->pages.results != NULL) {
        game_page_run(shell, ui, booth->game->pages.results, &(int32_t){situation.run->mode});
        return;
    }
    Card card = {0};
    if (run_stage(situation.run) == RUN_LIVE) {
        card.overlay.title = phrase("Paused");
        card_offer(&card, "Continue", INTENT_PLAY);
        card_offer(&card, label_or(booth->game->restart_label, "Restart"),
                   booth->game->restarts_at_once ? INTENT_AGAIN : INTENT_ASK_RESTART);
    }
    booth->game->describe(booth->view, &situation, &card);
    if (card.shows_controls) {
        label_controls(booth->game, &shell->settings, situation.device, card.overlay.footnote,
                       sizeof card.overlay.footnote);
    }
    card_offer(&card, label_or(booth->game->modes_label, "Modes"), INTENT_MODES);
    card.overlay.second_row = card.overlay.choice_count;
    card_offer(&card, "Settings", INTENT_SETTINGS);
    card_offer(&card, "Back to the pier", INTENT_PIER);
    card_offer(&card, "Quit", INTENT_QUIT);
    cards_offer(shell, ui, &card, restarting_order(shell));
}

void cards_go_back(Shell *shell, Gesture gesture) {
    if (run_stage(&shell->stall->booth.slot.run) == RUN_LIVE) {
        cards_play(shell);
    } else if (gesture.kind == GESTURE_BACK) {
        loading_begin(shell, LOAD_PIER);
    }
}
