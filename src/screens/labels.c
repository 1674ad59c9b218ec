#include "boardwalk/screens/labels.h"

#include "boardwalk/platform/event.h"
#include "boardwalk/settings/button_names.h"

enum {
    DIRECTIONS = 4,
};

const Control PAUSE_CONTROL = {
    TR_NOOP("Pause"), ACTION_PAUSE, 1, {[DEVICE_TOUCH] = TR_NOOP("Tap the pause button")}};

Phrase label_shortcut(Action action, const Settings *settings, Device device) {
    static const char *const SHORT_NAMES[PAD_BUTTON_COUNT] = {
        [PAD_LEFT_SHOULDER] = "LB",
        [PAD_RIGHT_SHOULDER] = "RB",
        [PAD_LEFT_TRIGGER] = "LT",
        [PAD_RIGHT_TRIGGER] = "RT",
    };
    if (device != DEVICE_KEYBOARD && device != DEVICE_PAD) {
        return (Phrase){0};
    }
    if (device == DEVICE_KEYBOARD && action == ACTION_PAUSE) {
        return tr_phrase("Esc");
    }
    const uint32_t code = binding_first(&settings->bindings[device][action]);
    if (device == DEVICE_PAD && SHORT_NAMES[code] != NULL) {
        return phrase("%s", SHORT_NAMES[code]);
    }
    return code != 0 ? button_label(device, code) : (Phrase){0};
}

Phrase label_prompt(Device device, const char *purpose) {
    static const char *const PROMPTS[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = TR_NOOP_IN("prompt", "Enter: {action}"),
        [DEVICE_MOUSE] = TR_NOOP_IN("prompt", "Click: {action}"),
        [DEVICE_PAD] = TR_NOOP_IN("prompt", "A button: {action}"),
        [DEVICE_TOUCH] = TR_NOOP_IN("prompt", "Tap: {action}"),
    };
    return tr_format(PROMPTS[device], arg_message(purpose));
}

const char *label_purpose(const GameSession *session, const Card *card, int32_t choice) {
    static const char *const PURPOSES[] = {
        [INTENT_PLAY] = TR_NOOP_IN("what a press does", "continue"),
        [INTENT_NEXT_LEVEL] = TR_NOOP_IN("what a press does", "continue"),
        [INTENT_UNDO] = TR_NOOP_IN("what a press does", "take back the last move"),
        [INTENT_RETRY] = TR_NOOP_IN("what a press does", "play this level again"),
        [INTENT_NEW_GAME] = TR_NOOP_IN("what a press does", "start a new game"),
        [INTENT_ASK_RESTART] = TR_NOOP_IN("what a press does", "start again"),
        [INTENT_AGAIN] = TR_NOOP_IN("what a press does", "start again"),
        [INTENT_MODES] = TR_NOOP_IN("what a press does", "see other ways to play"),
        [INTENT_CHOOSE_MODE] = TR_NOOP_IN("what a press does", "play this instead"),
        [INTENT_CROP] = TR_NOOP_IN("what a press does", "choose the square of your photo"),
        [INTENT_START] = TR_NOOP_IN("what a press does", "go to the next stage"),
        [INTENT_VARY] = TR_NOOP_IN("what a press does", "play that variant of this drill"),
        [INTENT_VARIANTS] = TR_NOOP_IN("what a press does",
                                       "choose any length, the adaptive mode, or a copy to change"),
        [INTENT_ROUTINES] = TR_NOOP_IN("what a press does", "see playlists of drills"),
        [INTENT_MAP] = TR_NOOP_IN("what a press does", "choose a stage"),
        [INTENT_ENDING] = TR_NOOP_IN("what a press does", "see the ending"),
        [INTENT_HISTORY] = TR_NOOP_IN("what a press does", "see your progress"),
        [INTENT_WATCH] = TR_NOOP_IN("what a press does", "watch"),
        [INTENT_RACE] = TR_NOOP_IN("what a press does", "race your best"),
        [INTENT_STOP_RACING] = TR_NOOP_IN("what a press does", "play without the ghost"),
        [INTENT_RECORDS] = TR_NOOP_IN("what a press does", "see the records"),
        [INTENT_COPY_RESULT] = TR_NOOP_IN("what a press does", "copy the result, for a friend"),
        [INTENT_CALENDAR] = TR_NOOP_IN("what a press does", "see the other daily challenges"),
        [INTENT_PARTY] = TR_NOOP_IN("what a press does", "change who plays, and what"),
        [INTENT_NEXT_TURN] = TR_NOOP_IN("what a press does", "begin the next turn"),
        [INTENT_SETTINGS] = TR_NOOP_IN("what a press does", "open the settings"),
        [INTENT_PIER] = TR_NOOP_IN("what a press does", "leave. Your game will wait"),
        [INTENT_BACK] = TR_NOOP_IN("what a press does", "go back"),
        [INTENT_COPY_LINK] = TR_NOOP_IN("what a press does", "copy a link to this challenge"),
        [INTENT_QUIT] = TR_NOOP_IN("what a press does", "save and quit"),
    };
    const Run *run = &session->save.run;
    const Intent intent = card->intents[choice];
    if (intent == INTENT_RETRY && session_is_puzzle(session)) {
        return TR_NOOP_IN("what a press does", "play this board again");
    }
    if ((intent == INTENT_PLAY && run_stage(run) != RUN_LIVE) ||
        (intent == INTENT_START && card->starts[choice].skips_card)) {
        return TR_NOOP_IN("what a press does", "start");
    }
    if ((intent == INTENT_PIER || intent == INTENT_QUIT) &&
        (card->is_ending || !run_in_progress(run))) {
        return intent == INTENT_PIER ? TR_NOOP_IN("what a press does", "leave")
                                     : TR_NOOP_IN("what a press does", "quit");
    }
    const bool is_lost = card->intents[0] == INTENT_RETRY;
    return intent == INTENT_PIER && is_lost
               ? TR_NOOP_IN("what a press does", "leave. You can retry later")
               : PURPOSES[intent];
}

const char *label_stakes(const GameSession *session) {
    const Run *run = &session->save.run;
    if (session_is_first_try(session)) {
        return tr("This is the try that counts for that day.");
    }
    if (party_takes_turns(&run->party)) {
        return tr("The turns so far will be lost.");
    }
    if (run_is_amid_routine(run)) {
        return tr("The drills that you have finished still count.");
    }
    return run->rules->result(run->content, run->state, &(Record){0})
               ? tr("Its score so far still counts.")
               : tr("As it stands, it earns no record.");
}

Phrase label_score(const Rules *rules, int32_t score) {
    return rules->ranking == RANK_LOWEST_UNAIDED
               ? tr_plural("{count} move", "{count} moves", arg_int(score))
               : phrase_grouped(score);
}

Phrase label_tickets(int32_t count) {
    return tr_plural("{count} ticket", "{count} tickets", arg_int(count));
}

static Phrase either(Phrase first, Phrase second) {
    if (first.text[0] == '\0' || second.text[0] == '\0') {
        return first.text[0] != '\0' ? first : second;
    }
    return tr_format("{one} or {other}", arg_text(first.text), arg_text(second.text));
}

static Phrase bound_to(const Control *control, const Settings *settings, Device device) {
    if (control->words[device] != NULL) {
        return tr_phrase(control->words[device]);
    }
    // A mouse has too few buttons for a whole set of directions, so only the first is listed.
    const int32_t count = device == DEVICE_MOUSE ? 1 : control->action_count;
    Phrase list = {0};
    Phrase set = {0};
    for (int32_t i = 0; i < count; i++) {
        const uint32_t code =
            binding_first(&settings->bindings[device][(int32_t)control->first_action + i]);
        if (code != 0) {
            text_append(set.text, sizeof set.text, "%s%s", set.text[0] != '\0' ? " " : "",
                        button_label(device, code).text);
        }
        if ((i + 1) % DIRECTIONS == 0 || i + 1 == count) {
            list = either(list, set);
            set = (Phrase){0};
        }
    }
    return list;
}

Phrase label_control(const Control *control, const Settings *settings, Device device) {
    Phrase label = bound_to(control, settings, device);
    if (control == &PAUSE_CONTROL && device == DEVICE_KEYBOARD) {
        label = either(tr_phrase("Esc"), label);
    } else if (control == &PAUSE_CONTROL && device == DEVICE_MOUSE) {
        label = either(label, tr_phrase("Esc"));
    } else if (device == DEVICE_KEYBOARD || device == DEVICE_MOUSE) {
        // The keyboard and the mouse are usually used together.
        label = either(label, bound_to(control, settings,
                                       device == DEVICE_MOUSE ? DEVICE_KEYBOARD : DEVICE_MOUSE));
    }
    return label.text[0] != '\0' ? label : tr_phrase("not set");
}

Phrase label_controls(const GameSession *session, const Settings *settings, Device device) {
    const Control *controls = session->game->info->controls;
    size_t listed = 0;
    Phrase list = {0};
    // PAUSE_CONTROL takes the place of the empty entry that ends the list.
    for (size_t i = 0; i == 0 || controls[i - 1].verb != NULL; i++) {
        const Control *control = controls[i].verb != NULL ? &controls[i] : &PAUSE_CONTROL;
        if (control->first_action == ACTION_FORWARD && session_stands_still(session)) {
            continue;
        }
        const char *separator = listed % 2 == 0 ? "\n" : "   ·   ";
        const bool is_by_switch = control == &PAUSE_CONTROL &&
                                  settings->access.scanning != SWITCH_NONE &&
                                  !session_is_puzzle(session);
        const Phrase buttons = is_by_switch ? tr_phrase("Hold your switch down")
                                            : label_control(control, settings, device);
        const Phrase line =
            tr_format("{action}: {buttons}", arg_message(control->verb), arg_text(buttons.text));
        text_append(list.text, sizeof list.text, "%s%s", listed++ > 0 ? separator : "", line.text);
    }
    return list;
}
