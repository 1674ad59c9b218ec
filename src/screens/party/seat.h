// The page of one seat of a party that is being gathered: who sits there, and how they aim.
#ifndef BOARDWALK_SCREENS_PARTY_SEAT_H
#define BOARDWALK_SCREENS_PARTY_SEAT_H

#include "boardwalk/screens/page.h"

extern const PageKind SEAT_PAGE; // `choice` is the seat.

// Its controller and its gyroscope, in a word or two.
Phrase seat_describe_controller(const Seat *seat);

#endif
