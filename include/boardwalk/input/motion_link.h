// Keeps the chosen source of motion running for as long as it is wanted, and no longer, and hands
// its samples to the Input.
#ifndef BOARDWALK_INPUT_MOTION_LINK_H
#define BOARDWALK_INPUT_MOTION_LINK_H

#include "boardwalk/input/dsu.h"
#include "boardwalk/input/motion.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/platform/udp.h"

typedef enum LinkState {
    LINK_OFF,
    LINK_NO_SENSORS,
    LINK_SILENT_SENSORS,
    LINK_NO_ADDRESS,
    LINK_LOOKING_UP,
    LINK_UNKNOWN_HOST,
    LINK_UNREACHABLE,
    LINK_NO_ANSWER,
    LINK_NO_DEVICE,
    LINK_LIVE,
} LinkState;

// It is given every packet of the server, whichever slot that is of.
typedef struct DsuListener {
    void (*hear)(void *context, const DsuPacket *packet, Nanoseconds now);
    void *context;
} DsuListener;

// Zeroed is off.
typedef struct MotionLink {
    MotionSource source; // The one that is running.
    LinkState state;
    Nanoseconds state_since;
    Nanoseconds asked_at; // When the source was last asked for samples. Zero for never.
    Calibration calibration;
    bool has_sensors;
    int32_t pad; // The one that was in use when the sensors were started.

    Phrase server; // As it was typed.
    Udp *udp;      // NULL if that is no address.
    uint32_t client;
    DsuListener listener; // Optional.
    DsuStream stream;
    Nanoseconds answered_at;
} MotionLink;

// Starts, follows the settings, and takes in what has arrived. It never waits.
void motion_link_run(MotionLink *link, const MotionSettings *settings, Input *input,
                     Nanoseconds now);

// Takes the sample of an EVENT_MOTION.
void motion_link_sense(MotionLink *link, Input *input, const MotionSample *sample, Nanoseconds now);

// Closes the socket, or switches the sensors off.
void motion_link_stop(MotionLink *link);
void motion_link_destroy(MotionLink *link);

// Its state, in a player's words.
Phrase motion_link_describe(const MotionLink *link);

// The same words, as a warning.
void motion_link_report(const MotionLink *link, Warnings warnings);

#endif
