// Who sits where in a party, and with which controller. While one is being gathered, a seat with
// CONTROLLER_SHARED waits for someone to join.
#ifndef BOARDWALK_SESSION_SEATING_H
#define BOARDWALK_SESSION_SEATING_H

#include "boardwalk/platform/pads.h"
#include "boardwalk/settings/profiles.h"
#include "boardwalk/sim/party.h"

// Adds a guest who has no controller yet. The party must have room.
void seating_add(Party *party);
void seating_remove(Party *party, int32_t seat);

// Gives the controller the first seat that waits, or a new one. False if it has one, or none is
// left.
bool seating_join(Party *party, Controller controller, const PadList *pads, bool aims_by_gyro);

// Whether someone sits there who could play now. Taking turns needs no controller.
bool seating_is_ready(const Party *party, int32_t seat);

// Only those who are ready, as a run takes them.
Party seating_finish(Party party);

// Names guests after their seats' mascots, and the rest after their profiles.
void seating_name(Party *party, const Profiles *profiles);

// Marks the pads that are no longer plugged in. Returns whether there were any.
bool seating_miss_pads(Party *party, const PadList *pads);

// Gives absent players the free pads of their own models. Pads that cannot be told apart go by the
// numbers that they had, and then by their order. Returns whether it gave any.
bool seating_find_pads(Party *party, const PadList *pads);

// Gives the first absent player this pad, of any model. False if it is taken, or nobody is absent.
bool seating_lend_pad(Party *party, int32_t number, const PadList *pads);

#endif
