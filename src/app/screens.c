#include "shell.h"

#include <inttypes.h>

static Phrase prompt(const Shell *shell, const Card *card) {
    static const char *const PRESSES[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = "Press Enter",
        [DEVICE_MOUSE] = "Click",
        [DEVICE_PAD] = "Press A",
        [DEVICE_TOUCH] = "Tap",
    };
    static const char *const PURPOSES[] = {
        [INTENT_PLAY] = "to continue",
        [INTENT_NEXT_LEVEL] = "to continue",
        [INTENT_RETRY] = "to play this level again",
        [INTENT_NEW_GAME] = "for a new game",
        [INTENT_ASK_RESTART] = "to restart",
        [INTENT_BACK] = "to go on with your game",
        [INTENT_QUIT] = "to save and quit",
    };
    if (shell->lifecycle.interruptions != 0) {
        return (Phrase){0};
    }
    if (shell->lifecycle.phase == PHASE_LOADING) {
        return phrase("Please wait");
    }
    return phrase("%s %s", PRESSES[input_last_device(shell->input)],
                  PURPOSES[card->intents[shell->overlay.focus]]);
}

static void describe_question(const Shell *shell, Card *card) {
    Overlay *overlay = &card->overlay;
    if (shell->question == QUESTION_REPLACE_RUN) {
        overlay->title = phrase("A Game Is Waiting");
        text_format(overlay->body, sizeof overlay->body,
                    "Starting game number %" PRIu64 " will end the one that you have in progress.",
                    shell->options.seed);
        card_offer(card, "Keep mine", INTENT_BACK);
    } else {
        overlay->title = phrase("Restart?");
        text_format(overlay->body, sizeof overlay->body, "A new game ends the one in progress.");
        card_offer(card, "Back", INTENT_BACK);
        if (run_stage(&shell->booth.slot.run) == RUN_LIVE) {
            text_append(overlay->body, sizeof overlay->body,
                        "\nPlaying this level again counts as a retry.");
            card_offer(card, "This level", INTENT_RETRY);
        }
    }
    card_offer(card, "New game", INTENT_NEW_GAME);
}

static void describe_run(const Shell *shell, Card *card) {
    const Booth *booth = &shell->booth;
    const Situation situation = booth_situation(booth, input_last_device(shell->input));
    if (run_stage(situation.run) == RUN_LIVE) {
        card->overlay.title = phrase("Paused");
        card_offer(card, "Continue", INTENT_PLAY);
        card_offer(card, "Restart", INTENT_ASK_RESTART);
        card_offer(card, "Quit", INTENT_QUIT);
    }
    booth->game->describe(booth->view, &situation, card);
}

Card screens_card(const Shell *shell) {
    Card card = {0};
    if (shell->lifecycle.phase == PHASE_LOADING) {
        card.overlay.kicker = phrase("BOARDWALK");
        card.overlay.title = phrase("%s", shell->options.game->title);
        card.overlay.shows_progress = true;
        card.overlay.progress = job_progress(&shell->load.job);
    } else if (shell->lifecycle.phase == PHASE_MENU) {
        describe_question(shell, &card);
    } else {
        describe_run(shell, &card);
    }
    card.overlay.prompt = prompt(shell, &card);
    return card;
}

static void load(Shell *shell, LoadKind kind) {
    shell->load.kind = kind;
    shell_notify(shell, LIFECYCLE_PRESS_LOAD);
}

static void act_on(Shell *shell, Intent intent) {
    Booth *booth = &shell->booth;
    switch (intent) {
    case INTENT_PLAY:
        shell_notify(shell, booth->game->is_timed(&booth->slot.run) ? LIFECYCLE_PRESS_PLAY_TIMED
                                                                    : LIFECYCLE_PRESS_PLAY);
        break;
    case INTENT_NEXT_LEVEL:
        load(shell, LOAD_LEVEL);
        break;
    case INTENT_RETRY:
        booth_retry(booth);
        load(shell, LOAD_LEVEL);
        break;
    case INTENT_NEW_GAME:
        booth_file_result(booth);
        load(shell, LOAD_NEW_GAME);
        break;
    case INTENT_ASK_RESTART:
        shell->question = QUESTION_RESTART;
        shell_notify(shell, LIFECYCLE_MENU_OPENED);
        break;
    case INTENT_BACK:
        shell_notify(shell, LIFECYCLE_MENU_CLOSED);
        break;
    case INTENT_QUIT:
        shell_notify(shell, LIFECYCLE_QUIT);
        break;
    }
}

// The button that paused the game continues it, and the one that goes back closes a question.
static void go_back(Shell *shell) {
    if (shell->lifecycle.phase == PHASE_MENU) {
        act_on(shell, INTENT_BACK);
    } else if (run_stage(&shell->booth.slot.run) == RUN_LIVE) {
        act_on(shell, INTENT_PLAY);
    }
}

void screens_handle(Shell *shell, Gesture gesture) {
    const Phase phase = shell->lifecycle.phase;
    if ((phase != PHASE_WAITING && phase != PHASE_MENU) ||
        clock_now() < shell->overlay_deaf_until) {
        return;
    }
    if (gesture.kind == GESTURE_BACK || gesture.kind == GESTURE_PAUSE) {
        go_back(shell);
        return;
    }
    const Card card = screens_card(shell);
    const OverlayState before = shell->overlay;
    const int32_t choice =
        overlay_handle(&shell->overlay, &card.overlay, &shell->display.canvas, gesture);
    shell->needs_paint |=
        before.focus != shell->overlay.focus || before.pressing != shell->overlay.pressing;
    if (choice != OVERLAY_NO_CHOICE) {
        act_on(shell, card.intents[choice]);
    }
}
