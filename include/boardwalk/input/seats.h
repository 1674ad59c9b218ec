// The input of a party that plays together. Each event goes to the seat whose controller made it,
// and is read by that player's own settings.
#ifndef BOARDWALK_INPUT_SEATS_H
#define BOARDWALK_INPUT_SEATS_H

#include "boardwalk/input/dsu.h"
#include "boardwalk/input/input.h"
#include "boardwalk/sim/party.h"

typedef struct Seats Seats;

Seats *seats_create(void);
void seats_destroy(Seats *seats);

// As play begins. It copies the party, and each seat's settings.
void seats_begin(Seats *seats, const Party *party, const Settings settings[MAX_PLAYERS]);
void seats_end(Seats *seats);
void seats_resize(Seats *seats, Viewport viewport);

// Times are in seconds, as in motion.h. Outside play, it does nothing. If the event is a seat's, it
// replaces `input`.
void seats_handle(Seats *seats, const Event *event, double seconds, UiInput *input);

// For every packet of a motion server. Returns whether its phone has just been pressed, which it
// also tells outside play.
bool seats_hear(Seats *seats, const DsuPacket *packet, double seconds);

void seats_take_actions(Seats *seats, Actions actions[MAX_PLAYERS]);

// The device that made an event, without its model. CONTROLLER_SHARED for any other event.
Controller controller_of(const Event *event);

// Whether the event is a key's or a pad's press of fire, as one who wants to join would make it.
bool controller_fires(const Settings *settings, const Event *event);

#endif
