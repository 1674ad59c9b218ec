// The players of a party, and their standings.
#ifndef BOARDWALK_SIM_PARTY_H
#define BOARDWALK_SIM_PARTY_H

#include "boardwalk/sim/records.h"

enum {
    MIN_PLAYERS = 2,
    MAX_PLAYERS = 4,
    MAX_HANDICAP_PERCENT = 200,
    GUEST_PROFILE = 0,
};

typedef enum PartyStyle {
    PARTY_VERSUS,
    PARTY_COOP,
    PARTY_TURNS, // One after another, on one device and the same seed.
    PARTY_STYLE_COUNT,
} PartyStyle;

typedef enum ControllerKind {
    CONTROLLER_SHARED, // Whatever is passed round.
    CONTROLLER_KEYBOARD,
    CONTROLLER_MOUSE,
    CONTROLLER_PAD,
    CONTROLLER_TOUCH,
    CONTROLLER_PHONE, // A slot of a motion server.
} ControllerKind;

// The device that one player fires with.
typedef struct Controller {
    ControllerKind kind;
    int32_t number; // A phone's slot, or a pad's as in an Event.
    uint64_t model; // Of a pad. It outlasts unplugging, as its number does not.
    bool is_absent; // A pad that was unplugged, or was saved and has not yet been found again.
} Controller;

// Which gyroscope moves a player's crosshair.
typedef enum Gyro {
    GYRO_NONE,
    GYRO_OWN,   // The pad's, or for any other controller the machine's.
    GYRO_PHONE, // The first slot of the motion server. The rest follow.
    GYRO_COUNT = GYRO_PHONE + 4,
} Gyro;

typedef struct Seat {
    char name[PLAYER_NAME_SIZE];
    Controller controller;
    int32_t profile;          // Whose settings it uses, by number, or GUEST_PROFILE.
    int32_t handicap_percent; // Added to its score.
    Gyro gyro;
} Seat;

// Zeroed is no party.
typedef struct Party {
    Seat seats[MAX_PLAYERS];
    int32_t count;
    PartyStyle style;
} Party;

typedef struct Standing {
    int32_t score;
    int32_t hits;
    int32_t shots;
} Standing;

// Ends with NULL.
extern const char *const PARTY_STYLE_IDS[PARTY_STYLE_COUNT + 1];

static inline bool party_takes_turns(const Party *party) {
    return party->count > 0 && party->style == PARTY_TURNS;
}

static inline bool party_plays_together(const Party *party) {
    return party->count > 0 && party->style != PARTY_TURNS;
}

// Between the names of those who hold one record.
#define PARTY_NAMES_GAP ", "

// A guest, and a player who has given no name, are stored under these English names.
const char *party_guest_name(int32_t seat);
Phrase player_default_name(int32_t profile);

// For the screen, where those are translated.
Phrase player_shown_name(const char *name);
Phrase party_seat_name(const Seat *seat);
Phrase party_shown_names(const char *names);

// The seat of that controller, or -1.
int32_t party_find(const Party *party, Controller controller);

// The first seat whose pad is absent, or -1.
int32_t party_find_absent(const Party *party);

// With the seat's handicap, which co-op does not use.
int32_t party_points(const Party *party, int32_t seat, int32_t points);

// From 0 for the best. Equal scores share a place.
int32_t party_place(const Standing *standings, int32_t count, int32_t seat);

void party_sync(Archive *archive, Party *party);
void standing_sync(Archive *archive, Standing *standing);

#endif
