#include "boardwalk/session/seating.h"

#include <string.h>

static Controller controller_for(PadInfo pad) {
    return (Controller){.kind = CONTROLLER_PAD, .number = pad.number, .model = pad.model};
}

void seating_add(Party *party) {
    party->seats[party->count++] = (Seat){0};
}

void seating_remove(Party *party, int32_t seat) {
    Seat *gap = &party->seats[seat];
    memmove(gap, gap + 1, (size_t)(--party->count - seat) * sizeof *gap);
    party->seats[party->count] = (Seat){0};
}

bool seating_is_ready(const Party *party, int32_t seat) {
    const Controller *controller = &party->seats[seat].controller;
    return seat < party->count &&
           (party->style == PARTY_TURNS ||
            (controller->kind != CONTROLLER_SHARED && !controller->is_absent));
}

bool seating_join(Party *party, Controller controller, const PadList *pads, bool aims_by_gyro) {
    int32_t place = 0;
    while (place < MAX_PLAYERS && seating_is_ready(party, place)) {
        place++;
    }
    if (place == MAX_PLAYERS || party_find(party, controller) >= 0) {
        return false;
    }
    if (place == party->count) {
        seating_add(party);
    }
    Seat *seat = &party->seats[place];
    const PadInfo *pad =
        controller.kind == CONTROLLER_PAD ? pad_list_find(pads, controller.number) : NULL;
    seat->controller = pad != NULL ? controller_for(*pad) : controller;
    seat->gyro = aims_by_gyro && pad != NULL && pad->has_gyro ? GYRO_OWN : GYRO_NONE;
    if (controller.kind == CONTROLLER_PHONE) {
        seat->gyro = (Gyro)(GYRO_PHONE + controller.number);
    }
    return true;
}

Party seating_finish(Party party) {
    for (int32_t seat = party.count - 1; seat >= 0; seat--) {
        if (!seating_is_ready(&party, seat)) {
            seating_remove(&party, seat);
        } else if (party.style == PARTY_TURNS) {
            party.seats[seat].controller = (Controller){0};
            party.seats[seat].gyro = GYRO_NONE;
        }
    }
    return party;
}

void seating_name(Party *party, const Profiles *profiles) {
    for (int32_t i = 0; i < party->count; i++) {
        Seat *seat = &party->seats[i];
        const int32_t place = profiles_find(profiles, seat->profile);
        seat->profile = place >= 0 ? seat->profile : GUEST_PROFILE;
        text_format(seat->name, sizeof seat->name, "%s",
                    place >= 0 ? profile_name(&profiles->list[place]).text : party_guest_name(i));
    }
}

bool seating_miss_pads(Party *party, const PadList *pads) {
    bool has_missed = false;
    for (int32_t seat = 0; seat < party->count; seat++) {
        Controller *controller = &party->seats[seat].controller;
        if (controller->kind == CONTROLLER_PAD && !controller->is_absent &&
            pad_list_find(pads, controller->number) == NULL) {
            controller->is_absent = true;
            has_missed = true;
        }
    }
    return has_missed;
}

// Of those that miss a pad of its model, the one that had its number, or else the lowest. Or NULL.
static Controller *owner_of(Party *party, PadInfo pad, bool only_by_number) {
    Controller *owner = NULL;
    for (int32_t seat = 0; seat < party->count; seat++) {
        Controller *other = &party->seats[seat].controller;
        if (other->is_absent && other->model == pad.model &&
            (only_by_number ? other->number == pad.number
                            : owner == NULL || other->number < owner->number)) {
            owner = other;
        }
    }
    return party_find(party, controller_for(pad)) < 0 ? owner : NULL;
}

bool seating_find_pads(Party *party, const PadList *pads) {
    bool has_found = false;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < pads->count; i++) {
            Controller *owner = owner_of(party, pads->pads[i], pass == 0);
            if (owner != NULL) {
                *owner = controller_for(pads->pads[i]);
                has_found = true;
            }
        }
    }
    return has_found;
}

bool seating_lend_pad(Party *party, int32_t number, const PadList *pads) {
    const PadInfo *pad = pad_list_find(pads, number);
    const int32_t seat = party_find_absent(party);
    if (pad == NULL || seat < 0 || party_find(party, controller_for(*pad)) >= 0) {
        return false;
    }
    party->seats[seat].controller = controller_for(*pad);
    return true;
}
