#include "party.h"

#include "boardwalk/platform/sensors.h"
#include "boardwalk/session/seating.h"

enum {
    RUMBLE_MS = 70,
};

static Party *party_of(const Shell *shell) {
    return &shell->session->save.run.party;
}

// A guest plays with the settings of the player whose game it is.
static Settings settings_of(const Shell *shell, const Seat *seat) {
    const Preferences *preferences = &shell->preferences;
    const int32_t place = profiles_find(&preferences->profiles, seat->profile);
    return place < 0 || place == preferences->player
               ? preferences->settings
               : settings_for_player(&preferences->settings,
                                     &preferences->profiles.list[place].settings);
}

static void seat_players(Shell *shell) {
    const Party *party = party_of(shell);
    Settings settings[MAX_PLAYERS];
    for (int32_t i = 0; i < party->count; i++) {
        const Seat *seat = &party->seats[i];
        const Controller controller = seat->controller;
        settings[i] = settings_of(shell, seat);
        if (seat->gyro == GYRO_OWN && !controller.is_absent) {
            sensors_add(controller.kind == CONTROLLER_PAD ? controller.number : SENSORS_BUILT_IN);
        }
    }
    seats_begin(shell->seats, party, settings);
}

void party_set_running(Shell *shell, bool running) {
    const Run *run = &shell->session->save.run;
    const Settings *settings = &shell->preferences.settings;
    if (running && party_takes_turns(&run->party)) {
        shell->play.turn_settings = settings_of(shell, &run->party.seats[run->turns.current]);
        settings = &shell->play.turn_settings;
    }
    shell->session->settings = settings;
    input_set_settings(shell->input, settings);
    if (shell_plays_together(shell) && running) {
        seat_players(shell);
    } else if (shell_plays_together(shell)) {
        seats_end(shell->seats);
        sensors_stop();
    }
}

void party_take_actions(Shell *shell, Actions actions[MAX_PLAYERS]) {
    const Actions alone = input_take_actions(shell->input);
    seats_take_actions(shell->seats, actions);
    if (!shell_plays_together(shell)) {
        actions[0] = alone;
    }
}

static bool is_gathering(Shell *shell) {
    return shell->lifecycle.phase == PHASE_MENU && shell_page(shell)->page.kind == &PARTY_PAGE &&
           shell->menus.party.party.style != PARTY_TURNS && !shell_is_interrupted(shell);
}

static bool join(Shell *shell, Controller controller) {
    if (!is_gathering(shell)) {
        return false;
    }
    const PadList pads = pads_list();
    if (!seating_join(&shell->menus.party.party, controller, &pads,
                      shell->preferences.settings.motion.gyro.aims)) {
        return false;
    }
    audio_output_play_ui(&shell->audio, UI_SOUND_GO);
    shell->frame.last_input_at = clock_now();
    shell->frame.needs_redraw = true;
    return true;
}

static void show_new_pads(Shell *shell) {
    shell->frame.needs_redraw = true;
    if (lifecycle_is_running(shell->lifecycle)) {
        seat_players(shell);
    }
}

// Returns whether a player has lost their pad. Only a pad that has just been plugged in is given
// back, and not one that was lying idle.
static bool follow_plug(Shell *shell, const Event *event) {
    const PadList pads = pads_list();
    const PadInfo *added = event->kind == EVENT_PAD_ADDED ? pad_list_find(&pads, event->pad) : NULL;
    const PadList news = added != NULL ? (PadList){{*added}, 1} : (PadList){0};
    seating_miss_pads(&shell->menus.party.party, &pads);
    seating_find_pads(&shell->menus.party.party, &news);
    shell->frame.needs_redraw |= is_gathering(shell);
    if (!shell_plays_together(shell)) {
        return false;
    }
    const bool has_lost = seating_miss_pads(party_of(shell), &pads);
    if (seating_find_pads(party_of(shell), &news)) {
        show_new_pads(shell);
    }
    shell->frame.needs_redraw |= has_lost;
    return has_lost;
}

static bool lend_pad(Shell *shell, Controller controller) {
    if (!shell_plays_together(shell) || shell->lifecycle.phase == PHASE_MENU ||
        controller.kind != CONTROLLER_PAD) {
        return false;
    }
    const PadList pads = pads_list();
    if (!seating_lend_pad(party_of(shell), controller.number, &pads)) {
        return false;
    }
    show_new_pads(shell);
    return true;
}

UiInput party_handle_event(Shell *shell, const Event *event, UiInput input) {
    const Controller controller = controller_of(event);
    if (controller.kind != CONTROLLER_SHARED) {
        shell->menus.controller = controller;
    }
    if (shell->lifecycle.phase == PHASE_LOADING) {
        return input;
    }
    if ((event->kind == EVENT_PAD_ADDED || event->kind == EVENT_PAD_REMOVED) &&
        follow_plug(shell, event) && lifecycle_is_running(shell->lifecycle)) {
        return (UiInput){.kind = UI_INPUT_PAUSE};
    }
    if (controller_fires(&shell->preferences.settings, event) &&
        (join(shell, controller) || lend_pad(shell, controller))) {
        return (UiInput){0};
    }
    seats_handle(shell->seats, event, clock_seconds(clock_now()), &input);
    return input;
}

void party_hear_phone(void *context, const DsuPacket *packet, Nanoseconds now) {
    Shell *shell = context;
    if (seats_hear(shell->seats, packet, clock_seconds(now))) {
        join(shell, (Controller){.kind = CONTROLLER_PHONE, .number = packet->slot});
    }
}

void party_find_pads(Shell *shell) {
    if (shell_plays_together(shell)) {
        const PadList pads = pads_list();
        seating_miss_pads(party_of(shell), &pads);
        seating_find_pads(party_of(shell), &pads);
    }
}

void party_rumble(Shell *shell, const Feedback *feedback) {
    if (!shell_plays_together(shell)) {
        if (feedback->rumbles[0] > 0.0F && shell->session->settings->pad.rumble &&
            input_last_device(shell->input) == DEVICE_PAD) {
            pads_rumble(input_pad(shell->input), feedback->rumbles[0], RUMBLE_MS);
        }
        return;
    }
    for (int32_t i = 0; i < party_of(shell)->count; i++) {
        const Seat *seat = &party_of(shell)->seats[i];
        if (feedback->rumbles[i] > 0.0F && seat->controller.kind == CONTROLLER_PAD &&
            !seat->controller.is_absent && settings_of(shell, seat).pad.rumble) {
            pads_rumble(seat->controller.number, feedback->rumbles[i], RUMBLE_MS);
        }
    }
}

bool party_uses_phone(const Shell *shell) {
    for (int32_t i = 0; i < party_of(shell)->count; i++) {
        if (party_of(shell)->seats[i].gyro >= GYRO_PHONE) {
            return true;
        }
    }
    return false;
}

bool party_uses_touch(const Shell *shell) {
    return party_find(party_of(shell), (Controller){.kind = CONTROLLER_TOUCH}) >= 0;
}
