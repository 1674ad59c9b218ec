#include "boardwalk/sim/party.h"

#include "boardwalk/base/translate.h"

#include <string.h>

#define DEFAULT_NAME "Player "

const char *const PARTY_STYLE_IDS[PARTY_STYLE_COUNT + 1] = {"versus", "co-op", "turns", NULL};

static const char *const MASCOTS[MAX_PLAYERS] = {
    TR_NOOP_IN("mascot", "Crab"), TR_NOOP_IN("mascot", "Whale"), TR_NOOP_IN("mascot", "Starfish"),
    TR_NOOP_IN("mascot", "Octopus")};

const char *party_guest_name(int32_t seat) {
    return untranslated(MASCOTS[seat]);
}

Phrase player_default_name(int32_t profile) {
    return phrase("%s%d", DEFAULT_NAME, profile);
}

Phrase player_shown_name(const char *name) {
    uint64_t number = 0;
    const bool is_default = strncmp(name, DEFAULT_NAME, strlen(DEFAULT_NAME)) == 0 &&
                            text_to_u64(name + strlen(DEFAULT_NAME), &number);
    return is_default ? tr_format("Player {number}", arg_text(name + strlen(DEFAULT_NAME)))
                      : phrase("%s", name);
}

Phrase party_seat_name(const Seat *seat) {
    return seat->profile == GUEST_PROFILE ? phrase("%s", tr_in("mascot", seat->name))
                                          : player_shown_name(seat->name);
}

Phrase party_shown_names(const char *names) {
    Phrase shown = {0};
    while (*names != '\0') {
        const char *gap = strstr(names, PARTY_NAMES_GAP);
        const Phrase name =
            phrase_clipped(names, gap != NULL ? (size_t)(gap - names) : strlen(names));
        text_append(shown.text, sizeof shown.text, "%s%s",
                    player_shown_name(tr_in("mascot", name.text)).text,
                    gap != NULL ? PARTY_NAMES_GAP : "");
        names = gap != NULL ? gap + strlen(PARTY_NAMES_GAP) : "";
    }
    return shown;
}

int32_t party_find(const Party *party, Controller controller) {
    for (int32_t seat = 0; seat < party->count; seat++) {
        const Controller *taken = &party->seats[seat].controller;
        if (taken->kind == controller.kind && taken->number == controller.number &&
            !taken->is_absent) {
            return seat;
        }
    }
    return -1;
}

int32_t party_find_absent(const Party *party) {
    for (int32_t seat = 0; seat < party->count; seat++) {
        if (party->seats[seat].controller.is_absent) {
            return seat;
        }
    }
    return -1;
}

int32_t party_points(const Party *party, int32_t seat, int32_t points) {
    const int64_t percent = party->style == PARTY_COOP ? 0 : party->seats[seat].handicap_percent;
    const int64_t total = points + points * percent / 100;
    return total < INT32_MAX ? (int32_t)total : INT32_MAX;
}

int32_t party_place(const Standing *standings, int32_t count, int32_t seat) {
    int32_t place = 0;
    for (int32_t other = 0; other < count; other++) {
        place += standings[other].score > standings[seat].score;
    }
    return place;
}

static void sync_controller(Archive *archive, Controller *controller) {
    static const char *const KINDS[] = {"shared", "keyboard", "mouse", "pad",
                                        "touch",  "phone",    NULL};
    controller->kind = (ControllerKind)archive_choice(archive, "device", controller->kind, KINDS);
    archive_optional_int(archive, "device_number", &controller->number, 0, 0, INT32_MAX);
    if (controller->kind == CONTROLLER_PAD) {
        archive_u64(archive, "pad_model", &controller->model);
        controller->is_absent |= archive->mode == ARCHIVE_READ;
    }
}

static void sync_seat(Archive *archive, Seat *seat) {
    static const char *const GYROS[GYRO_COUNT + 1] = {"none",   "own",    "slot-1", "slot-2",
                                                      "slot-3", "slot-4", NULL};
    archive_open(archive, NULL);
    archive_text(archive, "name", seat->name, sizeof seat->name);
    archive_optional_int(archive, "profile", &seat->profile, GUEST_PROFILE, 0, INT32_MAX);
    archive_optional_int(archive, "handicap", &seat->handicap_percent, 0, 0, MAX_HANDICAP_PERCENT);
    sync_controller(archive, &seat->controller);
    seat->gyro = (Gyro)archive_optional_choice(archive, "gyro", seat->gyro, GYRO_NONE, GYROS);
    archive_close(archive);
}

void party_sync(Archive *archive, Party *party) {
    party->style = (PartyStyle)archive_choice(archive, "style", party->style, PARTY_STYLE_IDS);
    archive_open_list(archive, "seats", &party->count, MIN_PLAYERS, MAX_PLAYERS);
    for (int32_t seat = 0; seat < party->count; seat++) {
        sync_seat(archive, &party->seats[seat]);
    }
    archive_close(archive);
}

void standing_sync(Archive *archive, Standing *standing) {
    archive_int(archive, "score", &standing->score, 0, INT32_MAX);
    archive_int(archive, "hits", &standing->hits, 0, INT32_MAX);
    archive_int(archive, "shots", &standing->shots, 0, INT32_MAX);
}
