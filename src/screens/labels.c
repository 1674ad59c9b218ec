#include "boardwalk/screens/labels.h"

#include "boardwalk/platform/event.h"
#include "boardwalk/settings/button_names.h"

enum {
    DIRECTIONS = 4,
};

const Control PAUSE_CONTROL = {"Pause", ACTION_PAUSE, 1, {[DEVICE_TOUCH] = "Tap the pause button"}};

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
        return phrase("Esc");
    }
    const uint32_t code = binding_first(&settings->bindings[device][action]);
    if (device == DEVICE_PAD && SHORT_NAMES[code] != NULL) {
        return phrase("%s", SHORT_NAMES[code]);
    }
    return code != 0 ? button_label(device, code) : (Phrase){0};
}

const char *label_press(Device device) {
    static const char *const PRESSES[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = "Press Enter",
        [DEVICE_MOUSE] = "Click",
        [DEVICE_PAD] = "Press A",
        [DEVICE_TOUCH] = "Tap",
    };
    return PRESSES[device];
}

const char *label_purpose(const GameSession *session, const Card *card, int32_t choice) {
    static const char *const PURPOSES[] = {
        [INTENT_PLAY] = "to continue",
        [INTENT_NEXT_LEVEL] = "to continue",
        [INTENT_UNDO] = "to take back the last move",
        [INTENT_RETRY] = "to play this level again",
        [INTENT_NEW_GAME] = "for a new game",
        [INTENT_ASK_RESTART] = "to start again",
        [INTENT_AGAIN] = "to start again",
        [INTENT_MODES] = "for other ways to play",
        [INTENT_CHOOSE_MODE] = "to play this instead",
        [INTENT_CROP] = "to choose the square of your photo",
        [INTENT_START] = "for the next stage",
        [INTENT_VARY] = "for that variant of this drill",
        [INTENT_VARIANTS] = "for any length, the adaptive mode, or a copy to change",
        [INTENT_ROUTINES] = "for playlists of drills",
        [INTENT_MAP] = "to choose a stage",
        [INTENT_ENDING] = "for the ending",
        [INTENT_HISTORY] = "to see your progress",
        [INTENT_WATCH] = "to watch",
        [INTENT_RACE] = "to race your best",
        [INTENT_STOP_RACING] = "to play without the ghost",
        [INTENT_RECORDS] = "for the records",
        [INTENT_COPY_RESULT] = "to copy the result, for a friend",
        [INTENT_CALENDAR] = "for the other daily challenges",
        [INTENT_PARTY] = "to change who plays, and what",
        [INTENT_NEXT_TURN] = "to begin the next turn",
        [INTENT_SETTINGS] = "for the settings",
        [INTENT_PIER] = "to leave. Your game will wait",
        [INTENT_BACK] = "to go back",
        [INTENT_COPY_LINK] = "to copy a link to this challenge",
        [INTENT_QUIT] = "to save and quit",
    };
    const Run *run = &session->save.run;
    const Intent intent = card->intents[choice];
    if (intent == INTENT_RETRY && session_is_puzzle(session)) {
        return "to play this board again";
    }
    if ((intent == INTENT_PLAY && run_stage(run) != RUN_LIVE) ||
        (intent == INTENT_START && card->starts[choice].skips_card)) {
        return "to start";
    }
    if ((intent == INTENT_PIER || intent == INTENT_QUIT) &&
        (card->is_ending || !run_in_progress(run))) {
        return intent == INTENT_PIER ? "to leave" : "to quit";
    }
    const bool is_lost = card->intents[0] == INTENT_RETRY;
    return intent == INTENT_PIER && is_lost ? "to leave. You can retry later" : PURPOSES[intent];
}

const char *label_stakes(const GameSession *session) {
    const Run *run = &session->save.run;
    if (session_is_first_try(session)) {
        return "This is the try that counts for that day.";
    }
    if (party_takes_turns(&run->party)) {
        return "The turns so far will be lost.";
    }
    if (run_is_amid_routine(run)) {
        return "The drills that you have finished still count.";
    }
    return run->rules->result(run->content, run->state, &(Record){0})
               ? "Its score so far still counts."
               : "As it stands, it earns no record.";
}

Phrase label_score(const Rules *rules, int32_t score) {
    return phrase("%.16s%s", phrase_grouped(score).text,
                  rules->ranking == RANK_LOWEST_UNAIDED ? " moves" : "");
}

static Phrase bound_to(const Control *control, const Settings *settings, Device device) {
    if (control->words[device] != NULL) {
        return phrase("%s", control->words[device]);
    }
    // A mouse has too few buttons for a whole set of directions, so only the first is listed.
    const int32_t count = device == DEVICE_MOUSE ? 1 : control->action_count;
    Phrase list = {0};
    for (int32_t i = 0; i < count; i++) {
        const uint32_t code =
            binding_first(&settings->bindings[device][(int32_t)control->first_action + i]);
        if (code != 0) {
            const char *separator = i % DIRECTIONS == 0 ? " or " : " ";
            text_append(list.text, sizeof list.text, "%s%s", list.text[0] != '\0' ? separator : "",
                        button_label(device, code).text);
        }
    }
    return list;
}

static Phrase either(Phrase first, Phrase second) {
    const bool both = first.text[0] != '\0' && second.text[0] != '\0';
    return phrase("%s%s%s", first.text, both ? " or " : "", second.text);
}

Phrase label_control(const Control *control, const Settings *settings, Device device) {
    Phrase label = bound_to(control, settings, device);
    if (control == &PAUSE_CONTROL && device == DEVICE_KEYBOARD) {
        label = either(phrase("Esc"), label);
    } else if (control == &PAUSE_CONTROL && device == DEVICE_MOUSE) {
        label = either(label, phrase("Esc"));
    } else if (device == DEVICE_KEYBOARD || device == DEVICE_MOUSE) {
        // The keyboard and the mouse are usually used together.
        label = either(label, bound_to(control, settings,
                                       device == DEVICE_MOUSE ? DEVICE_KEYBOARD : DEVICE_MOUSE));
    }
    return label.text[0] != '\0' ? label : phrase("not set");
}

void label_controls(const GameSession *session, const Settings *settings, Device device, char *text,
                    size_t capacity) {
    const Control *controls = session->game->info->controls;
    size_t listed = 0;
    text[0] = '\0';
    // PAUSE_CONTROL takes the place of the empty entry that ends the list.
    for (size_t i = 0; i == 0 || controls[i - 1].verb != NULL; i++) {
        const Control *control = controls[i].verb != NULL ? &controls[i] : &PAUSE_CONTROL;
        if (control->first_action == ACTION_FORWARD && session_stands_still(session)) {
            continue;
        }
        const char *separator = listed % 2 == 0 ? "\n" : "   ·   ";
        text_append(text, capacity, "%s%s: %s", listed++ > 0 ? separator : "", control->verb,
                    label_control(control, settings, device).text);
    }
}
